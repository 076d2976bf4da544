"""Online play in real browsers, through real relays that these tests start on loopback."""

import os
import re
import shutil
import socket
import subprocess
import sys
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.driver import WHOLE, action, actions_on, only_whole, reload, stored, unfolded
from e2e.layout_checks import FAULTS, WINDOWS, axe_violations, resize
from e2e.online_scenes import scenes, store_setting
from e2e.online_tables import MATCH_MS, host, join, play_by_itself, record_of, result, start
from king.cards import cards_in
from kit.chromium import served
from kit.local_relay import local_relays
from tasks import DIST, NODE_MODULES, ROOT
from tasks.files import read, write

pytestmark = pytest.mark.timeout(900)

PLAY_ONE_CARD = """() => {
    const timer = setInterval(() => {
        const card = document.querySelector('.holding [data-move]:not([aria-disabled="true"])');
        if (card) clearInterval(timer);
        card?.dispatchEvent(new MouseEvent("click", {bubbles: true, detail: 1}));
    }, 100);
}"""
SPOIL_A_CARD_IN_THE_SHUFFLE = """() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        if (!/^[0-9a-f]{64}:/.test(message)) return post.call(this, message);
        Worker.prototype.postMessage = post;
        const [, ...rest] = message.split(" ");
        post.call(this, ["f".repeat(64) + ":2", ...rest].join(" "));
    };
}"""


@pytest.fixture
def relays(servers):
    return servers.enter_context(local_relays(3))


@pytest.fixture
def addresses(relays):
    return [relay.address for relay in relays]


@pytest.fixture
def player(visitor, servers, addresses):
    url = servers.enter_context(served(DIST.parent, relays=addresses))

    def make(**options):
        made = visitor(site=f"{url}{DIST.name}/", reduced_motion="reduce", **options)
        made.tolerated.append("WebSocket connection to 'ws://127.0.0.1")
        return made

    return make


def wait_for_hand(page, number):
    page.wait_for_function(
        """number => Object.entries(localStorage).some(([key, text]) =>
            key.startsWith("king:room:") && JSON.parse(text).hand + 1 >= number)""",
        arg=number,
        polling=200,
        timeout=MATCH_MS,
    )


@only_whole
@pytest.mark.slow
def test_two_friends_finish_a_match_as_partners_against_two_bots(player):
    first, code = host(player(), rules="turkish-quick")
    first.get_by_label("Partners").check()
    second = join(player(), code)
    second.get_by_role("group", name="Your partner").get_by_label("Player 1").check()
    expect(first.locator('.chairs [data-side="top"]')).to_contain_text("Partner")
    start([first, second])
    for page in (first, second):
        expect(page.locator('.chair[data-side="top"] .call')).to_have_text("Partner")
        play_by_itself(page)
    assert result(first) == result(second)
    assert first.locator("h1").text_content()[:6] == second.locator("h1").text_content()[:6]
    match = record_of(second)
    assert (len(match.scores), match.table.game.has_partners) == (8, True)


@only_whole
@pytest.mark.slow
def test_four_people_finish_a_quick_match_through_two_reloads_and_a_dead_relay(player, relays):
    first, code = host(player(), rules="turkish-quick")
    pages = [first, join(player(), code, "lang=it"), join(player(), code, "lang=tr")]
    pages.append(typist := player().visit("speed=instant"))
    action(typist, "join")
    typist.get_by_label("Code or link").fill(f" {code[:4]}-{code[4:8]} {code[8:]}")
    typist.keyboard.press("Enter")
    typist.get_by_label("Your name").fill("<img src=x>")
    expect(first.locator(".chairs")).to_contain_text("<img src=x>")
    start(pages)
    for page in pages:
        play_by_itself(page)
    wait_for_hand(first, 2)
    play_by_itself(reload(pages[1]))
    wait_for_hand(first, 4)
    play_by_itself(reload(first))
    wait_for_hand(first, 6)
    relays[0].process.kill()

    results = [result(page) for page in pages]
    assert results == results[:1] * 4
    (match,) = {record_of(page) for page in pages}
    assert (len(match.scores), ",".join(map(str, match.totals))) == (8, results[0][0])
    assert [page.locator("html").get_attribute("lang") for page in pages[:3]] == ["en", "it", "tr"]


