"""Computer players. Each decides from a view alone; docs/bots.md describes them."""

from king.bots import beginner, casual
from king.faults import quoted
from king.moves import Move
from king.view import View

__all__ = ["LEVELS", "THINKING_LEVELS", "choose"]

LEVELS = ("beginner", "casual")
"""Weakest first."""
THINKING_LEVELS: tuple[str, ...] = ()
"""The levels that are too slow for a page's main thread."""


def choose(view: View, level: str = "casual", seed: int = 0, *, effort: float = 1.0) -> Move:
    """The same arguments give the same move. ``effort`` is a share of the level's playouts."""
    if level not in LEVELS:
        raise ValueError(f"unknown level {quoted(level)}; there are {', '.join(LEVELS)}")
    if not 0 < effort <= 1:
        raise ValueError(f"effort is above 0 and at most 1, not {quoted(effort)}")
    legal = moves_on_turn(view)
    if len(legal) == 1:
        return legal[0]
    return beginner.choose(view) if level == "beginner" else casual.choose(view)


def moves_on_turn(view: View) -> tuple[Move, ...]:
    if view.turn is None:
        raise ValueError("the match is over")
    if view.turn != view.seat:
        raise ValueError(f"it is the turn of seat {view.turn}, not of seat {view.seat}")
    return view.legal_moves()
