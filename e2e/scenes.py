"""Every screen of the game, for the layout tests and the gallery.

A tour is a generator. It starts on the start screen, and yields each scene's name while it shows.
"""

from functools import cache, partial

from e2e import online_scenes, pad_scenes
from e2e.driver import WHOLE, action, awaited, give_file, go_home, ready
from king import Match
from king.puzzles.collection import puzzles_of
from king.saves import Save
from tests.support.positions import ONE_SUIT_EACH, italian, played, played_out
from ui.storage.results import Grade, Result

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
        "offering": Match.new("portuguese", 5, 3, {"hands": ["festa_1"]}),
        "short pack": _until_our_turn(Match.new("russian", 5, 0), 9),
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
    paired = Match.new("turkish-quick", 3, 3, {"partners": True})
    scored = played_out(paired, until=lambda match: len(match.scores) == 2)
    return {
        "partners": Save.new(_until_our_turn(scored, len(scored.moves) + 6), "casual"),
        "partners' summary": Save.new(scored, "casual")._replace(hands_seen=1),
        "partners' result": Save.new(played_out(paired), "casual"),
        "summary": Save.new(ended, "casual")._replace(hands_seen=0),
        "exercise": Save.new(ended, "casual")._replace(purpose="retry", to_beat=3, origin="gone"),
        **saves,
    }


def _store(page, name, text):
    page.evaluate("([name, text]) => localStorage.setItem(`king:${name}`, text)", [name, text])


def _open(page, name):
    save = _saves()[name]
    give_file(page, save.to_json().encode())
    page.wait_for_function("id => `king:match:${id}` in localStorage", arg=save.id)
    awaited(page)
    yield name


def _sheet(page, name, subject=None):
    action(page, name, subject)
    page.wait_for_selector(f'dialog[data-sheet="{name}"]')
    yield f"{name} {subject or ''}".strip()
    action(page, "close")


def _start(page):
    yield "start"
    for sheet in (("options", "turkish"), ("options", "italian"), ("help",), ("settings",)):
        yield from _sheet(page, *sheet)
    action(page, "settings")
    yield from _sheet(page, "looks")
    for group in ("friends", "school"):
        yield from _sheet(page, group)


def _choices(page):
    for name in ("declaring", "bidding", "offering", "misdeal", "picking"):
        yield from _open(page, name)
    for sheet in ("explain", "scores"):
        yield from _sheet(page, sheet)


def _table(page):
    for name in ("short pack", "penalties", "domino", "claim", "trumps"):
        yield from _open(page, name)
    action(page, "hint")
    page.wait_for_selector(".explained")
    yield "hint"
    action(page, "dismiss-note")
    page.locator("[data-barred]").first.click(force=True)
    yield "refusal"
    for sheet in ("explain", "history", "menu"):
        yield from _sheet(page, sheet)


def _endings(page):
    for name in ("summary", "exercise", "result"):
        yield from _open(page, name)
    for sheet in ("scores", "share-match"):
        yield from _sheet(page, sheet)
    action(page, "review")
    page.wait_for_selector('[data-action="review-jump"]')
    action(page, "review-judge")
    action(page, "review-jump")
    yield "review"
    page.locator(".stop").nth(1).click()
    yield "review of a card"
    action(page, "close")


def _partners(page):
    action(page, "options", "turkish")
    page.check('[name="partners:dialog"][value="on"]')
    action(page, "close")
    yield "start with partners"
    page.check('[name="partners:start"][value="off"]')
    action(page, "options", "italian")
    action(page, "close")
    for name in ("partners", "partners' summary", "partners' result"):
        yield from _open(page, name)
    yield from _sheet(page, "scores")


def _learning(page):
    action(page, "school")
    action(page, "learn")
    page.wait_for_selector('dialog[data-sheet="learn"]')
    yield "lessons"
    action(page, "learn", "ducking")
    yield "lesson"
    go_home(page)
    action(page, "puzzles")
    yield "puzzles"
    action(page, "puzzle", puzzles_of("italian")[0].id)
    awaited(page)
    yield "puzzle"
    go_home(page)
    yield from _sheet(page, "practice")


def _rated(page):
    """Show a match that sets a record, after some weeks of getting better."""
    match = played_out(italian("king_of_hearts"))
    save = Save.new(match, "club")._replace(id="rated", saved_at=10**13)
    for day in range(16):
        grade = Grade(52 + 2 * day - 7 * (day % 3), 1300 + 90 * day - 400 * (day % 3))
        at, name = save.saved_at - 15 + day, "rated" if day == 15 else f"day-{day}"
        result = Result.of(save)._replace(at=at, deal=name, grade=grade)
        _store(page, f"result:{name}", result.to_json())
    _store(page, "match:rated", save.to_json())
    action(page, "saves")
    action(page, "resume", save.id)
    page.wait_for_selector(".report .described span")
    yield "rated result"
    go_home(page)


def _analysing(page):
    action(page, "analyse")
    page.check('[name="contract"][value="declaration_1"]')
    page.check('[name="leader"][value="2"]')
    yield "analysis, contract"
    action(page, "analyse-step", "cards")
    action(page, "analyse-paste")
    page.fill("textarea", "♠A4 ♥KJ7\n♦KQ853 ♣Q9")
    if WHOLE:
        yield "analysis, paste"
    action(page, "analyse-read")
    action(page, "analyse-enter", "C5")
    yield "analysis, cards"
    action(page, "analyse-step", "play")
    for card in ("CT", "CJ"):
        action(page, "analyse-enter", card)
    page.wait_for_selector("[data-best]")
    yield "analysis, hint"


def _first_match(page):
    """The welcome is offered only while no match is stored, so this tour comes early."""
    action(page, "learn", "first")
    yield "welcome"
    action(page, "match-picture")
    yield "match in a picture"
    if WHOLE:
        action(page, "first-match")
        page.wait_for_selector('[data-sheet="briefing"]')
        yield "briefing"


def _progress(page):
    yield from (f"empty {name}" for name in _sheet(page, "statistics"))
    result = Result.of(_saves()["result"]._replace(purpose="career")).to_json()
    _store(page, "result:1", result)
    yield from _rated(page)
    yield from _sheet(page, "statistics")
    yield from _sheet(page, "career")
    # The career's own deals are random, so this table is a stored one.
    save = _saves()["penalties"]._replace(id="career", purpose="career")
    _store(page, "match:career", save.to_json())
    action(page, "saves")
    action(page, "resume", save.id)
    awaited(page)
    yield "career table"
    go_home(page)
    _store(page, "match:broken", "{}")
    yield from _sheet(page, "saves")
    action(page, "saves")
    yield from _sheet(page, "backup")
    yield "start with a notice"


def _online(page):
    with page.context.browser.new_page(service_workers="block") as partner:
        partner.goto(page.url)
        yield from online_scenes.scenes(page, ready(partner))


SOLO_TOURS = {
    "start": _start,
    "welcome": _first_match,
    "choices": _choices,
    "table": _table,
    "endings": _endings,
    "partners": _partners,
    "learning": _learning,
    "analysing": _analysing,
    "progress": _progress,
}
TOURS = {
    **SOLO_TOURS,
    "pad": partial(pad_scenes.scenes, names=("Ada", "Bruno", "Zeynep", "Inês")),
    "online": _online,
}
"""The last two are checked in test_pad.py and test_online.py, which have what they need."""