def cards_of(page):
    return set(page.eval_on_selector_all(".holding [data-move]", "c => c.map(c => c.dataset.move)"))


@only_whole
@pytest.mark.slow
def test_no_card_changes_when_the_host_is_lost_and_they_can_return(player):
    visitor = player()
    first, code = host(visitor, "hands=no_tricks,last_two")
    first.get_by_label("Turn timer").click()
    guests = [join(player(), code), join(player(), code)]
    start([first, *guests])
    held = list(map(cards_of, [first, *guests]))
    first.close()
    play_by_itself(guests[0])
    guests[1].evaluate(PLAY_ONE_CARD)
    expect(guests[1].locator("#app")).to_contain_text("Bot for Player 1", timeout=MATCH_MS)
    first = join(visitor, code)
    guests[1].evaluate(PLAY_ONE_CARD)
    expect(first.locator("#app")).to_contain_text("has seen your cards", timeout=MATCH_MS)
    for page in (first, guests[1]):
        play_by_itself(page)
    assert result(first) == result(guests[1])
    expect(first.locator("#app")).to_contain_text("found fair: 2 of 2")
    deal = record_of(first).deals[0]
    assert [{*cards_in(holding)} for holding in deal[:3]] == held


@pytest.mark.slow
def test_a_shuffle_that_is_doctored_on_the_real_curve_is_named(player):
    first, code = host(player(), "hands=king_of_hearts")
    cheat = join(player(), code)
    cheat.evaluate(SPOIL_A_CARD_IN_THE_SHUFFLE)
    expect(first.locator("[data-seated]")).to_have_attribute("data-seated", "2")
    action(first, "start")
    expect(first.locator("#app")).to_contain_text("Player 2’s browser doctored the shuffle")
    expect(cheat.locator("#app")).to_contain_text("your browser broke the rules")
    expect(first.locator(".holding")).to_be_visible()
    # It may still be fetching pictures, and the server is about to go.
    first.close()


@pytest.mark.slow
def test_the_relay_tells_a_returning_guest_that_the_match_has_ended(player):
    first, code = host(player(), "hands=no_tricks")
    action(first, "check-connection")
    expect(first.locator("dialog")).to_contain_text("3 of 3 relays work")
    action(first, "close")
    guest = join(visitor := player(), code)
    start([first, guest])
    guest.close()
    for name in ("menu", "new-match", "give-up"):
        action(first, name)
    guest = join(visitor, code)
    expect(guest.locator("h1")).to_have_text("The host has ended the match")
    # It may still be fetching pictures, and the server is about to go.
    guest.close()


def documented_relay(folder):
    """Runs the manual's command on the manual's configuration, but for the port."""
    manual = read(ROOT / "docs/online.md")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    configuration = re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1]
    write(folder / "relay.yaml", configuration.replace("6969", str(port)))
    program, *arguments = re.search(r"^nostr-relay .*", manual, re.MULTILINE)[0].split()
    command = [Path(sys.executable).with_name(program), *arguments]
    if not command[0].exists() and "CI" not in os.environ:
        pytest.skip("needs: pip install -r requirements/relay.txt")
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) as process:
        try:
            while not _accepts(port):
                with suppress(subprocess.TimeoutExpired):
                    pytest.fail(f"the relay ended with {process.wait(0.1)}")
            yield [f"ws://127.0.0.1:{port}"]
        finally:
            process.kill()


def _accepts(port):
    with closing(socket.socket()) as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.slow
class TestOnYourOwnRelay:
    @pytest.fixture
    def addresses(self, tmp_path):
        yield from documented_relay(tmp_path)

    def test_two_people_and_two_bots_finish_an_italian_match_and_begin_another(self, player):
        more = ",declaration_2,declaration_3" if WHOLE else ""
        first, code = host(player(), f"level=club&hands=domino,declaration_1{more}")
        first.get_by_label("Turn timer").click()
        pages = [first, join(player(), code, "assist=on")]
        expect(pages[1].locator(".rules")).to_contain_text("No turn timer")
        start(pages)
        for page in pages:
            play_by_itself(page)
        assert result(pages[0]) == result(pages[1])
        rows = record_of(pages[1]).table.rows
        expect(first.locator("#app")).to_contain_text(f"found fair: {len(rows)} of {len(rows)}")
        assert rows[0].contract == "domino"
        if WHOLE:
            assert any(row.buyer is not None for row in rows)
        for page in pages:
            action(page, "rematch")
        for page in pages:
            expect(page.locator(".holding")).to_be_visible()


