"""The state of trick play in every lane.

Lanes soon have different leaders. So that they can still move in step, players are kept in order of
play, not by seat: index 0 is each lane's own leader, and ``seats`` says who that is.
"""

from collections.abc import Sequence
from typing import NamedTuple

from king.bots.lanes.bits import NO_CARDS, CardMasks, Lanes, Mask
from king.bots.lanes.position import Award, Seats
from king.cards import RANKS, SEATS
from king.rules.contracts import Contract

TRICKS_IN_A_THIRD = 4


class TrickState(NamedTuple):
    lanes: Lanes
    contract: Contract
    trump: Mask
    chooser: Seats
    tricks_to_king: int
    """What the chooser needed when the position was set up; 0 where King cannot be made."""
    number: int
    """Of the trick, from 0."""
    seats: Sequence[Seats]
    holdings: Sequence[CardMasks]
    voids: Sequence[Mask]
    """The suits that each player was seen not to follow."""
    broken: Mask
    """The suits that have been thrown on another."""
    awarded: tuple[Award, ...] = ()
    led: Mask = 0
    trick: CardMasks = NO_CARDS
    beating: CardMasks = NO_CARDS
    """The cards that would beat the trick so far."""
    was_best: tuple[Mask, ...] = ()
    """For each card of the trick, the lanes where it was the best when played."""
    at_stake: tuple[tuple[int, Mask], ...] = ()
    """Points that the cards of the trick bring its taker, each with the lanes where they do."""

    @property
    def player(self) -> int:
        """Who is to move, in order of play."""
        return len(self.was_best)

    @property
    def penalty_cards(self) -> CardMasks:
        return self.lanes.in_every_lane(self.contract.penalty_cards)

    @property
    def policy_trick(self) -> int:
        """The trick's number for a policy learned on the full pack: a short hand is its ending."""
        return self.number + len(RANKS) - len(self.contract.trick_points)

    @property
    def stage(self) -> int:
        return min(self.policy_trick // TRICKS_IN_A_THIRD, 2) * len(SEATS) + self.player

    @property
    def stages(self) -> int:
        return 3 * len(SEATS)
