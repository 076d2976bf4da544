"""How the players' secrets deal each hand, and how one hand's are revealed without the next's.

A secret is hashed again and again. Its hands use the links of that chain from the end backwards,
so a link gives those of the earlier hands and the commitment, but none that is still to come.
"""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256

MOST_HANDS = 40
_LINK_DIGITS = 32


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def link_for(secret: str, hand: int) -> str:
    return _hashed(secret, MOST_HANDS - hand)


@lru_cache(maxsize=16)
def commitment_to(secret: str) -> str:
    return commitment_from(link_for(secret, 0), 0)


def commitment_from(link: str, hand: int) -> str:
    return digest(f"king:commitment:{_hashed(link, hand)}")


def seed_from(links: Iterable[str]) -> int:
    return int(digest(":".join(("king:seed", *links))), 16)


def _hashed(link: str, times: int) -> str:
    for _ in range(times):
        link = digest(f"king:link:{link}")[:_LINK_DIGITS]
    return link
