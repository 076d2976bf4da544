"""What a player knows about each card in trick play: the words that a policy is written in.

"Own" cards are the mover's. "Out" cards are those of the other three together, so no fact depends
on who holds them. A card's "fellows" are the mover's other cards of its suit.
"""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, TypeVar

from king.bots.lanes.bits import Mask, Pack, both, either, over, running_counts, suits_of, under
from king.bots.lanes.position import Facts, at_least
from king.cards import RANKS

if TYPE_CHECKING:
    from king.bots.lanes.trick_play import TrickPlay

T = TypeVar("T")


def trick_facts(play: "TrickPlay") -> Facts:
    full = play.lanes.full
    own = play.holdings[play.place]
    out = reduce(either, _others(play, play.holdings))
    own_below, out_below = running_counts(own, 5), running_counts(out, 8)
    own_above, out_above = running_counts(own[::-1], 2), running_counts(out[::-1], 4)
    lengths, out_lengths = [c[-1] for c in own_below], [c[-1] for c in out_below]
    outranked = out_above[0][-2::-1]
    # Each lower card of one's own hides a high one from about two of the others'.
    exposed = [
        held & (one & (first ^ full) | three & (second ^ full) | five & (third ^ full))
        for held, first, second, third, one, three, five in zip(
            own, *own_below[:3], *out_below[0:6:2], strict=False
        )
    ]
    suits_with_top = suits_of(
        held ^ held & beaten for held, beaten in zip(own, outranked, strict=True)
    )
    suits_with_bottom = suits_of(
        held ^ held & beats for held, beats in zip(own, out_below[0], strict=False)
    )
    facts: Facts = {
        **at_least("own_below", [counts[:-1] for counts in own_below[:3]]),
        **at_least("own_above", [counts[-2::-1] for counts in own_above]),
        **at_least("out_below", [counts[:-1] for counts in out_below[:6]]),
        **at_least("out_above", [counts[-2::-1] for counts in out_above]),
        **at_least("fellows", lengths[1:]),
        **at_least("out", out_lengths),
        **at_least("later", [full * (play.number % 4 > step) for step in range(3)]),
        "high": [full * (rank >= RANKS.index("9")) for rank in range(len(RANKS))],
        "exposed": exposed,
        "suit_exposed": suits_of(exposed),
        "any_exposed": play.lanes.having(exposed),
        "any_top": play.lanes.anywhere(suits_with_top & out_lengths[0]),
        "suit_top": suits_with_top,
        "suit_bottom": suits_with_bottom,
        "has_exit": play.lanes.anywhere(suits_with_bottom & out_lengths[0]),
        "touches_below": _touching(own, out, full),
        "touches_above": _touching(own[::-1], out[::-1], full)[::-1],
        "someone_void": reduce(or_, _others(play, play.voids)),
        "void_behind": reduce(or_, play.voids[play.place + 1 :], 0),
        "last_void": play.voids[-1],
        "broken": play.broken,
    }
    if play.place:
        facts |= _following(play, own)
    if play.contract.penalty_cards:
        facts |= _penalties(play, own, out)
    if play.contract.has_trumps:
        facts |= _trumps(play, lengths, out_lengths, suits_with_top)
    return facts


def _others(play: "TrickPlay", by_place: Sequence[T]) -> list[T]:
    return [item for place, item in enumerate(by_place) if place != play.place]


def _touching(own: Pack, out: Pack, full: Mask) -> Pack:
    """The cards whose nearest live card below is one's own."""
    found = []
    nearest = 0
    for held, hidden in zip(own, out, strict=True):
        found.append(nearest)
        nearest = nearest & (hidden ^ full) | held
    return found


def _following(play: "TrickPlay", own: Pack) -> Facts:
    winners = both(own, play.beating)
    losers = [held ^ winner for held, winner in zip(own, winners, strict=True)]
    return {
        "follows": play.led,
        "wins": play.beating,
        "winner_below": over(winners),
        "loser_above": under(losers),
        "suit_wins": suits_of(winners),
        "suit_loses": suits_of(losers),
    }


def _penalties(play: "TrickPlay", own: Pack, out: Pack) -> Facts:
    held, hidden = both(own, play.penalty_cards), both(out, play.penalty_cards)
    suits_held, suits_hidden = suits_of(held), suits_of(hidden)
    return {
        "penalty": play.penalty_cards,
        "penalty_out_below": over(hidden),
        "penalty_out_above": under(hidden),
        "penalty_own_below": over(held),
        "penalty_own_above": under(held),
        "suit_penalty_out": suits_hidden,
        "suit_penalty_own": suits_held,
        "any_penalty_out": play.lanes.anywhere(suits_hidden),
        "any_penalty_own": play.lanes.anywhere(suits_held),
        "penalty_in_trick": reduce(or_, play.penalties, 0),
    }


def _trumps(play: "TrickPlay", lengths: list[Mask], out: list[Mask], tops: Mask) -> Facts:
    def in_trumps(suits: Mask) -> Mask:
        return play.lanes.anywhere(suits & play.trump)

    behind = play.voids[play.place + 1 :]
    return {
        "trump": play.trump,
        **at_least("own_trumps", [in_trumps(suits) for suits in lengths]),
        **{f"out_trumps{count}": in_trumps(out[count - 1]) for count in (1, 2, 4, 6)},
        "top_trump": in_trumps(tops),
        "ruff_behind": reduce(or_, (voids ^ voids & in_trumps(voids) for voids in behind), 0),
    }
