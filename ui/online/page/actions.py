"""What the controls of online play's own screens ask for."""

from enum import StrEnum


class OnlineAction(StrEnum):
    ENTER_ROOM = "enter-room"
    SWITCH_ROOM = "switch-room"
    FORGET_ROOM = "forget-room"
    RECONNECT = "reconnect"
    INVITE = "invite"
    UNSEAT = "unseat"
    ADMIT = "admit"
    START = "start"
    COME_BACK = "come-back"
    TAKE_OVER = "take-over"
    GIVE_UP = "give-up"
    LEAVE_ROOM = "leave-room"
    REACTIONS = "reactions"
    REACT = "react"
    CHECK = "check-connection"
    COPY_CHECK = "copy-check"
