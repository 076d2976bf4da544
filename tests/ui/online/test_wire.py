"""Whatever the wire loses, repeats or brings that it should not, a match comes to one record."""

import json
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from king.play.game import Game
from kit.simulated_relay import Weather
from kit.simulation import LONGEST_PLAINTEXT, World
from tests.support.phones import (
    finish,
    inject,
    last_sent,
    lobby,
    messages_from,
    plaintext,
    say_as,
    table,
    until_turn_of,
    wait_for,
)
from ui.online.match.log import Signed, entry_text
from ui.online.protocol.messages import Hello, Lobby, Passed, Status, UnderWay, encode

WEATHERS = st.builds(
    Weather, st.sampled_from([0.1, 0.3, 0.5]), st.sampled_from([0.1, 0.5]), st.floats(0.5, 8)
)
DOMINO = {"hands": ["domino"], "domino_seven_of_diamonds": True, "domino_redeal": True}
GAMES = st.sampled_from(
    [
        DOMINO,
        {"hands": ["king_of_hearts", "declaration_1"]},
        {"hands": ["eight_of_diamonds", "no_queens"]},
    ]
)


@pytest.mark.slow
@settings(max_examples=8)
@example(Weather(0.1, 0.1, 1), 0, 2, DOMINO, [])
@given(
    WEATHERS, st.integers(0, 999), st.integers(2, 4), GAMES, st.lists(st.integers(0, 3), max_size=3)
)
def test_on_any_wire_all_sheets_agree(weather, seed, people, game, reloads):
    world, phones = lobby(people, World(seed=seed, weather=weather), **game)
    phones[0].click("start")
    for phone in phones:
        phone.play_on()
    for who in reloads:
        world.run(11)
        phones[who % people] = phones[who % people].reloaded()
    match = finish(world, phones)
    # A record lists the deal that was played, and not how many were thrown in before it.
    for phone in phones:
        seen, recorded = phone.session.view, match.view(phone.session.seat)
        assert (seen.holding, seen.table.rows) == (recorded.holding, recorded.table.rows)
        assert seen.table.hand.events[1:] == recorded.table.hand.events[1:]


JUNK = [None, True, -1, 2**60, 0.5, "x" * 70, "\u202e", [], [7], [[]], ["0" * 64], {}, {"a": 1}]


def spoiled(value):
    """Each way of replacing one part with junk."""
    yield from JUNK
    if isinstance(value, dict):
        for name, part in value.items():
            yield {other: value[other] for other in value if other != name}
            yield from (value | {name: each} for each in spoiled(part))
    elif isinstance(value, list) and value:
        yield from ([*value[:-1], each] for each in spoiled(value[-1]))


@pytest.mark.parametrize(
    ("stage", "kinds"),
    [(lobby, (Lobby, Hello)), (table, (Status, Status)), (table, (UnderWay, Passed))],
)
def test_no_spoiled_message_from_either_side_breaks_a_page(stage, kinds):
    world, phones = stage()
    number = first = int(world.time * 1000) + 10**6
    for phone, kind in zip(phones, kinds, strict=True):
        genuine = json.loads(encode(0, last_sent(phone, kind)))
        for message in spoiled(genuine):
            if isinstance(message, dict) and message.get("number") == 0:
                message = message | {"number": (number := number + 1)}
            say_as(phone, json.dumps(message))
            world.run(0.1)
            assert all(each.text for each in phones if number % 10 == 0)
    assert number > first + 250


IMPOSSIBLE = (
    *("", "play", "play=", "play=ZZ", "play=trump:S", "play=SA,SA", "play=\u202e", "answer=1"),
    *(
        "claim=0",
        "claim=" + "f" * 300,
        "claim=-1",
        "reveal=,",
        "halves=1",
        "dealt=,,,1,,0,",
        "play=" + "S" * 400,
    ),
    *("vote=,,", "vote=0+0,,", "vote=9,,", "vote=0,1,move"),
    *(f"welcome=1,{'0' * 64},Twin,", "welcome=2,key,,"),
)


