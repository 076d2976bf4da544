"""Those who come to a match that has started without them."""

import pytest

from tests.support.phones import Phone, finish, table, until_turn_of, wait_for

ONE_HAND = {"hands": ["king_of_hearts"]}


def start_again_without_waiting(host, *keen):
    for phone in (*keen, host):
        phone.is_playing = False
        phone.click("rematch")
    host.world.run(1)
    if host.find("data-action", "start"):
        host.click("start")
    wait_for(host.world, lambda: host.stage in ("turn", "waiting"), 5)


def is_seated_once_admitted(phone, host):
    wait_for(host.world, lambda: host.find("data-action", "admit"), 6)
    host.click("admit")
    until_turn_of(host, [])
    return phone.sees("You can join the next match.", within=6)


def test_a_latecomer_gives_a_name_is_refused_asks_again_and_sits_down_at_the_next_hand():
    world, (host, guest) = table()
    until_turn_of(guest, [host])
    late = Phone(world, fragment=f"#room={host.code}")
    assert late.sees("The host has been asked", within=4)
    assert late.find("name", "name")
    late.set("name", "Late")
    assert host.sees("Late asks to play in place of", within=4)
    assert "Refuse" in host.text
    host.click("dismiss", host.app.notices.standing[-1].id)
    assert late.sees("The host has said no", within=3)
    world.run(60)
    assert "asks to play" not in host.text
    late.click("ask-again")
    assert host.sees("Late asks to play", within=2)
    host.click("admit")
    guest.play_on()
    assert late.sees("You sit down at the next hand.", within=6)
    assert "You sit down at the next hand." in late.heard[-1]
    assert "Late sits down at the next hand." in guest.text
    wait_for(world, lambda: late.table)
    assert (late.session.seat, late.session.view.table.hand.number) == (2, 1)
    finish(world, [host, guest, late])


@pytest.mark.parametrize("name", ["Late", "the other bot's"])
def test_the_other_bot_keeps_its_name_and_face(name):
    world, (host, guest) = table()
    *_, other_bot = before = [player.name for player in guest.session.players]
    name = other_bot if name.startswith("the") else name
    Phone(world, fragment=f"#room={host.code}", name=name)
    wait_for(world, lambda: host.find("data-action", "admit"))
    host.click("admit")
    host.play_on()
    guest.play_on()
    wait_for(world, lambda: guest.session.players[2].kind == "remote")
    names = [player.name for player in guest.session.players]
    assert (names[3], guest.session.faces[3], len({*names})) == (before[3], "", 4)


def test_a_friend_who_reads_the_review_is_told_of_the_next_match_and_can_ask_for_a_seat():
    world, (host, reader, keen) = table(3, **ONE_HAND)
    finish(world, [host, reader, keen])
    reader.click("review")
    start_again_without_waiting(host, keen)
    assert keen.session.seat == 1
    assert "The next match has begun without you." in reader.text
    assert "Review" in reader.text
    keen.play_on()
    reader.click("ask-for-seat")
    assert is_seated_once_admitted(reader, host)


def test_play_again_asks_for_a_seat_at_the_same_table_even_after_a_sleep():
    world, (host, sleeper) = table(**ONE_HAND)
    finish(world, [host, sleeper])
    sleeper.device.is_awake = False
    start_again_without_waiting(host)
    world.run(10)
    sleeper.device.wake()
    assert sleeper.sees("The next match has begun without you.", within=6)
    sleeper.click("rematch")
    assert is_seated_once_admitted(sleeper, host)
    assert sleeper.code == host.code


def test_whoever_returns_during_the_next_match_gets_the_old_result_and_can_ask_for_a_seat():
    world, (host, leaver, other) = table(3, **ONE_HAND)
    for action in ("menu", "new-match", "leave-room"):
        leaver.click(action)
    totals = finish(world, [host, other]).totals
    start_again_without_waiting(host, other)
    other.play_on()
    leaver.click("join", f"#room={host.code}")
    assert leaver.sees("This match is over", within=6)
    assert str(-min(totals)) in leaver.text
    leaver.click("ask-for-seat")
    assert is_seated_once_admitted(leaver, host)


def test_when_the_host_has_gone_after_the_match_a_guest_can_start_the_next():
    world, (host, first, second) = table(3, **ONE_HAND)
    finish(world, [host, first, second])
    host.device.is_awake = False
    for phone in (first, second):
        phone.click("rematch")
    wait_for(world, lambda: first.find("data-action", "start"), 35)
    first.click("start")
    wait_for(world, lambda: second.stage in ("turn", "waiting", "summary"), 5)
    finish(world, [first, second])


def test_someone_who_was_away_at_the_end_can_play_again_once_the_others_have_left():
    world, (host, away, other) = table(3, **ONE_HAND)
    away.device.is_awake = False
    finish(world, [host, other])
    away.device.wake()
    wait_for(world, lambda: away.stage == "result")
    for phone in (host, other):
        phone.click("new-match")
    world.run(1)
    away.click("rematch")
    wait_for(world, lambda: away.stage in ("turn", "waiting"), 5)
