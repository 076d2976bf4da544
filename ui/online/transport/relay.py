"""One relay's connection, as NIP-01 describes it. It is kept up for as long as it is wanted."""

import json
from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Any, Literal, NamedTuple, Protocol

from king.formats import documents
from ui.core.network import Network, Socket
from ui.core.platform import Clock
from ui.online import timings
from ui.online.transport.refusals import Cause, Refusal, read_notice, read_refusal

KIND = 25464
"""Events of this kind are ephemeral: they reach those who listen, and nobody later."""
KEPT_KIND = 35464
"""A relay keeps the latest event of this kind for each key and topic. NIP-78's kind for an
application's data would not do, since relays are advised to serve it only to its author."""

LONGEST_FRAME = 5000
_KEPT = "kept-"
"""A topic's kept events have a subscription of their own, named by this and the topic, so that a
relay which refuses them still carries the play."""


class State(Enum):
    """A connection goes round the first three states until it is closed."""

    CONNECTING = auto()
    OPEN = auto()
    DOWN = auto()
    """There is no socket, and the next try is awaited."""
    CLOSING = auto()
    """The socket stays open only until the relay has answered all that we sent."""
    CLOSED = auto()


Finding = Literal["untried", "unreached", "reached", "echoed", "swallowed"] | Cause
"""This is the latest that we have learnt of a relay. Only an echo shows that it works."""


class RelayEvent(NamedTuple):
    id: str
    author: str
    content: str
    text: str


class BadSignature(Exception):
    """An event has a bad signature, which no honest relay passes on."""


class Listener(Protocol):
    def on_event(self, event: RelayEvent) -> None:
        """Take an event, or raise BadSignature."""

    def on_subscribed(self) -> None: ...


class _AwaitedEcho(NamedTuple):
    topic: str
    sent_at: float
    done: Callable[[bool], None]


