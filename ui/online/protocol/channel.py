"""One topic under one key pair: messages go out encrypted and signed, and come in checked."""

from typing import NamedTuple, Protocol, TypeVar

from ui.core.network import Network
from ui.core.platform import Clock
from ui.online import timings
from ui.online.protocol.messages import Closed, Message, OtherVersion, decode, encode, subject_of
from ui.online.transport.pool import Pool
from ui.online.transport.relay import KEPT_KIND, KIND, BadSignature, RelayEvent
from ui.storage.store import Store
from ui.worker.thinking import Thinking

K = TypeVar("K")
V = TypeVar("V")

_REMEMBERED = 512


class Services(NamedTuple):
    """What the protocol needs from outside itself."""

    network: Network
    pool: Pool
    clock: Clock
    store: Store
    bots: Thinking


class RateLimit:
    """This allows so many messages a second, and a burst, since a network bunches them."""

    def __init__(self, per_second: int, clock: Clock) -> None:
        self._per_second = per_second
        self._clock = clock
        self._spent, self._at = 0.0, 0.0

    @property
    def is_reached(self) -> bool:
        now = self._clock.now()
        self._spent = max(0, self._spent - abs(now - self._at) * self._per_second)
        self._at = now
        return self._spent + 1 > self._per_second * timings.MESSAGE_BURST

    def spend(self) -> None:
        self._spent += 1


class Receiver(Protocol):
    def rate_limit(self, key: str) -> RateLimit: ...

    def wants(self, key: str, message: Message | OtherVersion) -> bool:
        """Return whether the message is worth a check of its signature."""

    def receive(self, key: str, message: Message | OtherVersion) -> bool:
        """Take in a message, and return whether the page must be drawn before its next tick."""

    def on_connected(self) -> None:
        """Handle the first connection, or the end of a break in which anything may be missed."""


class Channel:
    def __init__(
        self, services: Services, topic: str, topic_key: str, secret: str, receiver: Receiver
    ) -> None:
        self._network, self._pool = services.network, services.pool
        self._topic, self._topic_key = topic, topic_key
        self._secret = secret
        self._receiver = receiver
        self._seen: dict[str, None] = {}
        self._numbers: dict[tuple[str, str], int] = {}
        """This has the number of each sender's latest message on each subject."""
        self.key = self._network.public_key(secret)
        self.is_connected = False
        self._pool.listen(topic, self)

    def send(self, number: int, message: Message, *, is_last: bool = False) -> None:
        """Send a message. A last one goes through every relay, and a last closing is also kept."""
        pool, topic = self._pool, self._topic
        if not pool.hears(topic):
            return
        content = self._network.encrypt(self._topic_key, encode(number, message))
        if not is_last:
            pool.publish(topic, self._signed(KIND, content), subject_of(message))
            return
        for kind in (KEPT_KIND, KIND) if isinstance(message, Closed) else (KIND,):
            pool.publish_last(topic, self._signed(kind, content))

    def tick(self) -> bool:
        """Return whether the channel is connected."""
        was_connected, self.is_connected = self.is_connected, self._pool.hears(self._topic)
        if self.is_connected and not was_connected:
            self._receiver.on_connected()
        return self.is_connected

    def close(self) -> None:
        self._pool.forget(self._topic)

    def on_subscribed(self) -> None:
        # An answer may come through any relay, so the slower ones get until the next tick.
        if self._pool.hears_everywhere(self._topic) and not self.is_connected:
            self._network.run_quietly(self.tick)

    def on_event(self, event: RelayEvent) -> None:
        """The cheap checks come first. Only a true signature counts against a key's rate limit."""
        if event.id in self._seen or event.author == self.key:
            return
        rate_limit = self._receiver.rate_limit(event.author)
        if rate_limit.is_reached:
            return
        if not (numbered := decode(self._network.decrypt(self._topic_key, event.content))):
            return
        number, message = numbered
        sender = event.author, subject_of(message)
        is_new = isinstance(message, OtherVersion) or number > self._numbers.get(sender, 0)
        if not (is_new and self._receiver.wants(event.author, message)):
            return
        if not self._network.verify(event.text):
            raise BadSignature
        rate_limit.spend()
        _remember(self._seen, event.id, None)
        _remember(self._numbers, sender, number)
        self._network.run_quietly(lambda: self._receiver.receive(event.author, message))

    def _signed(self, kind: int, content: str) -> str:
        return self._network.sign(self._secret, kind, self._topic, content, self._pool.time)


def _remember(latest: dict[K, V], key: K, value: V) -> None:
    latest.pop(key, None)
    latest[key] = value
    if len(latest) > _REMEMBERED:
        del latest[next(iter(latest))]
