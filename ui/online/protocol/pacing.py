"""This module says how often a browser repeats what has not been answered."""

from ui.online import timings
from ui.online.protocol.states import Me


def has_passed(seconds: float, since: float, now: float) -> bool:
    """A clock that has been set back counts too, or else we would wait for it to catch up."""
    return abs(now - since) >= seconds


def paced(me: Me, seconds: float) -> float:
    return seconds * timings.RATE_LIMIT_SLOWDOWN if me.is_rate_limited else seconds


def repeat_interval(me: Me, silence: float) -> float:
    """Return how long to wait before asking again, after so many seconds without an answer."""
    if silence > timings.GONE:
        return timings.IDLE_REMINDER
    return timings.QUIET if silence > 2 * timings.SILENT else paced(me, timings.REPEAT)
