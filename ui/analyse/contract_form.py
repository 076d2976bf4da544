"""The form for what was settled before the first card."""

from king.cards import SEATS, SUITS
from king.i18n import _
from king.play import single_hand
from king.traditions import full_length
from king.words import cards
from king.words.contracts import call_name, name_of
from ui.analyse import words
from ui.core.markup import Child, Node, h
from ui.screens.emblems import emblem
from ui.screens.settings import length_field
from ui.screens.widgets import choice, family_names, fold, for_ear, games_in_order, suit_icon
from ui.sharing.position import Position


def contract_form(position: Position) -> list[Node | None]:
    game = position.game
    games, family = family_names(games_in_order()), full_length(game.rules)
    title = h("strong", games[family]), h("span", _("Change game"))
    fields = choice("rules", _("Game"), games, family), *length_field(game, "length")
    leaders = {seat: words.place(game, seat) for seat in SEATS}
    return [
        h(".game-switch", fold(title, fields)),
        _contracts(position),
        _trumps(position),
        choice("leader", _("Who plays the first card?"), leaders, position.leader),
    ]


def _contracts(position: Position) -> Node:
    game = position.game
    labels: dict[str, Child] = {
        id: (emblem(each), h("span", name_of(each))) for id, each in game.contracts.items()
    }
    if game.tradition.players_pick:
        labels[""] = h("span", _("Not chosen yet"))
    return choice(
        "contract", _("Contract"), labels, position.contract or "", look=".segments.contracts"
    )


def _trumps(position: Position) -> Node | None:
    game, contract = position.game, position.contract
    trumps = single_hand.trumps_of(game.contracts[contract]) if contract else {}
    labels: dict[str, Child | str] = {
        name: (suit_icon(name), for_ear(cards.suit_title(name)))
        if name in SUITS
        else call_name(move)
        for name, move in trumps.items()
    }
    if not game.tradition.players_pick:
        labels[""] = _("Not chosen yet")
    look = ".segments.trump-suits"
    return choice("trump", _("Trumps"), labels, position.trump or "", look=look) if trumps else None
