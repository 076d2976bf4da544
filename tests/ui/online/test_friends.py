import json
import subprocess
import sys
from functools import partial

import pytest

from king.cards import OF_SUIT, PACK, RANKS, SUITS, set_of
from king.faults import Fault
from kit.simulation import World
from tasks import ROOT
from tests.support.phones import Phone, finish, lobby, stack, table, until_turn_of, wait_for
from ui.online.protocol.codes import parse_code
from ui.online.transport.addresses import listed_relays, typed_relays


@pytest.mark.parametrize(
    "typed",
    [
        "012345678901",
        " 0123 4567 8901\n",
        "0123-4567-8901",
        "0123\u20134567\u00a08901.",
        "01 23 45 67 89 01",
        "\u200e0123.4567.8901",
        "".join(chr(0xFF10 + int(digit)) for digit in "012345678901"),
        "#room=012345678901",
        "http://127.0.0.1:8413/king2/?lang=tr#room=012345678901",
        "HTTPS://EXAMPLE.ORG/#ROOM=0123%204567%208901",
        "https://l.example/?u=https%3A%2F%2Fexample.org%2F%23room%3D012345678901&h=77",
        "[21:04] Join my table. The code is 0123 4567 8901.\nhttps://a.org/#room=012345678901 9 pm",
        "[21:04] Kod: 0123 4567 8901. Gel!",
    ],
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert parse_code(typed) == "012345678901"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "has 0"),
        ("0123 4567 890", "has 11"),
        ("0123 4567 89012", "has 13"),
        ("O123 4567 8901", "no letters"),
        ("https://example.org/#room=0123", "has 4"),
        ("https://example.org/#room=0123456789012", "has 13"),
    ],
)
def test_a_wrong_code_is_explained_and_nothing_connects(typed, cause):
    phone = Phone(world := World())
    phone.click("join")
    phone.set("code", typed)
    phone.click("enter-room")
    assert cause in phone.heard[-1]
    assert phone.sees(cause, within=2)
    assert not any(relay.listeners for relay in world.relays.values())


def test_relays_are_read_as_people_write_them():
    expected = ["wss://a.example", "wss://b.example:8/x", "ws://localhost:6969"]
    assert (
        typed_relays('a.example, "wss://b.example:8/x";ws://localhost:6969 a.example') == expected
    )
    assert listed_relays("\ufeff" + json.dumps(expected, indent=2)) == expected
    for address in ("ws://a.example", "https://a.example", "ws://localhost.a.example", "wss://"):
        with pytest.raises(Fault, match="begins with wss://"):
            typed_relays(address)


def test_the_lobby_shows_everyone_the_seats_the_rules_and_who_knows_what():
    world, (host, guest) = lobby(level="club")
    host.set("rules", "turkish-quick")
    host.set("king_at", "11")
    host.set("timed", "on", False)
    guest.set("name", "<b>{name}</b>")
    assert host.sees("<b>{name}</b>", within=3)
    for text in ("Host", "Quick Turkish", "King: 11", "Bots: Club", "No turn", "only its own"):
        assert text in guest.text
    assert "Guest 1 is at the table." in host.heard
    assert host.find("data-action", "start")
    assert not guest.find("data-action", "start")
    host.click("invite")
    assert parse_code(host.window.shared[0]) == host.code
    assert host.find("src", f"data:,https://example.org/king/#room={host.code}")
    guest.click("new-match")
    wait_for(world, lambda: host.seated == 1, 1)
    assert (guest.code, [name for name in guest.storage if name.startswith("room:")]) == ("", [])


def test_bots_of_the_chosen_level_fill_the_table_and_everyone_keeps_the_record():
    world, phones = table(level="beginner", name="Giulia")
    assert not phones[0].find("data-action", "undo")
    assert phones[1].session.save is None
    assert phones[0].window.awake
    finish(world, phones)
    save = phones[1].session.save
    assert (save.purpose, save.finished) == ("online", True)
    assert [tuple(player) for player in save.seats] == [
        ("remote", "Giulia", None),
        ("person", "", None),
        ("bot", "Luca", "beginner"),
        ("bot", "Sofia", "beginner"),
    ]
    again = phones[1].reloaded()
    wait_for(world, lambda: again.stage == "result")
    assert [name for name in again.storage if name.startswith("match:")] == [f"match:{save.id}"]
    again.click("new-match")
    again.click("saves")
    assert "Italian King · Online play" in again.text
    assert not any(name.startswith("room:") for name in again.storage)


