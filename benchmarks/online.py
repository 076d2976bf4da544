"""How long a move takes to reach the other screens, and how long a hand takes to be dealt."""

import tempfile
from collections import defaultdict
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from statistics import median
from time import monotonic, sleep

from playwright.sync_api import Browser, Page

from benchmarks._browser import describe, percentile
from benchmarks._versions import TREE, by_turns, commit_to_compare, publish_versions
from kit.chromium import chromium, served
from kit.local_relay import local_relays
from kit.waiting import PATIENCE_SECONDS, evaluated, opened

Samples = dict[str, list[float]]

ROUNDS = 2
WARM_UP, HANDS_TIMED = 12, 2
HANDS = "no_tricks,last_two,most_tricks"
PAUSE_SECONDS = 0.2
IDLE_SECONDS = 3
"""People spend at least this long in a lobby, in which the pages finish loading."""
MOVE = '.holding [data-move]:not([aria-disabled="true"])'

WATCH = """() => {
    window.now = () => performance.timeOrigin + performance.now();
    // A task that is queued from a frame's callback runs once that frame has been drawn.
    const drawn = () => new Promise(done =>
        requestAnimationFrame(() => setTimeout(() => done(now()))));
    window.expect = card => void (window.seen = new Promise(done => {
        const observer = new MutationObserver(() => {
            if (!document.querySelector(`.played [data-card="${card}"]`)) return;
            observer.disconnect();
            done(drawn());
        });
        observer.observe(document.body, {subtree: true, childList: true});
    }));
    // Each player goes on from a hand's result at once, which is the worst case for the deal.
    window.deals = [];
    let resultAt, hasCards;
    new MutationObserver(() => {
        const isFull = document.querySelectorAll(".holding [data-move]").length === 13;
        const onward = !isFull && document.querySelector('[data-action="continue"]');
        if (onward && !resultAt) {
            resultAt = now();
            setTimeout(() => onward.click());
        }
        if (isFull && (resultAt || !hasCards)) {
            const since = resultAt;
            drawn().then(at => deals.push(since ? at - since : at));
            [resultAt, hasCards] = [undefined, true];
        }
    }).observe(document.body, {subtree: true, childList: true});
}"""
CLICK = """selector => new Promise(done => setTimeout(() => {
    done(now());
    const click = new MouseEvent("click", {bubbles: true, detail: 1});
    document.querySelector(selector).dispatchEvent(click);
}))"""


def seat(pages: list[Page], url: str) -> None:
    def visit(page: Page, fragment: str) -> None:
        page.goto(f"{url}?speed=instant&hands={HANDS}{fragment}")
        page.wait_for_selector("html[data-ready]", state="attached")
        evaluated(page, WATCH)

    host, *guests = pages
    visit(host, "")
    if host.query_selector('[data-action="friends"]'):
        host.click('[data-action="friends"]')
    host.click('[data-action="host"]')
    code = host.get_attribute("[data-room]", "data-room")
    for guest in guests:
        visit(guest, f"#room={code}")
    host.wait_for_selector(f'[data-seated="{len(pages)}"]')


def next_card(pages: list[Page]) -> tuple[Page, str]:
    """Wait until every screen is at rest, and return the mover's page and a card to play."""
    deadline = monotonic() + PATIENCE_SECONDS
    while monotonic() < deadline:
        sleep(PAUSE_SECONDS)
        for page in pages:
            if control := page.query_selector(MOVE):
                return page, str(control.get_attribute("data-move"))
    raise TimeoutError("no screen offers a card")


def time_play(pages: list[Page]) -> Samples:
    """Return the milliseconds that each deal and each move take to reach the screens."""
    samples: Samples = defaultdict(list)
    sleep(IDLE_SECONDS)
    started = evaluated(pages[0], CLICK, '[data-action="start"]')
    for number in count():
        mover, card = next_card(pages)
        deals = [evaluated(page, "() => deals") for page in pages]
        if min(map(len, deals)) > HANDS_TIMED:
            break
        others = [page for page in pages if page is not mover]
        for page in others:
            evaluated(page, "card => expect(card)", card)
        clicked = evaluated(mover, CLICK, f'[data-move="{card}"]')
        sleep(PAUSE_SECONDS / 2)
        for page in others:
            seen = evaluated(page, "() => seen")
            route = " to ".join("host" if each is pages[0] else "guest" for each in (mover, page))
            if number >= WARM_UP:
                samples[f"a move, {route}"].append(seen - clicked)
    samples["the first deal"] = [first - started for first, *_ in deals]
    samples["a later deal"] = [each for _, *later in deals for each in later]
    return samples


def measure(browser: Browser, url: str, people: int) -> Samples:
    options = {"viewport": {"width": 360, "height": 740}, "service_workers": "block"}
    with ExitStack() as stack:
        pages = [stack.enter_context(opened(browser, **options)) for _ in range(people)]
        seat(pages, url)
        return time_play(pages)


def print_table(people: int, samples: dict[str, Samples]) -> None:
    print(f"{people} people: median and 95th percentile in ms, for {', '.join(samples)}")
    for name in sorted(samples[TREE]):
        times = [each[name] for each in samples.values()]
        figures = "".join(f"{median(each):>8.0f}{percentile(each, 95):>6.0f}" for each in times)
        ratio = f"{median(times[0]) / median(times[-1]):>8.2f}" if len(times) > 1 else ""
        print(f"  {name:<24}{figures}{ratio}", flush=True)


def main() -> None:
    """All the pages share this computer, so with few cores four of them wait for each other."""
    against = commit_to_compare()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        versions = publish_versions(folder, against)
        addresses = [relay.address for relay in stack.enter_context(local_relays(2))]
        url = stack.enter_context(served(folder, relays=addresses))
        describe(browser := stack.enter_context(chromium()))
        for people in (2, 4):
            samples: dict[str, Samples] = {version: defaultdict(list) for version in versions}
            for version in by_turns(versions, ROUNDS):
                for name, values in measure(browser, f"{url}{version}/", people).items():
                    samples[version][name] += values
            print_table(people, samples)


if __name__ == "__main__":
    main()
