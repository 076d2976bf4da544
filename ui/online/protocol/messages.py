"""These messages are said at a table. Each gives its sender's whole state, so any may be lost."""

from binascii import a2b_base64, b2a_base64
from dataclasses import dataclass
from typing import NamedTuple, get_args

from king.bots import LEVELS
from king.cards import SEATS, Seat
from king.formats import documents
from king.formats.documents import Format, fields_of
from king.formats.shapes import from_fields, require, to_fields
from king.play.game import Game
from king.play.table import Table
from ui.online.match.log import LONGEST_PART
from ui.online.match.people import check_name_and_face, is_key
from ui.online.protocol.codes import is_code
from ui.online.sealing.shuffle import Pack

VERSION = 5
"""Raise it with any change to these messages, to the statements, to the rules or to the dealing."""
STAGES = ("open", "starting", "started")
"""In these stages people come and go, show that they are still there, and play."""
TRAIL_KINDS = ("latest", "earlier", "reply")
"""An earlier trail answers one that began after the fork, and a reply one that showed it."""
REACTIONS = ("hello", "well_played", "oops", "close", "thanks", "good_game")
BOT = ""
"""This is the key of a seat that no person has, such as one between two partners."""
EVERYONE = ""
_SHORT_KEY_DIGITS = 12
_POINT_BYTES = 32


def short(key: str) -> str:
    return key[:_SHORT_KEY_DIGITS]


@dataclass(frozen=True)
class Hello:
    """Somebody who is in no match wants a seat, or tells the host how things stand with theirs."""

    name: str
    face: str
    round: int = 0
    request: int = 0
    """This rises when someone who was refused asks again."""
    is_ready: bool = False
    """Among strangers, the player is ready to start with bots."""
    is_starting: bool = False
    """The guest has heard that the match is starting."""
    partner: str | None = None
    """Until the lobby shows it, this is the key of the partner whom the player has asked for."""
    is_leaving: bool = False

    def __post_init__(self) -> None:
        check_name_and_face(self.name, self.face)


@dataclass(frozen=True)
class TableSetup:
    """This is what the host has chosen. Messages and records hold it in the field ``terms``."""

    rules: str
    options: dict[str, object]
    level: str
    timed: bool
    public: bool

    def __post_init__(self) -> None:
        require(level=self.level in LEVELS, rules=self.game)

    @classmethod
    def of(
        cls, game: Game, level: str, *, timed: bool = True, public: bool = False
    ) -> "TableSetup":
        stored = game.stored_options.items()
        options = {name: list(v) if isinstance(v, tuple) else v for name, v in stored}
        return cls(game.rules, dict(options), level, timed, public)

    @property
    def game(self) -> Game:
        return Game.new(self.rules, self.options)


@dataclass(frozen=True)
class Seated:
    key: str = BOT
    name: str = ""
    face: str = ""
    away: bool = False
    ready: bool = False

    def __post_init__(self) -> None:
        require(key=self.key == BOT or is_key(self.key))
        check_name_and_face(self.name, self.face)


@dataclass(frozen=True)
class Result:
    """A match had these totals after so many hands."""

    hands: int
    totals: str
    """They are by seat, with spaces between."""

    def __post_init__(self) -> None:
        require(totals=len(self.by_seat) == len(SEATS) and len(self.totals) < 32)

    @classmethod
    def of(cls, table: Table) -> "Result":
        return cls(len(table.rows), " ".join(map(str, table.totals)))

    @property
    def by_seat(self) -> tuple[int, ...]:
        return tuple(map(int, self.totals.split()))


@dataclass(frozen=True)
class Lobby:
    """The host says who sits at the table, and what they play."""

    terms: TableSetup
    people: list[Seated]
    """They are by seat, with the host first. Bots take the seats after them, and any of ``BOT``."""
    round: int = 0
    """This rises with each rematch and each failed start."""
    stage: str = "open"
    last_result: Result | None = None
    """The match before ended so, which someone who left it may come back to ask."""

    def __post_init__(self) -> None:
        keys = {each.key for each in self.people}
        require(people=0 in self.seated and len(keys) == len(self.people) <= len(SEATS))
        require(stage=self.stage in STAGES)

    @property
    def host(self) -> Seated:
        return self.people[0]

    @property
    def seated(self) -> dict[Seat, Seated]:
        """Return the seats that people have."""
        return {seat: each for seat, each in enumerate(self.people) if each.key != BOT}

    @property
    def is_open(self) -> bool:
        return self.stage == "open"

    @property
    def is_full(self) -> bool:
        return len(self.seated) == len(SEATS)

    def seat_of(self, key: str) -> Seat | None:
        return next((seat for seat, each in self.seated.items() if each.key == key), None)

    def partner_of(self, seat: Seat) -> str:
        """Return the key of the seat's partner, or ``BOT`` if no person is."""
        opposite = self.terms.game.partner_of(seat)
        return next((each.key for at, each in self.seated.items() if at == opposite), BOT)

    def partners_for(self, seat: Seat) -> list[str]:
        """Return the keys of those whom the person in this seat may now take as a partner."""
        if not (self.is_open and self.terms.game.has_partners):
            return []
        others = [each.key for at, each in self.seated.items() if at != seat]
        return others if self.is_full else [*others, BOT]


