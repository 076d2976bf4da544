"""Reads what the start screen shows."""

from king.play.game import Game
from king.saves import Save
from ui.app.context import Context
from ui.core.i18n import _
from ui.screens.start import Start
from ui.storage.kinds import RESULT, SETTINGS_NAME, original
from ui.storage.rooms import OpenSeat
from ui.words.contracts import game_name, hand_number, save_title


def start_state(context: Context, resumable: OpenSeat | Save | None) -> Start:
    stored = set(map(original, context.store.names()))
    return Start(
        context.settings.game(context.preferences.usual_rules),
        context.preferences.level,
        _described(resumable) if resumable else "",
        is_first_visit=stored <= {SETTINGS_NAME},
        is_daily_done=f"{RESULT}daily-{context.platform.window.today()}" in stored,
        status=offline_status(context),
    )


def offline_status(context: Context) -> str:
    return _("Ready to play offline.") if context.platform.window.offline_state() else ""


def _described(match: OpenSeat | Save) -> str:
    if isinstance(match, OpenSeat):
        hand = hand_number(Game.new(match.rules), match.hand)
        return f"{_('Online play')} · {game_name(match.rules)} · {hand}"
    return f"{save_title(match.summary)} · {hand_number(match.match.table.game, match.hands_seen)}"
