"""Four players behind one IP address play a long match: the real protocol, in simulated time."""

from random import Random

from king.play.game import Game
from kit.simulated_relay import NOSTREAM
from kit.simulation import Device, World
from ui.online.protocol import duties
from ui.online.protocol.client import Client
from ui.online.protocol.events import MakeMove, SawHand, Start
from ui.online.protocol.messages import TableSetup
from ui.online.protocol.room import Room

MEAN_SECONDS = 4
MINUTE, HOUR = 60, 3600
RELAYS: dict[str, tuple[int, dict[str, object], int]] = {
    "nostream's limits, two relays down": (4, {"limits": NOSTREAM}, 0),
    "noteguard at 8 a minute": (6, {"posts_per_minute": 8}, 0),
    "noteguard, and two relays drop all": (6, {"posts_per_minute": 8}, 2),
}
"""Each case has the relays that are up (of six), their limit, and how many drop all events."""


class Person:
    """Most moves are quick, and a few take long enough for the others to ask after the host."""

    def __init__(self, device: Device, client: Client) -> None:
        self._device, self.client = device, client
        self._random = Random(device.new_secret())
        self._thinking_at = ""
        self._is_late = False
        self.times_late = 0
        device.after_step = self._look

    def _look(self) -> None:
        match = self.client.room.match
        is_late = bool(match and (match.activity.timeouts or not match.is_present))
        self.times_late += is_late and not self._is_late
        self._is_late = is_late
        if match and match.position.head != self._thinking_at and self._may_move():
            self._thinking_at = match.position.head
            self._device.after(min(40, self._random.expovariate(1 / MEAN_SECONDS)), self._move)

    def _may_move(self) -> bool:
        match = self.client.room.match
        return bool(match and duties.may_move(match, self._device.now()))

    def _move(self) -> None:
        room, self._thinking_at = self.client.room, ""
        if room.match and self._may_move():
            view = duties.view_on_turn(room.match)
            room.handle(SawHand(view.table.hand.number))
            room.handle(MakeMove(self._random.choice(view.legal_moves())))


def play(title: str, up: int, limit: dict[str, object], swallowing: int) -> None:
    world = World(relays=6, address="home")
    for number, relay in enumerate(world.relays.values()):
        vars(relay).update(limit, is_up=number < up, swallows=number < swallowing)
    people: list[Person] = []
    for _ in range(4):
        services = (device := world.device()).services()
        setup = TableSetup.of(Game.new("turkish"), "casual")
        room = Room(services, people[0].client.room.code) if people else Room.new(services, setup)
        people.append(Person(device, Client(services, room)))
        world.run(10)
    rooms, began = [person.client.room for person in people], world.time
    rooms[0].handle(Start())
    assert world.run(6 * HOUR, lambda: all(room.match and not room.is_in_play for room in rooms))
    (match,) = {room.match.position.record for room in rooms if room.match}
    assert match
    offered = sum(len(relay.offered["home"]) for relay in world.relays.values())
    taken = sum(len(relay.taken["home"]) for relay in world.relays.values())
    minutes, late = (world.time - began) / MINUTE, sum(each.times_late for each in people)
    print(f"{title}: {len(match.moves)} moves in {minutes:.0f} minutes; {len(world.sent)} events")
    print(f"  A bot stood in for someone {late} times; {offered - taken} of {offered} were refused")


def main() -> None:
    for title, relays in RELAYS.items():
        play(title, *relays)


if __name__ == "__main__":
    main()
