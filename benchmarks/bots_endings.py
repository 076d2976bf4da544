"""``master`` with exact endings, to measure whether they would pay.

Each of some likely deals is solved as if all cards were seen, with every seat playing for its own
points. A seat that has several best cards is taken to play each equally often.
"""

from bisect import bisect
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import accumulate
from random import Random
from statistics import fmean

from king.arena.players import Named, seed_of
from king.bots import club, inference
from king.bots.dealing import possible_deals
from king.cards import (
    BIT,
    HOLDING_SIZE,
    OF_SUIT,
    SEATS,
    Card,
    Cards,
    Seat,
    added,
    cards_in,
    seat_after,
    set_of,
)
from king.moves import Move
from king.play.table import Hand
from king.play.tricks import winning_card
from king.rules.clauses import Trick
from king.view import View

TRICKS = 3
SOLVED_DEALS = 192
_WEIGHED_DEALS = 2048

Holdings = tuple[Cards, ...]
Points = tuple[float, ...]


@dataclass(frozen=True)
class InTheEnding:
    """The policy until the last tricks, and then ``master``, with playouts or with solved deals."""

    solves: bool

    def __call__(self, view: View) -> Move:
        hand = view.table.hand
        if hand.phase != "tricks":
            return Named("casual")(view)
        # Without the score sheet, a position met again in another seating is remembered.
        table = view.table._replace(rows=(), previous=None, hand=hand._replace(number=0))
        return _card(replace(view, table=table), self.solves and view.holding.bit_count() <= TRICKS)


@lru_cache(maxsize=4096)
def _card(view: View, solves: bool) -> Move:
    if view.holding.bit_count() > TRICKS:
        return club.by_policy(view)
    return solved_card(view) if solves else Named("master")(view)


def solved_card(view: View) -> Card:
    hand, cards = view.table.hand, club.favourites(view, TRICKS)
    if len(cards) == 1:
        return cards[0]
    deals, solver = _likely_deals(view), Solver(hand)

    def worth(card: Card) -> float:
        return sum(
            count * solver.after(deal, hand.leader, hand.trick, hand.broken, card)[view.seat]
            for deal, count in deals.items()
        )

    return max(cards, key=worth)


def _likely_deals(view: View) -> Counter[Holdings]:
    deals = possible_deals(view, _WEIGHED_DEALS, Random(seed_of(view)))
    ends = list(accumulate(inference.weights(view, deals)))
    dealt = deals.one_by_one()
    steps = (ends[-1] * (2 * step + 1) // (2 * SOLVED_DEALS) for step in range(SOLVED_DEALS))
    return Counter(dealt[bisect(ends, step)] for step in steps)


class Solver:
    """Gives each seat's points from here to the end of the hand."""

    def __init__(self, hand: Hand) -> None:
        self.contract, self.trump = hand.terms, hand.trump
        self.from_lead = cache(self.best)
        self.winner = cache(lambda trick: trick.index(winning_card(trick, hand.trump)))
        self.legal = cache(self._legal)

    def _legal(self, holding: Cards, trick: Trick, broken: Cards) -> tuple[Card, ...]:
        for duty in self.contract.duties:
            holding = holding & duty.demands(trick, self.trump, broken) or holding
        return cards_in(holding)

    def best(self, deal: Holdings, leader: Seat, trick: Trick, broken: Cards) -> Points:
        seat = seat_after(leader, len(trick))
        cards = self.legal(deal[seat], trick, broken)
        outcomes = [self.after(deal, leader, trick, broken, card) for card in cards]
        if len(outcomes) < 2:
            return outcomes[0] if outcomes else (0, 0, 0, 0)
        most = max(points[seat] for points in outcomes)
        ties = [points for points in outcomes if points[seat] == most]
        return tuple(map(fmean, zip(*ties, strict=True))) if len(ties) > 1 else ties[0]

    def after(
        self, deal: Holdings, leader: Seat, trick: Trick, broken: Cards, card: Card
    ) -> Points:
        deal = added(deal, seat_after(leader, len(trick)), -BIT[card])
        trick = (*trick, card)
        if card[0] != trick[0][0]:
            broken |= OF_SUIT[card[0]]
        if len(trick) < len(SEATS):
            return self.best(deal, leader, trick, broken)
        taker = seat_after(leader, self.winner(trick))
        points = list(self.from_lead(deal, taker, (), broken))
        points[taker] += self.contract.points(HOLDING_SIZE - 1 - deal[0].bit_count(), set_of(trick))
        return tuple(points)