def test_a_guest_reviews_the_match_and_tries_a_hand_again_against_bots():
    world, phones = table(hands=["no_queens"])
    finish(world, phones)
    guest = phones[1]
    guest.click("review")
    guest.click("retry")
    save = guest.session.save
    assert (save.purpose, [player.kind for player in save.seats]) == (
        "retry",
        ["bot", "person", "bot", "bot"],
    )
    assert guest.app.navigation.feature is None


@pytest.mark.slow
def test_the_game_played_last_is_the_one_offered():
    world, phones = table(rules="turkish-quick")
    finish(world, phones)
    phones[1].click("new-match")
    phones[1].click("host")
    wait_for(world, lambda: phones[1].seated == 1)
    assert "turkish-quick" in [field["value"] for field in phones[1].find("checked")]


def test_a_bot_that_thinks_in_the_worker_does_not_hold_back_a_persons_move():
    world, (host, guest) = table(level="master", hands=["no_tricks"])
    for phone in (guest, host):
        (worker,) = phone.window.workers
        phone.do(partial(worker.send, "{}"))
        phone.play_on()
    wait_for(world, lambda: worker.questions)
    world.run(1)
    assert guest.log == host.log
    for phone in (host, guest):
        phone.do(phone.window.workers[0].die)
    finish(world, [host, guest])


def test_a_misdeal_and_an_early_king_reach_every_seat(monkeypatch):
    lowest_first = sorted(PACK, key=lambda card: RANKS.index(card[1]))
    without_a_high_card = tuple(set_of(lowest_first[n : n + 13]) for n in range(0, 52, 13))
    stack(monkeypatch, without_a_high_card, tuple(OF_SUIT[suit] for suit in SUITS))

    def own_suit(view):
        trumps = f"trump:{view.cards[0][0]}"
        return trumps if trumps in view.legal_moves() else view.legal_moves()[0]

    monkeypatch.setattr(Phone, "choose", staticmethod(own_suit))
    rules = {"misdeals": True, "king_at": 10, "two_of_diamonds_chooses": True}
    world, phones = table(4, rules="turkish", **rules)
    match = finish(world, phones)
    assert (len(match.scores), match.table.king) == (1, 0)
    for seat, phone in enumerate(phones):
        assert phone.session.view == match.view(seat)
        assert "The cards are dealt again." in " ".join(phone.heard)


def test_each_player_has_their_own_language_and_a_held_trick_holds_nobody_else_up():
    world, (host, guest) = table(hands=["no_tricks"], lang="it")
    guest.set("lang", "tr")
    guest.set("assist", "on")
    until_turn_of(guest, [host])
    for _ in range(2):
        guest.move(guest.moves()[0])
    world.run(10)
    assert guest.stage == "trick"
    assert sum(host.session.view.table.hand.tricks) == 1
    assert host.stage == "waiting"
    assert host.session.view.turn == 1
    assert "Topla" in guest.text
    assert "Meno prese" in host.text


@pytest.mark.slow
def test_a_rematch_takes_one_tap_each_and_deals_new_cards():
    world, phones = table(3)
    first = finish(world, phones)
    phones[1].click("rematch")
    assert phones[0].sees("Ready for another match: Guest 1.", within=2)
    phones[0].click("rematch")
    assert phones[1].sees("waits for Guest 2.", within=2)
    phones[2].click("rematch")
    wait_for(world, lambda: all(phone.stage in ("turn", "waiting") for phone in phones), 3)
    assert finish(world, phones).seed != first.seed
    assert sum(name.startswith("match:") for name in phones[2].storage) == 2


def test_the_page_imports_nothing_online_until_asked():
    script = "import sys, ui.features, ui.app.page; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert "ui.app.app" in modules
    assert "ui.online" not in modules
