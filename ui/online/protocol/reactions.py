"""This module keeps the few fixed things that players can say to each other."""

from typing import NamedTuple

from king.cards import Seat
from ui.core.platform import Clock
from ui.online import timings


class Remark(NamedTuple):
    id: str
    at: float


class Reactions:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._latest: dict[Seat, Remark] = {}

    @property
    def shown(self) -> dict[Seat, Remark]:
        now, latest = self._clock.now(), self._latest.items()
        return {seat: each for seat, each in latest if abs(now - each.at) < timings.REACTION}

    def hear(self, seat: Seat, id: str) -> bool:
        """Take in a reaction, and return whether it is shown."""
        if seat in self.shown:
            return False
        self._latest[seat] = Remark(id, self._clock.now())
        return True
