"""What public relays and web hosts do, and loopback does not."""

import json

import pytest

from kit.simulated_relay import NOSTREAM
from kit.simulation import SiteHeaders, World
from tasks import ASSETS
from tests.support.phones import Phone, finish, lobby, table, until_turn_of, wait_for
from ui.online.transport.addresses import listed_relays
from ui.online.transport.pool import Pool
from ui.online.transport.relay import KIND

ONE_HAND = {"hands": ["no_tricks"]}
WEEK = 7 * 24 * 3600
TOPIC = "topic"


def offers(relay):
    return sum(map(len, relay.offered.values()))


def enter(phone, typed):
    phone.click("join")
    phone.set("code", typed)
    phone.click("enter-room")


def world_with(relays=2, **habits):
    world = World(relays)
    for relay in world.relays.values():
        vars(relay).update(habits)
    return world


class Ear:
    def __init__(self):
        self.heard = []

    def on_event(self, event):
        self.heard.append(event.content)

    def on_subscribed(self):
        pass


def listening(world):
    """Return a pool that is subscribed to the topic, its ear, and a way to sign for it."""
    device, ear = world.device(), Ear()
    pool = Pool(list(world.relays), device, device, 0)
    pool.listen(TOPIC, ear)
    assert world.run(1, lambda: pool.hears_everywhere(TOPIC))
    return pool, ear, lambda text: device.sign("secret", KIND, TOPIC, text, pool.time)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("relays", "limit"), [(3, {"limits": NOSTREAM}), (6, {"posts_per_minute": 8})]
)
def test_four_players_behind_one_address_finish_with_no_move_made_for_them(relays, limit):
    world = World(relays, address="home")
    for relay in world.relays.values():
        vars(relay).update(limit)
    world, phones = lobby(4, world, hands=["no_tricks", "no_queens"])
    phones[0].click("start")
    finish(world, phones)
    assert not any("bot" in said for phone in phones for said in phone.heard)
    assert any(offers(relay) > len(relay.taken["home"]) for relay in world.relays.values())


def test_relays_that_accept_and_drop_delay_no_move():
    world = World(relays=6)
    for relay in list(world.relays.values())[:4]:
        relay.swallows = True
    world, (host, guest) = table(world=world, **ONE_HAND)
    for _ in range(12):
        until_turn_of(guest, [host])
        known = len(host.log)
        guest.move(guest.moves()[0])
        assert world.run(0.2, lambda known=known: len(host.log) > known)


@pytest.mark.parametrize("word", ["pow", "blocked", "restricted", "auth-required", "invalid"])
def test_a_relay_that_will_never_serve_us_is_given_up(word):
    world = World(relays=3)
    strict = next(iter(world.relays.values()))
    strict.refusal = f"{word}: not for you"
    world, _ = lobby(world=world)
    asked = offers(strict)
    world.run(130)
    assert 0 < asked == offers(strict)


def test_a_relay_that_limits_the_rate_is_asked_less_and_less_and_used_again():
    world = World(relays=3)
    busy = next(iter(world.relays.values()))
    busy.refusal = "rate-limited: slow down"
    world, _ = lobby(1, world)
    world.run(400)
    (times,) = busy.offered.values()
    assert times[1] - times[0] < 60 <= times[-1] - times[-2]
    busy.refusal = ""
    wait_for(world, lambda: any(busy.taken.values()), 150)


@pytest.mark.parametrize(
    ("skew", "headers", "text"),
    [
        (0, SiteHeaders(age=WEEK), "Waiting for the host"),
        (0, SiteHeaders(age=WEEK, date_age=WEEK), "Waiting for the host"),
        (-300, SiteHeaders(), "Waiting for the host"),
        (3600, SiteHeaders(), "Waiting for the host"),
        (-300, SiteHeaders(age=WEEK), "Waiting for the host"),
        (3600, SiteHeaders(age=WEEK, date_age=WEEK), "Waiting for the host"),
        (3600, SiteHeaders(age=WEEK), "clock is wrong"),
        (-300, None, "clock is wrong"),
        (3600, None, "clock is wrong"),
    ],
)
def test_only_a_clock_that_the_site_shows_to_be_wrong_is_corrected(skew, headers, text):
    world, (host,) = lobby(1)
    guest = Phone(world)
    guest.device.skew, guest.device.site_headers = skew, headers
    enter(guest, host.code)
    assert guest.sees(text, within=15)


