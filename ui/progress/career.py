"""The ladder of tables, and how far up it the results have taken the player."""

from collections.abc import Iterable

from king.bots import LEVELS
from ui.storage.results import Result

_BOTS = 3
LADDER = tuple(
    tuple(LEVELS[(step + place) // _BOTS] for place in range(_BOTS))
    for step in range(_BOTS * (len(LEVELS) - 1) + 1)
)
"""The levels at each table. From one to the next, one bot moves up one level."""


def tables_won(results: Iterable[Result], rules: str) -> int:
    won = (
        r.career_table + 1 for r in results if (r.purpose, r.rules, r.place) == ("career", rules, 1)
    )
    return min(max(won, default=0), len(LADDER))
