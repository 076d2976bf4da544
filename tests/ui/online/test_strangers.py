from collections import Counter

import pytest

from kit.simulated_relay import Weather
from kit.simulation import World
from tests.support.phones import Phone, finish, plaintext, wait_for
from ui.online.protocol.search import destination


def seeker(world, rules="italian", **settings):
    phone = Phone(world, **settings)
    phone.click("find")
    if rules != "italian":
        wait_for(world, lambda: phone.seated)
        phone.set("rules", rules)
    return phone


def tables(phones):
    return sorted(Counter(phone.code for phone in phones if phone.table).values())


@pytest.mark.slow
@pytest.mark.parametrize("loss", [0, 0.3])
@pytest.mark.parametrize("seed", range(5))
def test_eight_seekers_arriving_together_form_two_full_tables(seed, loss):
    world = World(seed=seed, weather=Weather(loss, 0.1, 1))
    phones = [seeker(world) for _ in range(8)]
    wait_for(world, lambda: tables(phones) == [4, 4], 150 if loss else 15)


@pytest.mark.parametrize(
    ("seated", "moves"),
    [
        ([1, 1, 1, 1, 1, 1, 1, 1], [None, None, 0, 0, 0, 1, 1, 1]),
        ([2, 3, 3], [1, None, None]),
        ([3, 3], [None, 0]),
        ([3, 1, 1], [None, 0, None]),
    ],
)
def test_the_fullest_tables_stay_and_no_seat_is_asked_for_twice(seated, moves):
    heard = {str(key): count for key, count in enumerate(seated)}
    assert [destination(key, heard) for key in heard] == [m if m is None else str(m) for m in moves]


@pytest.mark.slow
def test_only_seekers_of_the_same_game_meet_and_no_typed_name_travels():
    world = World()
    alone = seeker(world, "turkish")
    phones = [seeker(world, "turkish-quick", name="Secret", king_at=10) for _ in range(4)]
    wait_for(world, lambda: tables(phones) == [4], 30)
    assert not alone.table
    assert not any("Secret" in plaintext(sent) for sent in world.sent.values())
    assert len({player.name for player in phones[0].session.players}) == 4
    assert finish(world, phones).view(0).options["king_at"] == 0


def test_a_lone_seeker_is_told_so_and_offered_bots_after_a_minute():
    phone = seeker(world := World())
    world.run(55)
    assert not phone.find("data-action", "start")
    assert phone.sees("Nobody else is looking", within=7)
    phone.click("start")
    wait_for(world, lambda: phone.table, 2)
    assert [player.kind for player in phone.session.players] == ["person", "bot", "bot", "bot"]


@pytest.mark.parametrize("who", [0, 1])
@pytest.mark.parametrize("agrees", [True, False])
def test_when_one_seeker_takes_the_bots_the_other_agrees_or_keeps_seeking(seekers, who, agrees):
    world, phones = seekers(2)
    keen, other = phones[who], phones[1 - who]
    assert "Nobody else" not in keen.text
    keen.click("start")
    assert other.sees("Ready to start with bots", within=2)
    assert "Ready to start with bots" in other.heard[-1]
    if agrees:
        other.click("start")
    world.run(2 if agrees else 25)
    assert (tables(phones), bool(keen.table)) == ([1 + agrees], True)
    assert agrees or other.find("data-seated", "1")


def test_seekers_regroup_after_a_reload_and_after_their_host_vanishes():
    world = World()
    phones = [seeker(world) for _ in range(3)]
    wait_for(world, lambda: all(phone.seated == 3 for phone in phones))
    phones.sort(key=lambda phone: phone.room.is_host)
    phones.pop().device.is_awake = False
    phones = [phones[0].reloaded(), phones[1], seeker(world), seeker(world)]
    wait_for(world, lambda: tables(phones) == [4], 70)