def test_an_impossible_entry_is_dropped_and_the_match_goes_on():
    world, (host, guest) = table(hands=["no_tricks"])
    until_turn_of(host, [guest])
    log, keys = guest.room.match.log, host.room.state.me.keys
    genuine = replace(last_sent(host, Status), start=log.length, head_at_start=log.position.head)
    entries = ["|", "0|", "x|play=SA|", "0|play=SA|;0|play=SA|", "7|play=SA|" + "=" * 88]
    for text in IMPOSSIBLE:
        signature = keys.sign(Signed(0, text).what_is_signed(log.position))
        entries.append(entry_text((Signed(0, text, signature),)))
    for entry in entries:
        forged = replace(genuine, entries=entry, statements=entry, head=log.position.head)
        say_as(host, forged)
        world.run(0.2)
        assert guest.room.match.log is log, entry
    finish(world, [host, guest])


@pytest.mark.slow
def test_junk_replays_and_floods_from_peers_and_relays_do_not_stop_a_match():
    world, phones = table(3)
    relay, topic = next(iter(world.relays.values())), next(iter(world.sent.values())).topic
    frames = ["", "[", "{}", "null", '["EVENT"]', "[" * 4000, '["OK",[],1]', '["EOSE",{}]']
    frames += [json.dumps(["EVENT", topic, each]) for each in JUNK]
    for phone in phones:
        phone.play_on()
    for _ in range(4):
        world.run(5)
        for socket in relay.listeners[topic]:
            for frame in frames:
                socket.deliver(frame)
        for id, sent in list(world.sent.items())[:60]:
            event = {"id": id, "pubkey": sent.author, "topic": topic, "content": sent.content}
            relay.broadcast(event)
        for number in range(100):
            inject(world, f"stranger {number}", encode(1, last_sent(phones[1], Hello)))
        say_as(phones[2], "{not json")
    finish(world, phones)
    assert not any("bot" in said for phone in phones for said in phone.heard)


@pytest.mark.parametrize("fault", ["none", "oversized", "forged"])
def test_an_oversized_or_forged_event_is_dropped(fault):
    world, (host, guest) = lobby()
    text = encode(int(world.time * 1000), replace(last_sent(guest, Hello), name="Changed"))
    if fault == "forged":
        event = inject(world, "someone else", text)
        world.sent.pop(event["id"])
        next(iter(world.relays.values())).broadcast(event | {"pubkey": guest.key})
    else:
        say_as(guest, text + " " * 5000 * (fault == "oversized"))
    world.run(0.05)
    assert ("Changed" in host.text) == (fault == "none")


def test_an_old_message_cannot_be_passed_off_as_new():
    world, (host, guest) = lobby()
    say_as(guest, replace(last_sent(guest, Hello), is_leaving=True), ahead=-60_000)
    world.run(1)
    assert host.seated == 2


def test_a_key_that_talks_too_fast_is_cut_short_and_answers_stay_apart():
    world, (host, guest) = lobby()
    hello = last_sent(guest, Hello)
    world.run(3)
    before = len(messages_from(world, host.key))
    for number in range(200):
        say_as(guest, replace(hello, name="Changed") if number > 60 else hello, number)
    world.run(3)
    assert "Changed" not in host.text
    assert len(messages_from(world, host.key)) - before <= 3


def test_the_largest_lobby_fits_one_event():
    world, phones = lobby(4, hands=list(Game.new("italian").options["hands"]))
    for phone in phones:
        phone.set("name", "\U0001f0a1" * 20)
    assert phones[3].sees("\U0001f0a1" * 18 + " 4", within=3)
    phones[0].click("start")
    wait_for(world, lambda: all(phone.table for phone in phones))
    assert max(len(plaintext(sent)) for sent in world.sent.values()) <= LONGEST_PLAINTEXT
