"""What the controls of online play's own screens ask for."""

from enum import StrEnum


class OnlineAction(StrEnum):
    ENTER_ROOM = "enter-room"
    RECONNECT = "reconnect"
    INVITE = "invite"
    START = "start"
    COME_BACK = "come-back"
    GIVE_UP = "give-up"
    LEAVE_ROOM = "leave-room"
