"""These are the things that a browser can state, and sign, in a match's log."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import get_args

from king.cards import EVERY_CARD, SEATS
from king.formats.shapes import require
from ui.online.match.people import check_name_and_face, is_key
from ui.online.match.text import from_text, to_text

OFFENCES = ("shuffle", "declaration", "halves", "move", "claim", "challenge", "reveal")
LONGEST_STATEMENT = 340


@dataclass(frozen=True)
class Dealt:
    """The browser has read the cards of its seats."""

    shuffled: str
    unlocked: str
    """These two are the fingerprints of the packs that it has passed on."""
    all_packs: str
    """This fingerprint of everyone's packs shows that all have seen the same."""
    is_readable: bool
    openers: tuple[int, ...]
    """One of its seats may hold the card that decides who begins."""
    wants_redeal: bool
    splits: tuple[int, ...]
    """With these, any two other people can rebuild each of its holdings."""

    def __post_init__(self) -> None:
        require(splits=_are_cards(*self.splits))


@dataclass(frozen=True)
class Play:
    move: str


@dataclass(frozen=True)
class Claim:
    """The seat on turn shows the cards that it has left, and claims that the score is settled."""

    holding: int

    def __post_init__(self) -> None:
        require(holding=self.holding and _are_cards(self.holding))


@dataclass(frozen=True)
class Challenge:
    """The play so far cannot be squared with the browser's own cards."""


@dataclass(frozen=True)
class Answer:
    """This answers the question of the phase, such as whether a claim holds."""

    is_yes: bool


@dataclass(frozen=True)
class Halves:
    """A helper gives its half of each absent person's holding, which only the taker can read."""

    halves: tuple[int, ...]

    def __post_init__(self) -> None:
        require(halves=_are_cards(*self.halves))


@dataclass(frozen=True)
class Reveal:
    secret: str
    holdings: tuple[int, ...]
    """These are the cards that were dealt to each seat that the browser plays."""

    def __post_init__(self) -> None:
        require(secret=re.fullmatch("[0-9a-f]{0,32}", self.secret))
        require(holdings=_are_cards(*self.holdings))


@dataclass(frozen=True)
class Welcome:
    """The person with this key has the seat, again or for the first time."""

    seat: int
    key: str
    name: str
    face: str

    def __post_init__(self) -> None:
        require(seat=self.seat in SEATS, key=is_key(self.key))
        check_name_and_face(self.name, self.face)


@dataclass(frozen=True)
class Vote:
    """These people go on without the others. It counts once each of them has stated it."""

    stayers: tuple[int, ...]
    cheats: tuple[int, ...] = ()
    offence: str = ""

    def __post_init__(self) -> None:
        seats = (*self.stayers, *self.cheats)
        require(stayers=self.stayers and {*seats} <= {*SEATS} and len({*seats}) == len(seats))
        require(offence=self.offence in (OFFENCES if self.cheats else ("",)))


Statement = Dealt | Play | Claim | Challenge | Answer | Halves | Reveal | Welcome | Vote
_SHAPES: dict[str, type[Statement]] = {each.__name__.lower(): each for each in get_args(Statement)}


def _are_cards(*sets: int) -> bool:
    return all(cards <= EVERY_CARD for cards in sets)


def written(statement: Statement) -> str:
    return f"{type(statement).__name__.lower()}={to_text(statement)}"


@lru_cache(maxsize=256)
def parsed(text: str) -> Statement:
    """Return the statement in the text, or raise ValueError."""
    name, _, fields = text.partition("=")
    if name not in _SHAPES or len(text) > LONGEST_STATEMENT or not text.isascii():
        raise ValueError("this is not a statement")
    return from_text(_SHAPES[name], fields)
