"""A move is explained by the first principle that fits, or else by how it differs from a rival.

That takes no search, so hints, verdicts, puzzles and stored mistakes are all explained alike.
"""

from collections.abc import Iterable, Iterator
from typing import get_args

from king.coach import avoiding, choosing, comparing, partnering, rows, taking
from king.coach.card_facts import Candidate, Situation
from king.coach.fitting import fits
from king.coach.reasons import Principle, Reason
from king.moves import Move
from king.view import View

_ORDER = (*get_args(Principle), None)
_ABOUT_ANOTHER_SUIT = ("guards", "needed_to_duck")
"""These facts say nothing of the advised card, so they only answer a player who chose the other."""


def best_reason(view: View, move: Move, rivals: Iterable[Move]) -> tuple[Move, Reason] | None:
    """Return a rival and the reason against it. Of equal reasons, the earlier rival's is given."""
    return _first_by_principle(every_reason(view, move, rivals))


def hinted_reason(view: View, move: Move, rivals: Iterable[Move]) -> tuple[Move, Reason] | None:
    """Return the best reason for a player who has not proposed any of the rivals."""
    found = every_reason(view, move, rivals)
    return _first_by_principle(each for each in found if each[1].fact not in _ABOUT_ANOTHER_SUIT)


def _first_by_principle(found: Iterable[tuple[Move, Reason]]) -> tuple[Move, Reason] | None:
    return min(found, key=lambda each: _ORDER.index(each[1].principle), default=None)


def every_reason(view: View, move: Move, rivals: Iterable[Move]) -> Iterator[tuple[Move, Reason]]:
    hand = view.table.hand
    if hand.phase == "tricks":
        now = Situation(view)
        for rival in rivals:
            this, that = now.candidate(move), now.candidate(rival)
            for reason in _by_principles(now, this, that):
                if fits(now, this, that, reason):
                    yield rival, reason
            yield from ((rival, reason) for reason in comparing.reasons(now, this, that))
    else:
        find = rows.reasons if hand.is_playing else choosing.reasons
        yield from ((rival, reason) for rival in rivals for reason in find(view, move, rival))


def is_favoured(view: View, move: Move, rivals: Iterable[Move]) -> bool:
    """Return whether a principle sets the move above a rival, even if it fits a third move best."""
    if view.table.hand.phase != "tricks":
        return any(every_reason(view, move, rivals))
    now = Situation(view)
    this = now.candidate(move)
    return any(any(_by_principles(now, this, now.candidate(rival))) for rival in rivals)


def _by_principles(now: Situation, this: Candidate, that: Candidate) -> Iterator[Reason]:
    yield from partnering.reasons(now, this, that)
    between = taking.reasons if now.hand.contract.total > 0 else avoiding.reasons
    for reason in between(now, this, that):
        if not partnering.mistakes_the_partner(now, reason):
            yield reason
