"""These clauses say how a match starts, is redealt and is won, and not how a card is played."""

from dataclasses import dataclass, field
from typing import ClassVar

from king.cards import OF_SUIT, SEATS, Card, Cards, Suit
from king.rules.clauses import Clause

Holdings = tuple[Cards, ...]


@dataclass(frozen=True)
class MakeKing(Clause):
    """A chooser who takes this many tricks wins the match, and the hand stops there."""

    affects_score = True

    tricks: int


class Partners(Clause):
    """The players who sit opposite each other add up their totals, and win or lose together."""

    affects_score = True


@dataclass(frozen=True)
class AtTheStart(Clause):
    """The clause applies only to the first ``hands`` hands."""

    hands: ClassVar[int] = 1


@dataclass(frozen=True)
class FirstChooser(AtTheStart):
    """The holder of this card in the first deal chooses first."""

    card: Card


class PenaltiesFirst(AtTheStart):
    """Everybody's first pick must be a penalty."""

    affects_score = True
    hands = len(SEATS)


class OneRound(Clause):
    """The match ends once each player has picked one contract, of either kind."""

    affects_score = True


@dataclass(frozen=True)
class Misdeal(Clause):
    """A misdeal voids a deal once its contract has been picked."""

    cards: Cards
    rule: str = field(kw_only=True)
    """A ``Voided`` event names the misdeal by this id."""
    reason: str = field(kw_only=True)
    """These words complete the sentence "The cards are dealt again if ..."."""
    needs_everyone: ClassVar[bool] = False
    """Either one holding makes the misdeal, or all of them must."""

    def voids(self, holdings: Holdings) -> bool:
        return (all if self.needs_everyone else any)(map(self.is_met_by, holdings))

    def is_met_by(self, holding: Cards) -> bool:
        raise NotImplementedError


@dataclass(frozen=True)
class NoneHeld(Misdeal):
    """Somebody holds none of these cards."""

    def is_met_by(self, holding: Cards) -> bool:
        return not holding & self.cards


@dataclass(frozen=True)
class HeldBare(Misdeal):
    """One of these cards is somebody's only card of the suit."""

    suit: Suit

    def is_met_by(self, holding: Cards) -> bool:
        held = holding & OF_SUIT[self.suit]
        return held.bit_count() == 1 and bool(held & self.cards)


@dataclass(frozen=True)
class OneEach(Misdeal):
    """Everybody holds one of these cards."""

    needs_everyone = True

    def is_met_by(self, holding: Cards) -> bool:
        return (holding & self.cards).bit_count() == 1
