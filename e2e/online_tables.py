"""Brings visitors to one table, through relays on loopback."""

from playwright.sync_api import expect

from e2e.driver import action, downloaded, ready, unfolded
from king import Match
from king.traditions import full_length
from kit.chromium import AUTOPLAY

MATCH_MS = 300_000


def host(visitor, query="", rules=None):
    page = visitor.visit(f"speed=instant&{query}")
    action(page, "host")
    code = page.locator("[data-room]").get_attribute("data-room")
    if rules:
        unfolded(page.locator(f'input[name="rules"][value="{full_length(rules)}"]')).check()
        page.check(f'input[name="length"][value="{rules}"]')
    return page, code


def join(visitor, code, query=""):
    page = visitor.new_page()
    page.goto(f"{visitor.site}?speed=instant&{query}#room={code}")
    return ready(page)


def start(pages):
    expect(pages[0].locator("[data-seated]")).to_have_attribute("data-seated", str(len(pages)))
    action(pages[0], "start")
    for page in pages:
        page.wait_for_selector(".holding")


def play_by_itself(page):
    """Start the page playing and return at once, since the match needs the other pages too."""
    page.evaluate(f"() => void ({AUTOPLAY})({{unseen: true}})")


def result(page):
    """Return each seat's total, and the score sheet's figures."""
    totals = page.locator("[data-result]").get_attribute("data-result", timeout=MATCH_MS)
    action(page, "scores")
    figures = page.locator("dialog .score-sheet .number > [aria-hidden]")
    expect(figures.first).to_be_visible()
    sheet = figures.all_text_contents()
    action(page, "close")
    return totals, sheet


def record_of(page):
    action(page, "share-match")
    page.wait_for_selector('dialog [data-action="export"]', state="attached")
    record = downloaded(page, lambda: action(page, "export"))
    action(page, "close")
    return Match.from_json(record)
