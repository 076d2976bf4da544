"""What trick play and Domino have in common across lanes."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Protocol, Self

from king.bots.lanes.bits import Lanes, Mask, Pack

Facts = dict[str, Pack | Mask]
"""What the player to move knows, by name: about each card, or about a whole suit or lane."""
Award = tuple[int, Mask]
"""Points, and who gets them. Here the four blocks stand for the seats."""


class Position(Protocol):
    @property
    def lanes(self) -> Lanes: ...

    @property
    def mover(self) -> Mask:
        """The seat to move in each lane, as one of the four blocks."""

    @property
    def stage(self) -> int:
        """Which of the policy's lists of terms applies."""

    @property
    def stages(self) -> int: ...

    @property
    def is_over(self) -> bool: ...

    def legal(self) -> Pack: ...

    def facts(self) -> Facts: ...

    def alike(self, cards: Pack) -> Pack:
        """These cards, and those of the mover that would do exactly the same."""

    def after(self, cards: Pack) -> Self:
        """``cards`` has one card for each lane, or none where the mover passes."""

    def awards(self) -> Iterable[Award]:
        """The points handed out since the position was set up."""


def points(position: Position, seat: Mask, start: int = 0) -> list[int]:
    """What a seat, which may differ from lane to lane, was awarded in each."""
    lanes = position.lanes
    by_worth = defaultdict(list)
    for worth, receivers in position.awards():
        if received := lanes.folded(receivers & seat):
            by_worth[worth].append(received)
    totals = [start] * lanes.count
    for worth, blocks in by_worth.items():
        totals = [t + worth * n for t, n in zip(totals, lanes.counts(blocks), strict=True)]
    return totals


def at_least(name: str, levels: Sequence[Pack | Mask]) -> Facts:
    """Facts ``name1``, ``name2`` and so on, for a count that reaches 1, 2 and so on."""
    return {f"{name}{count}": level for count, level in enumerate(levels, 1)}
