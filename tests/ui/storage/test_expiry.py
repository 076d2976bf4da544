"""An online match that is left for over a day."""

import json
from functools import cache

import pytest

from tests.support.fakes import FakeStorage, Tab
from tests.support.phones import table, wait_for
from tests.support.stored import matches_in, size


@cache
def after_one_hand():
    """Return the host's and the guest's storage, the scores and the time."""
    world, phones = table()
    for phone in phones:
        phone.play_on()
    wait_for(world, lambda: all(phone.position.hands_checked for phone in phones), 2000)
    scores = phones[0].position.record.scores
    return [dict(phone.storage) for phone in phones], scores, world.time


def visit(storage, hours, action="join"):
    tab = Tab()
    tab.storage, tab.clock.time = storage, after_one_hand()[2] + hours * 60 * 60
    tab.start()
    tab.do(lambda: tab.app.perform(action))
    return tab


def seats_in(storage):
    return [name for name in storage if name.startswith("room:")]


@pytest.mark.parametrize("action", ["join", "saves"])
@pytest.mark.parametrize("who", [0, 1], ids=["host", "guest"])
def test_an_expired_match_becomes_a_save_that_can_be_played_on(who, action):
    storages, scores, _ = after_one_hand()
    storage = FakeStorage(storages[who])
    visit(storage, 23, action)
    assert storage == storages[who]
    tab = visit(storage, 25, action)
    assert ([match.scores for match in matches_in(storage)], seats_in(storage)) == ([scores], [])
    assert "It is among your saved matches" in tab.text
    tab.click("saves")
    tab.click("resume")
    tab.play(60)
    assert (tab.session.stage, tab.match.scores[:1]) == ("result", scores)


def test_the_seat_stays_for_as_long_as_its_save_cannot_be_written():
    storage = FakeStorage(after_one_hand()[0][1])
    storage.capacity = size(storage)
    visit(storage, 25)
    assert (len(seats_in(storage)), matches_in(storage)) == (1, [])
    storage.capacity = None
    visit(storage, 26)
    assert (seats_in(storage), len(matches_in(storage))) == ([], 1)


def test_the_seat_of_a_newer_release_never_expires():
    storage = FakeStorage(after_one_hand()[0][1])
    (name,) = seats_in(storage)
    newer = storage[name] = json.dumps(json.loads(storage[name]) | {"version": 99})
    visit(storage, 25)
    assert storage[name] == newer
