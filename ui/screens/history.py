"""Looking back in a hand: the last trick, questions to the table, and all that has happened."""

from king.play.table import Hand
from ui.core.actions import Action
from ui.core.i18n import _
from ui.core.markup import Node, h
from ui.screens.middle import trick
from ui.screens.seats import side_of
from ui.screens.widgets import button
from ui.table.keys import SHORTCUTS
from ui.words.answers import has_tricks, last_trick, recallable
from ui.words.narration import Narrator


def history_title(hand: Hand) -> str:
    return _("Last trick") if has_tricks(hand) else _("History")


def history(narrator: Narrator) -> tuple[str, list[Node]]:
    narrator, hand = narrator._replace(brief=False), narrator.table.hand
    return history_title(hand), [
        *(_recalled(narrator) if has_tricks(hand) else ()),
        h("h3", _("Ask the table")),
        questions(hand),
        h("h3", _("This hand so far")),
        h("ol.history", (h("li", line) for line in narrator.events(hand.events))),
    ]


def questions(hand: Hand) -> Node:
    asks = (shortcut for shortcut in SHORTCUTS if shortcut.action is Action.ASK)
    return h(
        ".questions",
        (
            button(_(ask.title), ask.action, ask.subject, look=".small")
            for ask in asks
            if ask.subject != "last" or has_tricks(hand)
        ),
        role="group",
        aria_label=_("Ask the table"),
    )


def _recalled(narrator: Narrator) -> list[Node]:
    table = recallable(narrator.table)
    if not table or not (taken := last_trick(table.hand)):
        return [h("p", _("No trick has been taken yet."))]
    narrator = narrator.at(table)
    names = (
        h(
            "span.name",
            name,
            data_side=side_of(seat, narrator.view),
            translate="no",
            aria_hidden=True,
        )
        for seat, name in enumerate(narrator.names)
    )
    picture = h(
        ".recalled", names, h(".middle", trick(narrator, taken.leader, taken.cards, 0, taken))
    )
    return [picture, h("p", narrator.taken(taken, for_eye=True))]
