"""What the solo table has, at an online one."""

import pytest

from king.cards import OF_SUIT, SUITS
from king.traditions.portuguese import PORTUGUESE
from king.traditions.russian import RUSSIAN
from tests.support.phones import finish, stack, table, until_turn_of, wait_for


def test_a_guest_claims_and_everyone_goes_to_the_hands_result(monkeypatch):
    a_suit_each = tuple(OF_SUIT[suit] for suit in SUITS)
    stack(monkeypatch, a_suit_each)
    monkeypatch.setattr("ui.online.match.referee.first_seat_from", lambda seed: 0)
    world, (host, guest) = table(hands=["no_tricks", "no_queens"])
    until_turn_of(guest, [host])
    host.is_playing = False
    guest.click("claim")
    wait_for(world, lambda: host.stage == guest.stage == "summary", 3)
    assert host.session.view.scores == guest.session.view.scores != ()
    assert "Guest 1 has claimed" in host.text


def test_a_claim_that_does_not_hold_is_rejected_and_the_turn_goes_on():
    world, (host, guest) = table(hands=["no_tricks"])
    until_turn_of(guest, [host])
    before = list(host.log)
    guest.do(guest.session.claim)
    world.run(5)
    assert (host.log, guest.stage) == (before, "turn")
    finish(world, [host, guest])


def test_a_revealed_hand_is_reviewed_in_mid_match_and_the_timer_waits_for_the_reader():
    world, (host, guest) = table(hands=["king_of_hearts", "no_tricks"])
    host.play_on()
    guest.play_on()
    assert world.run(100, lambda: guest.stage == "summary")
    guest.is_playing = False
    wait_for(world, lambda: guest.find("data-action", "review"), 2)
    guest.click("review")
    assert guest.session.save.match.scores == guest.session.view.scores
    assert not guest.find("data-action", "retry")
    wait_for(world, lambda: guest.position.person_on_turn == 1)
    world.run(25)
    assert "It is your turn." in guest.text
    assert "Review · King of hearts" in guest.text
    guest.do(guest.app.back)
    assert "It is your turn." not in guest.text
    guest.click("continue")
    until_turn_of(guest, [])
    world.run(10)
    assert "0:35" in guest.text or "0:36" in guest.text


def test_the_timer_waits_only_so_long_for_a_reader():
    world, (host, guest) = table(hands=["king_of_hearts", "no_tricks"])
    host.play_on()
    guest.play_on()
    assert world.run(100, lambda: guest.stage == "summary")
    guest.is_playing = False
    wait_for(world, lambda: guest.position.person_on_turn == 1)
    world.run(72)
    assert "Your time ran out" not in guest.text
    assert guest.sees("Your time ran out", within=5)


def test_a_reaction_shows_for_a_moment_unless_muted():
    world, (host, guest, quiet) = table(3)
    quiet.click("reactions")
    quiet.set("reactions", "on", False)
    quiet.click("close")
    for id in ("oops", "thanks"):
        guest.click("reactions")
        guest.click("react", id)
    world.run(1)
    assert ["Oops!" in phone.text for phone in (host, guest, quiet)] == [True, True, False]
    assert "Guest 1: Oops!" in host.heard
    world.run(5)
    assert not host.find("class", "reaction")


@pytest.mark.parametrize("tradition", [PORTUGUESE, RUSSIAN], ids=["portuguese", "russian"])
def test_every_tradition_is_played_online(tradition):
    contracts = [tradition.contracts[0].id, tradition.contracts[-1].id]
    world, phones = table(rules=tradition.name, **{f"{tradition.family}.hands": contracts})
    assert len(finish(world, phones).scores) == 2
