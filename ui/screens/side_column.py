"""What a wide window has room for beside the table."""

from king.cards import SEATS
from king.i18n import _, ngettext
from king.play import picks
from king.play.table import Table
from king.words import numbers
from king.words.contracts import name_of
from king.words.narration import Narrator
from ui.core.markup import Child, Node, h
from ui.screens.emblems import emblem
from ui.screens.history import cards_out, trick_in_a_row
from ui.screens.portrait import portrait
from ui.screens.score_sheet import side_sheet
from ui.screens.widgets import described, for_ear
from ui.table.state import TableState
from ui.words.answers import last_trick


def side_column(state: TableState) -> Node:
    narrator, table = state.narrator, state.view.table
    trick = last_trick(table.hand)
    return h(
        "aside.side",
        side_sheet(table, narrator.names, [portrait(face) for face in narrator.faces]),
        _penalties_to_pick(table) if table.game.tradition.players_pick else _hands_to_come(table),
        _picks_left(narrator, table) if table.hand.phase == "pick" else None,
        _box("last", _("Last trick"), trick_in_a_row(narrator, trick, classic=True))
        if trick
        else None,
        _box("out", _("Cards still out"), cards_out(state)) if state.shows_cards_out else None,
        aria_label=_("Score sheet"),
    )


def _box(key: str, title: str, content: Child) -> Node:
    return h("section.box", h("h2", title), content, key=key)


def _picks_left(narrator: Narrator, table: Table) -> Node:
    items = []
    for seat in SEATS:
        left = picks.picks_left(table, seat)
        counts = f"{numbers.penalties(left.penalties)} · {numbers.trumps(left.trumps)}"
        name, face = narrator.names[seat], narrator.faces[seat]
        items.append(h("li", portrait(face), described(name, counts)))
    return _box("pickers", _("Picks left"), h("ul.pickers", items))


def _hands_to_come(table: Table) -> Node | None:
    later = filter(None, table.game.schedule[table.hand.number + 1 :])
    items = [h("li", emblem(each), h("span", name_of(each))) for each in later]
    return _box("to-come", _("Hands to come"), h("ol.to-come", items)) if items else None


def _penalties_to_pick(table: Table) -> Node | None:
    if table.is_complete:
        return None
    items = []
    for contract in table.game.contracts.values():
        if not contract.has_trumps:
            left = picks.repeats_left(table, contract.id)
            count = ngettext("{count} left", "{count} left", left).format(count=left)
            shown = (emblem(contract), h("span", f"×{left}", aria_hidden=True))
            name = name_of(contract)
            items.append(
                h("li", shown, for_ear(f"{name}: {count}"), title=name, data_used_up=not left)
            )
    return _box("picks", _("Penalties still to be picked"), h("ul.to-pick", items))