def test_the_sites_relays_leave_out_those_known_to_refuse():
    listed = listed_relays((ASSETS / "relays.json").read_text())
    assert len(listed) == 6
    assert not {"wss://offchain.pub", "wss://relay.damus.io"} & {*listed}
    assert not {"wss://nos.lol", "wss://nostr.mom"} <= {*listed}


def test_the_connection_check_says_how_each_relay_answered():
    world = World(relays=5)
    _, down, strict, mute, busy = world.relays.values()
    down.is_up, mute.swallows = False, True
    strict.refusal, busy.refusal = "pow: <b>28</b> bits needed", "rate-limited: slow down"
    phone = Phone(world)
    phone.click("join")
    phone.click("check-connection")
    assert phone.sees("1 of 5 relays works", within=12)
    phone.click("copy-check")
    lines = phone.window.shared[0].splitlines()
    expected = [
        "Echoed in 60 ms",
        "Not reached",
        "<b>28</b> bits",
        "nothing came back",
        "slow down",
    ]
    for address, words in zip(json.loads(phone.device.listing), expected, strict=True):
        assert words in next(line for line in lines if address in line)
        assert words in phone.text
    assert "1 of 5 relays works" in phone.heard[-2]


@pytest.mark.parametrize("publish", [Pool.publish, Pool.publish_last])
def test_an_event_that_is_published_just_before_closing_arrives(publish):
    world = world_with(relays=1, write_seconds=1)
    (relay,) = world.relays.values()
    pool, _, signed = listening(world)
    (socket,) = relay.listeners[TOPIC]
    _, friend, _ = listening(world)
    publish(pool, TOPIC, signed("goodbye"))
    pool.forget(TOPIC)
    pool.close()
    assert world.run(1.2, lambda: socket.is_closed)
    world.run(0.1)
    assert friend.heard == ["goodbye"]


def test_closing_waits_only_a_few_seconds_for_a_relay_that_never_answers():
    world = world_with(relays=1, write_seconds=600)
    (relay,) = world.relays.values()
    pool, ear, signed = listening(world)
    (socket,) = relay.listeners[TOPIC]
    pool.publish_last(TOPIC, signed("goodbye"))
    pool.close()
    relay.broadcast(json.loads(signed("too late")))
    assert not world.run(2, lambda: socket.is_closed)
    assert world.run(2, lambda: socket.is_closed)
    assert not ear.heard


def test_no_relay_is_blamed_for_the_missing_echo_of_a_topic_that_we_have_left():
    world = world_with(write_seconds=0.1)
    pool, _, signed = listening(world)
    for text in ("one", "two"):
        pool.publish(TOPIC, signed(text))
    pool.forget(TOPIC)
    world.run(5)
    pool.tick()
    assert not pool.is_refused


def close_table(host):
    host.click("new-match")
    host.click("leave-room")


def test_a_closing_is_kept_for_a_friend_who_comes_later():
    world, (host, _) = lobby(world=world_with(write_seconds=0.2, guards_app_data=True))
    code = host.code
    close_table(host)
    world.run(600)
    assert Phone(world, fragment=f"#room={code}").sees("has closed the table", within=3)


@pytest.mark.parametrize("only_notices", [False, True])
def test_relays_that_keep_nothing_still_carry_the_table_and_its_closing(only_notices):
    _, (host, guest) = lobby(world=world_with(keeps_events=False, only_notices=only_notices))
    close_table(host)
    assert guest.sees("has closed the table", within=1)


TOO_FAR_OFF = "invalid: event creation date is too far off from the current time"
REFUSALS = [
    ({"subscription_refusal": "auth-required: members"}, "Refused: “auth-required: members”"),
    ({"subscription_refusal": "bad req: no"}, "Refused: “bad req: no”"),
    ({"subscription_refusal": "rate-limited: wait"}, "Refused for now: “rate-limited: wait”"),
    ({"subscription_refusal": "bad req: no", "only_notices": True}, "Refused: “bad req: no”"),
    ({"refusal": TOO_FAR_OFF}, f"Refused because of this device’s clock: “{TOO_FAR_OFF}”"),
    ({"refusal": "blocked: no"}, "Refused: “blocked: no”"),
    ({"refusal": "paid: 5 euros"}, "Refused: “paid: 5 euros”"),
    ({"refusal": "members only", "only_notices": True}, "Refused: “members only”"),
]


