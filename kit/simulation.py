"""Browsers and relays in simulated time, for the tests and benchmarks of online play.

The product's own protocol runs on it. Its stand-in for cryptography hides nothing.
"""

import heapq
import json
from collections.abc import Callable, Sequence
from functools import partial
from hashlib import sha256
from itertools import count
from random import Random
from typing import NamedTuple, cast

from kit.simulated_relay import FakeRelay, Weather
from ui.core.network import Loaded
from ui.core.platform import Cancel, Storage, Window
from ui.online.match.log import SIGNATURE_LENGTH
from ui.online.protocol.channel import Services
from ui.online.sealing.secret import GROUP_ORDER
from ui.online.transport.pool import Pool
from ui.storage.store import Store
from ui.worker.thinking import Thinking

LONGEST_PLAINTEXT = 2560
"""NIP-44 makes 3,504 characters of this, and over nostr-relay's 4,096 of anything longer."""


class Sent(NamedTuple):
    time: float
    author: str
    topic: str
    content: str


class SiteHeaders(NamedTuple):
    """These are the ``Age`` of relays.json, and how old its ``Date`` is, in seconds.

    Varnish makes the two equal. Netlify and GitHub Pages send a current ``Date`` with any ``Age``.
    """

    age: float = 0
    date_age: float = 0


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def times(point: str, scalar: int) -> str:
    """Stand in for the curve with numbers of the same order, under addition."""
    number = int(point if len(point) == 64 else _digest(point), 16)
    return f"{number * scalar % GROUP_ORDER:064x}"


class World:
    latency = 0.03
    multiplication = 0.001

    def __init__(
        self, relays: int = 2, seed: int = 0, weather: Weather | None = None, address: str = ""
    ) -> None:
        """With an ``address``, all the devices are behind it."""
        self.address = address
        self.time = 1_800_000_000.0
        self.random = Random(seed)
        self.weather = weather or Weather()
        self.relays = {f"wss://relay-{n}.invalid": FakeRelay(self) for n in range(relays)}
        self.sent: dict[str, Sent] = {}
        self.signatures: set[tuple[str, str, str]] = set()
        self._queue: list[tuple[float, int, Callable[[], None]]] = []
        self._order = count()

    def device(self, locks: dict[str, Callable[[], None]] | None = None) -> "Device":
        """Tabs of one browser share their ``locks``."""
        return Device(self, {} if locks is None else locks)

    def after(self, seconds: float, callback: Callable[[], None]) -> None:
        heapq.heappush(self._queue, (self.time + seconds, next(self._order), callback))

    def run(self, seconds: float, until: Callable[[], object] = lambda: False) -> bool:
        """Let time pass, and return whether the condition came to hold."""
        end = self.time + seconds
        while not until():
            if not self._queue or self._queue[0][0] > end:
                self.time = end
                return False
            self.time, _, callback = heapq.heappop(self._queue)
            callback()
        return True


class FakeSocket:
    """Across a break in the network it stays open, and carries nothing ever again."""

    def __init__(self, device: "Device", relay: FakeRelay, on_frame: Callable[[str], None]) -> None:
        self._device, self._relay, self._on_frame = device, relay, on_frame
        self.address = device.address
        self.is_closed = self.is_dead = False

    @property
    def carries(self) -> bool:
        self.is_dead |= not self._device.reaches(self._relay)
        return not (self.is_closed or self.is_dead)

    def send(self, frame: str) -> None:
        if self.carries:
            self._device.world.after(World.latency, partial(self._relay.hear, self, frame))

    def deliver(self, frame: str, delay: float = 0) -> None:
        self._device.world.after(World.latency + delay, partial(self._arrive, frame))

    def close(self) -> None:
        self.is_closed = True

    def _arrive(self, frame: str) -> None:
        if self.carries:
            self._on_frame(frame)


class _NoStorage:
    def names(self) -> list[str]:
        return []

    def read(self, name: str) -> None:
        return None

    def write(self, name: str, text: str) -> None:
        pass

    def remove(self, name: str) -> None:
        pass


