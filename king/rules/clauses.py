"""The parts that a contract is put together from.

Most are duties, and every duty has one form: if any card still allowed is in the set that it
demands, only those stay.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from king.cards import ABOVE, BELOW, EVERY_CARD, OF_SUIT, Card, Cards, Suit, highest

OptionValue = bool | int | str | tuple[str, ...]
Trick = tuple[Card, ...]


@dataclass(frozen=True)
class Clause:
    when: tuple[str, OptionValue] | None = field(default=None, kw_only=True)
    """The option, and its value, that puts the clause in force. None: always."""


C = TypeVar("C", bound=Clause)


def in_force(clauses: Iterable[Clause], options: Mapping[str, OptionValue]) -> tuple[Clause, ...]:
    return tuple(c for c in clauses if c.when is None or options[c.when[0]] == c.when[1])


def of_kind(clauses: Iterable[Clause], kind: type[C]) -> C | None:
    return next((clause for clause in clauses if isinstance(clause, kind)), None)


@dataclass(frozen=True)
class Sale(Clause):
    """The dealer may sell the naming of trumps."""

    price_points: int = 1
    """What each unit of the price is worth."""


@dataclass(frozen=True)
class Offers(Clause):
    """The others offer the dealer tricks for the right to name the game, once each."""

    most: int
    most_nulls: int = 0
    """For a hand played as ``Nulls``, whose tricks have a worth of their own."""


class NoTrumps(Clause):
    """Whoever names trumps may name none."""


@dataclass(frozen=True)
class Nulls(Clause):
    """Whoever names trumps may turn the hand round: no trumps, and each trick costs."""

    start_points: int
    """What each player starts with."""
    trick_points: int


@dataclass(frozen=True)
class Opening(Clause):
    """The holder of this card starts Domino, with it."""

    card: Card


@dataclass(frozen=True)
class Redeal(Clause):
    """Deal again while anybody holds ``count`` or more of these cards."""

    cards: Cards
    count: int
    text: str = field(kw_only=True)
    """The rule, for the help."""
    notice: str = field(kw_only=True)
    """What the table is told when it has happened."""

    def is_called_for(self, holdings: tuple[Cards, ...]) -> bool:
        return any((holding & self.cards).bit_count() >= self.count for holding in holdings)


@dataclass(frozen=True)
class Duty(Clause):
    rule: str = field(kw_only=True)
    """The id of the refusal: a key of ``king.play.refusals.REASONS``."""

    def demands(self, trick: Trick, trump: Suit | None, broken: Cards) -> Cards:
        """``broken`` holds every card of each suit that has been thrown on another."""
        raise NotImplementedError


@dataclass(frozen=True)
class Follow(Duty):
    rule: str = field(default="follow_suit", kw_only=True)

    def demands(self, trick: Trick, trump: Suit | None, broken: Cards) -> Cards:
        return OF_SUIT[trick[0][0]] if trick else 0


@dataclass(frozen=True)
class LeadBar(Duty):
    suit: Suit | None = None
    """None bars trumps."""
    rule: str = field(default="lead_bar", kw_only=True)

    def demands(self, trick: Trick, trump: Suit | None, broken: Cards) -> Cards:
        barred = self.suit or trump
        if trick or barred is None or OF_SUIT[barred] & broken:
            return 0
        return EVERY_CARD ^ OF_SUIT[barred]


@dataclass(frozen=True)
class StrictBar(LeadBar):
    """Nothing breaks it."""

    rule: str = field(default="strict_bar", kw_only=True)

    def demands(self, trick: Trick, trump: Suit | None, broken: Cards) -> Cards:
        return super().demands(trick, trump, 0)


@dataclass(frozen=True)
class Drop(Duty):
    """Following suit, play one of these cards if the trick already beats it."""

    cards: Cards
    rule: str = field(default="drop", kw_only=True)

    def demands(self, trick: Trick, trump: Suit | None, broken: Cards) -> Cards:
        best = highest(trick, trick[0][0]) if trick else None
        return self.cards & BELOW[best] if best else 0


@dataclass(frozen=True)
class Discard(Duty):
    """Unable to follow, throw one of these cards."""

    cards: Cards
    rule: str = field(default="discard", kw_only=True)

    def demands(self, trick: Trick, trump: Suit | None, broken: Cards) -> Cards:
        return self.cards & (EVERY_CARD ^ OF_SUIT[trick[0][0]]) if trick else 0


@dataclass(frozen=True)
class Trump(Duty):
    """Unable to follow, play a trump."""

    rule: str = field(default="trump", kw_only=True)

    def demands(self, trick: Trick, trump: Suit | None, broken: Cards) -> Cards:
        return OF_SUIT[trump] if trick and trump and trick[0][0] != trump else 0


@dataclass(frozen=True)
class Overtrump(Duty):
    """Unable to follow, play above every trump in the trick."""

    rule: str = field(default="overtrump", kw_only=True)

    def demands(self, trick: Trick, trump: Suit | None, broken: Cards) -> Cards:
        best = highest(trick, trump)
        return ABOVE[best] if best and trick[0][0] != trump else 0


@dataclass(frozen=True)
class Beat(Duty):
    """Following suit, play above the highest card, unless the trick has been trumped."""

    trump_leads_only: bool
    rule: str = field(default="must_beat", kw_only=True)

    def demands(self, trick: Trick, trump: Suit | None, broken: Cards) -> Cards:
        led = trick[0][0] if trick else None
        if led != trump and (self.trump_leads_only or highest(trick, trump)):
            return 0
        best = highest(trick, led)
        return ABOVE[best] if best else 0
