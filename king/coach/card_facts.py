"""What a player can tell about a trick, and about each card that they might play to it."""

from typing import NamedTuple

from king.bots.appraisal import length, rank
from king.bots.natural import beats_trick, partner_is_winning, stake, unseen, worth
from king.cards import (
    ABOVE,
    BELOW,
    BIT,
    OF_SUIT,
    SEATS,
    Card,
    Cards,
    Suit,
    cards_in,
    seat_after,
    set_of,
)
from king.play.knowledge import ruled_out
from king.play.tricks import winning_card
from king.view import View


def are_equivalent(view: View, card: Card, other: Card) -> bool:
    """Return whether the cards are of one suit and worth, with nobody else's card between them."""
    hand = view.table.hand
    if not hand.contract.has_tricks:
        return card == other
    live = unseen(hand, view.holding) | set_of(hand.trick)
    is_alike = card[0] == other[0] and worth(hand, card) == worth(hand, other)
    return is_alike and not live & (ABOVE[card] ^ ABOVE[other])


class Candidate(NamedTuple):
    card: Card
    beats: bool
    """It would be the best card of the trick so far."""
    must_win: bool
    worth: int
    """The card itself scores this many points, counted without their sign."""
    above: Cards
    below: Cards
    """The others hold these cards of its suit above it, and below it."""
    own: Cards
    """The player holds these cards of its suit."""

    @property
    def suit(self) -> Suit:
        return self.card[0]

    @property
    def length(self) -> int:
        return self.own.bit_count()

    @property
    def out(self) -> int:
        """Return how many cards of its suit the others hold."""
        return (self.above | self.below).bit_count()

    @property
    def height(self) -> float:
        """Return the share of those that it beats. If there are none, nobody can beat it."""
        return self.below.bit_count() / self.out if self.out else 1

    @property
    def is_high(self) -> bool:
        return self.below.bit_count() > self.above.bit_count()

    @property
    def is_low(self) -> bool:
        return self.above.bit_count() > self.below.bit_count()

    @property
    def guards(self) -> int:
        """Return how many lower cards of its suit the player holds."""
        return (self.own & BELOW[self.card]).bit_count()

    def outranks(self, other: "Candidate") -> bool:
        """Return whether it is higher both by rank and among the cards that are still out."""
        return rank(self.card) > rank(other.card) and self.height > other.height

    def is_over(self, other: "Candidate") -> bool:
        return bool(BIT[self.card] & ABOVE[other.card])


