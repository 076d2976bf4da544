"""A room runs the protocol for one table: it feeds in events, stores the state, and sends."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from king.cards import Seat
from king.formats.documents import NewerRecord
from ui.core.platform import milliseconds
from ui.online.match.position import Phase
from ui.online.protocol import duties, presence
from ui.online.protocol.channel import Channel, RateLimit, Services
from ui.online.protocol.codes import code_from
from ui.online.protocol.events import Connected, Event, Heard, Leave, Offline, Tick
from ui.online.protocol.keys import Keys
from ui.online.protocol.messages import (
    Closed,
    Hello,
    Lobby,
    Message,
    OtherVersion,
    Reaction,
    Seated,
    Status,
    TableSetup,
)
from ui.online.protocol.reactions import Reactions
from ui.online.protocol.records import Records, SeatRecord
from ui.online.protocol.states import Asking, Ended, Hosting, Me, Playing, State, Waiting
from ui.online.protocol.step import step
from ui.online.protocol.working import Work

SEATED_MESSAGES_A_SECOND = 20
OTHER_MESSAGES_A_SECOND = 5
"""All who have no seat share this allowance."""


class Room:
    def __init__(
        self,
        services: Services,
        code: str,
        *,
        setup: TableSetup | None = None,
        advertised_by: str = "",
    ) -> None:
        """With ``setup`` the table is new, and ours. A stranger's advert names its host's key."""
        self.code = code
        self.state: State | None = None
        """There is none until the keys have been derived from the code."""
        self.records = Records(code, services.store, services.clock)
        self.reactions = Reactions(services.clock)
        self.before_message: Callable[[], None] = lambda: None
        self.is_connected = self.is_in_other_tab = self.is_stored_by_newer = False
        self._services, self._clock = services, services.clock
        self._setup, self._advertised_by = setup, advertised_by
        self._channel: Channel | None = None
        self._events: deque[Event] = deque()
        self._work = Work(services, self.handle)
        self._rate_limits: dict[str, RateLimit] = {}
        self._is_closed = False
        derive = partial(services.network.derive, f"room {code}", self._open)
        self._release = services.network.claim(code, derive, self._on_other_tab)

    @classmethod
    def new(cls, services: Services, setup: TableSetup) -> "Room":
        return cls(services, code_from(services.network.new_secret()), setup=setup)

    @property
    def lobby(self) -> Lobby | None:
        """Return the lobby that we sit in, or that our match started from."""
        state = self.match or self.state
        return state.lobby if isinstance(state, Waiting | Hosting | Playing) else None

    @property
    def match(self) -> Playing | None:
        state = self.state.match if isinstance(self.state, Ended) else self.state
        return state if isinstance(state, Playing) else None

    @property
    def is_public(self) -> bool:
        return bool(self.state and self.state.me.is_public)

    @property
    def is_in_play(self) -> bool:
        return isinstance(self.state, Playing) and self.state.position.phase != Phase.OVER

    @property
    def is_host(self) -> bool:
        state = self.state
        if isinstance(state, Playing):
            return state.seat is not None and presence.host(state, self._clock.now()) == state.seat
        return isinstance(state, Hosting)

    @property
    def has_company(self) -> bool:
        if isinstance(self.state, Playing):
            return presence.has_company(self.state)
        return bool(self.lobby and len(self.lobby.seated) > 1)

    def handle(self, event: Event) -> bool:
        """Step the protocol, and return whether the player should see the outcome at once.

        A light bot answers within this call, so a run of moves makes one message.
        """
        if self._is_closed or not (before := self.state):
            return False
        self._events.append(event)
        if len(self._events) > 1:
            return False
        messages: list[Message] = []
        try:
            while self._events:
                now = self._clock.now()
                state, sent = step(self.state, self._events[0], now)
                self.state, messages = state, messages + sent
                self._work.keep_to(duties.jobs(state, now) if isinstance(state, Playing) else [])
                self._events.popleft()
        finally:
            self._events.clear()
        self._store_and_send(_without_outdated(messages))
        return _is_worth_showing(before, self.state)

    def tick(self) -> None:
        if not self._channel:
            return
        self._channel.tick()
        self._follow_connection()
        is_rate_limited = self._services.pool.is_rate_limited
        self.handle((Tick if self.is_connected else Offline)(is_rate_limited))

    def react(self, id: str) -> None:
        seat = self._seat_of(self.state.me.key) if self.state else None
        if seat is not None and self.reactions.hear(seat, id):
            self._store_and_send([Reaction(id)])

    def leave(self) -> None:
        """Leave a match in play so that it can be returned to, and anything else for good."""
        if self.is_in_play:
            self.handle(Leave())
            self.close()
        else:
            self.end(closes_table=isinstance(self.state, Hosting) or not self.has_company)

    def end(self, *, closes_table: bool) -> None:
        """Give up the seat for good. Only the host can close the table for the others."""
        if self.state and not self._is_closed:
            self.handle(Leave(closes_table and self.is_host))
            self.records.remove()
        self.close()

    def close(self) -> None:
        if self._is_closed:
            return
        self._is_closed = True
        self._release()
        self._work.keep_to([])
        if self._channel:
            self._channel.close()

    def rate_limit(self, key: str) -> RateLimit:
        is_seated = self._seat_of(key) is not None
        name, rate = (key, SEATED_MESSAGES_A_SECOND) if is_seated else ("", OTHER_MESSAGES_A_SECOND)
        if name not in self._rate_limits:
            self._rate_limits[name] = RateLimit(rate, self._clock)
        return self._rate_limits[name]

    def wants(self, key: str, message: Message | OtherVersion) -> bool:
        if isinstance(self.state, Asking | Waiting):
            return not isinstance(message, Hello | Status)
        return True

    def receive(self, key: str, message: Message | OtherVersion) -> bool:
        self.before_message()
        if not isinstance(message, Reaction):
            return self.handle(Heard(key, message))
        seat = self._seat_of(key)
        return seat is not None and self.reactions.hear(seat, message.id)

    def on_connected(self) -> None:
        self.is_connected = False
        self._follow_connection()

    def _follow_connection(self) -> None:
        assert self._channel
        was_connected = self.is_connected
        self.is_connected = self._channel.is_connected and not self._services.pool.is_refused
        if self.is_connected and not was_connected:
            self.handle(Connected())

    def _seat_of(self, key: str) -> Seat | None:
        if self.match:
            return self.match.position.seat_of(key)
        return self.lobby.seat_of(key) if self.lobby else None

    def _open(self, topic: str, topic_key: str) -> None:
        if self._is_closed:
            return
        try:
            stored = self.records.read()
        except NewerRecord:
            self.is_stored_by_newer = True
            return
        network, host = self._services.network, self._advertised_by
        is_public = bool(host or (self._setup and self._setup.public))
        self.record = record = stored or SeatRecord(network.new_secret(), is_public, host)
        me = Me(Keys(network, record.private_key), record.public)
        if self._setup:
            record = replace(record, lobby=Lobby(self._setup, [Seated(me.key)]))
        self.state = record.state(me, self._clock.now())
        self._channel = Channel(self._services, topic, topic_key, record.private_key, self)
        self.handle(Offline())

    def _store_and_send(self, messages: list[Message]) -> None:
        """Store first, so that nobody ever hears what a reload would take back."""
        assert self.state
        assert self._channel
        # The clock keeps the numbers rising even if storing them has failed.
        first = max(self.record.sent + 1, milliseconds(self._clock))
        numbers = range(first, first + len(messages))
        sent = max(numbers, default=self.record.sent)
        record = replace(self.record.with_state(self.state), sent=sent)
        if record != self.record:
            self.record = record
            self.records.write(record)
        for number, message in zip(numbers, messages, strict=True):
            self._channel.send(number, message, is_last=self._is_last(message))

    def _is_last(self, message: Message) -> bool:
        """Nobody stays to repeat a last message. A seeker's lobby is not worth one."""
        if isinstance(message, Closed):
            return self.match is not None or not self.is_public
        return isinstance(message, Status) and message.activity.has_left

    def _on_other_tab(self) -> None:
        self.is_in_other_tab = True
        self.close()


def _is_worth_showing(before: State, after: State) -> bool:
    """Packs, and statements towards an entry, are most of a deal's messages, and show nothing."""
    if not (isinstance(before, Playing) and isinstance(after, Playing)):
        return True
    has_caught_up = before.contact.catching_up_until != after.contact.catching_up_until
    return after.log is not before.log or has_caught_up


def _without_outdated(messages: list[Message]) -> list[Message]:
    """Return the messages without the statuses that the last one makes needless."""
    statuses = [message for message in messages if isinstance(message, Status)]
    outdated = [status for status in statuses[:-1] if not status.asks]
    return [message for message in messages if message not in outdated]
