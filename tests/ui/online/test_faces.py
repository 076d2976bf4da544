"""Each person's face, from the lobby to the table."""

import json

import pytest

from tests.support.phones import Phone, lobby, messages_from, wait_for
from ui.online.protocol.messages import Hello, Lobby, decode, encode


def dealt_with(*faces):
    world, phones = lobby(len(faces), hands=["no_tricks"])
    for phone, face in zip(phones, faces, strict=True):
        phone.set("face", face)
    world.run(3)
    phones[0].click("start")
    wait_for(world, lambda: all(phone.table for phone in phones))
    return world, phones


def test_faces_reach_every_seat_and_outlast_a_reload_and_a_lost_host():
    chosen = ("player-7", "player-3", "player-12", "")
    world, phones = dealt_with(*chosen[:3])
    assert {phone.session.faces for phone in phones} == {chosen}
    host, heir, guest = (phone.reloaded() for phone in phones)
    wait_for(world, lambda: host.table and heir.table and guest.table)
    assert {phone.session.faces for phone in (host, heir, guest)} == {chosen}
    host.device.is_awake = False
    heir.play_on()
    guest.play_on()
    assert guest.sees("Bot for Host", within=45)
    assert heir.session.faces == guest.session.faces == chosen


def test_of_two_with_one_face_each_keeps_it_and_sees_the_other_with_a_spare_one():
    _, (host, twin, third) = dealt_with("player-1", "player-1", "player-2")
    assert host.session.faces == third.session.faces == ("player-1", "player-3", "player-2", "")
    assert twin.session.faces == ("player-3", "player-1", "player-2", "")


def test_the_lobby_draws_a_new_face_for_everyone_and_seats_the_player_at_the_foot():
    world, (host, guest) = lobby()
    guest.set("face", "player-8")
    world.run(3)
    for phone, side in ((host, "right"), (guest, "bottom")):
        seated = [each["data-face"] for each in phone.find("data-face")[:2]]
        assert seated == ["player-1", "player-8"]
        assert phone.find("data-side")[1]["data-side"] == side


def test_a_latecomer_brings_their_face():
    world, (host,) = dealt_with("player-2")
    late = Phone(world, fragment=f"#room={host.code}", face="player-9")
    wait_for(world, lambda: host.find("data-action", "admit"))
    host.click("admit")
    host.play_on()
    assert late.sees("You can join the next match.", within=10)
    assert host.session.faces == ("player-2", "player-9", "", "")
    assert [each["data-face"] for each in late.find("data-face")[:2]] == ["player-2", "player-9"]


@pytest.mark.parametrize("face", ["player-13", "Giulia", '"><img src=x>'])
def test_a_message_with_an_unknown_face_is_dropped(face):
    world, phones = dealt_with("player-4", "player-4")
    for phone, shape in zip(phones, (Lobby, Hello), strict=True):
        *_, message = (each for each in messages_from(world, phone.key) if type(each) is shape)
        text = encode(1, message)
        assert decode(text) == (1, message)
        assert decode(text.replace('"player-4"', json.dumps(face))) is None
