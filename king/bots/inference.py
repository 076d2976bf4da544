"""Weighs each possible deal by how well it explains the cards that the others chose."""

from collections.abc import Iterator
from itertools import zip_longest

from king.bots.knowledge import turns
from king.bots.lanes.bits import (
    Lanes,
    Mask,
    Number,
    Pack,
    added_up,
    both,
    exceeds,
    running_counts,
    without,
)
from king.bots.lanes.deals import Deals
from king.bots.lanes.position import Position
from king.bots.lanes.trick_play import suit_mask
from king.bots.policy import Policy, highest, learned, scores
from king.cards import BIT
from king.play.table import Hand
from king.view import View

_GAPS = (-20, -6, 1, 5, 9, 15, 24)
"""A play is one surprise for each of these by which the policy scores another card higher."""
_WEIGHTS = [max(1, 3**n * 2**16 // 4**n) for n in range(256)]
"""By surprises beyond the fewest. Mild, since the others need not think as the policy does."""


def weights(view: View, deals: Deals) -> list[int]:
    lanes = Lanes(deals.size)
    counts = lanes.counts(map(lanes.folded, _surprises(view, deals)))
    fewest = min(counts)
    return [_WEIGHTS[count - fewest] for count in counts]


def _surprises(view: View, deals: Deals) -> Iterator[Mask]:
    hand, history = view.table.hand, list(turns(view.table))
    dealt = deals.with_cards(hand.played)
    namer = hand.dealer if hand.buyer is None else hand.buyer
    if hand.trump and namer != view.seat:
        lanes = Lanes(deals.size)
        yield from _in_naming(hand, lanes, lanes.pack(dealt.holds[namer]))
    if not history:
        return
    position, policy = dealt.position(history[0][0]), learned(hand.terms)
    for before, move in history:
        played = position.lanes.constant(BIT.get(move, 0))
        if before.turn != view.seat and move in BIT:
            yield from _in_playing(policy, position, played)
        position = position.after(played)


def _in_naming(hand: Hand, lanes: Lanes, holding: Pack) -> Iterator[Mask]:
    """Trumps are seldom short, and seldom shorter than another suit."""
    trump = suit_mask(lanes, hand.trump)
    for length, counts in enumerate(running_counts(holding, 8), 1):
        too_short = lanes.anywhere(counts[-1] & trump) ^ lanes.full
        yield from [too_short & counts[-1]] * 6
        if length <= 5:
            yield from [too_short] * 2


def _in_playing(policy: Policy, position: Position, played: Pack) -> Iterator[Mask]:
    lanes, legal = position.lanes, position.legal()
    chosen = both(legal, position.alike(played))
    others = without(legal, chosen)
    if had_choice := lanes.having(others):
        numbers = scores(policy, position, legal)
        _, chosen_score = highest(lanes, numbers, chosen)
        _, other_score = highest(lanes, numbers, others)
        for gap in _GAPS:
            raised = _plus(lanes, other_score, max(0, -gap))
            yield had_choice & exceeds(raised, _plus(lanes, chosen_score, max(0, gap)))


def _plus(lanes: Lanes, number: Number, constant: int) -> Number:
    digits = [lanes.full * (constant >> place & 1) for place in range(constant.bit_length())]
    return added_up([list(pair) for pair in zip_longest(number, digits, fillvalue=0)])