@pytest.mark.parametrize(
    ("habits", "finding"),
    [*REFUSALS, ({"greeting": "Welcome", "swallows": True}, "Reached, but nothing came back")],
)
def test_the_connection_check_names_a_refusal_in_the_relays_words(habits, finding):
    phone = Phone(world_with(**habits))
    phone.click("join")
    phone.click("check-connection")
    assert phone.sees(finding, within=8)


@pytest.mark.parametrize(("habits", "finding"), REFUSALS)
def test_a_table_says_why_the_relays_refuse_it(habits, finding):
    verdict, reason = finding.split(": ", 1)
    expected = {
        "Refused": f"One refuses with {reason}",
        "Refused for now": "ask us to slow down",
        "Refused because of this device’s clock": "clock is wrong",
    }
    phone = Phone(world_with(**habits), fragment="#room=000000000000")
    assert phone.sees(expected[verdict], within=30)


@pytest.mark.parametrize("habit", ["refusal", "subscription_refusal"])
def test_a_relay_is_used_again_after_a_refusal_that_we_do_not_know(habit):
    world = world_with(**{habit: "error: the disk is full"})
    host = Phone(world)
    host.click("host")
    assert host.sees("the disk is full", within=20)
    for relay in world.relays.values():
        setattr(relay, habit, "")
    wait_for(world, lambda: host.seated, 30)


@pytest.mark.parametrize("action", ["host", "find"])
def test_a_relay_named_in_settings_is_used_as_soon_as_they_close(action):
    world = World()
    (bad, down), (good, working) = world.relays.items()
    down.is_up = False
    phone = Phone(world, relays=bad)
    phone.click(action)
    assert phone.sees("No relay can be reached", within=11)
    phone.click("settings")
    for typed in (good[:-3], good):
        phone.set("relays", typed)
        world.run(1)
    assert not working.listeners
    phone.click("close")
    wait_for(world, lambda: phone.seated and working.taken, 3)


def test_a_match_that_works_keeps_its_relays():
    world, (host, guest) = table(**ONE_HAND)
    guest.set("relays", "ftp://mistake")
    finish(world, [host, guest])


@pytest.mark.parametrize(
    "pasted",
    [
        "code: 1234 5678 9012, 20:30",
        "1234 5678 9012 20:30",
        "20:30:15 1234 5678 9012",
        "alle 20.30 1234-5678-9012 4 posti",
        "[31/12/2026 20:30] Ada: 1234 5678 9012",
        "31.12.2026 1234 5678 9012",
        "1234 5678 9012 2026-12-31",
        "1234 5678 9012, 2030",
        "King 2026\n1234 5678 9012\n1830",
        "+90 532 123 4567: kod 123 456 789 012, 4 kişi",
        "+905321234567 123456789012",
        "код 12 34 56 78 90 12 в 20:30",
        "12.34.56.78.90.12",
        "1234 5678 9012, I said 123456789012",
    ],
)
def test_a_code_is_found_among_words_times_dates_and_other_numbers(pasted):
    phone = Phone(world := World())
    enter(phone, pasted)
    world.run(1)
    assert phone.code == "123456789012"


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("1234 5678 9012 or 1111 2222 3333", "could be 1234 5678 9012 or 1111 2222 3333"),
        ("2026 1234 5678 9012", "could be 2026 1234 5678 or 1234 5678 9012"),
        ("#room=123456789012 #room=111122223333", "could be 1234 5678 9012 or 1111 2222 3333"),
        ("1234 5678, 20:30", "this has 8"),
        ("#room=12345678 20:30", "this has 8"),
        ("31.12.2026 20:30", "this has 0"),
        ("+90 532 123 4567", "telephone number"),
    ],
)
def test_no_code_is_guessed(pasted, cause):
    phone = Phone(World())
    enter(phone, pasted)
    assert cause in phone.text
