"""What the result screen says of a career table or a daily match."""

from king.saves import Save
from ui.core.i18n import _
from ui.core.markup import Node, h
from ui.progress.actions import ProgressAction
from ui.progress.career import LADDER
from ui.screens.extras import Extras
from ui.screens.widgets import button


def result_extras(save: Save) -> Extras:
    outcome = (_career_step(save),) if save.purpose == "career" else ()
    return Extras(outcome=outcome, next_step=_next(save))


def _is_won(save: Save) -> bool:
    return save.match.table.places[save.seat] == 1


def _next(save: Save) -> Node | None:
    if save.purpose == "career":
        label = (
            _("Next table")
            if _is_won(save) and save.career_table + 1 < len(LADDER)
            else _("Play again")
        )
        return button(
            label, ProgressAction.CAREER_TABLE, save.match.table.game.rules, look=".primary"
        )
    if save.purpose == "daily":
        return button(
            _("Share the result"), ProgressAction.SHARE_RESULT, look=".primary", symbol="share-2"
        )
    return None


def _career_step(save: Save) -> Node:
    if not _is_won(save):
        text = _("Only the top score moves you up.")
    elif save.career_table + 1 < len(LADDER):
        text = _("You move up to table {number}.").format(number=save.career_table + 2)
    else:
        text = _("You have beaten three masters: the career is complete.")
    return h("p.lead", text)
