"""The page in play: how input and frames keep up, how long bots think, and whether memory grows."""

import gzip
import json
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, CDPSession, Page, ViewportSize

from benchmarks._browser import (
    FRAME_MS,
    LATE_MATCH,
    WASM_PROBE,
    PagesHandler,
    describe,
    late_save,
    load,
    percentile,
    probed,
    report,
    store,
)
from tasks import DIST
from tests.support.chromium import AUTOPLAY, chromium, served
from ui.table.preferences import PACES

PHONE: ViewportSize = {"width": 390, "height": 800}
NEXT = ':is([data-move], [data-action="continue"]):not([aria-disabled="true"])'
TIME_CLICKS = """() => {
    window.delays = [];
    // A task queued from an animation frame runs once that frame has been drawn.
    addEventListener("click", ({timeStamp}) => requestAnimationFrame(
        () => setTimeout(() => delays.push(performance.now() - timeStamp))), true);
}"""
WATCH_THINKING = """
    window.thoughts = [];
    window.Worker = class extends Worker {
        constructor(...parameters) {
            super(...parameters);
            this.addEventListener("message", () => {
                window.workerReady = true;
                const ms = performance.now() - this.asked;
                if (this.effort) thoughts.push({effort: this.effort, ms});
            });
        }
        postMessage(message) {
            [this.asked, this.effort] = [performance.now(), JSON.parse(message).effort];
            super.postMessage(message);
        }
    };
"""
WATCH_TASKS = """() => {
    // The browser reports only tasks over 50 ms, which is three frames.
    window.longTasks = [];
    const place = () => document.querySelector("[data-result]") ? "result screen" : "table";
    const note = task => longTasks.push(`${task.duration} ms (${place()})`);
    new PerformanceObserver(list => list.getEntries().forEach(note)).observe({type: "longtask"});
}"""
SLOWDOWN = 4
HAND = "rules=italian&hands=no_tricks,no_hearts&seed=3&first=3&speed=normal"
WATCH_FRAMES = """() => {
    Object.assign(window, {frameTimes: [], taps: [], dragged: []});
    requestAnimationFrame(function note(time) {
        frameTimes.push(time);
        const card = document.querySelector('[data-held="dragged"] .card');
        if (card) dragged.push([time, card.style.transform]);
        requestAnimationFrame(note);
    });
    addEventListener("pointerdown", ({target, timeStamp}) => {
        const card = target.closest(".slot")?.querySelector(".card");
        const look = () => getComputedStyle(card).transform === "none"
            ? requestAnimationFrame(look) : taps.push(performance.now() - timeStamp);
        if (card) requestAnimationFrame(look);
    });
}"""
CENTRE = """selector => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return box && {x: box.x + box.width / 2, y: box.y + box.height / 2};
}"""


class ProbedWorkerHandler(PagesHandler):
    def body(self, path: Path) -> bytes:
        if path.name == "worker.js":
            return gzip.compress(WASM_PROBE.encode() + path.read_bytes())
        return super().body(path)


@contextmanager
def timing_clicks(browser: Browser, url: str, save: str) -> Iterator[Page]:
    """A page that has resumed this save, and notes in ``delays`` how long each click takes."""
    with browser.new_context(viewport=PHONE, service_workers="block") as context:
        page = probed(context)
        load(page, url)
        store(page, save)
        load(page, f"{url}?{LATE_MATCH}".replace("instant", "fast"))
        page.evaluate(TIME_CLICKS)
        yield page


def input_delay(browser: Browser, url: str) -> None:
    with timing_clicks(browser, url, late_save(13).to_json()) as page:
        while page.locator(f"{NEXT}, [data-result]").first.get_attribute("data-result") is None:
            page.locator(NEXT).first.click()
        delays = page.evaluate("delays")
    slow = percentile(delays, 95)
    detail = f"{slow:.0f} ms, median {median(delays):.0f} ms, {len(delays)} clicks"
    report("Click to drawn frame, 95th percentile, in frames", slow / FRAME_MS, 3, detail)


@contextmanager
def slow_phone(browser: Browser, url: str) -> Iterator[tuple[Page, CDPSession]]:
    """At the first lead of a hand, with the processor slowed."""
    with browser.new_context(viewport=PHONE, has_touch=True, service_workers="block") as context:
        page = probed(context)
        load(page, f"{url}?{HAND}")
        page.wait_for_selector("html[data-features]")
        # A player looks at their cards first, and the court figures are prepared meanwhile.
        page.wait_for_timeout(3000)
        session = context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.evaluate(WATCH_FRAMES)
        yield page, session


def centre(page: Page, selector: str) -> dict[str, float]:
    found: dict[str, float] = page.wait_for_function(CENTRE, arg=selector, polling=250).json_value()
    return found


def touch(session: CDPSession, kind: str, *points: dict[str, float]) -> None:
    session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})


def report_late(title: str, on_time: int, due: int) -> None:
    report(title, 100 * (1 - on_time / due), 5, f"{due - on_time} of {due} frames")


