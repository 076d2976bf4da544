"""A seat is stored, with its private key, so that a reload returns to it."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache

from king.cards import SEATS
from king.formats import documents
from king.formats.documents import BadRecord, Document, Format, NewerRecord, fields_of
from king.formats.shapes import from_fields, require, to_fields
from ui.core.platform import Clock, StorageError, milliseconds
from ui.online.match.log import Log, entries_in
from ui.online.match.people import is_key
from ui.online.match.position import Phase
from ui.online.match.text import from_text, to_text
from ui.online.protocol.messages import Lobby
from ui.online.protocol.states import (
    Asking,
    Ended,
    Hosting,
    Me,
    Playing,
    State,
    Waiting,
    empty_log,
)
from ui.online.sealing.shuffle import Knowledge
from ui.storage.kinds import ROOM
from ui.storage.rooms import SEAT_VERSION
from ui.storage.store import Store


@dataclass(frozen=True)
class SeatRecord:
    private_key: str
    public: bool = False
    host: str = ""
    """A stranger's advert named this host."""
    sent: int = 0
    """This is the number of our last message."""
    lobby: Lobby | None = None
    root: str = ""
    log: str = ""
    knowledge: dict[str, str] = field(default_factory=dict)
    """This has what the browser knows of each deal, by its id."""
    seat: int | None = None
    hand: int = 0
    over: bool = False
    """These three let the page offer or save the match without online play's keys."""
    saved_at: int = 0

    def __post_init__(self) -> None:
        require(private_key=is_key(self.private_key), host=not self.host or is_key(self.host))
        require(seat=self.seat in (None, *SEATS))

    def with_state(self, state: State) -> "SeatRecord":
        blank = SeatRecord(self.private_key, self.public, self.host, self.sent)
        if isinstance(state, Asking):
            return blank
        if isinstance(state, Waiting | Hosting):
            return replace(blank, lobby=state.lobby)
        match = state.match if isinstance(state, Ended) else state
        return replace(
            blank,
            lobby=match.lobby,
            root=match.root,
            log=match.log.text,
            knowledge={id: _stored(known) for id, known in match.knowledge.items()},
            seat=match.seat,
            hand=match.position.hands_checked,
            over=match.position.phase == Phase.OVER,
        )

    def state(self, me: Me, now: float) -> State:
        lobby = self.lobby
        if not lobby:
            return Asking(me, now, self.host)
        if lobby.stage == "started":
            match = Playing.new(me, lobby, now).with_log(self.read_log(), now)
            return replace(match, root=self.root or match.root, knowledge=self.read_knowledge())
        if lobby.seat_of(me.key) is None:
            return Asking(me, now, self.host)
        return Hosting(me, lobby, now) if lobby.host.key == me.key else Waiting(me, lobby, now)

    def read_log(self) -> Log:
        """Return an empty log in place of a damaged one, which the others will send again."""
        assert self.lobby
        log = empty_log(self.lobby)
        with suppress(ValueError):
            return log.followed_by(entries_in(self.log))
        return log

    def read_knowledge(self) -> dict[str, Knowledge]:
        with suppress(ValueError):
            return {id: from_text(Knowledge, text) for id, text in self.knowledge.items()}
        return {}


_stored = lru_cache(maxsize=128)(to_text)
_FORMAT = Format("king-seat", SEAT_VERSION, fields_of(SeatRecord))


def to_document(record: SeatRecord) -> Document:
    return _FORMAT.document(**to_fields(record))


def from_document(document: Document) -> SeatRecord:
    """Return the record, or raise BadRecord or NewerRecord. An older one is a bad one here."""
    return from_fields(SeatRecord, _FORMAT.check(document))


class Records:
    """A record is written at once and never merged, since one tab at a time has a room."""

    def __init__(self, code: str, store: Store, clock: Clock) -> None:
        self._name = ROOM + code
        self._store = store
        self._clock = clock
        self.saving = True

    def document(self) -> Document | None:
        with suppress(BadRecord):
            return documents.parse(self._store.text(self._name) or "")
        return None

    def read(self) -> SeatRecord | None:
        """Return None if the record is missing, damaged or older. Raise NewerRecord if newer."""
        try:
            return from_document(self.document() or {})
        except NewerRecord:
            raise
        except BadRecord:
            return None

    def write(self, record: SeatRecord) -> None:
        document = to_document(replace(record, saved_at=milliseconds(self._clock)))
        try:
            self._store.write(self._name, documents.dump(document))
        except StorageError:
            self.saving = False
        else:
            self.saving = True

    def remove(self) -> None:
        """Remove the seat, and the table that an older version stored beside a host's."""
        for name in self._store.names(self._name):
            self._store.remove(name)


def unfinished(store: Store, clock: Clock) -> dict[str, SeatRecord]:
    """Return the tables, by their codes, where this browser still has a seat."""
    found = {}
    for code in (name.removeprefix(ROOM) for name in store.names(ROOM)):
        with suppress(NewerRecord):
            seat = Records(code, store, clock).read()
            if seat and seat.lobby and not seat.over:
                found[code] = seat
    return found
