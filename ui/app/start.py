"""This module gathers what the start screen shows."""

from king.i18n import _
from king.saves import Save
from king.words.contracts import game_name, hand_number, save_title
from ui.app.context import Context
from ui.core.actions import Action, JoinTable
from ui.screens.start import Start, Unfinished
from ui.storage.attempts import DAILY
from ui.storage.kinds import RESULT, SETTINGS_NAME, original
from ui.storage.rooms import OpenSeat, open_seats
from ui.storage.settings import NAMES


def start_state(context: Context, resumable: Save | None) -> Start:
    stored = set(map(original, context.store.names()))
    seats = open_seats(context.store, context.platform.clock)
    return Start(
        context.settings.game(context.preferences.usual_rules),
        context.preferences.level,
        (*map(_of_seat, seats[:1]), *map(_of_save, [resumable] if resumable else [])),
        is_first_visit=stored <= {SETTINGS_NAME},
        is_daily_done=f"{RESULT}{DAILY}{context.platform.window.today()}" in stored,
        own_bot=context.preferences.own_bot,
        status=offline_status(context),
        face=str(context.settings["face"]),
        names=tuple(str(context.settings[name]) for name in NAMES),
    )


def offline_status(context: Context) -> str:
    return _("Ready to play offline.") if context.platform.window.offline_state() else ""


def _of_seat(seat: OpenSeat) -> Unfinished:
    where = f"{game_name(seat.game.rules)} · {hand_number(seat.game, seat.hand)}"
    return Unfinished(_("Continue online"), where, JoinTable(seat.fragment))


def _of_save(save: Save) -> Unfinished:
    where = f"{save_title(save.summary)} · {hand_number(save.match.table.game, save.hands_seen)}"
    return Unfinished(_("Continue"), where, Action.CONTINUE)
