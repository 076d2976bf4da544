"""Clauses about how a match starts, is redealt and ends, rather than about playing a card."""

from dataclasses import dataclass, field
from typing import ClassVar

from king.cards import OF_SUIT, SEATS, Card, Cards, Suit
from king.rules.clauses import Clause

Holdings = tuple[Cards, ...]


@dataclass(frozen=True)
class MakeKing(Clause):
    """A chooser who takes this many tricks wins the match, and the hand stops there."""

    tricks: int


@dataclass(frozen=True)
class AtTheStart(Clause):
    """Applies only to the first ``hands`` hands."""

    hands: ClassVar[int] = 1


@dataclass(frozen=True)
class FirstChooser(AtTheStart):
    """The holder of this card in the first deal chooses first."""

    card: Card


class PenaltiesFirst(AtTheStart):
    """Everybody's first pick must be a penalty."""

    hands = len(SEATS)


@dataclass(frozen=True)
class Misdeal(Clause):
    """Voids a deal once its contract has been picked."""

    cards: Cards
    rule: str = field(kw_only=True)
    """Its id in a ``Voided`` event."""
    reason: str = field(kw_only=True)
    """Completes "The cards are dealt again if"."""

    def voids(self, holdings: Holdings) -> bool:
        raise NotImplementedError


@dataclass(frozen=True)
class NoneHeld(Misdeal):
    """Somebody holds none of these cards."""

    def voids(self, holdings: Holdings) -> bool:
        return not all(holding & self.cards for holding in holdings)


@dataclass(frozen=True)
class HeldBare(Misdeal):
    """One of these cards is somebody's only card of the suit."""

    suit: Suit

    def voids(self, holdings: Holdings) -> bool:
        in_suit = (holding & OF_SUIT[self.suit] for holding in holdings)
        return any(held.bit_count() == 1 and held & self.cards for held in in_suit)


@dataclass(frozen=True)
class OneEach(Misdeal):
    """Everybody holds one of these cards."""

    def voids(self, holdings: Holdings) -> bool:
        return all((holding & self.cards).bit_count() == 1 for holding in holdings)
