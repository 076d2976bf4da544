"""A browser at a table is in one of these five states. ``step`` moves it between them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf
from typing import Literal, NamedTuple

from king.cards import SEATS, Seat
from king.formats import documents
from king.formats.shapes import to_fields
from ui.online.match.log import Log, Signed
from ui.online.match.people import Person
from ui.online.match.position import Position
from ui.online.protocol.keys import Keys
from ui.online.protocol.messages import Activity, Hello, Lobby, Message, Passed, Result, Status
from ui.online.sealing.audit import Culprit
from ui.online.sealing.secret import secret_for
from ui.online.sealing.shuffle import Knowledge, Shuffle

NEVER = -inf

Rejection = Literal[
    "full", "pending", "refused", "started", "closed", "we_are_older", "we_are_newer"
]
EarlyPacks = tuple[tuple[str, Passed], ...]
"""A pack may overtake the message that begins its shuffle, so it is kept with its sender's key."""


@dataclass(frozen=True)
class Me:
    keys: Keys
    is_public: bool
    name: str = ""
    face: str = ""
    assisted: bool = False
    is_rate_limited: bool = False

    @property
    def key(self) -> str:
        return self.keys.public_key


@dataclass(frozen=True)
class Asking:
    """We have no seat, and ask for one."""

    me: Me
    heard_at: float
    host: str = ""
    """A stranger's advert names its host. Among friends, the first host to answer is trusted."""
    rejection: Rejection | None = None
    request: int = 0
    said_at: float = NEVER


@dataclass(frozen=True)
class Waiting:
    """We have a seat in somebody's lobby."""

    me: Me
    lobby: Lobby
    heard_at: float
    is_ready: bool = False
    wanted_partner: str | None = None
    said: Hello | None = None
    said_at: float = NEVER
    early_packs: EarlyPacks = ()


@dataclass(frozen=True)
class Hosting:
    """The lobby is ours."""

    me: Me
    lobby: Lobby
    since: float
    """Nobody's silence counts from before this, and a start has been under way since then."""
    heard_at: Mapping[str, float] = field(default_factory=dict)
    starters: frozenset[str] = frozenset()
    """These guests have heard that the match is starting."""
    proposed_at: float | None = None
    """Since then, some stranger has been ready to start with bots."""
    is_asked: bool = False
    said_at: float = NEVER


@dataclass(frozen=True)
class NextEntry:
    """This is all that counts only until the log grows."""

    began: float
    progress_at: float = NEVER
    """Another statement or pack last came then."""
    was_restarted: bool = False
    """Someone who was awaited has come back, and has been given their time anew."""
    said: Mapping[Seat, Signed] = field(default_factory=dict)
    votes: Mapping[Seat, Signed] = field(default_factory=dict)
    culprit: Culprit | None = None
    goes_on: bool = False
    """The player has asked to go on without those who are silent."""


@dataclass(frozen=True)
class Peer:
    status: Status
    spoke_at: float
    heard_at: float
    """They were last heard then with a log that agrees with ours."""
    saw_hand_at: float


@dataclass(frozen=True)
class Contact:
    """These are the times at which we last spoke, by which we pace our messages."""

    connected_at: float
    catching_up_until: float = NEVER
    """Until then we state nothing, since the others may be ahead of us."""
    said_at: float = NEVER
    asked_at: float = NEVER
    disputed_at: float = NEVER
    pack_sent_at: float = NEVER
    served: tuple[str, int] | None = None
    """We last sent the person with this key the log from this entry on."""


@dataclass(frozen=True)
class Latecomers:
    requests: Mapping[str, tuple[Hello, float]] = field(default_factory=dict)
    admitted: Mapping[str, Hello] = field(default_factory=dict)
    refused: Mapping[str, int] = field(default_factory=dict)
    is_asked: bool = False
    said_at: float = NEVER


class Farewell(NamedTuple):
    """The person with this key has said that our match is no more."""

    key: str
    result: Result | None
    has_next_match: bool


@dataclass(frozen=True)
class Playing:
    """We have a seat in a match, whose log says what phase it is in."""

    me: Me
    lobby: Lobby
    root: str
    """Each deal's secret comes from this. It is new for each match, since a host chooses the lobby
    from which the deals' ids follow, and could otherwise have revealed secrets used again."""
    log: Log
    knowledge: Mapping[str, Knowledge]
    shuffle: Shuffle
    next_entry: NextEntry
    contact: Contact
    activity: Activity = field(default_factory=Activity)
    saw_hand_at: float = NEVER
    statements_made: int = 0
    peers: Mapping[str, Peer] = field(default_factory=dict)
    latecomers: Latecomers = field(default_factory=Latecomers)
    farewell: Farewell | None = None
    early_packs: EarlyPacks = ()

    @classmethod
    def new(cls, me: Me, lobby: Lobby, now: float) -> "Playing":
        log = empty_log(lobby)
        shuffle, activity = _next_shuffle(log.position), Activity(me.assisted)
        root = me.keys.new_root()
        return cls(me, lobby, root, log, {}, shuffle, NextEntry(now), Contact(now), activity)

    @property
    def position(self) -> Position:
        return self.log.position

    @cached_property
    def seat(self) -> Seat | None:
        """Return our seat, unless the log has yet to welcome us, or has given it to another."""
        return self.position.seat_of(self.me.key)

    @property
    def is_present(self) -> bool:
        return self.seat in self.position.present

    def secret(self, deal_id: str) -> str:
        return secret_for(self.root, deal_id)

    def known(self, deal_id: str) -> Knowledge:
        return self.knowledge.get(deal_id, Knowledge())

    def knowing(self, deal_id: str, known: Knowledge) -> "Playing":
        if known == self.known(deal_id):
            return self
        return replace(self, knowledge={**self.knowledge, deal_id: known})

    def with_log(self, log: Log, now: float) -> "Playing":
        is_same_shuffle = log.position.next_deal == self.shuffle.id
        shuffle = self.shuffle if is_same_shuffle else _next_shuffle(log.position)
        return replace(self, log=log, shuffle=shuffle, next_entry=NextEntry(now))


@dataclass(frozen=True)
class Ended:
    """The host has closed the table, or has started another match without us."""

    me: Me
    match: Playing
    result: Result | None
    has_next_match: bool


State = Asking | Waiting | Hosting | Playing | Ended
Step = tuple[State, list[Message]]
"""A step gives the new state, and the messages to send."""


def with_early_pack(packs: EarlyPacks, key: str, passed: Passed) -> EarlyPacks:
    return (*packs, (key, passed))[-len(SEATS) :]


def empty_log(lobby: Lobby) -> Log:
    people = {
        seat: Person(each.key, each.name, each.face, "away" if each.away else "present")
        for seat, each in lobby.seated.items()
    }
    return Log.new(
        lobby.terms.game,
        people,
        documents.dump(to_fields(lobby)),
        takes_newcomers=not lobby.terms.public,
    )


def _next_shuffle(position: Position) -> Shuffle:
    return Shuffle(position.next_deal, position.game.pack, position.next_owners)
