"""This module carries out what a player asks for while in a room."""

from typing import assert_never

from ui.app.dialogs import Dialogs
from ui.online.page.actions import Admit, AnyRoomAction, React, RoomAction, Unseat
from ui.online.page.lobby import LobbyPage
from ui.online.page.match_notices import AWAY, LATECOMER
from ui.online.protocol.client import Client
from ui.online.protocol.events import AnswerLatecomer, AskAgain, ComeBack, FreeSeat, GoOn, Start
from ui.online.protocol.room import Room


def perform_in_room(
    action: AnyRoomAction, client: Client, lobby: LobbyPage, dialogs: Dialogs
) -> None:
    """Carry out the action. The protocol ignores one that no longer fits its state."""
    room = client.room
    match action:
        case RoomAction.START:
            if client.search:
                client.search.take_bots()
            else:
                room.handle(Start())
        case RoomAction.INVITE:
            if room.lobby:
                lobby.invite(room.lobby)
        case RoomAction.ASK_AGAIN:
            room.handle(AskAgain())
        case RoomAction.COME_BACK:
            room.handle(ComeBack())
        case RoomAction.TAKE_OVER:
            dialogs.close()
            room.handle(GoOn())
        case RoomAction.REACTIONS:
            dialogs.open(RoomAction.REACTIONS)
        case React():
            dialogs.close()
            room.react(action.reaction)
        case Admit():
            room.handle(AnswerLatecomer(action.key, is_welcome=True))
        case Unseat():
            room.handle(FreeSeat(action.key))
        case _:
            assert_never(action)


def answer_dismissal(notice_id: str, room: Room) -> None:
    """Closing a notice shows that the player is back, or turns a latecomer away."""
    if notice_id == AWAY:
        room.handle(ComeBack())
    elif notice_id.startswith(LATECOMER):
        room.handle(AnswerLatecomer(notice_id.removeprefix(LATECOMER), is_welcome=False))
