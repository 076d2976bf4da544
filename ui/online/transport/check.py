"""The connection check: sends each relay one event, on a topic of its own, and awaits the echo."""

import json

from ui.core.network import Network
from ui.core.platform import Clock
from ui.online.transport.relay import KIND, Relay, RelayEvent

_CONTENT = "0" * 600
"""About as long as a move's message."""


class Probe:
    def __init__(self, address: str, network: Network, clock: Clock, behind: float) -> None:
        self._network, self._clock, self._behind = network, clock, behind
        self._topic = network.new_secret()[:32]
        self.relay = Relay(address, network, clock, {self._topic: self})

    @property
    def is_done(self) -> bool:
        return self.relay.finding not in ("untried", "reached")

    def on_subscribed(self) -> None:
        network, time = self._network, self._clock.now() + self._behind
        event = network.sign(network.new_secret(), KIND, self._topic, _CONTENT, time)
        self.relay.publish(self._topic, json.loads(event)["id"], event, lambda _: None)

    def on_event(self, event: RelayEvent) -> None:
        pass


class Check:
    def __init__(self, addresses: list[str], network: Network, clock: Clock, behind: float) -> None:
        self.behind = behind
        """By how many seconds this device's clock follows the site's."""
        self.probes = [Probe(each, network, clock, behind) for each in addresses]
        self._stop = network.every_second(self._tick)

    @property
    def is_done(self) -> bool:
        return all(probe.is_done for probe in self.probes)

    def close(self) -> None:
        self._stop()
        for probe in self.probes:
            probe.relay.close()

    def _tick(self) -> None:
        for probe in self.probes:
            if not probe.is_done:
                probe.relay.tick(urgent=False)
        if self.is_done:
            self.close()
