"""A browser that cheats is named at the end of the hand, or refused at once."""

from dataclasses import replace

import pytest

from king.cards import BIT, OF_SUIT, SUITS
from tests.support.phones import (
    finish,
    in_mid_hand,
    inject,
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
from ui.online.match.statements import (
    Answer,
    Challenge,
    Claim,
    Play,
    Reveal,
    Vote,
    Welcome,
    written,
)
from ui.online.protocol import duties
from ui.online.protocol.messages import Closed, Lobby, Status, UnderWay, encode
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


def entry_by(phone, seat, statement, log=None):
    unsigned = Signed(seat, written(statement))
    signature = phone.room.state.me.keys.sign(
        unsigned.what_is_signed(log.position if log else phone.position)
    )
    return (unsigned._replace(signature=signature),)


def say_entry(phone, entry, log=None):
    log = log or phone.room.match.log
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
        say_as(cheat, status)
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
    host.play_on()
    other.play_on()
    wait_for(world, lambda: host.position.person_on_turn == 1)
    moves = len(host.log)
    wait_for(world, lambda: len(host.log) > moves, 120)


def test_a_host_who_starts_from_the_same_lobby_again_gets_other_cards():
    world, (host, guest) = table(hands=["king_of_hearts"])
    lobby, under_way = last_sent(host, Lobby), last_sent(host, UnderWay)
    first = guest.room.match
    finish(world, [host, guest])
    host.device.is_awake = False
    guest.click("rematch")
    for message in (replace(lobby, round=1), under_way, lobby, under_way):
        world.run(0.5)
        say_as(host, message)
    world.run(0.5)
    again, id = guest.room.match, first.position.deal.id
    assert again.position.next_deal == id
    assert again.secret(id) != first.secret(id)


def test_nobody_reveals_for_a_challenge_that_another_has_not_seen():
    world, (cheat, first, second) = table(3, **ONE_HAND)
    until_turn_of(cheat, [first, second])
    log = cheat.room.match.log
    second.room.wants = lambda key, message: False
    say_entry(cheat, entry_by(cheat, 0, Challenge()), log)
    assert first.position.deal.ending == "challenged"
    world.run(10)
    secret = first.room.match.secret(first.position.deal.id)
    assert not any(secret in sent.content for sent in world.sent.values())


@pytest.mark.parametrize("people", [2, 3, 4])
def test_whoever_challenges_and_withholds_their_secret_is_named(people, monkeypatch):
    world, (cheat, *honest) = table(people, **ONE_HAND)
    lying(monkeypatch, cheat, false_challenge)
    key, genuine = cheat.key, duties.statement_due

    def statement_due(state, now):
        statement = genuine(state, now)
        return None if state.me.key == key and isinstance(statement, Reveal) else statement

    monkeypatch.setattr(duties, "statement_due", statement_due)
    for phone in honest:
        phone.play_on()
    wait_for(world, lambda: honest[0].position.phase == Phase.REVEALING)
    if people == 2:
        wait_for(world, lambda: honest[0].find("data-action", "take-over"), 70)
        honest[0].click("take-over")
    assert honest[0].sees("Host’s browser stopped a hand with no cause", within=70)


def test_a_false_challenge_is_named_even_if_somebody_else_is_lost(monkeypatch):
    world, (host, cheat, lost, other) = table(4, **ONE_HAND)
    lost.device.is_awake = False
    for phone in (host, cheat, other):
        phone.play_on()
    wait_for(world, lambda: host.position.deal.halves)
    lying(monkeypatch, cheat, false_challenge)
    assert_named(world, [host, cheat, other], cheat, "stopped a hand with no cause")


def test_only_the_host_can_seat_a_newcomer():
    _, (host, guest) = table(**ONE_HAND)
    until_turn_of(guest, [host])
    say_entry(guest, entry_by(guest, 1, Welcome(2, "0" * 64, "Puppet", "")))
    assert host.position.present == (0, 1)


def test_among_strangers_not_even_the_host_can(seekers):
    world, phones = seekers(2)
    for phone in phones:
        phone.click("start")
    wait_for(world, lambda: all(phone.table for phone in phones))
    guest, host = sorted(phones, key=lambda phone: phone.room.is_host)
    until_turn_of(host, [guest])
    say_entry(host, entry_by(host, 0, Welcome(2, "0" * 64, "", "")))
    assert guest.position.present == (0, 1)


@pytest.mark.parametrize("who", [0, 1])
def test_at_a_table_of_two_nobody_is_named_on_the_others_word(who, monkeypatch):
    world, phones = table(hands=["king_of_hearts"])
    cheat, victim = phones[who], phones[1 - who]
    false_naming = Vote((who,), (1 - who,), "move")
    lying(monkeypatch, cheat, lambda s, _: s.position.phase == Phase.CHECKING and false_naming)
    for phone in phones:
        phone.play_on()
    wait_for(world, lambda: cheat.position.people[1 - who].offence)
    world.run(20)
    assert not victim.position.people[1 - who].offence


@pytest.mark.parametrize("is_disguised", [False, True])
def test_a_vote_from_before_ones_own_play_undoes_nothing(is_disguised):
    world, (host, cheat) = in_mid_hand(2)
    before, start = host.log, cheat.room.match.log.cut(1)
    status = replace(
        last_sent(cheat, Status),
        start=1,
        head_at_start=start.position.head,
        entries=entry_text(entry_by(cheat, 1, Vote((1,)), start)),
    )
    if is_disguised:
        inject(world, "another key", encode(1, status))
    else:
        say_as(cheat, status)
    world.run(1)
    assert host.log == before


def test_an_illegal_move_is_no_move_and_its_player_is_voted_out():
    world, (host, cheat, other) = table(3, **ONE_HAND)
    until_turn_of(cheat, [host, other])
    cheat.device.is_awake = False
    statements, head = entry_text(entry_by(cheat, 1, Play("zz"))), host.position.head
    status = replace(last_sent(cheat, Status), statements=statements, head=head)
    for _ in range(12):
        world.run(10)
        say_as(cheat, replace(status, length=cheat.room.match.log.length))
    assert host.position.people[1].standing == "away"


def test_somebody_with_the_code_cannot_end_a_match_against_bots():
    world, (host,) = table(1, **ONE_HAND)
    inject(world, "an outsider", encode(1, Closed(0, None)))
    world.run(40)
    assert host.room.is_in_play
