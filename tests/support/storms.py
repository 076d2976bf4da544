"""Whole online matches in which everything goes wrong, each from a seed, and what must still hold.

``python -m tests.support.storms 1000`` plays so many. The players have the protocol and no page.
"""

import json
import sys
from collections import Counter
from functools import partial
from random import Random

from king import Match
from king.play.game import Game
from kit.simulated_relay import Weather
from kit.simulation import World
from tests.support.fakes import FakeStorage
from tests.support.searching import Search
from ui.online.match.position import Phase
from ui.online.match.statements import Vote
from ui.online.protocol import duties, presence
from ui.online.protocol.client import Client
from ui.online.protocol.events import ComeBack, GoOn, MakeClaim, MakeMove, SawHand, Start
from ui.online.protocol.messages import TableSetup
from ui.online.protocol.room import Room

MISHAPS = ("lost", "lost", "host lost", "leaves", "frozen", "frozen", "reload", "split", "deaf")


class Player:
    def __init__(self, storm, code=None):
        self.storm, self.storage = storm, FakeStorage()
        self.skew = storm.random.choice([0, 0, -400, 25, 4000])
        self.is_lost = False
        self._search = Search(storm.root_of)
        self.open(code)

    def open(self, code):
        self.device = device = self.storm.world.device()
        device.skew, device.after_step = self.skew, self._look
        services = device.services(self.storage)
        self.room = Room(services, code) if code else Room.new(services, self.storm.setup)
        self.client, self._plan = Client(services, self.room), None
        self.room.receive = self._receive

    def reload(self):
        self.device.is_awake, relay = False, self.device.only_relay
        self.open(self.room.code)
        self.device.only_relay = relay

    @property
    def match(self):
        return self.room.match

    @property
    def is_over(self):
        return self.match and self.match.position.phase == Phase.OVER

    def _receive(self, key, message):
        is_shown = Room.receive(self.room, key, message)
        if self.match:
            self._search.check(self.client, self.storage, self.match)
            self.storm.tally["searches"] += 1
        return is_shown

    def _look(self):
        match, now = self.match, self.device.now()
        if not self.room.is_in_play or self._plan:
            return
        if presence.holding_up(match, now) and not match.next_entry.goes_on:
            self._soon(self.storm.random.choice([0, 0, 1, 8]), partial(self.room.handle, GoOn()))
        elif match.activity.timeouts:
            self._soon(5, partial(self.room.handle, ComeBack()))
        elif duties.may_move(match, now):
            self._soon(0.3, self._move)

    def _soon(self, seconds, act):
        def go():
            self._plan = None
            act()

        self._plan = self.device.after(seconds, go)

    def _move(self):
        """Now and then claim the last two tricks, whether or not the claim holds."""
        match, random = self.match, self.storm.random
        if duties.may_move(match, self.device.now()):
            view = duties.view_on_turn(match)
            self.room.handle(SawHand(view.table.hand.number))
            is_claim = view.holding.bit_count() == 2 and random.random() < 0.2
            self.room.handle(
                MakeClaim() if is_claim else MakeMove(random.choice(view.legal_moves()))
            )


