"""Deals the hidden cards as the others' play suggests, and weighs each deal by the rest of it.

The hand is played again in every deal. A choice that looks odd with that deal's cards counts as one
or more surprises, and each surprise takes two fifths off the deal's weight.
"""

from collections.abc import Iterator
from itertools import zip_longest
from random import Random

from king.bots import hunches
from king.bots.appraisal import usual_length
from king.bots.dealing import possible_deals, thinned
from king.bots.knowledge import turns
from king.bots.lanes.bits import (
    CardMasks,
    Lanes,
    Mask,
    Number,
    added_up,
    exceeds,
    intersection,
    running_counts,
    without,
)
from king.bots.lanes.deals import Deals
from king.bots.lanes.position import Position
from king.bots.learned import learned
from king.bots.policy import Policy, highest, scores
from king.cards import BIT, SEATS
from king.play.table import Hand
from king.view import View

_GAPS = (1, 5, 9, 15, 24)
"""A card is one surprise for each of these that (best other score - its score) exceeds."""
_WEIGHTS = [max(1, 3**n * 2**20 // 5**n) for n in range(256)]
"""By surprises beyond the fewest. Milder than the bots' own play would justify: people differ."""
_DEALS_WEIGHED = 2.5
"""For each that is kept. Weighing a deal costs far less than playing several cards out in it."""


def likely_deals(view: View, count: int, random: Random) -> tuple[Deals, list[int]]:
    """At most so many, with their weights."""
    has_clues = view.table.hand.gone.bit_count() >= 2 * len(SEATS)
    wanted = int(count * _DEALS_WEIGHED) if has_clues else count
    deals = possible_deals(view, wanted, random, hunches.doubts(view))
    return thinned(deals, weights(view, deals), count)


def weights(view: View, deals: Deals) -> list[int]:
    lanes = Lanes(deals.size)
    counts = lanes.counts(map(lanes.merged, _surprises(view, deals)))
    fewest = min(counts)
    return [_WEIGHTS[count - fewest] for count in counts]


def _surprises(view: View, deals: Deals) -> Iterator[Mask]:
    hand, history = view.table.hand, list(turns(view.table))
    dealt = deals.with_cards(hand.played)
    namer = hunches.namer(hand)
    if hand.trump and namer != view.seat:
        lanes = Lanes(deals.size)
        yield from _in_naming(hand, lanes, lanes.from_cards(dealt.holds[namer]))
    if not history:
        return
    position, policy = dealt.position(history[0][0]), learned(hand.terms)
    for before, move in history:
        played = position.lanes.in_every_lane(BIT.get(move, 0))
        if before.turn != view.seat and move in BIT:
            yield from _in_playing(policy, position, played)
        position = position.after(played)


def _in_naming(hand: Hand, lanes: Lanes, holding: CardMasks) -> Iterator[Mask]:
    """Trumps are seldom shorter than another suit."""
    trump = lanes.suit(hand.trump)
    for length, counts in enumerate(running_counts(holding, 8), 1):
        too_short = lanes.whole_lanes(counts[-1] & trump) ^ lanes.full
        yield from [too_short & counts[-1]] * 3
        if length <= usual_length(hand.terms.holding_size) + 2:
            yield too_short


def _in_playing(policy: Policy, position: Position, played: CardMasks) -> Iterator[Mask]:
    lanes, legal = position.lanes, position.legal()
    chosen = intersection(legal, position.equivalents(played))
    others = without(legal, chosen)
    if had_choice := lanes.with_any(others):
        numbers = scores(policy, position, legal)
        _, chosen_score = highest(lanes, numbers, chosen)
        _, other_score = highest(lanes, numbers, others)
        for gap in _GAPS:
            yield had_choice & exceeds(other_score, _plus(lanes, chosen_score, gap))


def _plus(lanes: Lanes, number: Number, constant: int) -> Number:
    digits = [lanes.full * (constant >> power & 1) for power in range(constant.bit_length())]
    return added_up([list(pair) for pair in zip_longest(number, digits, fillvalue=0)])
