"""This module says who sits at a table, and whose browser plays which seat."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import Literal

from king.cards import SEATS, Seat
from king.formats.shapes import require
from king.formats.typed import NAME
from king.play.game import Game
from ui.storage.settings import FACES

MOST_SEATS_SEEN = 2
"""While another person is at the table, a browser sees the cards of at most this many seats."""

Standing = Literal["present", "away", "cheat"]


@dataclass(frozen=True)
class Person:
    key: str
    name: str
    face: str
    standing: Standing = "present"
    offence: str = ""
    """This is what the others found that a cheat had done."""


def is_key(text: str) -> bool:
    return bool(re.fullmatch(r"[0-9a-f]{64}", text))


def check_name_and_face(name: str, face: str) -> None:
    """Raise ValueError unless the game can show both. Someone who has sent no face has none."""
    require(face=not face or face in FACES)
    NAME.checked(name)


@lru_cache(maxsize=16)
def owners_among(game: Game, people: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """Return, for each seat, the person whose browser is dealt its cards."""
    bots = [seat for seat in SEATS if seat not in people]
    takers = shared_out(game, bots, {person: frozenset([person]) for person in people})
    return tuple(takers.get(seat, seat) for seat in SEATS)


def shared_out(
    game: Game, seats: Sequence[Seat], seen: Mapping[Seat, frozenset[Seat]]
) -> dict[Seat, Seat]:
    """Return a person to take each of these seats, given the seats that each has seen already.

    Everyone sees as few seats as possible and, where there is a choice, not their partner's.
    """

    def cost(takers: dict[Seat, Seat]) -> tuple[list[int], int]:
        counts = (
            len(known | {seat for seat in seats if takers[seat] == person})
            for person, known in seen.items()
        )
        partners = sum(game.partner_of(seat) == taker for seat, taker in takers.items())
        return sorted(counts, reverse=True), partners

    ways = (dict(zip(seats, way, strict=True)) for way in product(seen, repeat=len(seats)))
    return min(ways, key=cost)
