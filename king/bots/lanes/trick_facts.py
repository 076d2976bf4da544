"""What a player knows about each card in trick play: the words that a policy is written in.

"Own" cards are those of the player to move. "Out" cards are those of the other three together, so
no fact depends on who holds them. A number means "at least": ``out_above2`` holds for a card with
two or more higher ones of its suit out, and ``length3`` for a card from a suit of three or more.
A ``penalty`` card is one that scores, even if as a plus. Where several kinds score, ``dearest`` is
the kind that is worth most a card, and ``dear`` the next.
"""

from functools import reduce
from operator import or_

from king.bots.lanes.bits import (
    CardMasks,
    Mask,
    above_any,
    below_any,
    intersection,
    running_counts,
    suits_of,
    union,
    without,
)
from king.bots.lanes.position import Facts, at_least
from king.bots.lanes.trick_state import TRICKS_IN_A_THIRD, TrickState
from king.cards import RANKS, SEATS


def trick_facts(state: TrickState) -> Facts:
    lanes, full = state.lanes, state.lanes.full
    others = [player for player in SEATS if player != state.player]
    own, out = state.holdings[state.player], reduce(union, (state.holdings[p] for p in others))
    # Counted from the ace down, the ranks come out backwards: [-2::-1] puts them right.
    own_below, out_below = running_counts(own, 5), running_counts(out, 8)
    own_above = [counts[-2::-1] for counts in running_counts(own[::-1], 2)]
    out_above = [counts[-2::-1] for counts in running_counts(out[::-1], 4)]
    lengths, out_lengths = [c[-1] for c in own_below], [c[-1] for c in out_below]
    # A card is exposed if it may be forced to win: the others hold over twice as many lower ones.
    exposed = [
        held & (out1 & (own1 ^ full) | out3 & (own2 ^ full) | out5 & (own3 ^ full))
        for held, own1, own2, own3, out1, out3, out5 in zip(
            own, *own_below[:3], *out_below[0:6:2], strict=False
        )
    ]
    suits_with_top = suits_of(without(own, intersection(own, out_above[0])))
    suits_with_bottom = suits_of(without(own, intersection(own, out_below[0])))
    into_stage = state.policy_trick % TRICKS_IN_A_THIRD
    facts: Facts = {
        **at_least("own_below", [counts[:-1] for counts in own_below[:3]]),
        **at_least("own_above", own_above),
        **at_least("out_below", [counts[:-1] for counts in out_below[:6]]),
        **at_least("out_above", out_above),
        **at_least("length", lengths[1:], first=2),
        **at_least("out", out_lengths),
        **at_least("into_stage", [full * (into_stage >= tricks) for tricks in (1, 2, 3)]),
        "high": [full * (rank >= RANKS.index("9")) for rank in range(len(RANKS))],
        "exposed": exposed,
        "suit_exposed": suits_of(exposed),
        "any_exposed": lanes.with_any(exposed),
        "any_top": lanes.whole_lanes(suits_with_top & out_lengths[0]),
        "suit_top": suits_with_top,
        "suit_bottom": suits_with_bottom,
        "has_exit": lanes.whole_lanes(suits_with_bottom & out_lengths[0]),
        "own_next_below": _own_next_below(own, out, full),
        "own_next_above": _own_next_below(own[::-1], out[::-1], full)[::-1],
        "someone_void": reduce(or_, (state.voids[player] for player in others)),
        "void_behind": reduce(or_, state.voids[state.player + 1 :], 0),
        "last_void": state.voids[-1],
        "broken": state.broken,
    }
    if state.player:
        facts |= _following(state, own)
    if state.contract.penalty_cards:
        facts |= _scoring("penalty", state.penalty_cards, state, own, out)
    if len(worths := state.contract.card_worths) > 1:
        *_, dear, dearest = sorted(worths, key=lambda worth: abs(worth[1]))
        facts["dear"] = lanes.in_every_lane(dear[0])
        facts |= _scoring("dearest", lanes.in_every_lane(dearest[0]), state, own, out)
    if state.contract.has_trumps:
        facts |= _trumps(state, lengths, out_lengths, suits_with_top)
    return facts


def _own_next_below(own: CardMasks, out: CardMasks, full: Mask) -> CardMasks:
    """The cards whose nearest unplayed card below is one's own."""
    found = []
    nearest = 0
    for held, hidden in zip(own, out, strict=True):
        found.append(nearest)
        nearest = nearest & (hidden ^ full) | held
    return found


def _following(state: TrickState, own: CardMasks) -> Facts:
    winners = intersection(own, state.beating)
    losers = without(own, winners)
    return {
        "follows": state.led,
        "wins": state.beating,
        "winner_below": above_any(winners),
        "loser_above": below_any(losers),
        "suit_wins": suits_of(winners),
        "suit_loses": suits_of(losers),
    }


def _scoring(
    name: str, cards: CardMasks, state: TrickState, own: CardMasks, out: CardMasks
) -> Facts:
    held, hidden = intersection(own, cards), intersection(out, cards)
    suits_held, suits_hidden = suits_of(held), suits_of(hidden)
    return {
        name: cards,
        f"{name}_out_below": above_any(hidden),
        f"{name}_out_above": below_any(hidden),
        f"{name}_own_below": above_any(held),
        f"{name}_own_above": below_any(held),
        f"suit_{name}_out": suits_hidden,
        f"suit_{name}_own": suits_held,
        f"any_{name}_out": state.lanes.whole_lanes(suits_hidden),
        f"any_{name}_own": state.lanes.whole_lanes(suits_held),
        f"{name}_in_trick": state.lanes.with_any(intersection(state.trick, cards)),
    }


def _trumps(state: TrickState, lengths: list[Mask], out: list[Mask], tops: Mask) -> Facts:
    def in_trumps(suits: Mask) -> Mask:
        return state.lanes.whole_lanes(suits & state.trump)

    behind = state.voids[state.player + 1 :]
    return {
        "trump": state.trump,
        **at_least("own_trumps", [in_trumps(suits) for suits in lengths]),
        **{f"out_trumps{count}": in_trumps(out[count - 1]) for count in (1, 2, 4, 6)},
        "top_trump": in_trumps(tops),
        "ruff_behind": reduce(or_, (voids ^ voids & in_trumps(voids) for voids in behind), 0),
    }
