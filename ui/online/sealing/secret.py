"""One secret for each deal gives a person's lock, their order of the pack, and their private key.

A card is a point of ristretto255. A lock is a scalar that multiplies the point, so locks can be put
on and taken off in any order.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

from ui.online.match.text import digest

T = TypeVar("T")

GROUP_ORDER = 2**252 + 27742317777372353535851937790883648493
GENERATOR = "generator"
"""This names the point from which a private key makes a public one."""
_SECRET_DIGITS = 32


def secret_for(root: str, deal_id: str) -> str:
    """Return one deal's secret, which tells nothing of the root or of another deal's."""
    return digest("secret", root, deal_id)[:_SECRET_DIGITS]


def lock(secret: str) -> int:
    return _scalar("lock", secret)


@lru_cache(maxsize=8)
def unlock(secret: str) -> int:
    return pow(lock(secret), -1, GROUP_ORDER)


def private_key(secret: str) -> int:
    return _scalar("key", secret)


def reordered(secret: str, pack: Sequence[T]) -> list[T]:
    places = sorted(range(len(pack)), key=lambda place: digest("order", secret, place))
    return [pack[place] for place in places]


def _scalar(purpose: str, secret: str) -> int:
    return int(digest(purpose, secret), 16) % (GROUP_ORDER - 1) + 1