@only_whole
@pytest.mark.slow
def test_eight_seekers_form_two_full_tables(player):
    # Each name has storage of its own.
    profile = player()
    pages = [profile.visit(f"save={number}") for number in range(8)]
    for page in pages:
        action(page, "find")
    for page in pages:
        page.wait_for_selector(".holding", timeout=MATCH_MS)
    assert [*Counter(page.url.partition("#room=")[2] for page in pages).values()] == [4, 4]


def test_nothing_online_runs_until_asked_and_the_list_is_never_pinned(player, addresses):
    visitor = player(service_workers="allow")
    contacted = []
    visitor.context.on("request", lambda request: contacted.append(request.url))
    page = visitor.visit()
    page.on("websocket", lambda socket: contacted.append(socket.url))
    page.wait_for_selector('html[data-offline="ready"]', state="attached")

    def cached():
        return page.evaluate("""async () => {
            const cache = await caches.open((await caches.keys())[0]);
            return (await cache.keys()).map(request => request.url);
        }""")

    def online(urls):
        return {found[0] for url in urls if (found := re.search(r"online\.js|relays|^ws:", url))}

    assert online(contacted + cached()) == online(cached()) == {"online.js"}
    loaded = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    assert not online(loaded)
    kept = list(addresses)
    addresses.clear()
    action(page, "host")
    expect(page.locator("h1")).to_have_text("Online play is off")
    addresses += kept
    with page.expect_websocket():
        action(page, "reconnect")
    code = page.locator("[data-room]").get_attribute("data-room")
    assert (online(contacted), online(cached())) == ({"online.js", "relays", "ws:"}, {"online.js"})

    other_tab = join(visitor, code)
    expect(page.locator("h1")).to_have_text("Your seat is open in another tab")
    action(other_tab, "start")
    other_tab.wait_for_selector(".holding")
    action(other_tab, "menu")
    action(other_tab, "new-match")
    action(other_tab, "leave-room")
    other_tab.wait_for_function("() => history.state === 0 && !location.hash")
    expect(other_tab.locator("main.start")).to_be_visible()
    assert not any(":room:" in key for key in stored(other_tab))
    other_tab.evaluate("location.hash = 'room=000000000000'")
    expect(other_tab.locator("main.online")).to_be_visible()


def test_the_single_file_reaches_the_players_own_relay(visitor, addresses, tmp_path):
    path = shutil.copy(DIST / "king.html", tmp_path / "king.html")
    owner = visitor(site=path.as_uri(), alone=True)
    page = owner.visit()
    action(page, "settings")
    unfolded(page.get_by_label("Relays for online play")).fill(addresses[0])
    assert addresses[0] in stored(page)["king:settings"]
    action(page, "close")
    answers = []
    page.on("websocket", lambda ws: ws.on("framereceived", lambda frame: answers.append(frame)))
    action(page, "host")
    page.wait_for_selector("[data-room]")
    expect(page.locator(".qr")).to_have_count(0)
    while not any("EOSE" in answer for answer in answers):
        page.evaluate("() => new Promise(requestAnimationFrame)")
    action(page, "start")
    page.wait_for_selector(".holding")


@pytest.mark.slow
def test_the_screens_fit_every_window_and_pass_axe(player):
    page, partner = player().visit("speed=instant"), player().visit("hands=no_tricks")
    page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text())
    faults, actions = [], set()
    windows = WINDOWS if WHOLE else [WINDOWS[0], WINDOWS[3]]
    for scene in scenes(page, partner):
        actions |= actions_on(page)
        for language, theme in (("it", "light"), ("tr", "dark")) if WHOLE else [("tr", "dark")]:
            store_setting(page, "lang", language)
            page.emulate_media(color_scheme=theme)
            for window in windows:
                resize(page, *window)
                faults += (f"{scene}, {language}, {window}: {f}" for f in page.evaluate(FAULTS))
            faults += (f"{scene}: {violation}" for violation in axe_violations(page))
            # The next pass starts in the window that this one ended in, which saves a resize.
            windows = windows[::-1]
    assert not faults, "\n".join(faults)
    assert {"enter-room", "invite", "leave-room", "reconnect", "start"} <= actions
