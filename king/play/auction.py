"""The one round of answers to a declaration offered for sale."""

from king import moves
from king.cards import Cards, added, seat_after
from king.moves import PASS, Move
from king.play.refusals import Refusal
from king.play.table import Hand, Table


def offered(table: Table, holding: Cards) -> tuple[Move, ...]:
    return (PASS, *map(moves.bid, table.game.prices))


def refusal(table: Table, holding: Cards, move: Move) -> Refusal | None:
    verb, argument = moves.parts(move)
    if verb != "bid":
        return None if move == PASS else Refusal("wrong_phase")
    if table.hand.buyer is None:
        return None if int(argument) == table.hand.price else Refusal("asking_price")
    return None if int(argument) > table.hand.price else Refusal("bid_higher")


def after(table: Table, hand: Hand, move: Move) -> Hand:
    if move != PASS:
        hand = hand._replace(buyer=hand.turn, price=int(moves.parts(move)[1]))
    if seat_after(hand.turn) != hand.dealer:
        return hand._replace(turn=seat_after(hand.turn))
    return hand._replace(phase="declare", turn=hand.dealer if hand.buyer is None else hand.buyer)


def settled(hand: Hand) -> tuple[int, ...]:
    """The hand's points once any price has moved from the buyer to the dealer."""
    if hand.buyer is None:
        return hand.points
    paid = hand.price_worth
    return added(added(hand.points, hand.buyer, -paid), hand.dealer, paid)
