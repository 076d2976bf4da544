"""What the pad asks before a step that may well be a slip."""

from collections.abc import Iterable
from typing import NamedTuple

from king.scorepad import Pad
from ui.core.actions import Action
from ui.core.i18n import _
from ui.core.markup import Child, Node, h
from ui.pad import words
from ui.pad.actions import PadAction
from ui.pad.draft import Draft
from ui.screens.dialogs import Content
from ui.screens.widgets import button, for_ear, icon, number, player_name
from ui.words.aims import counted
from ui.words.contracts import name_of


class Question(NamedTuple):
    pad: Pad
    """If the answer is yes."""
    untouched: Draft | None = None
    """The form that is about to be saved, if that is the step."""


def question_dialog(question: Question, before: Pad) -> Content:
    if question.untouched:
        return _untouched(question.untouched, before)
    return _other_totals(before, question.pad)


def _untouched(draft: Draft, pad: Pad) -> Content:
    text = _("Nothing has been entered for {contract}. Did it really go like this?")
    counts = (h("span", counted(draft.part, count)) for count in draft.counts)
    return _("Save hand {number} as it stands?").format(number=draft.hand.number + 1), [
        h("p", text.format(contract=name_of(draft.part))),
        _by_player(pad, counts),
        _answers(_("Yes, save it"), _("Not yet")),
    ]


def _other_totals(before: Pad, after: Pad) -> Content:
    changes = (
        h("span", number(old), icon("arrow-right"), for_ear(_("becomes")), number(new))
        for old, new in zip(before.table.totals, after.table.totals, strict=True)
    )
    body = [
        h("p", _("This changes the outcome of hands that are already on the sheet.")),
        _by_player(after, changes),
        *([h("p.lead", words.winners(after))] if after.table.is_complete else []),
        _answers(_("Change anyway"), _("Leave it as it is")),
    ]
    is_same = before.table.totals == after.table.totals
    return _("The result will change") if is_same else _("The totals will change"), body


def _by_player(pad: Pad, values: Iterable[Child]) -> Node:
    pairs = zip(pad.names, values, strict=True)
    return h("ul.pad-by-player", (h("li", player_name(name), each) for name, each in pairs))


def _answers(yes: str, no: str) -> Node:
    return h(
        ".links.pad-answers",
        button(no, Action.CLOSE),
        button(yes, PadAction.CONFIRM, look=".primary"),
    )