class Situation:
    """This is the trick under way, as the player whose turn it is sees it."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.hand = hand = view.table.hand
        self.out = unseen(hand, view.holding)
        self.stake = abs(stake(hand))
        self.best = (winning_card(hand.trick, hand.trump),) if hand.trick else ()
        """This holds the best card of the trick so far, unless the player is to lead."""
        lacking = ruled_out(view.table)
        later = (seat_after(view.seat, steps) for steps in range(1, len(SEATS) - len(hand.trick)))
        self.to_come = [self.out & ~lacking[seat] for seat in later]
        """Each seat that has yet to play to the trick may hold these cards."""
        self.legal = [self.candidate(card) for card in view.legal_moves()]

    def candidate(self, card: Card) -> Candidate:
        hand, suit = self.hand, card[0]
        beats = beats_trick(hand, card)
        return Candidate(
            card,
            beats,
            must_win=beats and not self.may_come(self.cards_that_beat(card)),
            worth=abs(worth(hand, card)),
            above=self.out & ABOVE[card],
            below=self.out & BELOW[card],
            own=self.view.holding & OF_SUIT[suit],
        )

    def highest_of_suit(self, candidate: Candidate) -> Candidate:
        return self.candidate(cards_in(candidate.own)[-1])

    def cards_that_beat(self, card: Card) -> Cards:
        trump = self.hand.trump
        return ABOVE[card] | (OF_SUIT[trump] if trump and trump != card[0] else 0)

    def may_come(self, cards: Cards) -> bool:
        """Return whether a seat that has yet to play may hold one of the cards."""
        return any(possible & cards for possible in self.to_come)

    def next_lower(self, candidate: Candidate) -> tuple[Card, ...]:
        """Return the best legal card below this one that does not come to the same, if any."""
        lower = (each.card for each in self.legal if candidate.is_over(each))
        distinct = (card for card in lower if not are_equivalent(self.view, card, candidate.card))
        return tuple(sorted(distinct, key=rank)[-1:])

    def is_likely_trumped(self, candidate: Candidate) -> bool:
        trump = self.hand.trump
        if trump is None or trump == candidate.suit:
            return False
        return any(each & OF_SUIT[trump] for each in self._likely_void_in(candidate.suit))

    def is_likely_to_win(self, candidate: Candidate) -> bool:
        """Return whether the seats to come should play less than one card that beats it."""
        rivals = self.to_come
        if self.hand.trick and not self.follows(candidate):
            rivals = self._likely_void_in(self.hand.trick[0][0])
        threats = sum((possible & candidate.above).bit_count() for possible in rivals)
        return threats < len(SEATS) - 1 and not self.is_likely_trumped(candidate)

    def risks_a_loss(self, candidate: Candidate) -> bool:
        """Return whether the card may well win a trick that holds a penalty, or can catch one."""
        can_catch = self.may_come(candidate.below & self.hand.contract.penalty_cards)
        is_costly = bool(self.stake or candidate.worth or can_catch)
        may_win = candidate.is_high or self.is_likely_to_win(candidate)
        return candidate.beats and may_win and is_costly

    def has_higher_to_spare(self, candidate: Candidate) -> bool:
        """Return whether a higher card of its suit would do the same in this trick, for no more."""
        return any(
            each.is_over(candidate)
            and each.beats == candidate.beats
            and (each.worth <= candidate.worth or not each.beats)
            and not are_equivalent(self.view, each.card, candidate.card)
            for each in self.legal
        )

    def declines_to_trump(self, candidate: Candidate) -> bool:
        """Return whether the card is a discard, though a trump would beat the trick so far."""
        is_discard = bool(self.hand.trick) and not (self.follows(candidate) or candidate.beats)
        return is_discard and any(each.beats for each in self.legal)

    def penalty_kept(self, candidate: Candidate) -> tuple[Card, ...]:
        """Return the worst penalty that the player could give away in place of this discard."""
        if not self.hand.trick or self.follows(candidate) or partner_is_winning(self.hand):
            return ()
        worst = max(self.legal, key=lambda each: (each.worth, rank(each.card)))
        return (worst.card,) if worst.worth > candidate.worth else ()

    def _likely_void_in(self, suit: Suit) -> list[Cards]:
        """Return those of ``to_come`` that lack the suit, or all if too few of it are left."""
        is_scarce = length(self.out, suit) <= len(self.to_come)
        return [each for each in self.to_come if is_scarce or not each & OF_SUIT[suit]]

    def follows(self, candidate: Candidate) -> bool:
        return bool(self.hand.trick) and candidate.suit == self.hand.trick[0][0]

    @property
    def holds_trumps(self) -> bool:
        return self.hand.trump is not None and length(self.view.holding, self.hand.trump) > 0

    @property
    def free_tricks(self) -> int:
        """Return how many tricks, from this one on, cannot score whatever is played."""
        contract = self.hand.contract
        to_come = contract.trick_points[self._tricks_played :]
        return 0 if contract.penalty_cards else next(n for n, each in enumerate(to_come) if each)

    @property
    def first_scoring_trick(self) -> int:
        """Return the number, counted from 1, of the next trick that can score."""
        return self._tricks_played + self.free_tricks + 1

    @property
    def _tricks_played(self) -> int:
        return self.hand.gone.bit_count() // len(SEATS)
