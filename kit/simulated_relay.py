"""A relay in simulated time, with the habits of strfry, noteguard and nostream."""

import json
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any, NamedTuple, Protocol

OLDEST_SECONDS, NEWEST_SECONDS = 60, 900
"""An ephemeral event's time may be this far from strfry's own."""
NOSTREAM = {60: 60, 3600: 720}
"""These are nostream's default limits."""
APP_DATA_KIND = 30078


class Weather(NamedTuple):
    """This says what can go wrong with an event on its way to a listener."""

    loss: float = 0
    repeats: float = 0
    most_delay: float = 0


class Sky(Protocol):
    time: float
    random: Random
    weather: Weather

    def after(self, seconds: float, callback: Callable[[], None]) -> None: ...


class Connection(Protocol):
    address: object
    is_closed: bool

    def deliver(self, frame: str, delay: float = 0) -> None: ...


@dataclass
class FakeRelay:
    world: Sky
    is_up: bool = True
    limits: dict[int, int] = field(default_factory=dict)
    """This maps a number of seconds to the events that one IP address may send in them."""
    posts_per_minute: int = 0
    """This is noteguard's limit, which also holds for each IP address."""
    refusal: str = ""
    """If this is set, the relay refuses every event with it."""
    swallows: bool = False
    """It says that it has taken an event, and passes nothing on."""
    subscription_refusal: str = ""
    """If this is set, the relay refuses every subscription with it."""
    only_notices: bool = False
    """It refuses with a NOTICE, in place of an OK or a CLOSED."""
    greeting: str = ""
    """If this is set, the relay sends it as a NOTICE before it serves a subscription."""
    guards_app_data: bool = False
    """It follows NIP-78's advice to serve that kind only to its author, after AUTH."""
    keeps_events: bool = True
    """Without this it refuses all but ephemeral kinds, both to write and to read."""
    write_seconds: float = 0
    """An event waits in the queue for this long, and is dropped if its connection has closed."""
    listeners: dict[str, dict[Connection, None]] = field(default_factory=dict)
    """These are the connections that have each subscription, by its id."""
    _filters: dict[tuple[str, int], str] = field(default_factory=dict)
    """This maps a topic and a kind to the id of the subscription that asks for them."""
    kept: dict[tuple[str, str], dict[str, Any]] = field(default_factory=dict)
    offered: dict[object, list[float]] = field(default_factory=lambda: defaultdict(list))
    taken: dict[object, list[float]] = field(default_factory=lambda: defaultdict(list))
    _allowance: dict[object, int] = field(default_factory=dict)

    def hear(self, socket: Connection, frame: str) -> None:
        match json.loads(frame):
            case ["REQ", subscription, *filters]:
                self._subscribe(socket, subscription, filters)
            case ["CLOSE", subscription]:
                self.listeners.get(subscription, {}).pop(socket, None)
            case ["EVENT", event]:
                self.world.after(self.write_seconds, partial(self._write, socket, event))

    def broadcast(self, event: dict[str, Any]) -> None:
        random, weather = self.world.random, self.world.weather
        topic, kind = event["topic"], event.get("kind", 0)
        if _is_kept(kind):
            self.kept[topic, event["pubkey"]] = event
        subscription = self._filters.get((topic, kind), topic)
        frame = json.dumps(["EVENT", subscription, event])
        listeners = self.listeners.get(subscription, {})
        for socket in list(listeners):
            if socket.is_closed:
                del listeners[socket]
            elif random.random() >= weather.loss:
                for _ in range(1 + (random.random() < weather.repeats)):
                    socket.deliver(frame, weather.most_delay * random.random() ** 3)

    def _subscribe(self, socket: Connection, subscription: str, filters: list[Any]) -> None:
        wanted = [(each["#t"][0], kind) for each in filters for kind in each["kinds"]]
        reasons = [self.subscription_refusal, *(self._unwelcome(kind) for _, kind in wanted)]
        if reason := next(filter(None, reasons), ""):
            self._refuse(socket, ["CLOSED", subscription], f"ERROR: {reason}")
            return
        if self.greeting:
            socket.deliver(json.dumps(["NOTICE", self.greeting]))
        self._filters |= dict.fromkeys(wanted, subscription)
        self.listeners.setdefault(subscription, {})[socket] = None
        for event in self.kept.values():
            if (event["topic"], event["kind"]) in wanted:
                socket.deliver(json.dumps(["EVENT", subscription, event]))
        socket.deliver(json.dumps(["EOSE", subscription]))

    def _write(self, socket: Connection, event: dict[str, Any]) -> None:
        if socket.is_closed:
            return
        self.offered[socket.address].append(self.world.time)
        reason = self.refusal or self._unwelcome(event["kind"]) or self._untimely(event)
        if reason := reason or self._too_many(socket.address):
            self._refuse(socket, ["OK", event["id"], False], reason)
            return
        socket.deliver(json.dumps(["OK", event["id"], True, ""]))
        if not self.swallows:
            self.taken[socket.address].append(self.world.time)
            self.broadcast(event)

    def _refuse(self, socket: Connection, answer: list[object], reason: str) -> None:
        socket.deliver(json.dumps(["NOTICE", reason] if self.only_notices else [*answer, reason]))

    def _unwelcome(self, kind: int) -> str:
        if kind == APP_DATA_KIND and self.guards_app_data:
            return "auth-required: this kind is only for its author"
        return "blocked: kind not allowed" if _is_kept(kind) and not self.keeps_events else ""

    def _untimely(self, event: dict[str, Any]) -> str:
        age = self.world.time - event["created_at"]
        if age > OLDEST_SECONDS:
            return "invalid: ephemeral event expired"
        return "invalid: created_at too late" if -age > NEWEST_SECONDS else ""

    def _too_many(self, address: object) -> str:
        now, taken = self.world.time, self.taken[address]
        for seconds, most in self.limits.items():
            if len(taken) >= most and now - taken[-most] < seconds:
                return "rate-limited: slow down"
        return "rate-limited: too many notes" if self._is_spent(address) else ""

    def _is_spent(self, address: object) -> bool:
        """Only whole posts are earned back, counted from the last one that was taken."""
        most, taken = self.posts_per_minute, self.taken[address]
        if not (most and taken):
            return False
        earned = min(60, int(self.world.time - taken[-1])) * most // 60
        left = self._allowance.get(address, most) + earned - 1
        self._allowance[address] = max(0, min(left, most - 1))
        return left <= 0


def _is_kept(kind: int) -> bool:
    return kind >= 30_000