class Relay:
    def __init__(
        self, address: str, network: Network, clock: Clock, listeners: Mapping[str, Listener]
    ) -> None:
        self.address = address
        self.topics: set[str] = set()
        """These are the topics whose subscriptions are live."""
        self.finding: Finding = "untried"
        self.reason = ""
        """This is the relay's own reason for its latest refusal."""
        self.echo_seconds = 0.0
        self._network = network
        self._clock = clock
        self._listeners = listeners
        self._socket: Socket | None = None
        self._failures = self._rests = 0
        self._rests_until = 0.0
        self._requested: dict[str, float] = {}
        """This says when we asked for each topic that is not live yet."""
        self._unanswered: set[str] = set()
        """These are the ids of the events that have had no OK."""
        self._awaited: dict[str, _AwaitedEcho] = {}
        self._notice: Refusal | None = None
        """A NOTICE may be a greeting, so it counts as a refusal only if no answer follows."""
        self._connect()

    @property
    def is_resting(self) -> bool:
        return self._clock.now() < self._rests_until

    @property
    def is_proven(self) -> bool:
        """Return whether the relay has echoed an event, or refuses openly for a rate limit."""
        return self.finding in ("echoed", "limited")

    @property
    def needs_trying(self) -> bool:
        """Return whether the relay is unproven, and no event is on its way to prove it."""
        return not (self.is_proven or self._awaited)

    def subscribe(self, topic: str) -> None:
        if self.state is State.OPEN:
            self._requested[topic] = self._clock.now()
            # No "since": it would trust the sender's clock.
            kept = {"kinds": [KEPT_KIND], "#t": [topic], "limit": 4}
            live = {"kinds": [KIND], "#t": [topic], "limit": 0}
            self._send(json.dumps(["REQ", _KEPT + topic, kept]))
            self._send(json.dumps(["REQ", topic, live]))

    def unsubscribe(self, topic: str) -> None:
        self._requested.pop(topic, None)
        self.topics.discard(topic)
        self._awaited = {id: echo for id, echo in self._awaited.items() if echo.topic != topic}
        if self.state is State.OPEN:
            self._send(json.dumps(["CLOSE", _KEPT + topic]))
            self._send(json.dumps(["CLOSE", topic]))

    def send_event(self, id: str, event: str) -> None:
        """Send an event, and draw no conclusion from what becomes of it."""
        self._unanswered.add(id)
        self._send(f'["EVENT",{event}]')

    def publish(self, topic: str, id: str, event: str, done: Callable[[bool], None]) -> None:
        """Send an event, and tell ``done`` whether it came back."""
        self._awaited[id] = _AwaitedEcho(topic, self._clock.now(), done)
        self.send_event(id, event)

    def tick(self, *, urgent: bool) -> None:
        elapsed = self._clock.now() - self._state_since
        match self.state:
            case State.CONNECTING if elapsed > timings.RELAY_CONNECT_TIMEOUT:
                self._on_lost()
            case State.OPEN:
                self._check_timeouts()
            case State.DOWN if self.finding != "barred":
                delay = _nth(timings.RECONNECT_DELAYS, self._failures)
                if elapsed >= (min(delay, timings.URGENT_RECONNECT_DELAY) if urgent else delay):
                    self._connect()

    def renew(self) -> None:
        self._awaited.clear()
        self._close_socket()
        self._connect()

    def close(self) -> None:
        """Stop listening, and close the socket once the relay has answered all that we sent."""
        self._awaited.clear()
        self._requested, self.topics = {}, set()
        if not self._unanswered:
            self._finish_closing()
        elif self.state is State.OPEN:
            self._enter(State.CLOSING)
            self._clock.after(timings.RELAY_CLOSE_TIMEOUT, self._finish_closing)

    def _enter(self, state: State) -> None:
        self.state = state
        self._state_since = self._clock.now()

    def _connect(self) -> None:
        self._enter(State.CONNECTING)
        self._socket = self._network.connect(
            self.address, self._on_open, self._on_frame, self._on_lost
        )

    def _disconnect(self) -> None:
        self._close_socket()
        self._enter(State.DOWN)
        self._failures += 1
        awaited, self._awaited = self._awaited, {}
        for echo in awaited.values():
            echo.done(False)

    def _finish_closing(self) -> None:
        self._close_socket()
        self._enter(State.CLOSED)

    def _close_socket(self) -> None:
        if self._socket:
            self._socket.close()
        self._socket = self._notice = None
        self._requested, self.topics, self._unanswered = {}, set(), set()

    def _send(self, frame: str) -> None:
        assert self._socket
        self._socket.send(frame)

    def _rest(self) -> None:
        if not self.is_resting:
            self._rests += 1
            self._rests_until = self._clock.now() + _nth(timings.RELAY_RESTS, self._rests)

    def _check_timeouts(self) -> None:
        now = self._clock.now()
        for id, echo in list(self._awaited.items()):
            if id in self._awaited and now - echo.sent_at > timings.ECHO_TIMEOUT:
                self._on_overdue(id)
        for topic, asked_at in list(self._requested.items()):
            if now - asked_at >= timings.STORED_EVENTS_TIMEOUT:
                self._on_end_of_stored(topic)

    def _on_open(self) -> None:
        self._enter(State.OPEN)
        if self.finding in ("untried", "unreached"):
            self.finding = "reached"
        for topic in self._listeners:
            self.subscribe(topic)

    def _on_lost(self) -> None:
        if self.state is State.CLOSING:
            self._finish_closing()
            return
        if self.finding != "barred":
            self.finding = "unreached"
        self._disconnect()

    def _on_frame(self, text: str) -> None:
        match _parsed(text):
            case ["OK", str(id), bool(is_accepted), *rest]:
                self._on_answer(id, None if is_accepted else read_refusal(_first(rest)))
            case _ if self.state is State.CLOSING:
                pass
            case ["EVENT", _, {"id": str(id)}] if id in self._awaited:
                self._on_echo(id)
            case ["EVENT", str(topic), dict(fields)] if topic in self.topics:
                self._on_event(topic, fields)
            case ["EVENT", str(subscription), dict(fields)] if fields.get("kind") == KEPT_KIND:
                self._on_event(subscription.removeprefix(_KEPT), fields)
            case ["EOSE", str(topic)] if topic in self._requested:
                self._notice = None
                self._on_end_of_stored(topic)
            case ["CLOSED", str(topic), *rest] if topic in self._listeners:
                self._on_refusal(read_refusal(_first(rest)))
                self._disconnect()
            case ["NOTICE", said, *_]:
                self._notice = read_notice(said)

    def _on_answer(self, id: str, refusal: Refusal | None) -> None:
        self._unanswered.discard(id)
        if refusal and id in self._awaited:
            self._on_refusal(refusal)
            self._awaited.pop(id).done(False)
        if self.state is State.CLOSING and not self._unanswered:
            self._finish_closing()

    def _on_echo(self, id: str) -> None:
        echo = self._awaited.pop(id)
        self._unanswered.discard(id)
        self.finding, self.echo_seconds = "echoed", self._clock.now() - echo.sent_at
        self._failures = self._rests = 0
        self._rests_until = 0
        self._notice = None
        echo.done(True)

    def _on_overdue(self, id: str) -> None:
        self._rest()
        notice, self._notice = self._notice, None
        was_accepted = id not in self._unanswered
        self._unanswered.discard(id)
        if notice and was_accepted:
            # The notice was about our subscription, which a new connection asks for again.
            self._on_refusal(notice)
            self._disconnect()
        elif notice:
            self._on_refusal(notice)
            self._awaited.pop(id).done(False)
        elif was_accepted:
            self.finding = "swallowed"
            self._awaited.pop(id).done(False)
        else:
            # After a change of network, a dead socket looks open.
            self._on_lost()

    def _on_refusal(self, refusal: Refusal) -> None:
        self.finding, self.reason = refusal
        self._rest()

    def _on_end_of_stored(self, topic: str) -> None:
        """Some relays replay old events whatever the filter says, so events count only from now."""
        if self._requested.pop(topic, None) is not None:
            self.topics.add(topic)
            self._listeners[topic].on_subscribed()

    def _on_event(self, topic: str, fields: dict[str, Any]) -> None:
        listener = self._listeners.get(topic)
        match fields:
            case {"id": str(id), "pubkey": str(author), "content": str(content)} if listener:
                try:
                    listener.on_event(RelayEvent(id, author, content, json.dumps(fields)))
                except BadSignature:
                    self._on_lost()


def _nth(delays: tuple[int, ...], count: int) -> int:
    return delays[min(count, len(delays)) - 1]


def _first(values: list[object]) -> object:
    return values[0] if values else None


def _parsed(frame: str) -> object:
    if len(frame) > LONGEST_FRAME:
        return None
    try:
        return documents.parse_value(frame)
    except ValueError:
        return None