class Device:
    """This is one tab's ``Clock`` and ``Network``."""

    def __init__(self, world: World, locks: dict[str, Callable[[], None]]) -> None:
        self.world, self.locks = world, locks
        self.is_online = self.is_awake = True
        self.is_hidden = False
        """Chrome then wakes the page's timers once a minute, but not a worker's."""
        self.has_worker = True
        self.address: object = world.address or self
        self.only_relay: FakeRelay | None = None
        self.skew = 0.0
        self.site_headers: SiteHeaders | None = SiteHeaders()
        self.after_step: Callable[[], None] = lambda: None
        self.on_sign: Callable[[str], None] = lambda plaintext: None
        self.listing = json.dumps(list(world.relays))
        self.room = ""
        self._random = Random(world.random.random())
        self._overslept: list[Callable[[], None]] = []

    def services(self, storage: Storage | None = None) -> Services:
        """Return the services of a client with no page, and only the bots that need no worker."""
        pool = Pool(list(self.world.relays), self, self, -self.skew)
        store = Store(_NoStorage() if storage is None else storage, lambda work: None)
        return Services(self, pool, self, store, Thinking(self, cast("Window", None)))

    def reaches(self, relay: FakeRelay) -> bool:
        is_routed = self.only_relay is None or self.only_relay is relay
        return self.is_online and self.is_awake and relay.is_up and is_routed

    def wake(self) -> None:
        self.is_awake = True
        while self._overslept:
            self._overslept.pop(0)()

    def now(self) -> float:
        return self.world.time + self.skew

    def after(self, seconds: float, callback: Callable[[], None]) -> Cancel:
        delay = -(self.world.time + seconds) % 60 if self.is_hidden else 0
        return self._soon(seconds + delay, callback)

    def every_second(self, callback: Callable[[], None]) -> Cancel:
        def beat() -> None:
            cancel[0] = (self._soon if self.has_worker else self.after)(1, beat)
            callback()

        cancel = [self._soon(1, beat)]
        return lambda: cancel[0]()

    def _soon(self, seconds: float, callback: Callable[[], None]) -> Cancel:
        pending = [callback]

        def fire() -> None:
            if not self.is_awake:
                self._overslept.append(fire)
            elif pending:
                self.step(pending.pop())

        self.world.after(seconds, fire)
        return pending.clear

    def step(self, callback: Callable[[], None]) -> None:
        callback()
        self.after_step()

    def run_quietly(self, work: Callable[[], bool]) -> None:
        if work():
            self.step(lambda: None)

    def load(self, done: Callable[[Loaded], None]) -> None:
        headers = self.site_headers
        dating = (-self.skew - headers.date_age, headers.age) if headers else (0, 0)
        failure = "" if self.is_online else "unloaded"
        self.after(0.1, lambda: done(Loaded(failure, self.listing, *dating)))

    def connect(
        self,
        address: str,
        on_open: Callable[[], None],
        on_frame: Callable[[str], None],
        on_close: Callable[[], None],
    ) -> FakeSocket:
        socket = FakeSocket(self, self.world.relays[address], on_frame)
        self._soon(
            0.1, lambda: None if socket.is_closed else (on_open if socket.carries else on_close)()
        )
        return socket

    def claim(self, name: str, done: Callable[[], None], on_lost: Callable[[], None]) -> Cancel:
        def lose() -> None:
            self.after(0, on_lost)

        def release() -> None:
            if self.locks.get(name) is lose:
                del self.locks[name]

        self.locks.get(name, lambda: None)()
        self.locks[name] = lose
        self.after(0.01, done)
        return release

    def derive(self, phrase: str, done: Callable[[str, str], None]) -> None:
        self.after(0.4, lambda: done(_digest(f"topic {phrase}")[:32], _digest(f"key {phrase}")))

    def new_secret(self) -> str:
        return self._random.randbytes(32).hex()

    def public_key(self, secret: str) -> str:
        return _digest(secret)

    def encrypt(self, key: str, text: str) -> str:
        assert 0 < len(text.encode()) <= LONGEST_PLAINTEXT
        return key + text

    def decrypt(self, key: str, payload: str) -> str:
        return payload.removeprefix(key) if payload.startswith(key) else ""

    def sign(self, secret: str, kind: int, topic: str, content: str, time: float) -> str:
        self.on_sign(content[64:])
        id, author = f"{len(self.world.sent):064x}", self.public_key(secret)
        self.world.sent[id] = Sent(self.world.time, author, topic, content)
        fields = {"id": id, "pubkey": author, "kind": kind, "created_at": int(time)}
        return json.dumps(fields | {"topic": topic, "content": content})

    def verify(self, event: str) -> bool:
        fields = json.loads(event)
        sent = self.world.sent.get(fields["id"])
        return bool(sent and (sent.author, sent.content) == (fields["pubkey"], fields["content"]))

    def sign_text(self, secret: str, text: str) -> str:
        signature = _digest(f"{secret} {text}").ljust(SIGNATURE_LENGTH, "=")
        self.world.signatures.add((self.public_key(secret), text, signature))
        return signature

    def verify_text(self, public_key: str, text: str, signature: str) -> bool:
        return (public_key, text, signature) in self.world.signatures

    def multiply(
        self, products: Sequence[tuple[str, int]], done: Callable[[list[str]], bool]
    ) -> None:
        points = [times(point, scalar) for point, scalar in products]

        def finish() -> None:
            if self.is_awake:
                self.run_quietly(lambda: done(points))
            else:
                self._overslept.append(finish)

        self.world.after(len(products) * World.multiplication, finish)

    def qr_code(self, text: str) -> str:
        return f"data:,{text}"

    def show_room(self, code: str) -> None:
        self.room = code
