"""What is stored for a table, so that a reload returns to the same seat. It has secret keys."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from king.formats import documents
from king.formats.documents import NewerRecord
from ui.core.platform import Clock, Storage, StorageError
from ui.online.protocol import shapes
from ui.online.protocol.messages import Lobby, Terms, is_hex

PREFIX = "room:"
VERSION = 1
STALE_SECONDS = 24 * 60 * 60


@dataclass
class SeatRecord:
    """Every player has one, the host too."""

    private_key: str
    root: str
    """Each round's secret comes from it."""
    host: str = ""
    public: bool = False
    sent: int = 0
    heard: int = 0
    lobby: Lobby | None = None
    log: str = ""
    holdings: list[str] = field(default_factory=list)
    secrets: list[str] = field(default_factory=list)
    closed: bool = False
    saved_at: int = 0

    def __post_init__(self) -> None:
        shapes.require(is_hex(self.private_key) and (not self.host or is_hex(self.host)))


@dataclass
class Person:
    key: str
    name: str = ""
    commitment: str = ""
    secret: str = ""
    assisted: bool = False
    timeouts: int = 0
    """In a row."""
    away: bool = False
    """A bot has the seat."""
    ready: bool = False
    left: bool = False


@dataclass
class TableRecord:
    """The host's alone."""

    terms: Terms
    people: list[Person]
    sent: int = 0
    heard: dict[str, int] = field(default_factory=dict)
    """The number of the last message from each key that has had a seat."""
    round: int = 0
    starting: bool = False
    log: str = ""
    saved_at: int = 0


Record = TypeVar("Record", SeatRecord, TableRecord)
_FORMATS = {SeatRecord: ("king-seat", ""), TableRecord: ("king-table", ":host")}


class Records:
    def __init__(self, code: str, storage: Storage, clock: Clock) -> None:
        self._name = PREFIX + code
        self._storage = storage
        self._clock = clock
        self.saving = True

    def read(self, shape: type[Record]) -> Record | None:
        """None if it is missing or damaged. Raises NewerRecord."""
        format, suffix = _FORMATS[shape]
        try:
            document = documents.parse(self._storage.read(self._name + suffix) or "")
            fields = {
                name: (type(value),)
                for name, value in document.items()
                if name not in ("format", "version")
            }
            return shapes.load(shape, documents.Format(format, VERSION, fields).check(document))
        except NewerRecord:
            raise
        except ValueError:
            return None

    def write(self, record: SeatRecord | TableRecord) -> None:
        format, suffix = _FORMATS[type(record)]
        record.saved_at = round(self._clock.now() * 1000)
        try:
            self._storage.write(self._name + suffix, shapes.dump(format, VERSION, record))
        except StorageError:
            self.saving = False
        else:
            self.saving = True

    def remove(self) -> None:
        for _, suffix in _FORMATS.values():
            self._storage.remove(self._name + suffix)


def remove_stale(storage: Storage, clock: Clock) -> None:
    for name in storage.names():
        if name.startswith(PREFIX):
            saved_at = None
            with suppress(ValueError):
                saved_at = documents.parse(storage.read(name) or "").get("saved_at")
            if not isinstance(saved_at, int) or clock.now() - saved_at / 1000 > STALE_SECONDS:
                storage.remove(name)


def unfinished(storage: Storage, clock: Clock) -> dict[str, Lobby]:
    """The tables, by their codes, where this browser still has a seat."""
    found = {}
    for code in (name.removeprefix(PREFIX) for name in storage.names() if name.startswith(PREFIX)):
        with suppress(NewerRecord):
            seat = Records(code, storage, clock).read(SeatRecord)
            if seat and seat.lobby and not (seat.secrets or seat.closed):
                found[code] = seat.lobby
    return found
