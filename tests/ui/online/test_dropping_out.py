import json

import pytest

from kit.simulation import World
from tests.support.phones import (
    Phone,
    finish,
    inject,
    lobby,
    messages_from,
    table,
    until_turn_of,
    wait_for,
)
from ui.online.protocol.messages import VERSION

ONE_HAND = {"hands": ["no_tricks"]}


@pytest.mark.slow
@pytest.mark.parametrize("who", [0, 1], ids=["host", "guest"])
@pytest.mark.parametrize("mishap", ["reload", "is_awake", "is_online"])
def test_whoever_drops_out_returns_to_the_same_seat_and_cards(who, mishap):
    world, phones = table(3)
    until_turn_of(phones[who], phones[:who] + phones[who + 1 :])
    view = phones[who].session.view
    if mishap == "reload":
        phones[who] = phones[who].reloaded()
        wait_for(world, lambda: phones[who].stage == "turn", 2)
    else:
        setattr(phones[who].device, mishap, False)
        world.run(25)
        phones[who].device.is_online = True
        phones[who].device.wake()
    assert phones[who].session.view == view
    finish(world, phones)
    assert not any("bot" in said for phone in phones for said in phone.heard)


@pytest.mark.parametrize("mishap", ["is_awake", "is_online"])
def test_a_table_of_two_waits_for_whoever_is_silent(mishap):
    world, (host, guest) = table(**ONE_HAND)
    until_turn_of(host, [guest])
    log = list(guest.log)
    setattr(host.device, mishap, False)
    assert guest.sees("No answer from Host", within=32)
    world.run(150)
    host.device.is_online = True
    host.device.wake()
    wait_for(world, lambda: not guest.app.notices.standing, 15)
    assert guest.log == host.log == log
    finish(world, [host, guest])


@pytest.mark.parametrize(("assist", "seconds"), [("off", 45), ("on", 90)])
def test_a_bot_moves_when_the_visible_timer_runs_out(assist, seconds):
    world, (host, guest) = table(**ONE_HAND)
    guest.set("assist", assist)
    until_turn_of(guest, [host])
    cards = guest.session.view.cards
    assert guest.sees("0:20", within=seconds - 18)
    assert host.find("role", "timer")
    world.run(18)
    assert guest.session.view.cards == cards
    assert "Time is running out for your move." in guest.heard
    assert guest.sees("Your time ran out", within=4)
    assert len(guest.session.view.cards) == 12


def test_after_two_timeouts_a_bot_keeps_the_seat_until_the_player_is_back():
    world, (host, guest) = table(**ONE_HAND)
    host.play_on()
    assert host.sees("Bot for Guest 1", within=95)
    assert guest.sees("A bot is playing for you.", within=1)
    guest.click("come-back")
    until_turn_of(guest, [host])
    assert "Guest 1 is back." in " ".join(host.heard)
    finish(world, [host, guest])


@pytest.mark.slow
def test_with_no_timer_a_slow_guest_is_waited_for_but_not_an_absent_one():
    world, (host, guest, other) = table(3, timed=False, **ONE_HAND)
    until_turn_of(guest, [host, other])
    world.run(200)
    assert (guest.stage, len(guest.session.view.cards)) == ("turn", 13)
    assert not guest.find("role", "timer")
    guest.device.is_awake = False
    assert host.sees("Bot for Guest 1", within=62)
    guest.device.wake()
    finish(world, [host, guest, other])


def test_a_guest_who_leaves_can_return_much_later_and_catch_up():
    world, (host, guest) = table(rules="turkish-quick")
    guest.click("menu")
    guest.click("new-match")
    guest.click("leave-room")
    host.play_on()
    wait_for(world, lambda: len(host.log) > 300, 600)
    host.is_playing = False
    guest.click("join", f"#room={host.code}")
    assert guest.sees("You sit down at the next hand.", within=10)
    wait_for(world, lambda: guest.log == host.log, 5)
    host.play_on()
    wait_for(world, lambda: guest.table)
    assert "Bot for" not in host.text
    finish(world, [host, guest])


def test_bots_do_not_play_on_with_nobody_watching():
    world, phones = table(**ONE_HAND)
    world.run(400)
    assert len(phones[0].log) < 20


def test_a_second_tab_takes_the_seat_and_the_first_can_take_it_back():
    world, (host, guest) = table()
    tab = Phone(world, guest.storage, guest.device.locks, f"#room={guest.code}")
    assert guest.sees("open in another tab", within=1)
    wait_for(world, lambda: tab.table)
    guest.click("reconnect")
    assert tab.sees("open in another tab", within=1)
    tab.click("new-match")
    finish(world, [host, guest])