@dataclass(frozen=True)
class UnderWay:
    """A match has started from this lobby. It answers anyone who is not in that match yet."""

    lobby: Lobby
    seated: list[str]
    """These are the short keys of those who have a seat by now."""
    has_room: bool
    refused: dict[str, int]
    """This gives the last request that the host has refused, by the latecomer's short key."""

    def __post_init__(self) -> None:
        is_anyone_here = not all(each.away for each in self.lobby.seated.values())
        require(lobby=self.lobby.stage == "started" and is_anyone_here)


@dataclass(frozen=True)
class Activity:
    """This is what the others need to know of a player, to keep their time and to wait for them."""

    assisted: bool = False
    seen: int = 0
    """This is the latest hand in which the player has been able to act."""
    timeouts: int = 0
    """Their time has run out this often in a row."""
    is_ready: bool = False
    """They are ready for another match."""
    has_left: bool = False


@dataclass(frozen=True)
class Status:
    """Somebody in a match says where their log stands, and passes on part of it."""

    round: int
    length: int
    head: str
    last_vote: str
    start: int
    head_at_start: str
    entries: str
    statements: str
    """These are the sender's own statements towards the next entry."""
    lacking: list[int]
    """The sender lacks the packs of these steps of the next shuffle."""
    activity: Activity
    asks: list[str]
    """An answer is wanted from those with these short keys, or from ``EVERYONE``."""
    is_back: bool
    """The sender has just connected, and does nothing until it is answered."""

    def __post_init__(self) -> None:
        require(entries=len(self.entries) <= LONGEST_PART)


@dataclass(frozen=True)
class Trail:
    """Two logs have parted. This lists a run of the sender's heads, to find where."""

    round: int
    start: int
    heads: str
    kind: str

    def __post_init__(self) -> None:
        require(start=self.start >= 0, kind=self.kind in TRAIL_KINDS)


@dataclass(frozen=True)
class Passed:
    """One step of a shuffle has made this pack."""

    deal: str
    step: int
    points: str

    def __post_init__(self) -> None:
        require(points=len(a2b_base64(self.points)) % _POINT_BYTES == 0)

    @classmethod
    def of(cls, deal: str, step: int, pack: Pack) -> "Passed":
        return cls(deal, step, b2a_base64(bytes.fromhex("".join(pack)), newline=False).decode())

    @property
    def pack(self) -> Pack:
        return tuple(a2b_base64(self.points).hex(" ", _POINT_BYTES).split())


@dataclass(frozen=True)
class Closed:
    """The host has ended the table. Relays keep this one, for those who are offline."""

    round: int
    result: Result | None


@dataclass(frozen=True)
class Reaction:
    id: str

    def __post_init__(self) -> None:
        require(id=self.id in REACTIONS)


@dataclass(frozen=True)
class Advert:
    """A table is open to strangers."""

    code: str
    host: str
    seated: int

    def __post_init__(self) -> None:
        require(
            code=is_code(self.code), host=is_key(self.host), seated=0 < self.seated < len(SEATS)
        )


@dataclass(frozen=True)
class OtherVersion:
    """A message is of another version. Every version keeps the name ``hello`` for a guest's."""

    version: int
    is_hello: bool


Message = Hello | Lobby | UnderWay | Status | Trail | Passed | Closed | Reaction | Advert
_SHAPES: dict[str, type[Message]] = {shape.__name__.lower(): shape for shape in get_args(Message)}
_FORMATS = {
    name: Format(name, VERSION, {"number": int, **fields_of(shape)})
    for name, shape in _SHAPES.items()
}


class Numbered(NamedTuple):
    """A sender numbers its messages, so that an old one cannot be passed off as new."""

    number: int
    message: Message | OtherVersion


def subject_of(message: Message | OtherVersion) -> str:
    """Return what a message is about. A later one on the same subject makes it needless."""
    return f"pack {message.step}" if isinstance(message, Passed) else type(message).__name__


def encode(number: int, message: Message) -> str:
    format = _FORMATS[type(message).__name__.lower()]
    return documents.dump(format.document(number=number, **to_fields(message)))


def decode(text: str) -> Numbered | None:
    """Return None for anything malformed."""
    try:
        document = documents.parse(text)
        name, version = document.get("format"), document.get("version")
        if type(name) is not str or type(version) is not int:
            return None
        if version != VERSION:
            return Numbered(0, OtherVersion(version, name == "hello"))
        if name not in _FORMATS:
            return None
        document = _FORMATS[name].check(document)
        return Numbered(document["number"], from_fields(_SHAPES[name], document))
    except ValueError:
        return None
