"""Naming trumps, or offering that right for sale."""

from king import moves
from king.cards import SUITS, Cards, seat_after
from king.moves import Move
from king.play.refusals import Refusal
from king.play.table import Hand, Table
from king.rules.clauses import Sale


def _may_sell(hand: Hand) -> bool:
    return not hand.price and hand.terms.clause(Sale) is not None


def offered(table: Table, holding: Cards) -> tuple[Move, ...]:
    prices = table.game.prices if _may_sell(table.hand) else ()
    return (*map(moves.trump, SUITS), *map(moves.sell, prices))


def refusal(table: Table, holding: Cards, move: Move) -> Refusal | None:
    verb, _ = moves.parts(move)
    if verb == "sell":
        return None if _may_sell(table.hand) else Refusal("no_sale")
    return None if verb == "trump" else Refusal("wrong_phase")


def after(table: Table, hand: Hand, move: Move) -> Hand:
    verb, argument = moves.parts(move)
    if verb == "sell":
        return hand._replace(phase="bid", price=int(argument), turn=seat_after(hand.turn))
    return hand._replace(phase="tricks", trump=argument, turn=hand.leader)
