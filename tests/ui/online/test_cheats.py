"""A browser that cheats is named at the end of the hand, or refused at once."""

from dataclasses import replace

import pytest

from king.cards import BIT, OF_SUIT, SUITS
from tests.support.phones import (
    finish,
    in_mid_hand,
    last_sent,
    lobby,
    say_as,
    stack,
    table,
    until_turn_of,
    wait_for,
)
from ui.online.match.log import Signed, entry_text
from ui.online.match.position import Phase
from ui.online.match.statements import Answer, Challenge, Claim, Play, Vote, written
from ui.online.protocol import duties
from ui.online.protocol.messages import Closed, Status
from ui.online.sealing.shuffle import Product, Shuffle

ONE_HAND = {"hands": ["no_tricks"]}


def lying(monkeypatch, cheat, lie):
    """Once, the cheat states what ``lie`` makes of its state and its honest statement."""
    key, genuine, lies = cheat.key, duties.statement_due, [lie]

    def statement_due(state, now):
        honest = genuine(state, now)
        is_due = lies and state.me.key == key and duties.is_awaited(state, now)
        if is_due and (false := lie(state, honest)):
            lies.clear()
            return false
        return honest

    monkeypatch.setattr(duties, "statement_due", statement_due)


def start(world, phones):
    phones[0].click("start")
    for phone in phones:
        phone.play_on()


def assert_named(world, phones, cheat, words):
    """The others name the cheat, and finish a match in which the hand was dealt again."""
    name = cheat.room.state.me.name
    honest = [phone for phone in phones if phone is not cheat]
    wait_for(world, lambda: all(f"{name}’s browser {words}" in each.text for each in honest), 300)
    assert honest[0].position.hands_checked == 0
    assert cheat.sees("your browser broke the rules", within=20)
    finish(world, honest)
    people = honest[0].position.people.values()
    assert [person.name for person in people if person.offence] == [name]


def swapping(products):
    return [products[-2], *products[1:-2], products[0], products[-1]]


def copying(products):
    return [products[20], *products[1:]]


def spoiling(products):
    return [Product("f" * 64, 1), *products[1:]]


@pytest.mark.parametrize(
    ("people", "who", "round", "doctor"),
    [
        (2, 0, 0, swapping),
        (2, 1, 1, copying),
        (3, 1, 0, copying),
        (3, 2, 1, swapping),
        (4, 0, 1, spoiling),
        (4, 3, 0, swapping),
    ],
)
def test_whoever_doctors_the_shuffle_is_named(people, who, round, doctor, monkeypatch):
    world, phones = lobby(people, **ONE_HAND)
    genuine = Shuffle.work_of

    def work_of(shuffle, step, secret):
        products = genuine(shuffle, step, secret)
        is_cheats = len(shuffle.dealers) == people and step == round * people + who
        return doctor(products) if is_cheats else products

    monkeypatch.setattr(Shuffle, "work_of", work_of)
    start(world, phones)
    assert_named(world, phones, phones[who], "doctored the shuffle")


def on_own_turn(choose):
    def lie(state, honest):
        is_own = state.position.person_on_turn == state.seat
        return choose(duties.view_on_turn(state)) if is_own else None

    return lie


@on_own_turn
def revoke(view):
    return next((Play(card) for card in view.cards if card not in view.legal_moves()), None)


@on_own_turn
def anothers_card(view):
    return Play(view.unseen[-1])


@on_own_turn
def false_challenge(view):
    return Challenge()


@on_own_turn
def claim_with_other_cards(view):
    return Claim(sum(BIT[card] for card in view.unseen[: len(view.cards)]))


@pytest.mark.parametrize(("people", "who"), [(2, 0), (3, 1), (4, 3)])
@pytest.mark.parametrize(
    ("lie", "words"),
    [
        (revoke, "played a card"),
        (anothers_card, "played a card"),
        (false_challenge, "stopped a hand with no cause"),
        (claim_with_other_cards, "claimed with cards"),
    ],
    ids=["revoke", "another's card", "challenge", "claim"],
)
def test_whoever_cheats_in_play_is_named(people, who, lie, words, monkeypatch):
    world, phones = lobby(people, **ONE_HAND, level="club")
    lying(monkeypatch, phones[who], lie)
    start(world, phones)
    assert_named(world, phones, phones[who], words)


def test_a_revoke_is_named_even_if_somebody_else_is_lost_with_their_secret(monkeypatch):
    world, (host, cheat, lost, other) = table(4, **ONE_HAND)
    lost.device.is_awake = False
    lying(monkeypatch, cheat, revoke)
    for phone in (host, cheat, other):
        phone.play_on()
    assert_named(world, [host, cheat, other], cheat, "played a card")


