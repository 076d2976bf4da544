"""What a relay means by the reason that it gives for a refusal."""

import re
from typing import Literal, NamedTuple

_LONGEST_REASON = 120
_ABOUT_THE_TIME = re.compile(r"created_at|creation date|event expired|too old|future")
_ABOUT_THE_RATE = re.compile(r"rate.?limit|slow down")
_FINAL_PREFIXES = ("pow:", "blocked:", "restricted:", "auth-required:", "invalid:")

Cause = Literal["untimely", "limited", "barred", "refused"]
"""These are a wrong clock, a rate limit, a refusal for good, and any other refusal."""


class Refusal(NamedTuple):
    cause: Cause
    reason: str
    """These are the relay's own words."""


def read_refusal(said: object) -> Refusal:
    """Return the meaning of the reason in an OK or a CLOSED."""
    text = said if isinstance(said, str) else ""
    # strfry puts this before the prefix that NIP-01 defines.
    text = text.removeprefix("ERROR: ")
    reason = "".join(filter(str.isprintable, text[:_LONGEST_REASON]))
    if _ABOUT_THE_TIME.search(reason.lower()):
        return Refusal("untimely", reason)
    if _ABOUT_THE_RATE.search(reason.lower()):
        return Refusal("limited", reason)
    return Refusal("barred" if reason.startswith(_FINAL_PREFIXES) else "refused", reason)


def read_notice(said: object) -> Refusal:
    """Return what a NOTICE would mean. It never bars us, since it may be about anything."""
    refusal = read_refusal(said)
    return refusal._replace(cause="refused") if refusal.cause == "barred" else refusal
