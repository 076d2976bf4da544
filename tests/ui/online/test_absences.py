"""A table that outlives those who fall silent, as its players see it."""

import json

import pytest

from king import Match
from tests.support.phones import Phone, finish, in_mid_hand, table, until_turn_of, wait_for

TWO_HANDS = {"hands": ["no_tricks", "most_tricks"]}


def dealt(phone):
    """Return the cards that the player was dealt, whatever has been played since."""
    view = phone.session.view
    return view.holding | view.table.hand.played[view.seat]


def lose(lost, others):
    """Let it be the lost player's turn, and switch their phone off."""
    until_turn_of(lost, others)
    lost.device.is_awake = False
    for phone in others:
        phone.is_playing = False


def offers_to_go_on(phone):
    return phone.find("data-action", "take-over")


def leave(phone):
    for action in ("menu", "new-match", "leave-room"):
        phone.click(action)


@pytest.mark.parametrize("people", [3, 4])
@pytest.mark.parametrize("who", [0, 1], ids=["host", "guest"])
def test_when_two_remain_they_go_on_unasked_and_nobodys_cards_change(people, who):
    world, phones = in_mid_hand(people)
    holdings = {}
    for phone in phones:
        known = phone.room.match.known(phone.position.deal.id)
        holdings |= {seat: held for seat, held in enumerate(known.holdings) if held}
    lost = phones.pop(who)
    lose(lost, phones)
    world.run(25)
    assert "Bot for" not in phones[0].text
    assert phones[0].sees("Bot for", within=8)
    assert dict(enumerate(finish(world, phones).deals[0])) == holdings
    assert "could not be checked" in phones[0].text


def test_two_can_be_lost_in_turn_and_the_second_takes_the_first_ones_seat_with_them():
    world, phones = in_mid_hand(4)
    holdings = tuple(map(dealt, phones))
    lose(phones[3], phones[:3])
    wait_for(world, lambda: phones[0].position.deal.players[3] != 3)
    taker = phones.pop(phones[0].position.deal.players[3])
    lose(taker, phones[:2])
    assert finish(world, phones[:2]).deals[0] == holdings


def test_whoever_returns_takes_their_seat_back_and_is_told_who_has_seen_their_cards():
    world, (host, guest, other) = in_mid_hand(3)
    before = dealt(guest)
    lose(guest, [host, other])
    assert host.sees("Bot for Guest 1", within=35)
    guest.device.wake()
    assert guest.sees("Guest 2’s browser played for you, and has seen your cards.", within=10)
    assert dealt(guest) == before
    finish(world, [host, guest, other])
    assert "found fair: 1 of 1" in host.text


def test_where_no_browser_has_room_the_table_waits_and_then_offers_a_new_deal():
    world, (host, guest, other) = in_mid_hand(3)
    lose(guest, [host, other])
    assert host.sees("Bot for Guest 1", within=35)
    guest.device.wake()
    wait_for(world, lambda: guest.room.match.is_present and guest.stage)
    lose(host, [guest, other])
    assert guest.sees("If you go on, this hand is dealt again.", within=35)
    world.run(60)
    before = dealt(guest)
    guest.click("take-over")
    assert other.sees("so it is dealt again", within=3)
    wait_for(world, lambda: dealt(guest) != before, 3)
    finish(world, [guest, other])


def test_one_who_remains_is_asked_keeps_their_cards_and_the_other_sits_down_at_the_next_hand():
    world, (host, guest) = in_mid_hand(2, **TWO_HANDS)
    before = dealt(guest)
    lose(host, [guest])
    world.run(25)
    assert not offers_to_go_on(guest)
    assert guest.sees("you keep your cards and the unknown ones are dealt afresh", within=8)
    guest.click("take-over")
    assert (dealt(guest), guest.room.is_host) == (before, True)
    host.device.wake()
    assert host.sees("You sit down at the next hand.", within=10)
    finish(world, [host, guest])
    assert "found fair: 1 of 2" in host.text


def test_a_host_who_leaves_is_not_waited_for_and_can_return():
    world, (host, guest) = in_mid_hand(2, **TWO_HANDS)
    before = dealt(guest)
    leave(host)
    assert guest.sees("Host has left the match", within=2)
    guest.play_on()
    wait_for(world, lambda: guest.position.present == (1,), 5)
    assert dealt(guest) == before
    host.click("join", f"#room={guest.code}")
    finish(world, [host, guest])


