"""What is said at a table. Each message gives its sender's whole state, so any may be lost."""

import re
from dataclasses import dataclass
from typing import get_args

from king.bots import LEVELS
from king.cards import SEATS
from king.formats import documents
from king.formats.shapes import DataclassFormat, require
from king.formats.typed import NAME
from king.play.game import Game
from ui.online.protocol.codes import is_code

VERSION = 1
"""Raise it with any change to these messages, to the rules or to the dealing."""


def is_hex(text: str) -> bool:
    """Whether it has the form of a key, a secret or a commitment."""
    return bool(re.fullmatch(r"[0-9a-f]{64}", text))


@dataclass(frozen=True)
class Hello:
    """All that a guest ever sends."""

    number: int
    round: int
    name: str
    commitment: str
    assisted: bool
    have: int
    """How many entries of the log the guest has, which also says what turn a move is for."""
    returning: bool
    ready: bool
    """For a rematch or, among strangers, to start with bots."""
    leaving: bool
    sealed: str
    """For the host alone: the secret while a match starts, then a move."""

    def __post_init__(self) -> None:
        require(commitment=is_hex(self.commitment))
        NAME.checked(self.name)


@dataclass(frozen=True)
class Terms:
    rules: str
    options: dict[str, object]
    level: str
    timed: bool
    public: bool

    def __post_init__(self) -> None:
        require(level=self.level in LEVELS, rules=self.game)

    @classmethod
    def of(cls, game: Game, level: str, *, timed: bool = True, public: bool = False) -> "Terms":
        options = {n: list(v) if isinstance(v, tuple) else v for n, v in game.settings}
        return cls(game.rules, dict(options), level, timed, public)

    @property
    def game(self) -> Game:
        return Game.new(self.rules, self.options)


@dataclass(frozen=True)
class Seated:
    key: str
    name: str
    commitment: str
    """Empty until it has arrived."""

    def __post_init__(self) -> None:
        require(key=is_hex(self.key), commitment=not self.commitment or is_hex(self.commitment))
        NAME.checked(self.name)


@dataclass(frozen=True)
class Lobby:
    """The host's snapshot before a match."""

    number: int
    round: int
    """Goes up with each rematch and each failed start, and calls for new secrets."""
    terms: Terms
    people: list[Seated]
    """By seat, the host first. Bots take the seats after them."""
    starting: bool

    def __post_init__(self) -> None:
        keys = {each.key for each in self.people}
        require(people=0 < len(keys) == len(self.people) <= len(SEATS))

    @property
    def is_frozen(self) -> bool:
        """Whether everyone has committed to a secret, so that the secrets may be sent."""
        return self.starting and all(each.commitment for each in self.people)


@dataclass(frozen=True)
class Progress:
    """The host's snapshot during and after a match."""

    number: int
    round: int
    length: int
    """Of the whole log."""
    start: int
    entries: str
    """Part of the log, from ``start``."""
    holdings: list[str]
    """Sealed to each person, their cards in each deal of that part. Empty if it has no deal."""
    seconds: int | None
    """Left on the turn timer."""
    late: list[int]
    """The seats whose last move was made by a bot, because the timer ran out."""
    away: list[int]
    ready: list[int]
    left: list[int]
    secrets: list[str]
    """Empty until the match is over."""

    def __post_init__(self) -> None:
        seats = {"late": self.late, "away": self.away, "ready": self.ready, "left": self.left}
        require(**{name: {*listed} <= {*SEATS} for name, listed in seats.items()})
        require(secrets=all(map(is_hex, self.secrets)), seconds=(self.seconds or 0) < 1000)


@dataclass(frozen=True)
class Closed:
    """The host has given up the table."""


@dataclass(frozen=True)
class Advert:
    """A table that is open to strangers."""

    number: int
    code: str
    host: str
    seated: int

    def __post_init__(self) -> None:
        require(
            code=is_code(self.code), host=is_hex(self.host), seated=0 < self.seated < len(SEATS)
        )


@dataclass(frozen=True)
class OtherVersion:
    """A message of another version. Every version keeps the name ``hello`` for a guest's."""

    version: int
    is_hello: bool


Message = Hello | Lobby | Progress | Closed | Advert
_FORMATS: dict[str, DataclassFormat[Message]] = {
    shape.__name__.lower(): DataclassFormat(shape.__name__.lower(), VERSION, shape)
    for shape in get_args(Message)
}


def encode(message: Message) -> str:
    return documents.dump(_FORMATS[type(message).__name__.lower()].document(message))


def decode(text: str) -> Message | OtherVersion | None:
    """None for anything malformed."""
    try:
        document = documents.parse(text)
        name, version = document.get("format"), document.get("version")
        if type(name) is not str or type(version) is not int:
            return None
        if version != VERSION:
            return OtherVersion(version, name == "hello")
        return _FORMATS[name].read(document) if name in _FORMATS else None
    except ValueError:
        return None
