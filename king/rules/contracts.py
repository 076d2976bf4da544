"""A contract: what scores in a hand, and the clauses that bind its players."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from math import gcd
from operator import or_
from typing import ClassVar, Literal

from king.cards import EVERY_CARD, RANKS, SEATS, Cards, Seat, added, holding_size
from king.rules.clauses import C, Clause, Duty, Nulls, Offers, OptionValue, Sale, in_force, of_kind
from king.rules.house_rules import MakeKing


def each_trick(points: int, *, last: int = len(RANKS)) -> tuple[int, ...]:
    """The worth of each trick with a full pack. A smaller pack drops the first ones."""
    return (0,) * (len(RANKS) - last) + (points,) * last


@dataclass(frozen=True)
class Contract:
    """A hand of tricks."""

    play_phase: ClassVar[Literal["tricks", "domino"]] = "tricks"
    has_tricks: ClassVar[bool] = True
    """If so, the seats share out a fixed number of ``units``."""
    is_domino: ClassVar[bool] = False
    """Only for code that knows how Domino is played; anything else asks ``has_tricks``."""

    id: str
    clauses: tuple[Clause, ...]
    """Duties apply in this order."""
    name: str = field(default="", kw_only=True)
    penalty_cards: Cards = 0
    card_points: int = 0
    """For each penalty card taken."""
    trick_points: tuple[int, ...] = each_trick(0)
    has_trumps: bool = False
    start_points: int = 0
    """What each player starts the hand with."""
    pack: Cards = EVERY_CARD
    """Set by ``under``, from the tradition."""

    @property
    def holding_size(self) -> int:
        return holding_size(self.pack)

    @cached_property
    def deciding_cards(self) -> Cards:
        """The hand ends when the last of these has been taken."""
        return self.pack if any(self.trick_points) else self.penalty_cards

    @property
    def price_points(self) -> int:
        """What each unit of a sale's price, or of an offer, is worth."""
        if self.clause(Offers):
            return abs(self.unit_points)
        sale = self.clause(Sale)
        return sale.price_points if sale else 0

    @cached_property
    def duties(self) -> tuple[Duty, ...]:
        return tuple(clause for clause in self.clauses if isinstance(clause, Duty))

    @property
    def total(self) -> int:
        """What all its cards and tricks are worth. The scores add up to this and the start."""
        return self.worth_of(self.pack) + sum(self.trick_points)

    @property
    def parts(self) -> tuple["Contract", ...]:
        """The contracts that count in this one, each of which scores one kind of thing."""
        return (self,)

    @cached_property
    def card_worths(self) -> tuple[tuple[Cards, int], ...]:
        """Sets of cards, and the points for each card. One in several sets scores for each."""
        return tuple((p.penalty_cards, p.card_points) for p in self.parts if p.penalty_cards)

    def worth_of(self, cards: Cards) -> int:
        return sum((cards & scoring).bit_count() * points for scoring, points in self.card_worths)

    @cached_property
    def without_trumps(self) -> "Contract":
        return replace(self, has_trumps=False)

    @cached_property
    def as_nulls(self) -> "Contract":
        nulls = self.clause(Nulls)
        assert nulls
        tricks = (nulls.trick_points,) * self.holding_size
        return replace(self.without_trumps, trick_points=tricks, start_points=nulls.start_points)

    @property
    def unit_points(self) -> int:
        """What one of the cards or tricks that score is worth."""
        return self.card_points or self.trick_points[-1]

    @property
    def units(self) -> int:
        """How many cards or tricks score: the most that one player can count."""
        return self.total // self.unit_points

    def scores(self, counts: tuple[int, ...]) -> tuple[int, ...]:
        """What each seat's count of units is worth, before any sale."""
        return tuple(self.start_points + count * self.unit_points for count in counts)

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
        return sum(points) == self.total + len(SEATS) * self.start_points

    def miscount(self, counts: tuple[int, ...], chooser: Seat) -> str | None:
        """Why a hand cannot end with these counts of units, if it cannot."""
        scores = self.scores(counts)
        if self.adds_up(scores, chooser):
            return None
        is_past_king = self.king_points is not None and scores[chooser] > self.king_points
        return "past_king" if is_past_king else "wrong_sum"

    @property
    def options(self) -> dict[str, OptionValue]:
        """The options that add a clause to this contract."""
        return dict(clause.when for clause in self.clauses if clause.when)

    def clause(self, kind: type[C]) -> C | None:
        return of_kind(self.clauses, kind)

    def points(self, trick_number: int, cards: Cards) -> int:
        """The worth of one trick, counted from 0."""
        return self.trick_points[trick_number] + self.worth_of(cards)

    def under(self, options: Mapping[str, OptionValue], pack: Cards = EVERY_CARD) -> "Contract":
        """The contract as played with this pack, and with the clauses that the options select."""
        return replace(
            self,
            clauses=in_force(self.clauses, options),
            pack=pack,
            penalty_cards=self.penalty_cards & pack,
            trick_points=self.trick_points[-holding_size(pack) :],
        )


@dataclass(frozen=True)
class Combined(Contract):
    """Several contracts at once, whose points add up. Its unit is their common divisor."""

    members: tuple[Contract, ...] = ()

    @classmethod
    def of(
        cls, id: str, clauses: tuple[Clause, ...], members: tuple[Contract, ...], *, name: str
    ) -> "Combined":
        worths = [member.unit_points for member in members]
        return cls(
            id,
            clauses,
            name=name,
            members=members,
            penalty_cards=reduce(or_, (member.penalty_cards for member in members)),
            card_points=gcd(*worths) * (1 if worths[0] > 0 else -1),
            trick_points=tuple(map(sum, zip(*(m.trick_points for m in members), strict=True))),
        )

    @cached_property
    def parts(self) -> tuple[Contract, ...]:
        return tuple(member.under({}, self.pack) for member in self.members)


class Domino(Contract):
    """A hand without tricks. Its units are the cards left in hand, each worth ``card_points``."""

    play_phase = "domino"
    has_tricks = False
    is_domino = True

    @property
    def units(self) -> int:
        return self.holding_size

    def scores(self, counts: tuple[int, ...]) -> tuple[int, ...]:
        """Once one player is out, that player gains what the others lose."""
        losses = super().scores(counts)
        return added(losses, counts.index(0), -sum(losses)) if counts.count(0) == 1 else losses

    def miscount(self, counts: tuple[int, ...], chooser: Seat) -> str | None:
        return {0: "nobody_out", 1: None}.get(counts.count(0), "several_out")

    def under(self, options: Mapping[str, OptionValue], pack: Cards = EVERY_CARD) -> Contract:
        if pack != EVERY_CARD:
            raise ValueError("Domino needs the full pack: its rows run from the ace to the king")
        return super().under(options, pack)
