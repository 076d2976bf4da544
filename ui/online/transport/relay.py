"""One relay's connection, as NIP-01 describes it. It is kept up for as long as it is wanted."""

import json
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol

from king.formats import documents
from ui.core.network import Network, Socket
from ui.core.platform import Clock

LONGEST_FRAME = 5000
CONNECT_SECONDS = 10
ANSWER_SECONDS = 3
STORED_EVENTS_SECONDS = 1
REST_SECONDS = 60
RETRY_SECONDS = (1, 2, 5, 15, 60)
URGENT_RETRY_SECONDS = 5


class RelayEvent(NamedTuple):
    id: str
    author: str
    content: str
    text: str


class BadSignature(Exception):
    """An event has a bad signature, which no honest relay passes on."""


class Listener(Protocol):
    def on_event(self, event: RelayEvent) -> None:
        """Raises BadSignature."""

    def on_subscribed(self) -> None: ...


class Relay:
    def __init__(
        self, address: str, network: Network, clock: Clock, listeners: Mapping[str, Listener]
    ) -> None:
        self._address = address
        self._network = network
        self._clock = clock
        self._listeners = listeners
        self._socket: Socket | None = None
        self._is_open = False
        self._failures = 0
        self._rests_until = 0.0
        self._requested: dict[str, float] = {}
        self._unanswered: dict[str, tuple[float, Callable[[bool], None]]] = {}
        self.topics: set[str] = set()
        """The topics whose subscriptions are live."""
        self._connect()

    @property
    def is_down(self) -> bool:
        return self._socket is None

    @property
    def is_resting(self) -> bool:
        return self._clock.now() < self._rests_until

    def subscribe(self, topic: str) -> None:
        if self._is_open:
            self._requested[topic] = self._clock.now()
            self._send(f'["REQ","{topic}",{self._network.subscription(topic)}]')

    def unsubscribe(self, topic: str) -> None:
        self._requested.pop(topic, None)
        self.topics.discard(topic)
        if self._is_open:
            self._send(f'["CLOSE","{topic}"]')

    def publish(self, id: str, event: str, done: Callable[[bool], None]) -> None:
        """``done`` is told whether the relay took it."""
        self._unanswered[id] = self._clock.now(), done
        self._send(f'["EVENT",{event}]')

    def tick(self, *, urgent: bool) -> None:
        now = self._clock.now()
        if self.is_down:
            wait = RETRY_SECONDS[min(self._failures, len(RETRY_SECONDS)) - 1]
            if now - self._since >= (min(wait, URGENT_RETRY_SECONDS) if urgent else wait):
                self._connect()
        elif not self._is_open and now - self._since > CONNECT_SECONDS:
            self._drop()
        elif any(now - sent > ANSWER_SECONDS for sent, _ in self._unanswered.values()):
            # After a change of network, a dead socket looks open.
            self._rest()
            self._drop()
        for topic, asked in list(self._requested.items()):
            # A relay that has nothing stored to send may not say so.
            if now - asked >= STORED_EVENTS_SECONDS:
                self._on_end_of_stored(topic)

    def renew(self) -> None:
        self.close()
        self._unanswered.clear()
        self._connect()

    def close(self) -> None:
        if self._socket:
            self._socket.close()
        self._socket, self._is_open = None, False
        self._requested, self.topics = {}, set()

    def _connect(self) -> None:
        self._since = self._clock.now()
        self._socket = self._network.connect(
            self._address, self._on_open, self._on_frame, self._drop
        )

    def _drop(self) -> None:
        self.close()
        self._since = self._clock.now()
        self._failures += 1
        for id in list(self._unanswered):
            self._unanswered.pop(id)[1](False)

    def _rest(self) -> None:
        self._rests_until = self._clock.now() + REST_SECONDS

    def _send(self, frame: str) -> None:
        assert self._socket
        self._socket.send(frame)

    def _on_open(self) -> None:
        self._is_open = True
        for topic in self._listeners:
            self.subscribe(topic)

    def _on_frame(self, text: str) -> None:
        match _parsed(text):
            case ["EVENT", str(topic), dict(fields)] if topic in self.topics:
                self._on_event(topic, fields)
            case ["OK", str(id), bool(accepted), *_] if id in self._unanswered:
                if accepted:
                    self._failures = 0
                else:
                    self._rest()
                self._unanswered.pop(id)[1](accepted)
            case ["EOSE", str(topic)] if topic in self._requested:
                self._on_end_of_stored(topic)
            case ["CLOSED", str(topic), *_] if topic in self._listeners:
                self._drop()

    def _on_end_of_stored(self, topic: str) -> None:
        """Some relays replay old events whatever the filter says, so events count only from now."""
        if self._requested.pop(topic, None) is not None:
            self.topics.add(topic)
            self._listeners[topic].on_subscribed()

    def _on_event(self, topic: str, fields: dict[str, Any]) -> None:
        match fields:
            case {"id": str(id), "pubkey": str(author), "content": str(content)}:
                try:
                    self._listeners[topic].on_event(
                        RelayEvent(id, author, content, json.dumps(fields))
                    )
                except BadSignature:
                    self._drop()


def _parsed(frame: str) -> object:
    if len(frame) > LONGEST_FRAME:
        return None
    try:
        return documents.parse_value(frame)
    except ValueError:
        return None
