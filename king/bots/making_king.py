"""How near the chooser is to making King, and what that is worth beyond the hand's points."""

from king.bots.forecast import Forecast
from king.cards import SEATS
from king.moves import Move
from king.play import picks
from king.play.table import Hand
from king.rules.house_rules import MakeKing
from king.view import View

_PRIZE = 2
"""Times the contract's total: roughly the lead that would settle a match."""


def tricks_needed(hand: Hand) -> int:
    """By the chooser; 0 where King cannot be made."""
    clause = hand.terms.clause(MakeKing)
    return clause.tricks - hand.tricks[hand.dealer] if clause else 0


def made(view: View, outlook: Forecast, move: Move) -> list[bool]:
    """In each deal, after a move."""
    hand = _after(view, move)
    return list(map(hand.terms.makes_king, outlook.points(move, hand.dealer)))


def prize(view: View, outlook: Forecast, move: Move) -> float:
    """What the chance of King adds to a move's points."""
    value = worth(view, move)
    return value and value * outlook.mean(made(view, outlook, move))


def worth(view: View, move: Move) -> float:
    """Of King, if it is made after this move. The chooser gains what the others lose."""
    hand = _after(view, move)
    if hand.terms.king_points is None:
        return 0
    stake = _PRIZE * hand.terms.total
    return stake if view.seat == hand.dealer else -stake / (len(SEATS) - 1)


def _after(view: View, move: Move) -> Hand:
    """The hand with its contract."""
    hand = view.table.hand
    return picks.after(view.table, hand, move) if hand.phase == "pick" else hand