class Storm:
    def __init__(self, seed):
        self.random = random = Random(seed)
        weather = Weather(*map(random.choice, ([0, 0.1, 0.3], [0, 0.3], [0, 1, 4])))
        self.world = World(seed=seed, weather=weather)
        self.setup = TableSetup.of(_some_game(random), "beginner", timed=random.random() < 0.8)
        self.tally = Counter([self.setup.rules])
        self.players = [Player(self)]
        code = self.players[0].room.code
        self.players += [Player(self, code) for _ in range(random.randint(1, 3))]
        self._healed_at = 0

    def play(self):
        """Play the match, and return a count of what happened."""
        world, first = self.world, self.players[0]
        self._until(lambda: all(player.room.lobby for player in self.players))
        first.device.step(partial(first.room.handle, Start()))
        self._until(lambda: all(player.match for player in self.players))
        game = self.setup.game
        length = len(game.schedule) * game.pack.bit_count()
        for moment in sorted(self.random.sample(range(length), self.random.randint(1, 3))):
            assert world.run(3000, partial(self._has_reached, moment)), self.describe()
            self._strike(self.random.choice(MISHAPS))
            world.run(self.random.choice([0, 0, 35]))
        world.run(max(0, self._healed_at - world.time))
        self._until(self._is_settled)
        self._judge()
        return self.tally

    @property
    def present(self):
        return [player for player in self.players if not player.is_lost]

    def root_of(self, key):
        """Return a player's root of secrets, or None until they have heard of the match."""
        records = (json.loads(text) for player in self.players for text in player.storage.values())
        public_key = self.players[0].device.public_key
        return next((r["root"] for r in records if public_key(r["private_key"]) == key), "") or None

    def _until(self, condition):
        assert any(self.world.run(2) or condition() for _ in range(2000)), self.describe()

    def describe(self):
        return [
            (p.is_lost, p.match.log.length, p.match.position.phase.value, p.match.position.present)
            for p in self.players
            if p.match
        ]

    def _has_reached(self, moment):
        return any(p.is_over or (p.match and p.match.log.length > moment) for p in self.present)

    def _later(self, act):
        seconds = self.random.choice([8, 25, 45, 70, 150])
        self._healed_at = max(self._healed_at, self.world.time + seconds + 1)
        self.world.after(seconds, act)

    def _strike(self, mishap):
        awake = [p for p in self.present if p.device.is_awake and p.room.is_in_play]
        is_final = mishap in ("lost", "host lost", "leaves")
        if not awake or (is_final and len(self.present) == 1):
            return
        self.tally[mishap] += 1
        victim = awake[0] if mishap == "host lost" else self.random.choice(awake)
        if mishap == "leaves":
            victim.device.step(victim.client.leave)
        if is_final:
            victim.is_lost, victim.device.is_awake = True, False
        elif mishap == "frozen":
            victim.device.is_awake = False
            self._later(victim.device.wake)
        elif mishap == "reload":
            victim.reload()
        elif mishap == "split":
            for player in self.players:
                player.device.only_relay = self.random.choice(list(self.world.relays.values()))
            self._later(self._heal)
        else:
            self._deafen(victim.room)

    def _heal(self):
        for player in self.players:
            player.device.only_relay = None

    def _deafen(self, room):
        """The browser is heard, but hears nobody, and so calls the others silent."""
        room.wants = lambda key, message: False
        self._later(lambda: vars(room).pop("wants", None))

    def _is_settled(self):
        players = self.present
        return (
            all(p.is_over for p in players) and len({p.match.position.head for p in players}) == 1
        )

    def _judge(self):
        (record,) = {player.match.position.record for player in self.present}
        assert Match.from_json(record.to_json()).scores == record.scores
        log = self.present[0].match.log
        assert not any(person.offence for person in log.position.people.values())
        for before, entry, after in zip(
            log.positions, log.entries, log.positions[1:], strict=False
        ):
            if isinstance(entry[0].statement, Vote):
                self.tally[outcome := _outcome_of_vote(before, after)] += 1
                assert outcome == "votes that keep all cards" or not _can_keep_cards(before, after)
            elif before.phase == Phase.CHECKING and before.deal.ending in ("played", "claimed"):
                assert after.record.scores == before.deal.table.scores
                self.tally[f"hands {before.deal.ending}"] += 1
            assert not (after.deal and after.deal.ending == "challenged")


def _can_keep_cards(before, after):
    """Two of those who were dealt cards remain, and have seen no seat but those that they play."""
    deal = before.deal
    stayers = [person for person in after.present if deal and deal.seen[person]]
    return len(stayers) > 1 and all(deal.seen[each] == {*deal.played_by(each)} for each in stayers)


def _outcome_of_vote(before, after):
    if before.deal and not after.deal:
        return "votes that deal again"
    is_afresh = after.deal and after.deal.dealt_afresh_at == after.head
    return "votes to go on alone" if is_afresh else "votes that keep all cards"


def _some_game(random):
    """Return a game of two hands, since the mishaps are what matters. Turkish King stays longer."""
    if random.random() < 0.04:
        return Game.new("turkish-quick", {"misdeals": True, "two_of_diamonds_chooses": True})
    rules = random.choice(["italian", "portuguese", "russian"])
    hands = Game.new(rules).options["hands"]
    options = {"hands": [hands[n] for n in sorted(random.sample(range(len(hands)), 2))]}
    if rules == "italian":
        options |= {"domino_seven_of_diamonds": True, "domino_redeal": True}
    return Game.new(rules, options)


def survive(seed):
    return Storm(seed).play()


def main(count, first=0):
    tally, failed = Counter(), []
    for seed in range(first, first + count):
        try:
            tally += survive(seed)
        except Exception as error:
            failed.append(seed)
            print(f"Seed {seed}: {error!r}", flush=True)
        if (seed + 1) % 50 == 0:
            print(f"{seed + 1 - first} played", flush=True)
    print(f"{count - len(failed)} of {count} matches passed:", dict(sorted(tally.items())))
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
