"""How fast the page starts, beside a stock PyScript hello-world of the same version."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple
from zipfile import ZipFile

from playwright.sync_api import Browser, Page
from selenium import webdriver

from benchmarks._browser import PROBES, PagesHandler, describe, gzipped, load, probed, report
from tasks import DIST, NODE_MODULES
from tests.support import releases
from tests.support.chromium import chromium, served

RUNS = 5
FIREFOX_RUNS = 2
MATCH = "rules=turkish&seed=1&first=0&lang=tr"
HELLO = """<!doctype html>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<body><script type="py" config="pyscript.toml">
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script></body>"""
FIGURES = """async selector => {
    while (!(window.readyAt && document.querySelector(selector))) {
        await new Promise(resolve => setTimeout(resolve, 200));
    }
    const before = performance.getEntries().filter(entry => entry.startTime < readyAt);
    const bytes = before.reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0);
    return {ready: readyAt, cards: window.paintedAt ?? 0, bytes};
}"""
SETTLED = "html[data-offline][data-features]"
TARGETS = (
    ("Return visit: your cards on the screen", "king again", "cards", "hello again", 0.10),
    ("Return visit: Python ready", "king again", "ready", "hello again", 0.30),
    ("First visit: Python ready", "king", "ready", "hello", 0.42),
    ("Bytes before ready", "king", "bytes", "hello", 0.85),
)
Figures = dict[str, dict[str, float]]


class Profile(NamedTuple):
    """A browser that has been nowhere."""

    go: Callable[[str], object]
    evaluate: Callable[[str, str], Any]


def publish(site: Path, target: Path) -> None:
    shutil.copytree(site, target, ignore=shutil.ignore_patterns("king.html"))
    _compress(target)


def _compress(folder: Path) -> None:
    """Now, so that no start has to wait for it."""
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
    page.wait_for_selector(SETTLED, state="attached")


@contextmanager
def in_chromium(browser: Browser) -> Iterator[Profile]:
    with browser.new_context(viewport={"width": 390, "height": 844}) as context:
        page = probed(context)
        yield Profile(partial(page.goto, wait_until="commit"), page.evaluate)


@contextmanager
def in_firefox() -> Iterator[Profile]:
    os.environ["SE_OFFLINE"] = "true"
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or ""
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)
    options.enable_bidi = True
    with webdriver.Firefox(
        options, webdriver.FirefoxService(shutil.which("geckodriver"))
    ) as driver:
        driver.set_script_timeout(300)
        driver.script.pin(f"() => {{ {PROBES} }}")

        def evaluate(script: str, argument: str) -> Any:
            return driver.execute_script(f"return ({script})(arguments[0])", argument)

        yield Profile(driver.get, evaluate)


def visits(profile: Profile, name: str, address: str, settled: str) -> Figures:
    """A first visit, and the third: a browser keeps compiled scripts only from the second."""
    figures = []
    for _ in range(3):
        profile.go(address)
        figures.append(profile.evaluate(FIGURES, settled))
        profile.go("about:blank")
    return {name: figures[0], f"{name} again": figures[-1]}


def one_round(new_profile: Callable[[], Any], url: str) -> Figures:
    with new_profile() as profile:
        hello = visits(profile, "hello", f"{url}hello/", "html")
    with new_profile() as profile:
        return hello | visits(profile, "king", f"{url}king/?{MATCH}", SETTLED)


def report_rounds(rounds: list[Figures]) -> None:
    for title, ours, figure, theirs, limit in TARGETS:
        baseline, unit = ("bytes", "bytes") if figure == "bytes" else ("ready", "ms")
        king = median(each[ours][figure] for each in rounds)
        hello = median(each[theirs][baseline] for each in rounds)
        report(title, king / hello, limit, f"{king:,.0f} / {hello:,.0f} {unit}")


def updates(browser: Browser, site: Path) -> None:
    """Counts what the server sends while the service worker installs another release."""
    sent: dict[Path, int] = {}

    class Counting(PagesHandler):
        def body(self, path: Path) -> bytes:
            sent[path] = sent.get(path, 0) + len(gzipped(path))
            return gzipped(path)

    with served(site, Counting) as url, browser.new_context() as context:
        load(page := probed(context), url)
        settle(page)
        whole = sum(len(gzipped(path)) for path in sent)
        changes = {"the engine": ["king.zip"], "all of the Python": ["king.zip", "features.zip"]}
        for number, (what, archives) in enumerate(changes.items(), 1):
            for archive in archives:
                with ZipFile(next(site.glob(f"release-*/{archive}")), "a") as changed:
                    changed.comment = what.encode()
            releases.publish(site, f"release-{number}")
            gzipped.cache_clear()
            sent.clear()
            assert releases.check_for_update(page) == "installed"
            size = sum(sent.values())
            title = f"Update of {what} / the release"
            report(title, size / whole, 0.10, f"{size:,} / {whole:,} bytes")


def main() -> None:
    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        write_sites(Path(name))
        with served(Path(name), PagesHandler) as url:
            describe(browser)
            report_rounds([one_round(partial(in_chromium, browser), url) for _ in range(RUNS)])
            if shutil.which("geckodriver"):
                print("Firefox, for comparison")
                report_rounds([one_round(in_firefox, url) for _ in range(FIREFOX_RUNS)])
        updates(browser, Path(name) / "king")


if __name__ == "__main__":
    main()
