"""Whole pages, each on a simulated device, used through what their screens offer."""

import json

from king import Match
from king.cards import cards_in
from king.i18n import use_language
from kit.simulation import World
from tests.support.fakes import FakeStorage, FakeWindow, Tab
from ui.online.match.statements import Play
from ui.online.protocol import states
from ui.online.protocol.messages import decode, encode
from ui.online.sealing import secret
from ui.online.transport.relay import KIND

SHORT = {"hands": ["king_of_hearts", "declaration_1"]}


class Phone(Tab):
    def __init__(self, world, storage=None, locks=None, fragment="", **settings):
        self.world, self.device = world, world.device(locks)
        self.storage = FakeStorage() if storage is None else storage
        if storage is None:
            stored = {"format": "king-settings", "version": 1, "introduced": []}
            values = {"speed": "instant"} | settings
            self.storage["settings"] = json.dumps(stored | {"values": values})
        self.clock, self.window = self.device, FakeWindow()
        self.window.network = lambda: self.device
        self.device.step = self.do
        self.is_playing = False
        self.start()
        self.do(lambda: self.app.follow_fragment(fragment))

    def do(self, step):
        use_language(self.app.context.preferences.language)
        super().do(step)
        if self.is_playing and self.stage in ("turn", "trick", "summary"):
            self.device.after(0.5, self._take_a_step)

    def play_on(self):
        self.is_playing = True
        self.do(lambda: None)

    def choose(self, view):
        return view.legal_moves()[-1]

    def _take_a_step(self):
        if self.is_playing and self.stage == "turn" and (move := self.choose(self.session.view)):
            self.app.activate(move, "mouse")
        elif self.is_playing and self.table:
            self.table.proceed()

    def reloaded(self):
        self.device.is_awake = False
        phone = Phone(self.world, self.storage, fragment=f"#room={self.device.room}")
        phone.is_playing = self.is_playing
        return phone

    @property
    def text(self):
        use_language(self.app.context.preferences.language)
        return super().text

    @property
    def stage(self):
        return self.session.stage if self.table else None

    @property
    def seated(self):
        return next((int(found["data-seated"]) for found in self.find("data-seated")), 0)

    @property
    def code(self):
        return self.device.room

    @property
    def room(self):
        return self.app.navigation.feature._room

    @property
    def position(self):
        return self.room.match.position

    @property
    def log(self):
        """Return the moves in the log of the match."""
        said = (entry[0].statement for entry in self.room.match.log.entries)
        return [each.move for each in said if isinstance(each, Play)]

    def record(self):
        return json.loads(self.storage[f"room:{self.code}"])

    @property
    def key(self):
        return self.device.public_key(self.record()["private_key"])

    def sees(self, text, within):
        return any(self.world.run(0.5) or text in self.text for _ in range(2 * within))


def wait_for(world, condition, seconds=60):
    """Wait for the condition, and check it twice in each simulated second."""
    assert any(world.run(0.5) or condition() for _ in range(2 * seconds))


def lobby(people=2, world=None, rules="italian", **settings):
    world = world or World()
    host = Phone(world, **(SHORT | {"name": "Host"} | settings))
    host.click("host")
    wait_for(world, lambda: host.seated)
    host.set("rules", rules)
    phones = [host]
    while len(phones) < people:
        phones.append(Phone(world, fragment=f"#room={host.code}", name=f"Guest {len(phones)}"))
        wait_for(world, lambda: phones[-1].seated, 600)
    wait_for(world, lambda: all(phone.seated == people for phone in phones), 600)
    return world, phones


def table(people=2, world=None, timed=True, **settings):
    world, phones = lobby(people, world, **settings)
    phones[0].set("timed", "on", timed)
    phones[0].click("start")
    wait_for(world, lambda: all(phone.table for phone in phones))
    return world, phones


def until_turn_of(phone, others):
    for other in others:
        other.play_on()
    wait_for(phone.world, lambda: phone.stage == "turn")


def finish(world, phones):
    """Finish the match, and return the one record that they have all stored."""
    for phone in phones:
        phone.play_on()
    wait_for(world, lambda: all(phone.stage == "result" for phone in phones), 20_000)
    (match,) = {
        Match.from_json(phone.storage[f"match:{phone.session.save.id}"]) for phone in phones
    }
    assert {phone.session.view.scores for phone in phones} == {match.scores}
    return match


def plaintext(sent):
    return sent.content[64:]


def messages_from(world, key):
    return [decode(plaintext(each)).message for each in world.sent.values() if each.author == key]


def inject(world, private_key, text):
    """Say something at the first table of this world, as anyone who has its code could."""
    first, device = next(iter(world.sent.values())), world.device()
    event = json.loads(
        device.sign(private_key, KIND, first.topic, first.content[:64] + text, world.time)
    )
    next(iter(world.relays.values())).broadcast(event)
    return event


def say_as(phone, message, ahead=0):
    """Send a message with a phone's key, numbered so far ahead of the phone's own next one."""
    number = int(phone.device.now() * 1000) + ahead
    text = message if isinstance(message, str) else encode(number, message)
    return inject(phone.world, phone.record()["private_key"], text)


def last_sent(phone, kind):
    return [each for each in messages_from(phone.world, phone.key) if isinstance(each, kind)][-1]


def stack(monkeypatch, *deals):
    """Make the shuffles give these deals in turn, and the last of them from then on."""
    first_secrets = {}

    def secret_for(root, deal_id, genuine=states.secret_for):
        first_secrets.setdefault(deal_id, genuine(root, deal_id))
        return genuine(root, deal_id)

    def reordered(given, pack):
        if given not in (firsts := [*first_secrets.values()]):
            return list(pack)
        deal = deals[min(firsts.index(given), len(deals) - 1)]
        unshuffled = cards_in(sum(deal))
        return [pack[unshuffled.index(card)] for holding in deal for card in cards_in(holding)]

    monkeypatch.setattr(states, "secret_for", secret_for)
    monkeypatch.setattr(secret, "reordered", reordered)


def in_mid_hand(people, **game):
    """Return a table that has stopped after some tricks of its first hand."""
    world, phones = table(people, **({"hands": ["no_tricks"]} | game))
    for phone in phones:
        phone.play_on()
    wait_for(world, lambda: len(phones[0].log) > 13)
    for phone in phones:
        phone.is_playing = False
    world.run(2)
    return world, phones
