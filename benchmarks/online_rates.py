"""What a long match asks of the relays: the real protocol, in simulated time."""

from bisect import bisect_left
from functools import partial
from random import Random

from benchmarks._browser import report
from king.bots import choose
from king.play.game import Game
from tests.support.simulation import Device, World
from ui.online.protocol.client import Client
from ui.online.protocol.guest import Guest
from ui.online.protocol.messages import Terms
from ui.online.protocol.room import Room

MINUTES = 75
MINUTE, HOUR = 60, 3600
USUAL_LIMITS = {MINUTE: 60, HOUR: 720}
"""nostream's defaults for each key."""
STRICT_LIMITS = {MINUTE: 6}


class Person:
    """Most moves are quick, and a few take long enough for the others to ask after the host."""

    def __init__(self, device: Device, client: Client, mean_seconds: float) -> None:
        self._device, self.client = device, client
        self._mean_seconds = mean_seconds
        self._random = Random(device.new_secret())
        self._thinking_at = 0
        device.after_step = self._look

    def _look(self) -> None:
        guest = self.client.room.guest
        if not (guest and guest.seat_log) or guest.seat_log.views[-1].turn != guest.seat:
            return
        if self._thinking_at != len(guest.seat_log.log):
            self._thinking_at = len(guest.seat_log.log)
            seconds = min(40, self._random.expovariate(1 / self._mean_seconds))
            self._device.after(seconds, partial(self._move, guest))

    def _move(self, guest: Guest) -> None:
        assert guest.seat_log
        guest.play(choose(guest.seat_log.views[-1], "casual"))


def play(mean_seconds: float, strict_relays: int) -> tuple[World, float]:
    """The world after the match, and the match's minutes. Two of its six relays are down."""
    world = World(relays=6)
    for number, relay in enumerate(world.relays.values()):
        relay.is_up = number < 4
        relay.limits = STRICT_LIMITS if number < strict_relays else USUAL_LIMITS
    people: list[Person] = []
    for _ in range(4):
        services = (device := world.device()).services()
        terms = Terms.of(Game.new("turkish"), "casual")
        room = Room(services, people[0].client.room.code) if people else Room.new(services, terms)
        people.append(Person(device, Client(services, room), mean_seconds))
        world.run(5)
    rooms, began = [person.client.room for person in people], world.time
    assert rooms[0].hosting
    rooms[0].hosting.start()
    assert world.run(3 * HOUR, lambda: all(room.guest and room.guest.match for room in rooms))
    (match,) = {room.guest.match for room in rooms if room.guest}
    assert match
    assert len(match.scores) == 20
    return world, (world.time - began) / MINUTE


def busiest(times: list[float], seconds: int) -> int:
    return max(bisect_left(times, time + seconds) - first for first, time in enumerate(times))


def main() -> None:
    mean_seconds = 4.0
    for _ in range(2):
        mean_seconds *= MINUTES / play(mean_seconds, 0)[1]
    for title, strict_relays in (("Four usual relays", 0), ("One of them at 6 a minute", 1)):
        world, minutes = play(mean_seconds, strict_relays)
        relays = [relay for relay in world.relays.values() if relay.is_up]
        authors = [sent.author for sent in world.sent.values()]
        counts = sorted(map(authors.count, set(authors)), reverse=True)
        print(f"{title}: {minutes:.0f} minutes; events from the host and each guest: {counts}")
        offers = [times for relay in relays[strict_relays:] for times in relay.offered.values()]
        for seconds, limit in USUAL_LIMITS.items():
            most = max(busiest(times, seconds) for times in offers)
            report(f"  Most from one key to one relay in {seconds} s", most, limit, "")
        offered = sum(len(times) for relay in relays for times in relay.offered.values())
        taken = sum(len(times) for relay in relays for times in relay.taken.values())
        print(f"  Refused, and sent to another relay instead: {offered - taken} of {offered}")


if __name__ == "__main__":
    main()
