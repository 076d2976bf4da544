"""The facts about suits, counted again card by card."""

from hypothesis import given, settings
from hypothesis import strategies as st

from king.bots.lanes.bits import Lanes
from king.bots.lanes.deals import Deals
from king.cards import ABOVE, BELOW, OF_SUIT, SEATS, SUITS, cards_in


@settings(derandomize=True)
@given(st.integers(0, 2**12 - 1))
def test_elsewhere_counts_the_other_three_suits_of_each_lane(mask):
    once, twice = Lanes(3).elsewhere(mask)
    for bit in range(12):
        others = sum(mask >> other & 1 for other in range(bit % 3, 12, 3) if other != bit)
        assert (once >> bit & 1, twice >> bit & 1) == (others >= 1, others >= 2)
    assert max(once, twice) < 2**12


def counted(own, out):
    """Some facts about one suit, from the own cards in it and those that are out."""
    low_first = cards_in(own)
    over = [(out & BELOW[card]).bit_count() for card in low_first] + [-1] * 3
    under = [(out & ABOVE[card]).bit_count() for card in reversed(low_first)] + [-1] * 2
    return {
        "lowest_over2": over[0] >= 2,
        "second_over3": over[1] >= 3,
        "third_over3": over[2] >= 3,
        "highest_under2": under[0] >= 2,
        "next_under1": under[1] >= 1,
        "suit_top": under[0] == 0,
        "suit_bottom": over[0] == 0,
        "outlasts": own.bit_count() > out.bit_count() < 5,
    }


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.sampled_from(["turkish", "russian"]), st.integers(0, 10**6), st.floats(0, 0.99))
def test_the_facts_about_a_suit_and_the_other_suits_are_true(random_hand, rules, seed, share):
    states = random_hand(rules, seed)[:-1]
    match = states[int(share * len(states))]
    holdings = [match.view(seat).holding for seat in SEATS]
    facts = Deals.of([holdings]).position(match.table.hand).facts()
    own = {suit: holdings[match.turn] & OF_SUIT[suit] for suit in SUITS}
    out = {suit: sum(holdings) & OF_SUIT[suit] ^ own[suit] for suit in SUITS}
    for block, suit in enumerate(SUITS):
        live = [own[other].bit_count() for other in SUITS if other != suit and out[other]]
        expected = counted(own[suit], out[suit]) | {
            "other_void1": live.count(0) >= 1,
            "other_single2": live.count(1) >= 2,
            "other_live2": len(live) - live.count(0) >= 2,
        }
        assert {name: bool(facts[name] >> block & 1) for name in expected} == expected
