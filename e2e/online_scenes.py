"""Brings one page to every screen of online play in turn, with a second page as its partner."""

from e2e.driver import action, finish_writing, unfolded
from e2e.online_tables import start

LONG_NAME = "Maria Chiara Rossini"


def scenes(page, partner):
    """Yield each scene's name while it is on the screen."""
    action(page, "find")
    page.wait_for_selector("[data-room]")
    yield "search"
    action(page, "new-match")
    action(page, "host")
    page.wait_for_selector(".qr")
    yield "host's lobby"
    page.click(".game-switch summary")
    yield "host's choices"
    action(page, "new-match")
    action(page, "join")
    action(page, "enter-room")
    yield "wrong code"
    action(partner, "host")
    partner.get_by_label("Your name").fill(LONG_NAME)
    unfolded(partner.locator('[name="rules"][value="turkish"]')).check()
    partner.check('[name="partners:lobby"][value="on"]')
    code = partner.locator("[data-room]").get_attribute("data-room")
    page.locator('[name="code"]').fill(code)
    action(page, "enter-room")
    page.wait_for_selector('[data-seated="2"]')
    yield "guest's lobby"
    start([partner, page])
    yield "table"
    action(page, "reactions")
    yield "reactions"
    action(page, "close")
    action(page, "menu")
    action(page, "check-connection")
    page.wait_for_selector('[data-action="copy-check"]')
    yield "connection check"
    action(page, "close")
    action(page, "menu")
    action(page, "new-match")
    yield "leaving"
    action(page, "close")
    action(partner, "menu")
    action(partner, "new-match")
    action(partner, "give-up")
    page.wait_for_selector('main [data-action="leave-room"]')
    yield "ended"
    action(page, "leave-room")
    yield from _as_a_latecomer(page, partner)
    store_setting(page, "relays", "http://localhost")
    action(page, "host")
    page.wait_for_selector('main [data-action="reconnect"]')
    yield "problem"


def _as_a_latecomer(page, partner):
    action(partner, "leave-room")
    action(partner, "host")
    code = partner.locator("[data-room]").get_attribute("data-room")
    start([partner])
    action(page, "join")
    page.locator('[name="code"]').fill(code)
    action(page, "enter-room")
    partner.wait_for_selector('[data-action="admit"]')
    action(partner, "dismiss")
    page.wait_for_selector('[data-action="ask-again"]')
    yield "refused"
    action(page, "ask-again")
    action(partner, "admit")
    page.wait_for_selector(".round-table li")
    yield "until the next hand"
    action(page, "new-match")
    action(page, "leave-room")


def store_setting(page, name, value):
    finish_writing(page)
    page.evaluate(
        """([name, value]) => {
            const settings = JSON.parse(localStorage["king:settings"] ?? null)
                ?? {format: "king-settings", version: 2, values: {}, introduced: []};
            settings.values[name] = value;
            localStorage["king:settings"] = JSON.stringify(settings);
            dispatchEvent(new StorageEvent("storage", {key: "king:settings"}));
        }""",
        [name, value],
    )
