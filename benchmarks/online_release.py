"""Pages of the release meet a newer table, in real browsers and through a relay on loopback."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import Page, expect

from benchmarks.release import build_release
from tasks import DIST
from tests.support.chromium import AUTOPLAY, chromium, served
from tests.support.local_relay import local_relays

QUERY = "?speed=instant&hands=king_of_hearts,no_tricks"
PATIENCE_MS = 120_000
_SEAT = "code => JSON.parse(localStorage[`king:room:${code}`])"


def _is_told_to_update(page: Page) -> None:
    expect(page.locator("#app")).to_contain_text("You need to update", timeout=PATIENCE_MS)


def meet(host: Page, guest: Page, invited: Page, site: str) -> None:
    """Both builds are under one origin, so going from one to the other keeps the storage."""
    host.goto(f"{site}release/{QUERY}")
    host.wait_for_selector("html[data-ready]", state="attached")
    host.click('[data-action="host"]')
    code = host.get_attribute("[data-room]", "data-room")
    host.get_by_label("Turn timer").click()
    room = f"{QUERY}#room={code}"
    guest.goto(f"{site}release/{room}")
    host.wait_for_selector('[data-seated="2"]')
    host.click('[data-action="start"]')
    for page in (host, guest):
        page.wait_for_selector(".holding")
        page.evaluate(f"() => void ({AUTOPLAY})({{decisions: 3}})")
    guest.wait_for_function(f"code => ({_SEAT})(code).log.split(' ').length > 10", arg=code)

    host.goto(f"{site}tree/{room}")
    _is_told_to_update(guest)
    before = guest.evaluate(_SEAT, code)
    assert before["version"] == 1
    print("A guest of the release, in mid-match, is told to update.")
    invited.goto(f"{site}release/{room}")
    _is_told_to_update(invited)
    invited.close()
    print("So is a page of the release that is invited.")

    guest.goto(f"{site}tree/{room}")
    guest.wait_for_function(f"code => ({_SEAT})(code).log_term > 0", arg=code)
    after = guest.evaluate(_SEAT, code)
    assert after["holdings"][0] == before["holdings"][0]
    assert after["log"].startswith(before["log"])
    for page in (host, guest):
        page.evaluate(f"() => void ({AUTOPLAY})({{unseen: true}})")
    (totals,) = {page.get_attribute("[data-result]", "data-result") for page in (host, guest)}
    print(f"Updated, the guest has the same cards and moves, and both finish with {totals}.")


def main() -> None:
    with tempfile.TemporaryDirectory() as name, local_relays(1) as relays, chromium() as browser:
        folder = Path(name)
        shutil.copytree(build_release(folder) / "dist", folder / "site/release")
        shutil.copytree(DIST, folder / "site/tree")
        host, guest, invited = pages = [browser.new_page(service_workers="block") for _ in range(3)]
        for page in pages:
            page.set_default_timeout(PATIENCE_MS)
        with served(folder / "site", relays=[relays[0].address]) as site:
            meet(host, guest, invited, site)


if __name__ == "__main__":
    main()
