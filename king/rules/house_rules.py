"""Clauses that bear on the course of a match, not on the play of a card."""

from dataclasses import dataclass, field

from king.cards import OF_SUIT, Card, Cards, Suit
from king.rules.clauses import Clause

Holdings = tuple[Cards, ...]


@dataclass(frozen=True)
class MakeKing(Clause):
    """A chooser who takes this many tricks wins the match, and the hand stops there."""

    tricks: int


@dataclass(frozen=True)
class AtTheStart(Clause):
    """Bears on this many opening hands."""

    hands: int = field(default=1, kw_only=True)


@dataclass(frozen=True)
class FirstChooser(AtTheStart):
    """The holder of this card in the first deal chooses first."""

    card: Card


class PenaltiesFirst(AtTheStart):
    """Nobody may pick trumps yet."""


@dataclass(frozen=True)
class Misdeal(Clause):
    """Voids a deal once its contract has been picked."""

    cards: Cards
    rule: str = field(kw_only=True)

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
