"""The player's own cards, as a toolbar of buttons."""

from collections.abc import Sequence
from itertools import groupby

from king.cards import BIT, Card
from ui.core.i18n import _
from ui.core.markup import Node, h
from ui.screens.widgets import face
from ui.table.preferences import Layout
from ui.table.state import TableState

_PORTRAIT_ROW = 7


def holding(state: TableState, layout: Layout) -> Node:
    """The buttons are siblings whatever the rows, so that none is rebuilt when the rows change."""
    view, cursor = state.view, state.cursor
    rows = _rows(state.slots, layout)
    buttons = []
    for number, row in enumerate(rows):
        for column, card in enumerate(row):
            if view.holding & BIT[card]:
                position = {"x": column - (len(row) - 1) / 2, "above": len(rows) - 1 - number}
                buttons.append(_button(state, card, position, card == cursor, card == row[-1]))
        if layout == "column":
            buttons.append(h("span.row-end", key=row[0][0]))
    return h(
        ".holding",
        buttons,
        role="toolbar",
        aria_label=_("Your cards"),
        tabindex=None if cursor else -1,
    )


def _rows(slots: Sequence[Card], layout: Layout) -> list[Sequence[Card]]:
    if layout == "column":
        return [tuple(suit) for _suit, suit in groupby(slots, key=lambda card: card[0])]
    if layout != "portrait" or len(slots) <= _PORTRAIT_ROW:
        return [slots]
    half = len(slots) // 2
    return [slots[:half], slots[half:]]


def _button(
    state: TableState, card: Card, position: dict[str, float], is_cursor: bool, is_last: bool
) -> Node:
    view = state.view
    hand = view.table.hand
    objection = state.objection(card)
    is_penalty = bool(hand.contract and hand.contract.penalty_cards & BIT[card])
    is_lit = bool(state.lit & BIT[card])
    remarks = (_("penalty card") if is_penalty else "", _("pointed out") if is_lit else "")
    return h(
        "button.slot",
        face(card, penalty=is_penalty),
        key=f"{hand.number} {hand.misdeals} {card}",
        style=position,
        type="button",
        tabindex=0 if is_cursor else -1,
        aria_label=state.label(card),
        aria_description=", ".join(filter(None, remarks)) or None,
        aria_pressed=card == state.selected,
        aria_disabled=True if objection or not state.has_card_to_play else None,
        data_move=card,
        data_barred=bool(objection),
        data_suggested=card == state.suggested,
        data_lit=is_lit,
        data_last=is_last,
    )
