"""A seat of this version goes on after a reload, and one of any older version becomes a save."""

import json

import pytest

from king import Match
from king.play.game import Game
from kit.simulation import World
from tasks import ROOT
from tests.support.fakes import FakeStorage
from tests.support.phones import Phone, finish, wait_for

ROOM = "room:123456789012"


def sample(name):
    return (ROOT / "tests/samples" / f"{name}.json").read_text()


def test_the_frozen_sample_resumes_its_match():
    world = World()
    host = Phone(world, FakeStorage({ROOM: sample("seat-5")}), fragment="#room=123456789012")
    wait_for(world, lambda: host.table)
    assert (len(host.session.view.scores), len(host.session.view.cards)) == (1, 11)
    host.play_on()
    wait_for(world, lambda: host.find("data-action", "take-over"))
    host.click("take-over")
    assert len(finish(world, [host]).scores) == 2


@pytest.mark.parametrize("fragment", ["", "#room=123456789012"], ids=["start screen", "link"])
@pytest.mark.parametrize(
    ("name", "seat", "hands"),
    [("1", 0, 0), ("1-guest", 1, 2), ("2", 0, 1), ("3", 0, 1), ("4", 0, 0), ("4-misdeal", 1, 1)],
)
def test_an_older_seat_becomes_a_save_with_all_its_moves(name, seat, hands, fragment):
    storage = FakeStorage({ROOM: sample(f"seat-{name}")})
    if seat == 0:
        storage[f"{ROOM}:host"] = sample(f"table-{name}")
    old = json.loads(storage[ROOM])
    phone = Phone(World(), storage, fragment=fragment)
    assert "It is among your saved matches" in phone.text
    assert not [key for key in storage if key.startswith("room:")]
    (id,) = phone.app.context.saves.expired
    match = Match.from_json(storage[f"match:{id}"])
    entries = [entry for entry in old["log"].split() if not entry.startswith("deal:")]
    assert list(match.moves) == [each.partition("|")[0].removeprefix("void:") for each in entries]
    terms = old["lobby"]["terms"]
    assert (len(match.scores), match.table.game) == (
        hands,
        Game.new(terms["rules"], terms["options"]),
    )
    phone.click("saves")
    phone.click("resume")
    assert phone.session.seat == seat
    assert all(card in old["holdings"][-1] for card in phone.session.view.cards)
