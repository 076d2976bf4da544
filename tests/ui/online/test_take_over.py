"""A table that outlives its host, as its players see it."""

import pytest

from king import Match
from tests.support.phones import Phone, finish, table, wait_for

ONE_HAND = {"hands": ["no_tricks"]}


def in_mid_hand(people, **game):
    world, phones = table(people, **(ONE_HAND | game))
    for phone in phones:
        phone.play_on()
    wait_for(world, lambda: len(phones[0].log) > 14)
    for phone in phones:
        phone.is_playing = False
    world.run(2)
    return world, phones


def lose(host, guests):
    """Returns once each guest has been offered the table."""
    host.device.is_awake = False
    host.world.run(17)
    assert not any(guest.find("data-action", "take-over") for guest in guests)
    host.world.run(15)
    assert all(guest.find("data-action", "take-over") for guest in guests)


def hosts(phones):
    return [phone for phone in phones if f"room:{phone.code}:host" in phone.storage]


def held(phone):
    return phone.session.seat, phone.session.view.cards, phone.session.view.scores


def test_two_guests_press_at_once_and_keep_their_cards_and_the_old_host_returns_as_a_guest():
    world, (host, *guests) = in_mid_hand(3)
    before, own = list(map(held, guests)), held(host)
    lose(host, guests)
    for guest in reversed(guests):
        guest.click("take-over")
    assert guests[1].sees("Guest 1 is the host now, so their browser knows every card.", within=2)
    assert hosts(guests) == guests[:1]
    assert [held(guest)[0] for guest in guests] == [1, 2]
    assert [guest.session.seat_log.holdings for guest in guests] == [
        guest.record()["holdings"] for guest in guests
    ]
    assert list(map(held, guests)) == before
    host.device.wake()
    assert host.sees("Your cards were dealt again", within=10)
    assert (hosts([host, *guests]), held(host) != own) == (guests[:1], True)
    finish(world, [host, *guests])
    assert "found fair: 0 of 1" in host.text


def test_with_no_bot_nothing_is_dealt_again_and_a_second_host_can_be_lost_too():
    world, (host, second, *rest) = in_mid_hand(4, hands=["no_tricks", "king_of_hearts"])
    (deal,) = host.record(":host")["hidden"]
    lose(host, [second, *rest])
    second.click("take-over")
    world.run(2)
    assert second.record(":host")["hidden"] == [deal]
    before = list(map(held, rest))
    lose(second, rest)
    rest[1].click("menu")
    rest[1].click("take-over")
    wait_for(world, lambda: hosts(rest) == rest[1:] and rest[0].record()["log_term"] > 3, 5)
    assert all({*held(p)[1]} == {*was[1]} for p, was in zip(rest, before, strict=True))
    finish(world, rest)
    assert "found fair: 1 of 2" in rest[0].text


def test_a_host_who_leaves_hands_over_at_once_and_can_return():
    world, (host, guest) = in_mid_hand(2)
    before = held(guest)
    host.click("menu")
    host.click("new-match")
    host.click("leave-room")
    assert guest.sees("You are the host now", within=2)
    assert held(guest) == before
    assert "Host has left the match" in guest.text
    assert "Host has left the match" in " ".join(guest.heard)
    host.click("join", f"#room={guest.code}")
    wait_for(world, lambda: host.table, 5)
    finish(world, [host, guest])


def test_a_guest_who_alone_cannot_hear_the_host_gets_neither_the_table_nor_a_card():
    world, (host, deaf, other) = in_mid_hand(3, timed=False)
    host.device.only_relay, deaf.device.only_relay = world.relays.values()
    assert deaf.sees("The host is not answering", within=45)
    deaf.click("take-over")
    assert deaf.sees("The others still hear the host", within=3)
    world.run(30)
    assert hosts([host, deaf, other]) == [host]


