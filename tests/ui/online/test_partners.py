"""Friends choose their sides, and bots take whichever seats are left."""

import pytest

from tests.support.phones import Phone, finish, lobby, wait_for
from ui.online.protocol.messages import BOT


def gathered(people):
    return lobby(people, rules="turkish-quick", partners=True)


def seating(phone):
    return [person["name"] for person in phone.record()["lobby"]["people"]]


def seated_as(phones, *names):
    wait_for(phones[0].world, lambda: all(seating(each) == [*names] for each in phones))


def start(phones):
    phones[0].click("start")
    wait_for(phones[0].world, lambda: all(phone.table for phone in phones))


def two_against_bots():
    world, (host, guest) = gathered(2)
    guest.set("partner", host.key)
    seated_as([host, guest], "Host", "", "Guest 1")
    return world, host, guest


@pytest.mark.slow
def test_two_friends_play_two_bots_and_stay_partners_in_a_rematch():
    world, host, guest = two_against_bots()
    assert (host.seated, guest.heard[-1]) == (2, "Host is your partner.")
    start([host, guest])
    assert [player.kind for player in guest.session.players] == ["remote", "bot", "person", "bot"]
    assert guest.session.view.side == (0, 2)
    finish(world, [host, guest])
    assert not [said for said in host.heard + guest.heard if "bot plays" in said.lower()]
    assert "found fair: 8 of 8" in guest.text
    for phone in (guest, host):
        phone.is_playing = False
        phone.click("rematch")
    wait_for(world, lambda: guest.stage in ("turn", "waiting"), 5)
    assert (host.session.seat, guest.session.seat) == (0, 2)


def test_anyone_may_choose_a_partner_and_the_rest_make_the_other_side():
    _, phones = gathered(3)
    host, first, second = phones
    assert [field["value"] for field in first.find("name", "partner")] == [
        host.key,
        second.key,
        BOT,
    ]
    first.set("partner", second.key)
    seated_as(phones, "Host", "Guest 1", "", "Guest 2")
    host.set("partner", first.key)
    seated_as(phones, "Host", "Guest 2", "Guest 1")
    first.set("partner", BOT)
    seated_as(phones, "Host", "Guest 1", "Guest 2")


def test_at_a_full_table_no_bot_can_be_chosen():
    world, phones = gathered(4)
    assert BOT not in [field["value"] for field in phones[1].find("name", "partner")]
    for key in (BOT, "nobody"):
        phones[1].set("partner", key)
        world.run(5)
    seated_as(phones, "Host", "Guest 1", "Guest 2", "Guest 3")


def test_a_choice_that_is_lost_is_sent_again():
    world, (host, guest) = gathered(2)
    host.device.is_awake = False
    guest.set("partner", host.key)
    world.run(2)
    host.device.wake()
    seated_as([host, guest], "Host", "", "Guest 1")


def test_a_newcomer_takes_the_gap_and_partners_stay_together_when_somebody_leaves():
    world, host, guest = two_against_bots()
    third = Phone(world, fragment=f"#room={host.code}", name="Third")
    seated_as([host, guest], "Host", "Third", "Guest 1")
    third.click("new-match")
    seated_as([host, guest], "Host", "", "Guest 1")
    host.set("partners:lobby", "off")
    seated_as([host, guest], "Host", "Guest 1")
    assert not guest.find("name", "partner")


def test_each_of_two_rivals_plays_the_bot_that_is_the_others_partner():
    _, (host, guest) = gathered(2)
    start([host, guest])
    assert host.position.deal.players == (0, 1, 1, 0)


def test_a_partner_goes_on_without_a_lost_host_and_a_latecomer_gets_the_seat_between():
    world, host, guest = two_against_bots()
    start([host, guest])
    host.device.is_awake = False
    guest.play_on()
    wait_for(world, lambda: guest.find("data-action", "take-over"))
    guest.click("take-over")
    late = Phone(world, fragment=f"#room={guest.code}", name="Late")
    assert guest.sees("Late asks to play", within=20)
    guest.click("admit")
    wait_for(world, lambda: late.table, 120)
    assert (late.session.seat, guest.session.seat) == (1, 2)
