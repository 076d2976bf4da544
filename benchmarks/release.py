"""The working tree against the released commit, by turns, so that the machine's pace hits both."""

import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from benchmarks._browser import LATE_MATCH, PagesHandler, describe, load, probed, report, store
from benchmarks.page import NEXT, timing_clicks
from benchmarks.start import FIGURES, publish
from tasks import DIST, NODE_MODULES, ROOT
from tests.support.chromium import chromium, served

RELEASE = "f75efc9"
SIDES = ("release", "tree")
ROUNDS = 7
CLICKS = 45
LIMIT = 1.05

Sample = tuple[str, str, float]
"""A side, the name of a figure, and its value."""


def build_release(folder: Path) -> Path:
    archive, source = folder / "source.zip", folder / "source"
    subprocess.run(["git", "archive", f"--output={archive}", RELEASE], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, source)
    # A copy, since the build's Pyodide cannot follow a link out of the project.
    shutil.copytree(NODE_MODULES, source / NODE_MODULES.name)
    python_in(source, "-m", "tasks.site")
    return source


def python_in(source: Path, *arguments: str) -> str:
    return subprocess.check_output([sys.executable, *arguments], cwd=source, text=True)


def released_save(source: Path, hands: int) -> str:
    """Written by the release, so that both sides can read it."""
    script = f"from benchmarks._browser import late_save; print(late_save({hands}).to_json())"
    return python_in(source, "-c", script).strip()


def by_turns(rounds: int) -> Iterator[tuple[str, ...]]:
    return (SIDES[::-1] if number % 2 else SIDES for number in range(rounds))


def starts(browser: Browser, site: str, last_deal: str) -> dict[str, float]:
    """In one new profile. ``last_deal`` is the save to resume."""
    with browser.new_context() as context:
        page = probed(context)
        figures = {"cold": load(page, site)}
        figures["bytes"] = page.evaluate(FIGURES, "html[data-offline]")["bytes"]
        load(page, site)
        figures["warm"] = load(page, site)
        store(page, last_deal)
        figures["resume"] = load(page, f"{site}?{LATE_MATCH}")
        page.get_by_text("Hand 20 of 20", exact=True).wait_for()
    return figures


def time_starts(browser: Browser, url: str, save: str) -> Iterator[Sample]:
    for sides in by_turns(ROUNDS):
        for side in sides:
            for figure, value in starts(browser, f"{url}{side}/", save).items():
                yield side, figure, value


def time_clicks(browser: Browser, url: str, save: str) -> Iterator[Sample]:
    with ExitStack() as stack:
        pages = {s: stack.enter_context(timing_clicks(browser, f"{url}{s}/", save)) for s in SIDES}
        for sides in by_turns(CLICKS):
            for page in pages.values():
                page.wait_for_selector(NEXT)
            for side in sides:
                pages[side].locator(NEXT).first.click()
                delay = pages[side].wait_for_function("() => delays.pop()")
                yield side, "click", delay.json_value()


def main() -> None:
    samples = defaultdict(list)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        source, sites = build_release(folder), folder / "sites"
        publish(source / DIST.name, sites / "release")
        publish(DIST, sites / "tree")
        with chromium() as browser, served(sites, PagesHandler) as url:
            describe(browser)
            for measure, hands in ((time_starts, 19), (time_clicks, 13)):
                for side, figure, value in measure(browser, url, released_save(source, hands)):
                    samples[side, figure].append(value)
    for title, figure, unit in (
        ("Cold start", "cold", "ms"),
        ("Warm start", "warm", "ms"),
        ("Warm start, resuming deal 20", "resume", "ms"),
        ("Gzipped bytes before ready", "bytes", "bytes"),
        ("Click to drawn frame", "click", "ms"),
    ):
        theirs, ours = (median(samples[side, figure]) for side in SIDES)
        detail = f"{ours:,.0f} / {theirs:,.0f} {unit}, medians of {len(samples['tree', figure])}"
        report(f"{title} / {RELEASE}", ours / theirs, LIMIT, detail)


if __name__ == "__main__":
    main()
