"""How fast the page starts, beside a stock PyScript hello-world of the same version."""

import shutil
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks._browser import (
    LATE_MATCH,
    PagesHandler,
    describe,
    gzipped,
    late_save,
    load,
    probed,
    report,
    store,
)
from tasks import DIST, NODE_MODULES
from tests.support.chromium import chromium, served
from ui.storage.results import Result

RUNS = 5
SLOW_RUNS = 3
TEN_MEGABITS = {"downloadThroughput": 10e6 / 8, "uploadThroughput": 10e6 / 8, "latency": 20}
HELLO = """<!doctype html>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<body><script type="py" config="pyscript.toml">
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script></body>"""
BYTES_BEFORE_READY = """() => performance.getEntries()
    .filter(entry => entry.startTime < readyAt)
    .reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"""
START_SCREEN_PAINTED = """
    const look = () => document.querySelector(".games")
        ? setTimeout(() => window.paintedAt = performance.now())
        : requestAnimationFrame(look);
    requestAnimationFrame(look);
"""
FILL = """([save, result]) => {
    const id = n => n.toString(16).padStart(16, "0");
    for (let n = 0; n < 1000; n++) localStorage.setItem(`king:result:${id(n)}`, result);
    for (let n = 0; n < 1000; n++) {
        try { localStorage.setItem(`king:match:${id(n)}`, save); } catch { return n; }
    }
}"""


def publish(site: Path, target: Path) -> None:
    """Compresses the files now, so that no start has to wait for that."""
    shutil.copytree(site, target, ignore=shutil.ignore_patterns("king.html"))
    _compress(target)


def _compress(folder: Path) -> None:
    for path in folder.rglob("*"):
        if path.is_file():
            gzipped(path)


def write_sites(folder: Path) -> None:
    publish(DIST, folder / "king")
    hello = folder / "hello"
    shutil.copytree(NODE_MODULES / "@pyscript/core/dist", hello / "pyscript")
    shutil.copytree(NODE_MODULES / "pyodide", hello / "pyodide")
    (hello / "pyscript.toml").write_text('interpreter = "./pyodide/pyodide.mjs"')
    (hello / "index.html").write_text(HELLO)
    _compress(hello)


def settle(page: Page) -> None:
    """Let the service worker finish, so that it does not take time from the next start."""
    page.wait_for_selector("html[data-offline]", state="attached")


def starts(browser: Browser, site: str, last_deal: str) -> dict[str, float]:
    """In one new profile. ``last_deal`` is the save to resume."""
    figures = {}
    with browser.new_context() as context:
        page = probed(context)
        figures["cold"] = load(page, site)
        figures["bytes"] = page.evaluate(BYTES_BEFORE_READY)
        settle(page)
        load(page, site)
        figures["warm"] = load(page, site)
        store(page, last_deal)
        figures["resume"] = load(page, f"{site}?{LATE_MATCH}")
        page.get_by_text("Hand 20 of 20", exact=True).wait_for()
    return figures


def one_round(browser: Browser, url: str) -> dict[str, float]:
    figures = {}
    with browser.new_context() as context:
        page = probed(context)
        figures["hello cold"] = load(page, f"{url}hello/")
        figures["hello bytes"] = page.evaluate(BYTES_BEFORE_READY)
        load(page, f"{url}hello/")
        figures["hello warm"] = load(page, f"{url}hello/")
    return figures | starts(browser, f"{url}king/", late_save(19).to_json())


def full_storage(browser: Browser, url: str) -> dict[str, float]:
    """Two profiles start by turns, so that a change in the machine's pace hits both."""
    save = late_save(20)
    with browser.new_context() as empty, browser.new_context() as full:
        pages = {"empty": probed(empty), "full": probed(full)}
        for page in pages.values():
            load(page, f"{url}king/")
            settle(page)
        records = pages["full"].evaluate(FILL, [save.to_json(), Result.of(save).to_json()])
        times = defaultdict(list)
        for _ in range(2 * RUNS):
            for name, page in pages.items():
                times[name].append(load(page, f"{url}king/"))
    print(f"Full storage: 1,000 results and {records} records")
    return {name: median(values) for name, values in times.items()}


def slow_start(browser: Browser, url: str) -> dict[str, float]:
    with browser.new_context(locale="tr") as context:
        context.add_init_script(START_SCREEN_PAINTED)
        page = probed(context)
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", {"offline": False, **TEN_MEGABITS})
        return {"slow cold": load(page, f"{url}king/"), "painted": page.evaluate("paintedAt")}


def main() -> None:
    samples = defaultdict(list)
    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        describe(browser)
        write_sites(Path(name))
        with served(Path(name), PagesHandler) as url:
            for measure in [one_round] * RUNS + [slow_start] * SLOW_RUNS + [full_storage]:
                for figure, value in measure(browser, url).items():
                    samples[figure].append(value)
    medians = {figure: median(values) for figure, values in samples.items()}
    for title, figure, baseline, limit, unit in (
        ("Cold start / hello-world", "cold", "hello cold", 0.6, "ms"),
        ("Warm start, resuming deal 20 / hello-world", "resume", "hello warm", 0.5, "ms"),
        ("Warm start, resuming deal 20 / with nothing saved", "resume", "warm", 1.2, "ms"),
        ("Warm start with storage full / with nothing saved", "full", "empty", 1.1, "ms"),
        ("Gzipped bytes before ready / hello-world", "bytes", "hello bytes", 0.9, "bytes"),
        ("Start screen painted / cold start, at 10 Mbit/s", "painted", "slow cold", 0.1, "ms"),
    ):
        ours, theirs = medians[figure], medians[baseline]
        report(title, ours / theirs, limit, f"{ours:,.0f} / {theirs:,.0f} {unit}")


if __name__ == "__main__":
    main()
