"""Domino across lanes. Every lane has the same seat to move; a finished lane stands still."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from king.bots.lanes.bits import (
    NO_CARDS,
    Lanes,
    Mask,
    Pack,
    added_up,
    both,
    either,
    running_counts,
    suits_of,
    within,
    without,
)
from king.bots.lanes.position import Award, Facts, at_least
from king.cards import BIT, RANKS, SEATS, SUITS, Seat, seat_after
from king.events import Moved
from king.play.domino import ROW
from king.play.table import Hand
from king.rules.clauses import Opening
from king.rules.contracts import Contract

_SEVEN = RANKS.index("7")
_ARMS = [[RANKS.index(rank) for rank in arm] for arm in (ROW[: ROW.index("7") + 1], ROW[:5:-1])]
"""The two halves of a row, each from its end in to the seven."""
_TURNS_IN_A_STAGE = 12
_STAGES = 4
_DEPTH = 5


class DominoPlay(NamedTuple):
    lanes: Lanes
    contract: Contract
    seat: Seat
    turns: int
    holdings: Sequence[Pack]
    laid: Pack
    playing: Mask

    @classmethod
    def at(cls, hand: Hand, lanes: Lanes, holdings: Sequence[Pack]) -> "DominoPlay":
        turns = sum(isinstance(event, Moved) for event in hand.events)
        laid = lanes.constant(hand.gone)
        return cls(lanes, hand.terms, hand.turn, turns, holdings, laid, lanes.full)

    @property
    def mover(self) -> Mask:
        return self.lanes.only(self.seat)

    @property
    def stage(self) -> int:
        return min(self.turns // _TURNS_IN_A_STAGE, _STAGES - 1)

    @property
    def stages(self) -> int:
        return _STAGES

    @property
    def is_over(self) -> bool:
        return not self.playing

    def legal(self) -> Pack:
        own = self.holdings[self.seat]
        if not self.turns and (opening := self.contract.clause(Opening)):
            return both(own, self.lanes.constant(BIT[opening.card]))
        fitting = [self.lanes.full] * len(RANKS)
        for arm in _ARMS:
            for outer, inner in pairwise(arm):
                fitting[outer] = self.laid[inner]
        return within(both(own, fitting), self.playing)

    def facts(self) -> Facts:
        """About a card and what lies beyond it. A seven gets the facts of both its arms."""
        own = self.holdings[self.seat]
        low, high = (self._arm_facts([own[rank] for rank in arm]) for arm in _ARMS)
        facts: Facts = {}
        for name in low:
            cards = list(NO_CARDS)
            for arm, masks in zip(_ARMS, (low[name], high[name]), strict=True):
                for rank, mask in zip(arm, masks, strict=False):
                    cards[rank] |= mask
            facts[name] = cards
        for name in ("own_beyond1", "own_end"):
            cards = list(NO_CARDS)
            cards[_SEVEN] = low[name][len(_ARMS[0]) - 1] & high[name][len(_ARMS[1]) - 1]
            facts[f"{name}_both"] = cards
        facts["seven"] = [self.lanes.full * (rank == _SEVEN) for rank in range(len(RANKS))]
        return facts | at_least("fellows", [c[-1] for c in running_counts(own, _DEPTH)[1:]])

    def _arm_facts(self, own: list[Mask]) -> dict[str, list[Mask]]:
        full = self.lanes.full
        out = [held ^ full for held in own]
        own_beyond = running_counts(own, 3)
        counted = {
            "own_beyond": own_beyond,
            "out_beyond": running_counts(out, _DEPTH),
            "out_in_the_way": running_counts(both(out, own_beyond[0]), _DEPTH),
            "steps_to_end": running_counts([full] * len(own), _DEPTH),
        }
        facts = {f"{name}{k}": m for name, ms in counted.items() for k, m in enumerate(ms, 1)}
        ahead = {f"own_ahead{steps}": [0] * steps + own for steps in (1, 2, 3)}
        return {**facts, **ahead, "own_end": [0] + own[:1] * len(own)}

    def alike(self, cards: Pack) -> Pack:
        return cards

    def after(self, cards: Pack) -> "DominoPlay":
        holdings = list(self.holdings)
        holdings[self.seat] = without(holdings[self.seat], cards)
        return self._replace(
            seat=seat_after(self.seat),
            turns=self.turns + 1,
            holdings=holdings,
            laid=either(self.laid, cards),
            playing=self.playing & self.lanes.having(holdings[self.seat]),
        )

    def awards(self) -> Iterable[Award]:
        lanes = self.lanes
        out = lanes.joined(lanes.folded(suits_of(held)) ^ lanes.block for held in self.holdings)
        for seat in SEATS:
            for place, digit in enumerate(added_up([list(self.holdings[seat])])):
                worth = self.contract.card_points << place
                for suit in range(len(SUITS)):
                    holding = lanes.anywhere(digit & lanes.only(suit))
                    yield worth, holding & lanes.only(seat)
                    yield -worth, holding & out