def test_a_guest_who_went_on_alone_gives_way_to_a_host_whom_the_others_still_follow():
    world, (host, alone, other) = in_mid_hand(3, timed=False)
    host.device.only_relay, alone.device.only_relay = world.relays.values()
    other.device.only_relay = host.device.only_relay
    assert alone.sees("The host is not answering", within=45)
    alone.click("take-over")
    assert alone.sees("You are the host now", within=12)
    holdings = other.record()["holdings"]
    for phone in (host, alone, other):
        phone.device.only_relay = None
    wait_for(world, lambda: hosts([host, alone, other]) == [host], 120)
    assert other.record()["holdings"] == holdings
    finish(world, [host, alone, other])


def test_a_guest_who_is_offline_is_not_offered_the_table():
    world, (_, guest) = in_mid_hand(2)
    guest.device.is_online = False
    world.run(60)
    assert "No relay can be reached" in guest.text
    assert not guest.find("data-action", "take-over")


def test_among_strangers_someone_takes_over_unasked(seekers):
    world, phones = seekers(2)
    for phone in phones:
        phone.click("start")
    wait_for(world, lambda: all(phone.table for phone in phones), 2)
    (host,) = hosts(phones)
    host.device.is_awake = False
    phones.remove(host)
    world.run(55)
    assert not hosts(phones)
    assert phones[0].sees("You are the host now", within=8)


def test_leaving_and_ending_stay_within_reach_and_the_scores_are_kept():
    world, (host, guest) = table(hands=["king_of_hearts", "no_tricks"])
    host.play_on()
    guest.play_on()
    wait_for(world, lambda: guest.session.view.scores)
    guest.is_playing = False
    lose(host, [guest])
    scores, cards = guest.session.view.scores, guest.session.seat_log.views[-1].cards
    guest.click("dismiss", "online host_away")
    guest.click("menu")
    offered = {control["data-action"] for control in guest.within_reach("data-action")}
    assert {"take-over", "give-up", "new-match"} <= offered
    guest.click("give-up")
    assert "The scores so far" in guest.text
    guest.click("resume")
    assert (guest.match.scores, guest.match.view(1).cards) == (scores, cards)
    assert Match.from_json(guest.storage[f"match:{guest.session.save.id}"]).scores == scores


@pytest.mark.parametrize("is_offline", [False, True])
def test_a_guest_is_told_with_the_scores_that_the_host_has_ended_the_match(is_offline):
    world, (host, guest) = table(hands=["king_of_hearts", "no_tricks"], timed=False)
    guest.device.is_online = not is_offline
    host.play_on()
    guest.play_on()
    wait_for(world, lambda: host.session.view.scores, 200)
    totals = host.session.view.table.totals
    for action in ("menu", "new-match", "give-up"):
        host.click(action)
    world.run(400 * is_offline)
    guest.device.is_online = True
    assert guest.sees("The host has ended the match", within=8)
    assert str(-min(totals)) in guest.text
    guest.click("leave-room")
    assert not any(name.startswith("room:") for name in host.storage | guest.storage)


def test_another_tables_link_and_the_back_button_ask_first():
    _, (host, guest) = table(**ONE_HAND)
    code = host.code
    host.do(host.app.back)
    assert "Leave the table?" in host.text
    host.click("close")
    host.do(lambda: host.app.follow_fragment("#room=000000000000"))
    assert ("Leave the table?" in host.text, host.code) == (True, code)
    host.click("switch-room")
    assert guest.sees("You are the host now", within=2)
    assert host.code == "000000000000"


def test_the_start_screen_offers_the_match_and_a_dead_table_can_be_removed():
    world, (host, guest) = table(**ONE_HAND)
    host.device.is_awake = guest.device.is_awake = False
    later = Phone(world, guest.storage)
    assert later.subjects("join")[0] == f"#room={guest.code}"
    later.do(lambda: later.app.perform("join"))
    later.click("forget-room", guest.code)
    assert not any(name.startswith("room:") for name in later.storage)
