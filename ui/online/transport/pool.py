"""All the relays as one: listens to each, and shares the sending out among them."""

import json
from collections import deque
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from ui.core.network import Network
from ui.core.platform import Clock
from ui.online import timings
from ui.online.transport.relay import Listener, Relay, State


@dataclass
class _Delivery:
    """This is an event on its way, and what each relay that was given it has done."""

    topic: str
    subject: str
    id: str
    event: str
    outcomes: dict[Relay, Literal["pending", "echoed", "failed"]] = field(default_factory=dict)


class Pool:
    def __init__(self, addresses: list[str], network: Network, clock: Clock, behind: float) -> None:
        """``behind`` is by how many seconds this device's clock follows the site's."""
        self._clock, self._behind = clock, behind
        self._listeners: dict[str, Listener] = {}
        self._relays = deque(Relay(each, network, clock, self._listeners) for each in addresses)
        """The relay that was used longest ago comes first."""
        self._held_up: dict[tuple[str, str], str] = {}
        """This has the latest event of each topic and subject that rate limits have held up."""
        self._losses = 0
        """So many events in a row have come back from no relay."""
        self._first_loss_at = self._limited_until = 0.0

    @property
    def time(self) -> float:
        """Return the time to put on an event. Relays refuse one that seems a minute old."""
        return self._clock.now() + self._behind

    @property
    def is_refused(self) -> bool:
        """Return whether our events fail to come back, beyond one lost echo or a short wait."""
        if not self._losses:
            return False
        if self.obstacle == "busy":
            return self._clock.now() - self._first_loss_at > timings.RATE_LIMIT_PATIENCE
        may_be_lost_echo = any(relay.finding == "swallowed" for relay in self._relays)
        return self._losses > 1 or not may_be_lost_echo

    @property
    def is_rate_limited(self) -> bool:
        return self._clock.now() < self._limited_until

    @property
    def obstacle(self) -> Literal["busy", "clock", "relays"]:
        """Return the likeliest cause, when nothing gets through."""
        findings = {relay.finding for relay in self._relays}
        if "limited" in findings:
            return "busy"
        return "clock" if "untimely" in findings else "relays"

    @property
    def refusal(self) -> str:
        """Return the words of a relay that was reached and refuses us, if there is one."""
        refusing = [relay for relay in self._relays if relay.finding in ("barred", "refused")]
        # The relays' order changes with every event, and the words on the screen should not.
        return max((relay.reason for relay in refusing), default="")

    def listen(self, topic: str, listener: Listener) -> None:
        self._listeners[topic] = listener
        for relay in self._relays:
            relay.subscribe(topic)

    def forget(self, topic: str) -> None:
        del self._listeners[topic]
        self._drop_held_up(topic)
        for relay in self._relays:
            relay.unsubscribe(topic)

    def hears(self, topic: str) -> bool:
        return any(topic in relay.topics for relay in self._relays)

    def hears_everywhere(self, topic: str) -> bool:
        return all(topic in relay.topics or relay.state is State.DOWN for relay in self._relays)

    def publish(self, topic: str, event: str, subject: str = "") -> None:
        """Send an event through two proven relays, and try it on those that are unproven.

        It replaces any earlier event on the same subject that has yet to get through.
        """
        self._held_up.pop((topic, subject), None)
        delivery = _Delivery(topic, subject, json.loads(event)["id"], event)
        for relay in self._serving(topic):
            if relay.needs_trying and not relay.is_resting:
                self._send_through(relay, delivery)
        self._send_copy(delivery)
        if delivery.outcomes and not self.is_rate_limited:
            self._send_copy(delivery)

    def publish_last(self, topic: str, event: str) -> None:
        """Send an event through every relay, because nobody will stay to repeat it."""
        self._drop_held_up(topic)
        id = json.loads(event)["id"]
        for relay in self._serving(topic):
            relay.send_event(id, event)

    def tick(self) -> None:
        urgent = not any(relay.topics for relay in self._relays)
        for relay in list(self._relays):
            relay.tick(urgent=urgent)
        for (topic, subject), event in list(self._held_up.items()):
            if not all(relay.is_resting for relay in self._serving(topic)):
                self.publish(topic, event, subject)

    def renew(self) -> None:
        """Reconnect: after a sleep, a dead socket may look open."""
        for relay in self._relays:
            relay.renew()

    def close(self) -> None:
        """Stop listening. Each socket stays open until what was published has been answered."""
        for relay in self._relays:
            relay.close()

    def _drop_held_up(self, topic: str) -> None:
        self._held_up = {about: each for about, each in self._held_up.items() if about[0] != topic}

    def _serving(self, topic: str) -> list[Relay]:
        """Return the relays to send through. One that bars us is still listened to."""
        live = (relay for relay in self._relays if topic in relay.topics)
        return [relay for relay in live if relay.finding != "barred"]

    def _send_copy(self, delivery: _Delivery) -> None:
        untried = [each for each in self._serving(delivery.topic) if each not in delivery.outcomes]
        willing = [relay for relay in untried if relay.is_proven and not relay.is_resting]
        has_failed = all(outcome == "failed" for outcome in delivery.outcomes.values())
        if willing:
            self._send_through(willing[0], delivery)
        elif has_failed and untried and self.obstacle != "busy":
            # With nothing better to wait for, even a relay that has just failed is worth a try.
            for relay in untried:
                self._send_through(relay, delivery)
        elif has_failed:
            self._on_lost(delivery)

    def _send_through(self, relay: Relay, delivery: _Delivery) -> None:
        self._relays.remove(relay)
        self._relays.append(relay)
        delivery.outcomes[relay] = "pending"
        done = partial(self._on_outcome, delivery, relay, relay.is_proven)
        relay.publish(delivery.topic, delivery.id, delivery.event, done)

    def _on_outcome(
        self, delivery: _Delivery, relay: Relay, was_proven: bool, has_echoed: bool
    ) -> None:
        delivery.outcomes[relay] = "echoed" if has_echoed else "failed"
        if relay.finding == "limited":
            self._limited_until = self._clock.now() + timings.SINGLE_COPY_PERIOD
        needs_second_copy = was_proven and not self.is_rate_limited
        if has_echoed:
            self._losses = 0
        elif needs_second_copy or "echoed" not in delivery.outcomes.values():
            self._send_copy(delivery)

    def _on_lost(self, delivery: _Delivery) -> None:
        if not self._losses:
            self._first_loss_at = self._clock.now()
        self._losses += 1
        if self.obstacle == "busy":
            self._held_up.setdefault((delivery.topic, delivery.subject), delivery.event)
