"""Plays through the page as a visitor would."""

import json

from king import Match
from tests.support.chromium import AUTOPLAY

ENABLED = ':not([aria-disabled="true"])'
MOVE = f"[data-move]{ENABLED}"
CONTINUE = f'[data-action="continue"]{ENABLED}'
WAITING_FOR_US = f"{MOVE}, {CONTINUE}, [data-result]"
PATIENCE_MS = 60_000


class Visitor:
    def __init__(self, context, site):
        self.context, self.site = context, site
        self.allowed = [site, "data:", "blob:"]
        self.errors = []
        self.tolerated = []
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("request", self._check_request)

    def _check_request(self, request):
        if not request.url.startswith(tuple(self.allowed)):
            self.errors.append(f"a request left the site: {request.url}")

    @property
    def unexpected_errors(self):
        return [error for error in self.errors if not any(text in error for text in self.tolerated)]

    def visit(self, query=""):
        page = self.context.new_page()
        page.goto(f"{self.site}?{query}")
        return ready(page)


def ready(page):
    page.wait_for_selector("html[data-ready]", state="attached")
    return page


def reload(page):
    page.reload()
    return ready(page)


def action(page, name, subject=None):
    selector = f'[data-action="{name}"]' + (f'[data-subject="{subject}"]' if subject else "")
    scope = "dialog " if page.locator("dialog").count() else ""
    page.locator(scope + selector).first.click()


def awaited(page):
    """Wait until the table waits for us. False once the match is over."""
    page.wait_for_selector(WAITING_FOR_US)
    return not page.locator("[data-result]").count()


def play(page, decisions=1):
    for _ in range(decisions):
        if awaited(page):
            page.locator(WAITING_FOR_US).first.click()
    return awaited(page)


def hurry(page, decisions):
    """As ``play``, from inside the page, which spares a round trip and the painting for each."""
    page.evaluate(AUTOPLAY, {"decisions": decisions, "unseen": True})
    return awaited(page)


def set_painted(page, is_painted):
    """Painting with no GPU is slow. A transparent page is still laid out, hit and focused."""
    page.evaluate("value => document.documentElement.style.opacity = value", int(is_painted))


def offered(page):
    """In no order: the suits regroup a moment after the last card of one is played."""
    return set(page.eval_on_selector_all(MOVE, "controls => controls.map(c => c.dataset.move)"))


def stored(page):
    return page.evaluate("() => ({...localStorage})")


def saved_match(page, prefix="king:"):
    saves = [text for key, text in stored(page).items() if key.startswith(f"{prefix}match:")]
    return Match.from_json(max(saves, key=lambda text: json.loads(text)["saved_at"]))


def give_file(page, data, name="match.json", kind="match"):
    file = {"name": name, "mimeType": "application/json", "buffer": data}
    page.set_input_files(f"#{kind}-file", file)


def downloaded(page, click):
    with page.expect_download() as download:
        click()
    return download.value.path().read_bytes()


WATCH_WORKERS = """
    window.answers = [];
    window.Worker = class extends Worker {
        constructor(...parameters) {
            super(...parameters);
            window.lastWorker = this;
            this.addEventListener("message", ({data}) => answers.push(JSON.parse(data)));
        }
    };"""


def hear_the_worker_move(page):
    """Needs WATCH_WORKERS, and a match against a level that thinks."""
    page.wait_for_function("() => answers.length > 0")
    while not any("move" in answer for answer in page.evaluate("answers")):
        assert play(page)
    awaited(page)
