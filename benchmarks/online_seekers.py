"""A thousand seekers on one topic: the real protocol, in simulated time."""

from collections import Counter
from statistics import median

from benchmarks._browser import percentile
from king.play.game import Game
from kit.simulated_relay import Weather
from kit.simulation import World
from ui.online.protocol.client import Client
from ui.online.protocol.messages import TableSetup

SEEKERS = 1000
ARRIVALS_A_SECOND = (0.1, 1, 5, 10, 20)
PATIENCE_SECONDS = 180
SETUP = TableSetup.of(Game.new("turkish"), "casual", public=True)


class Seeker:
    """This seeker never takes bots, and disconnects as soon as its match has started."""

    def __init__(self, world: World) -> None:
        self._device, self._came = world.device(), world.time
        self._client = Client.seeking(self._device.services(), SETUP)
        self._device.after_step = self._look
        self.wait: float | None = None

    def _look(self) -> None:
        if self._client.room.match and self.wait is None:
            self.wait = self._device.now() - self._came
            self._device.after(10 if self._client.room.is_host else 0, self._client.suspend)


def simulate(rate: float) -> str:
    world = World(relays=2, weather=Weather(loss=0.1, most_delay=0.3))
    seekers = []
    for _ in range(SEEKERS):
        world.run(world.random.expovariate(rate))
        seekers.append(Seeker(world))
    for _ in range(PATIENCE_SECONDS):
        if any(seeker.wait is None for seeker in seekers):
            world.run(1)
    waits = [seeker.wait for seeker in seekers if seeker.wait is not None]
    topic, adverts = Counter(sent.topic for sent in world.sent.values()).most_common(1)[0]
    seconds = Counter(sent.time // 5 for sent in world.sent.values() if sent.topic == topic)
    return (
        f"{rate:>10}{len(waits):>8}{median(waits):>8.0f} s{percentile(waits, 95):>8.0f} s"
        f"{len(world.sent) / SEEKERS:>10.1f}{adverts / SEEKERS:>9.1f}"
        f"{max(seconds.values()) / 5:>16.1f}"
    )


def main() -> None:
    print("Arrivals/s  Seated    Median      95th  Messages  Adverts  Peak adverts/s")
    for rate in ARRIVALS_A_SECOND:
        print(simulate(rate), flush=True)


if __name__ == "__main__":
    main()
