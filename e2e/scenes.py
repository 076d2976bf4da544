"""Brings one page to every screen and sheet in turn."""

import json
from functools import cache

from e2e.driver import action, awaited, give_file
from king import Match
from king.saves import Save
from tests.support.positions import ONE_SUIT_EACH, italian, played, played_out
from ui.storage.results import Result

STRICT = {"force_trump": True, "bar_trump_lead": True}
HOUSE = {"king_at": 10, "misdeals": True, "must_beat": "trumps"}
OPENING = {"penalties_first": True}


def _until_our_turn(match, moves):
    return played_out(match, 1, lambda match: len(match.moves) >= moves and match.turn == 0)


@cache
def _saves():
    turkish = Match.new("turkish", 3, 0, {"rifki_force_heart": True, "must_beat": "always"})
    house = Match.new("turkish", 1, 0, HOUSE | OPENING, [ONE_SUIT_EACH])
    dealing = Match.new("italian", 5, 0, {"hands": ["declaration_1", "most_tricks"], **STRICT})
    sold = played(dealing, "sell:2 pass bid:2 pass trump:H")
    matches = {
        "declaring": dealing,
        "bidding": played(
            Match.new("italian", 5, 1, {"hands": ["declaration_1"]}), "sell:2 bid:2 pass"
        ),
        "trumps": _until_our_turn(sold, 8),
        "penalties": _until_our_turn(italian("no_kings_jacks"), 30),
        "domino": _until_our_turn(
            italian("domino", domino_redeal=True, domino_seven_of_diamonds=True), 20
        ),
        "misdeal": house.play("choose:no_queens"),
        "claim": Match.new("turkish", 1, 0, HOUSE, [ONE_SUIT_EACH]).play("trump:S"),
        "result": played_out(turkish),
        "picking": played_out(turkish, 2, lambda match: len(match.scores) == 4),
    }
    saves = {name: Save.new(match, "casual") for name, match in matches.items()}
    ended = played_out(sold, until=lambda match: match.scores)
    return {
        "summary": Save.new(ended, "casual")._replace(hands_seen=0),
        "exercise": Save.new(ended, "casual")._replace(purpose="retry", to_beat=3, origin="gone"),
        **saves,
    }


def _open(page, save):
    give_file(page, save.to_json().encode())
    page.wait_for_function("id => `king:match:${id}` in localStorage", arg=save.id)
    awaited(page)


def _sheet(page, name, subject=None):
    action(page, name, subject)
    page.wait_for_selector(f'dialog[data-sheet="{name}"]')
    page.evaluate("() => document.querySelectorAll('details').forEach(fold => fold.open = true)")
    yield f"{name} {subject or ''}".strip()
    action(page, "close")


def _review(page):
    action(page, "review")
    page.wait_for_selector(".decision table")
    page.wait_for_selector(".costliest li")
    action(page, "review-judge")
    yield "review"
    action(page, "close")


def scenes(page):
    """Yields each scene's name while it is on the screen."""
    yield "start"
    for sheet in (("options", "italian"), ("options", "turkish"), ("help",), ("settings",)):
        yield from _sheet(page, *sheet)
    for group in ("friends", "school"):
        yield from _sheet(page, group)
    saves = _saves()
    result = Result.of(saves["result"]._replace(purpose="career")).to_json()
    page.evaluate("text => localStorage.setItem('king:result:1', text)", result)
    for name, save in saves.items():
        _open(page, save)
        yield name
        if name == "trumps":
            page.locator("[data-barred]").first.click(force=True)
            yield "refusal"
            yield from _sheet(page, "explain")
        if name == "result":
            yield from _review(page)
    for sheet in ("scores", "history", "explain", "menu"):
        yield from _sheet(page, sheet)
    action(page, "menu")
    yield from _sheet(page, "backup")
    action(page, "menu")
    action(page, "new-match")
    page.evaluate("text => localStorage.setItem('king:match:broken', text)", json.dumps({}))
    for sheet in ("saves", "career", "statistics", "practice"):
        yield from _sheet(page, sheet)
    yield "start with a notice"
