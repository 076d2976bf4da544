"""A contract: what scores in a hand, and the clauses that bind its players."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from king.cards import HOLDING_SIZE, Cards, Seat
from king.rules.clauses import C, Clause, Duty, OptionValue, in_force, of_kind
from king.rules.house_rules import MakeKing


def each_trick(points: int, *, last: int = HOLDING_SIZE) -> tuple[int, ...]:
    return (0,) * (HOLDING_SIZE - last) + (points,) * last


@dataclass(frozen=True)
class Contract:
    id: str
    clauses: tuple[Clause, ...]
    """Duties apply in this order."""
    penalty_cards: Cards = 0
    card_points: int = 0
    """For each penalty card taken or, in Domino, for each card left in hand."""
    trick_points: tuple[int, ...] = each_trick(0)
    has_trumps: bool = False
    is_domino: bool = False

    @cached_property
    def duties(self) -> tuple[Duty, ...]:
        return tuple(clause for clause in self.clauses if isinstance(clause, Duty))

    @property
    def total(self) -> int:
        """What the four scores of a hand add up to."""
        return self.penalty_cards.bit_count() * self.card_points + sum(self.trick_points)

    @property
    def unit_points(self) -> int:
        """What one of the cards or tricks that score is worth."""
        return self.card_points or self.trick_points[-1]

    @property
    def units(self) -> int:
        """How many cards or tricks score or, in Domino, how many one player can be left with."""
        return HOLDING_SIZE if self.is_domino else self.total // self.unit_points

    @cached_property
    def king_points(self) -> int | None:
        """The score with which a chooser makes King, if one can."""
        clause = self.clause(MakeKing)
        return sum(self.trick_points[: clause.tricks]) if clause else None

    def makes_king(self, chooser_points: int) -> bool:
        return self.king_points is not None and chooser_points >= self.king_points

    def adds_up(self, points: tuple[int, ...], chooser: Seat) -> bool:
        """Whether a hand can end with this sum: all its points, or fewer if King cut it short."""
        if self.makes_king(points[chooser]):
            return points[chooser] == self.king_points and sum(points) <= self.total
        return sum(points) == self.total

    @property
    def options(self) -> dict[str, OptionValue]:
        """The options that add a clause to this contract."""
        return dict(clause.when for clause in self.clauses if clause.when)

    def clause(self, kind: type[C]) -> C | None:
        return of_kind(self.clauses, kind)

    def points(self, trick_number: int, cards: Cards) -> int:
        """The worth of one trick, counted from 0."""
        penalties = (cards & self.penalty_cards).bit_count()
        return self.trick_points[trick_number] + penalties * self.card_points

    def under(self, options: Mapping[str, OptionValue]) -> "Contract":
        """The contract with only the clauses that these options put in force."""
        return replace(self, clauses=in_force(self.clauses, options))