def dragging(browser: Browser, url: str) -> None:
    """The browser itself moves the finger, once for each of the display's frames."""
    on_time = due = 0
    with slow_phone(browser, url) as (page, session):
        for _ in range(4):
            stroke = {"yDistance": -240, "speed": 120, "gestureSourceType": "touch"}
            session.send("Input.synthesizeScrollGesture", centre(page, NEXT) | stroke)
            seen = page.evaluate("() => dragged.splice(0)")
            on_time += sum(before[1] != after[1] for before, after in pairwise(seen))
            due += round((seen[-1][0] - seen[0][0]) / FRAME_MS)
    report_late("Slowed: frames in which a dragged card lags, %", on_time, due)


def whole_hand(browser: Browser, url: str) -> None:
    with slow_phone(browser, url) as (page, session):
        for _ in range(13):
            point = centre(page, NEXT)
            for _touch in ("selects", "plays"):
                page.wait_for_timeout(300)
                touch(session, "touchStart", point)
                page.wait_for_timeout(80)
                touch(session, "touchEnd")
        centre(page, '[data-stage="summary"]')
        page.wait_for_timeout(1000)
        times, taps = page.evaluate("[frameTimes, taps]")
    steps = [round((after - before) / FRAME_MS) for before, after in pairwise(times)]
    report_late("Slowed: frames late or dropped in a hand, %", steps.count(1), sum(steps))
    slow = percentile(taps, 95)
    detail = f"{slow:.0f} ms, median {median(taps):.0f} ms, {len(taps)} touches"
    report("Slowed: touch to its frame, 95th percentile, frames", slow / FRAME_MS, 1, detail)


def footprint(page: Page) -> dict[str, float]:
    session = page.context.new_cdp_session(page)
    for _ in range(2):
        session.send("HeapProfiler.collectGarbage")
    return {
        "DOM nodes": session.send("Memory.getDOMCounters")["nodes"],
        "JavaScript heap": session.send("Runtime.getHeapUsage")["usedSize"],
        "Wasm heap": page.evaluate("wasmMemory.buffer.byteLength"),
    }


def worker_heaps(page: Page) -> float:
    """Playwright has no session for a worker, so this speaks to it through the page's."""
    session = page.context.new_cdp_session(page)
    attached, replies = [], []
    session.on("Target.attachedToTarget", lambda event: attached.append(event["sessionId"]))
    session.on("Target.receivedMessageFromTarget", lambda event: replies.append(event["message"]))
    session.send("Target.setAutoAttach", {"autoAttach": True, "waitForDebuggerOnStart": False})
    question = json.dumps({"id": 1, "method": "Runtime.getHeapUsage"})
    session.send("Target.sendMessageToTarget", {"sessionId": attached[0], "message": question})
    while not (answers := [reply for reply in map(json.loads, replies) if reply.get("id") == 1]):
        page.wait_for_timeout(50)
    wasm = page.workers[0].evaluate("wasmMemory.buffer.byteLength")
    return float(answers[0]["result"]["usedSize"] + wasm)


def growth(browser: Browser, url: str) -> None:
    with browser.new_context(viewport=PHONE, service_workers="block") as context:
        page = probed(context)
        load(page, f"{url}?rules=italian&speed=instant")
        page.evaluate(AUTOPLAY, {})
        first = footprint(page)
        for _ in range(9):
            page.evaluate("() => document.querySelector('[data-action=rematch]').click()")
            page.evaluate(AUTOPLAY, {})
        for name, value in footprint(page).items():
            detail = f"{value:,.0f} / {first[name]:,.0f}"
            report(f"{name} after ten matches / after one", value / first[name], 1.1, detail)


def thinking(browser: Browser, url: str) -> None:
    thoughts, tasks, heaps = [], [], []
    for game in ("rules=turkish-quick", "rules=italian&hands=no_hearts,domino,declaration_1"):
        with browser.new_context(viewport=PHONE, service_workers="block") as context:
            context.add_init_script(WATCH_THINKING)
            page = probed(context)
            load(page, f"{url}?{game}&seed=1&level=master&speed=instant")
            page.wait_for_function("() => window.workerReady")
            page.evaluate(WATCH_TASKS)
            page.evaluate(AUTOPLAY, {})
            thoughts += page.evaluate("thoughts")
            tasks += page.evaluate("longTasks")
            ours = footprint(page)
            heaps.append(ours["JavaScript heap"] + ours["Wasm heap"] + worker_heaps(page))
    pause = PACES["normal"].move * 1000
    times = [thought["ms"] for thought in thoughts]
    effort = min(thought["effort"] for thought in thoughts)
    detail = f"{median(times):.0f} ms, {len(times)} unforced moves, least effort {effort:.2f}"
    report("master's thinking, median / normal pause", median(times) / pause, 1, detail)
    slow = percentile(times, 95)
    report("master's thinking, 95th percentile / normal pause", slow / pause, 2, f"{slow:.0f} ms")
    report("Main-thread tasks over three frames meanwhile", len(tasks), 0, ", ".join(tasks))
    report("Wasm and JavaScript heaps with the worker, MB", max(heaps) / 1e6, 200, "")


def main() -> None:
    with chromium() as browser, served(DIST, ProbedWorkerHandler) as url:
        describe(browser)
        for measure in (dragging, whole_hand, input_delay, thinking, growth):
            measure(browser, url)


if __name__ == "__main__":
    main()
