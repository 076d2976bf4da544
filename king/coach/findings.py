"""What the coach finds, as plain values that can cross from a worker to the page."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from king.cards import Card
from king.moves import Move


class Reason(NamedTuple):
    """Why one move rather than another."""

    kind: str
    other: Move = ""
    """The move that it is compared with."""
    cards: tuple[Card, ...] = ()
    """Any further cards that it speaks of."""
    numbers: tuple[float, ...] = ()
    game: Move = ""
    """What the player would name, given the right to."""


class Hint(NamedTuple):
    move: Move
    reasons: tuple[Reason, ...]

    @classmethod
    def from_plain(cls, values: Sequence[Any]) -> "Hint":
        move, reasons = values
        return cls(move, _reasons(reasons))


class Verdict(NamedTuple):
    expected: Mapping[Move, float]
    """The seat's points for the whole hand after each legal move."""
    best: Move
    loss: float
    """How far the move made falls short of the best."""
    is_mistake: bool
    reasons: tuple[Reason, ...] = ()
    """For the best move rather than the mistake."""

    @classmethod
    def from_plain(cls, values: Sequence[Any]) -> "Verdict":
        expected, best, loss, is_mistake, reasons = values
        return cls(expected, best, loss, is_mistake, _reasons(reasons))

    def ranked(self) -> list[tuple[Move, float]]:
        return sorted(self.expected.items(), key=lambda choice: -choice[1])


def _reasons(listed: Sequence[Sequence[Any]]) -> tuple[Reason, ...]:
    return tuple(Reason(kind, o, tuple(c), tuple(n), game) for kind, o, c, n, game in listed)