def test_a_guest_who_alone_cannot_hear_the_host_gets_neither_a_vote_nor_a_card():
    world, (host, deaf, other) = in_mid_hand(3, timed=False)
    until_turn_of(host, [deaf, other])
    host.device.only_relay, deaf.device.only_relay = world.relays.values()
    assert deaf.sees("The others still hear Host", within=60)
    world.run(30)
    assert deaf.position.present == (0, 1, 2)
    finish(world, [host, deaf, other])


def test_a_guest_who_went_on_alone_gives_way_to_the_two_who_did_not():
    world, phones = in_mid_hand(3, timed=False)
    host, alone, other = phones
    holdings = list(map(dealt, phones))
    until_turn_of(host, [alone, other])
    host.device.only_relay, alone.device.only_relay = world.relays.values()
    other.device.only_relay = host.device.only_relay
    wait_for(world, lambda: offers_to_go_on(alone))
    alone.click("take-over")
    assert alone.position.present == (1,)
    for phone in phones:
        phone.device.only_relay = None
    assert list(finish(world, phones).deals[0][:3]) == holdings


def test_a_guest_who_is_offline_is_not_asked_to_go_on():
    world, (_, guest) = in_mid_hand(2)
    guest.device.is_online = False
    world.run(60)
    assert "No relay can be reached" in guest.text
    assert not offers_to_go_on(guest)


def test_among_strangers_the_one_who_remains_goes_on_unasked(seekers):
    world, (lost, other) = seekers(2)
    for phone in (lost, other):
        phone.click("start")
    wait_for(world, lambda: lost.table and other.table, 3)
    lose(lost, [other])
    world.run(55)
    assert "Bot for" not in other.text
    assert other.sees("Bot for", within=8)


def test_leaving_and_ending_stay_within_reach_and_the_scores_are_kept():
    world, (host, guest) = table(hands=["king_of_hearts", "no_tricks"])
    host.play_on()
    guest.play_on()
    wait_for(world, lambda: guest.session.view.table.hand.number)
    host.is_playing = False
    lose(host, [guest])
    wait_for(world, lambda: offers_to_go_on(guest))
    scores, cards = guest.session.view.scores, guest.session.view.cards
    guest.click("dismiss", "online silent")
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
    world, (host, guest, other) = table(3, hands=["king_of_hearts", "no_tricks"], timed=False)
    guest.device.is_online = not is_offline
    for phone in (host, guest, other):
        phone.play_on()
    wait_for(world, lambda: host.position.hands_checked, 200)
    totals = host.position.record.totals
    for action in ("menu", "new-match", "give-up"):
        host.click(action)
    world.run(400 * is_offline)
    guest.device.is_online = True
    assert guest.sees("The host has ended the match", within=8)
    assert str(-min(totals)) in guest.text
    guest.click("leave-room")
    assert not any(name.startswith("room:") for name in host.storage | guest.storage)


def test_a_match_that_ends_before_any_score_has_no_winners():
    _, (host, guest) = table()
    for action in ("menu", "new-match", "give-up"):
        host.click(action)
    assert guest.sees("The host has ended the match", within=2)
    assert not guest.find("class", "result baize")


def test_another_tables_link_and_the_back_button_ask_first():
    _, (host, guest) = table()
    code = host.code
    host.do(host.app.back)
    assert "Leave the table?" in host.text
    host.click("close")
    host.do(lambda: host.app.follow_fragment("#room=000000000000"))
    assert ("Leave the table?" in host.text, host.code) == (True, code)
    host.click("switch-room")
    assert guest.sees("Host has left the match", within=2)
    assert host.code == "000000000000"


def test_the_start_screen_offers_the_match_with_its_own_length_and_it_can_be_removed():
    world, (host, guest) = table(hands=["king_of_hearts", "no_tricks"])
    host.play_on()
    guest.play_on()
    wait_for(world, lambda: host.position.hands_checked)
    host.device.is_awake = guest.device.is_awake = False
    later = Phone(world, host.storage)
    assert later.subjects("join")[0] == f"#room={host.code}"
    assert "Hand 2 of 2" in later.text
    later.do(lambda: later.app.perform("join"))
    later.click("forget-room", host.code)
    assert not any(name.startswith("room:") for name in later.storage)


def test_a_browser_that_could_not_store_its_cards_sits_out_the_hand_and_is_not_blamed():
    world, (host, guest, other) = table(3, hands=["king_of_hearts", "no_tricks", "no_queens"])
    record = guest.record() | {"knowledge": {}}
    guest.storage[f"room:{guest.code}"] = json.dumps(record)
    phones = [host, guest.reloaded(), other]
    finish(world, phones)
    assert not any(person.offence for person in host.position.people.values())
