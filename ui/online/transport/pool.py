"""All the relays as one: listens to each, and shares the sending out among them."""

import json
from collections import deque

from ui.core.network import Network
from ui.core.platform import Clock
from ui.online.transport.relay import Listener, Relay

COPIES = 2


class Pool:
    def __init__(self, addresses: list[str], network: Network, clock: Clock) -> None:
        self._listeners: dict[str, Listener] = {}
        self._relays = deque(Relay(each, network, clock, self._listeners) for each in addresses)
        self.is_refused = False
        """No relay would take the last event."""

    def listen(self, topic: str, listener: Listener) -> None:
        self._listeners[topic] = listener
        for relay in self._relays:
            relay.subscribe(topic)

    def forget(self, topic: str) -> None:
        del self._listeners[topic]
        for relay in self._relays:
            relay.unsubscribe(topic)

    def hears(self, topic: str) -> bool:
        return any(topic in relay.topics for relay in self._relays)

    def hears_everywhere(self, topic: str) -> bool:
        return all(topic in relay.topics or relay.is_down for relay in self._relays)

    def publish(self, topic: str, event: str) -> None:
        id = json.loads(event)["id"]
        answers: dict[Relay, bool | None] = {}

        def send() -> None:
            # A resting relay is asked only while no other may have taken the event.
            is_lost = all(answer is False for answer in answers.values())
            untried = [r for r in self._relays if topic in r.topics and r not in answers]
            willing = [relay for relay in untried if not relay.is_resting]
            if relay := next(iter(willing or (untried if is_lost else ())), None):
                self._relays.remove(relay)
                self._relays.append(relay)
                answers[relay] = None
                relay.publish(id, event, lambda accepted: on_answer(relay, accepted))
            elif answers and is_lost:
                self.is_refused = True

        def on_answer(relay: Relay, accepted: bool) -> None:
            answers[relay] = accepted
            if accepted:
                self.is_refused = False
            else:
                send()

        for _ in range(COPIES):
            send()

    def tick(self) -> None:
        urgent = not any(relay.topics for relay in self._relays)
        for relay in list(self._relays):
            relay.tick(urgent=urgent)

    def renew(self) -> None:
        """Reconnect: after a sleep, a dead socket may look open."""
        for relay in self._relays:
            relay.renew()

    def close(self) -> None:
        for relay in self._relays:
            relay.close()
