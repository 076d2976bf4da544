"""These are the actions of online play's screens."""

from ui.core.actions import JoinTable
from ui.core.controls import ActionWithFields, PlainAction


class OnlineAction(PlainAction):
    RECONNECT = "reconnect"
    GIVE_UP = "give-up"
    ASK_FOR_SEAT = "ask-for-seat"
    LEAVE_ROOM = "leave-room"
    CHECK = "check-connection"
    COPY_CHECK = "copy-check"


class RoomAction(PlainAction):
    """These need a seat in a room."""

    INVITE = "invite"
    START = "start"
    ASK_AGAIN = "ask-again"
    COME_BACK = "come-back"
    TAKE_OVER = "take-over"
    REACTIONS = "reactions"


class EnterRoom(ActionWithFields, name="enter-room"):
    """Enter the room with this code, or else with the code that has been typed."""

    code: str = ""


class SwitchRoom(ActionWithFields, name="switch-room"):
    link: str


class ForgetRoom(ActionWithFields, name="forget-room"):
    code: str


class Unseat(ActionWithFields, name="unseat"):
    key: str


class Admit(ActionWithFields, name="admit"):
    key: str


class React(ActionWithFields, name="react"):
    reaction: str


AnyOnlineAction = OnlineAction | JoinTable | EnterRoom | SwitchRoom | ForgetRoom
AnyRoomAction = RoomAction | Unseat | Admit | React