def test_a_wrong_code_a_full_table_and_a_started_one_each_say_so():
    world, phones = lobby(4)
    typist = Phone(world)
    typist.do(lambda: typist.app.perform("join", "0000 0000 0000"))
    assert typist.sees("No table answers", within=8)
    fifth = Phone(world, fragment=f"#room={phones[0].code}")
    assert fifth.sees("This table is full", within=4)
    phones[3].click("new-match")
    assert fifth.sees("Waiting for the host", within=5)
    phones[0].click("start")
    late = Phone(world, fragment=f"#room={phones[0].code}")
    assert late.sees("There is no seat for you", within=4)
    assert late.find("data-action", "host")


@pytest.mark.parametrize("mishap", ["is_awake", "is_online"])
def test_a_friend_who_comes_while_the_host_is_elsewhere_is_seated_later(mishap):
    world, (host,) = lobby(1)
    setattr(host.device, mishap, False)
    guest = Phone(world, fragment=f"#room={host.code}")
    assert guest.sees("The host is away", within=10)
    world.run(50)
    host.device.is_online = True
    host.device.wake()
    wait_for(world, lambda: guest.seated == 2, 25)


@pytest.mark.parametrize("away", [2, 100])
def test_a_friend_in_another_app_keeps_their_seat_and_does_not_hold_up_the_start(away):
    world, (host, guest) = lobby()
    guest.device.is_awake = False
    world.run(away)
    assert (host.seated, "Away" in host.text) == (2, away > 45)
    host.click("start")
    wait_for(world, lambda: host.table, 8)
    guest.device.wake()
    assert guest.sees("You sit down at the next hand.", within=8)
    finish(world, [host, guest])
    assert "found fair: 1 of 2" in guest.text


def test_the_host_can_free_the_seat_of_someone_who_stays_away():
    world, (host, guest) = lobby()
    guest.device.is_awake = False
    world.run(50)
    host.click("unseat")
    assert host.seated == 1


@pytest.mark.parametrize(("step", "text"), [(1, "You need to update"), (-1, "host needs to")])
def test_another_version_says_who_must_update(step, text):
    world = World()
    guest = Phone(world, fragment="#room=000000000000")
    wait_for(world, lambda: world.sent)
    inject(world, "host", json.dumps({"format": "whatever", "version": VERSION + step}))
    assert guest.sees(text, within=1)


@pytest.mark.parametrize("stage", [lobby, table])
def test_a_host_answers_a_hello_of_an_older_version_and_gives_it_no_seat(stage):
    world, (host, _) = stage()
    world.run(3)
    before = len(messages_from(world, host.key))
    inject(world, "guest", json.dumps({"format": "hello", "version": 2}))
    world.run(0.5)
    (answer,) = messages_from(world, host.key)[before:]
    assert len(getattr(answer, "lobby", answer).seated) == 2


@pytest.mark.parametrize("action", ["host", "find"])
def test_no_reachable_relay_is_reported_until_one_comes_up(action):
    phone = Phone(world := World())
    for relay in world.relays.values():
        relay.is_up = False
    phone.click(action)
    assert phone.sees("No relay can be reached", within=11)
    relay.is_up = True
    wait_for(world, lambda: phone.seated, 8)


@pytest.mark.parametrize(
    ("listing", "text"),
    [("[]", "Online play is off"), ("<html>", "not a JSON list"), ('["x.org"]', "unlike 'x.org'")],
)
def test_the_sites_list_is_judged_and_the_players_own_replaces_it(listing, text):
    phone = Phone(world := World())
    phone.device.listing = listing
    phone.click("host")
    assert phone.sees(text, within=1)
    phone.set("relays", next(iter(world.relays)))
    assert phone.sees("Your table", within=1)


def test_full_storage_is_reported_and_play_goes_on():
    world, (host, guest) = table(**ONE_HAND)
    host.storage.full = True
    host.play_on()
    guest.play_on()
    assert host.sees("Not saving", within=5)
    wait_for(world, lambda: guest.session.save)


def test_a_damaged_record_goes_and_a_newer_one_is_left_alone():
    _, (_host, guest) = table()
    name = f"room:{guest.code}"
    newer = guest.storage[name] = json.dumps(guest.record() | {"version": 99})
    guest.storage["room:broken"] = "{"
    guest = guest.reloaded()
    assert guest.sees("You need to update", within=2)
    assert (guest.storage[name], "room:broken" in guest.storage) == (newer, False)


def test_a_player_whose_storage_has_failed_is_heard_at_once_after_a_reload():
    world, (host, guest) = table(**ONE_HAND)
    guest.storage.full = True
    host.play_on()
    guest.play_on()
    wait_for(world, lambda: len(host.log) > 20)
    guest.storage.full = False
    guest = guest.reloaded()
    wait_for(world, lambda: len(host.log) > 30, 15)