@pytest.mark.parametrize("has_misdeal", [False, True], ids=["invents", "hides"])
def test_whoever_lies_about_a_misdeal_is_named(has_misdeal, monkeypatch):
    suit_each = tuple(OF_SUIT[suit] for suit in SUITS)
    one_queen_more = (suit_each[0] ^ BIT["HQ"] ^ BIT["S2"], suit_each[1] ^ BIT["HQ"] ^ BIT["S2"])
    stack(monkeypatch, suit_each if has_misdeal else (*one_queen_more, *suit_each[2:]), suit_each)
    world, phones = lobby(2, rules="turkish-quick", misdeals=True)
    monkeypatch.setattr("ui.online.match.referee.first_seat_from", lambda seed: 0)

    def lie(state, honest):
        return Answer(not honest.is_yes) if state.position.phase == Phase.ANSWERING else None

    lying(monkeypatch, phones[0], lie)
    phones[0].click("start")
    wait_for(world, lambda: phones[0].stage == "turn")
    phones[0].do(lambda: phones[0].session.play("choose:no_queens"))
    for phone in phones:
        phone.play_on()
    assert phones[1].sees("Host’s browser lied about its cards", within=200)
    assert phones[1].position.record is None


@pytest.mark.parametrize(
    "change", [{"wants_redeal": True}, {"openers": (1,)}, {"splits": (0,)}, {"is_readable": False}]
)
def test_whoever_declares_falsely_at_the_deal_is_named(change, monkeypatch):
    world, phones = lobby(3, **ONE_HAND)
    lying(monkeypatch, phones[1], lambda state, honest: honest and replace(honest, **change))
    start(world, phones)
    assert_named(world, phones, phones[1], "lied about its cards")


def entry_by(phone, seat, statement):
    unsigned = Signed(seat, written(statement))
    signature = phone.room.state.me.keys.sign(unsigned.what_is_signed(phone.position))
    return (unsigned._replace(signature=signature),)


def say_entry(phone, entry):
    log = phone.room.match.log
    status = replace(
        last_sent(phone, Status),
        start=log.length,
        head_at_start=log.position.head,
        entries=entry_text(entry),
        length=log.length + 1,
        head="0" * 32,
    )
    say_as(phone, status)
    phone.world.run(1)


def test_nobody_can_move_in_anothers_name_or_out_of_turn_not_even_the_host():
    _, (host, guest, other) = table(3, **ONE_HAND)
    until_turn_of(guest, [host, other])
    before, card = other.log, guest.moves()[0]
    say_entry(host, entry_by(host, 1, Play(card)))
    say_entry(other, entry_by(other, 2, Play(card)))
    assert (guest.log, other.log, host.log) == (before,) * 3
    say_entry(guest, entry_by(guest, 1, Play(card)))
    assert other.log[len(before)] == card


@pytest.mark.parametrize("people", [3, 4])
@pytest.mark.parametrize("who", [0, 1], ids=["host", "guest"])
def test_whoever_falsely_calls_the_others_silent_is_refused(people, who):
    world, phones = in_mid_hand(people, timed=False)
    cheat, victim, *_ = phones[who], phones[1 - who]
    head, seats = victim.position.head, tuple(range(people))
    without_victim = Vote(tuple(seat for seat in seats if seat != 1 - who))
    say_entry(cheat, entry_by(cheat, who, Vote((who,))))
    vote = entry_text(entry_by(cheat, who, without_victim))
    for _ in range(6):
        world.run(10)
        status = replace(last_sent(cheat, Status), statements=vote, head=head)
        say_as(cheat, status, number=10**6 + int(world.time) % 10**6)
    assert {(p.position.head, p.position.present) for p in phones if p is not cheat} == {
        (head, seats)
    }


def test_a_guest_cannot_close_the_table():
    world, (host, cheat, other) = in_mid_hand(3)
    say_as(cheat, Closed(0, None))
    cheat.device.is_awake = False
    finish(world, [host, other])


def test_whoever_answers_and_does_not_move_loses_the_seat_to_a_bot(monkeypatch):
    world, (host, staller, other) = table(3, **ONE_HAND)
    key, genuine = staller.key, duties.is_awaited
    monkeypatch.setattr(duties, "is_awaited", lambda s, now: s.me.key != key and genuine(s, now))
    until_turn_of(host, [other])
    host.play_on()
    wait_for(world, lambda: host.position.person_on_turn == 1)
    moves = len(host.log)
    wait_for(world, lambda: len(host.log) > moves, 120)
