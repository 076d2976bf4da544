"""A tradition that no other file knows of works everywhere."""

import ast
import re
from collections import Counter
from hashlib import sha256

import pytest

from king import IllegalMove, Match, View
from king.bots import LEVELS, choose
from king.cards import SEATS, cards_in, of_ranks
from king.coach.hints import hint
from king.events import Taken
from king.play.deals import deal_text
from king.play.game import Game
from king.rules.contracts import Contract, Domino, each_trick
from king.rules.options import HANDS, Choice
from king.scorepad import Entry, ImpossibleRow, Pad, check_new_entry
from king.traditions import TRADITIONS
from king.words.aims import counted, goal
from king.words.contracts import name_of
from tasks import ROOT
from tests.support.fakes import Tab
from tests.support.pad_tabs import enter, new_pad
from tests.support.pads import NAMES, played_by_bots
from tests.support.positions import played, played_out
from tests.support.toy import PICKED, TOY, every_tradition, registered
from tests.support.watching import seated_at
from ui.screens.seats import side_of
from ui.words.clauses import example
from ui.words.guide import advice

ONE_SUIT_EACH = "AKQJT987... .AKQJT987.. ..AKQJT987. ...AKQJT987"
SALES = {"auction": True}


@pytest.fixture(autouse=True)
def toys():
    with registered(TOY), registered(PICKED):
        yield


@every_tradition
def test_a_tradition_declares_all_that_it_must(tradition):
    options = {option.name: option for option in tradition.options}
    assert tradition.players_pick == (tradition.quota is not None) == (HANDS not in options)
    assert all(contract.name for contract in tradition.contracts)
    assert all(option.title and option.effect for option in tradition.options)
    for option in tradition.options:
        if isinstance(option, Choice) and isinstance(option.default, str):
            assert len(option.value_names) == len(option.values)
    for owner in (tradition, *tradition.contracts):
        for name, value in (clause.when for clause in owner.clauses if clause.when):
            assert value in options[name].values


@pytest.mark.parametrize(("rules", "options"), [("toy", SALES), ("toy-picked", {})])
def test_it_plays_to_the_end_and_its_records_and_views_read_back(rules, options):
    def check(match):
        view = match.view(match.turn)
        assert View.from_json(view.to_json()) == view
        assert len(view.cards) == view.table.hand.cards_left(view.seat) <= 8
        assert view.holding & ~TOY.pack == 0

    match = played_out(Match.new(rules, 5, options=options), until=check)
    assert Match.from_json(match.to_json()) == match
    totals = {"tens": -40, "clubs": -24, "black_jack": -7, "tail": -18, "grab": 32, "market": 40}
    totals |= {"sting": -30, "dear_ace": -24}
    assert len(match.scores) == 8
    assert all(sum(row.points) == totals[row.contract] for row in match.table.rows)


def test_a_seed_draws_from_the_small_pack_as_it_does_from_the_full_one():
    number, cards = int.from_bytes(sha256(b"king:7:0:0").digest()), list(cards_in(TOY.pack))
    drawn = []
    while cards:
        number, position = divmod(number, len(cards))
        drawn.append(cards.pop(position))
    match = Match.new("toy", 7)
    assert [set(match.view(s).cards) for s in SEATS] == [set(drawn[8 * s :][:8]) for s in SEATS]


def test_a_given_deal_must_be_of_the_small_pack():
    assert deal_text(Match.new("toy", deals=[ONE_SUIT_EACH]).deal) == ONE_SUIT_EACH
    with pytest.raises(ValueError, match="pack has no S6"):
        Match.new("toy", deals=[ONE_SUIT_EACH.replace("7", "6")])
    with pytest.raises(ValueError, match="seat 0 needs 8 cards, not 7"):
        Match.new("toy", deals=[ONE_SUIT_EACH[1:]])


def test_a_price_is_worth_what_the_tradition_says():
    match = Match.new("toy", 1, 0, {"hands": ["market"], **SALES}, [ONE_SUIT_EACH])
    assert match.legal_moves()[-1] == "sell:8"
    with pytest.raises(IllegalMove, match="no such move"):
        match.play("sell:9")
    match = played_out(played(match, "sell:3 bid:3 pass pass trump:H"))
    assert match.totals == (3 * 5, 8 * 5 - 3 * 5, 0, 0)


def test_domino_is_refused_with_a_small_pack():
    with pytest.raises(ValueError, match="full pack"):
        Domino("domino", (), card_points=-1).under({}, of_ranks("789TJQKA"))


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("rules", "options"), [("toy", SALES), ("toy-picked", {})])
def test_every_level_of_bot_plays_it_to_the_end(level, rules, options):
    match = Match.new(rules, 2, options=options)
    while match.turn is not None:
        match = match.play(choose(match.view(match.turn), level, effort=0.02))
    assert len(match.scores) == len(match.table.game.schedule)


def test_goals_and_counts_are_worded_from_what_scores():
    contracts = Game.new("toy").contracts.values()
    words = {c.id: (goal(c), counted(c, c.units)) for c in contracts if len(c.parts) == 1}
    tens = "the ten of spades, the ten of hearts, the ten of diamonds and the ten of clubs"
    assert words == {
        "tens": (f"Avoid {tens}: each costs 10.", "4 cards"),
        "clubs": ("Avoid clubs: each costs 3.", "8 cards"),
        "black_jack": ("Avoid the jack of spades: it costs 7.", "1 card"),
        "tail": ("Avoid the tricks from number 6 on: each costs 6.", "3 tricks"),
        "grab": ("Take tricks: each scores 4.", "8 tricks"),
        "market": ("Take tricks: each scores 5.", "8 tricks"),
    }


@pytest.mark.parametrize(
    ("id", "expected_goal", "expected_tag", "kind"),
    [
        (
            "sting",
            "Avoid trick 7: it costs 10. Avoid trick 8: it costs 20.",
            "Trick 7: −10 · Trick 8: −20",
            "last-tricks",
        ),
        (
            "dear_ace",
            "Avoid hearts: each costs 2. For the ace of hearts it is 10 instead.",
            "Each heart −2 · The ace of hearts: −10",
            "suit",
        ),
    ],
)
def test_unequal_worths_are_told_and_shown(id, expected_goal, expected_tag, kind):
    tab = Tab(f"rules=toy&hands={id}&seed=1")
    assert expected_tag in tab.text
    assert {each["data-kind"] for each in tab.find("class", "emblem")} == {kind}
    tab.click("explain")
    assert expected_goal in tab.text
    assert "at once" not in tab.text


def test_a_pick_at_the_table_shows_each_of_its_worths():
    text = Tab("rules=toy-picked&first=0&seed=1").text
    assert "Sting\n−10 / −20" in text
    assert "Dear ace\n−2 / −10" in text


def test_the_dearer_ace_has_its_own_price_tag():
    deal = ".AKQJT987.. AKQJT987... ..AKQJT987. ...AKQJT987"
    tab = seated_at(Match.new("toy", 1, 0, {"hands": ["dear_ace"]}, [deal]))
    tags = Counter(each["data-points"] for each in tab.find("class", "price"))
    assert tags == {"−2": 7, "−10": 1}


def test_each_of_the_last_two_tricks_costs_its_own_points():
    match = played_out(Match.new("toy", 1, 0, {"hands": ["sting"]}))
    tricks = [event for event in match.table.hand.events if isinstance(event, Taken)]
    assert [trick.points for trick in tricks] == [0, 0, 0, 0, 0, 0, -10, -20]


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ({"trick_points": (-5,) + (0,) * 12}, "Avoid trick 1: it costs 5."),
        (
            {"trick_points": (0,) * 10 + (3, 3, 9)},
            "Take tricks 11 to 12: each scores 3. Take trick 13: it scores 9.",
        ),
        (
            {"penalty_cards": of_ranks("Q"), "card_points": -9, "trick_points": each_trick(-2)},
            "Avoid queens: each costs 9. Avoid tricks: each costs 2.",
        ),
    ],
)
def test_other_ways_to_score_are_told_part_by_part(values, expected):
    contract = Contract("odd", (), **values)
    assert goal(contract) == expected
    assert sum(part.total for part in contract.parts) == contract.total
    assert all(advice(contract))


def test_each_example_in_the_help_is_of_the_small_pack_and_its_duty_decides():
    for contract in Game.new("toy").contracts.values():
        for duty in contract.duties:
            shown = example(contract, duty)
            assert {*shown.trick, *cards_in(shown.holding)} <= set(cards_in(TOY.pack))
            assert shown.legal & ~duty.demands(shown.trick, shown.trump, 0) == 0
            assert shown.legal not in (0, shown.holding)


@pytest.mark.slow
@pytest.mark.parametrize("query", ["rules=toy&auction=on", "rules=toy-picked"])
def test_the_page_plays_it_with_hints_a_result_and_a_review(query):
    tab = Tab(f"{query}&seed=4&first=0&speed=instant")
    assert len(tab.cards) == 8
    sides = [chair["data-side"] for chair in tab.find("class", "chair")]
    assert sides == [
        "left",
        "top",
        "right",
        "bottom",
    ]
    for decisions in (0, 1):
        tab.play(decisions)
        tab.click("hint")
        tab.think()
        assert [a["data-move"] for a in tab.find("data-suggested")] == [
            hint(tab.match.view(0)).move
        ]
    while tab.session.stage != "result":
        tab.click("explain")
        assert "{" not in tab.text
        tab.click("close")
        tab.play(4)
    tab.think()
    assert tab.find("data-result", ",".join(map(str, tab.match.totals)))
    assert "Your cards were worth" in tab.text
    assert not tab.find("class", "fate")
    assert tab.reloaded().results[0].rules == tab.match.table.game.rules
    tab.click("review")
    tab.do(lambda: tab.app.perform("review-step", "1 0"))
    assert f"Hand 2 of {len(tab.match.scores)}" in tab.text


def test_a_practice_hand_of_it_is_judged_in_the_review():
    tab = Tab("speed=instant")
    tab.click("practice")
    tab.click("practice", "toy")
    tab.click("practise", "toy tail")
    tab.play(20)
    tab.click("review")
    tab.think()
    assert re.search(r"Trick \d of 8", tab.text)
    tab.click("review-list")
    assert re.search(r"Decisions judged: ([1-8]) of \1\.", tab.text)


@pytest.mark.parametrize(("rules", "side"), [("toy", "left"), ("italian", "right")])
def test_the_next_player_sits_where_the_direction_of_play_says(rules, side):
    view = Match.new(rules, 1).view(3)
    assert [side_of(seat, view) for seat in (3, 0, 1)] == ["bottom", side, "top"]


def test_the_name_for_the_bot_on_the_right_goes_to_the_seat_on_the_right():
    tab = Tab("rules=toy")
    tab.set("bot_1", "Zeno")
    assert tab.table.state.narrator.names.index("Zeno") == 3


def test_the_help_describes_it():
    tab = Tab()
    tab.click("help")
    tab.click("help", "toy")
    for phrase in (
        "with eight cards each",
        "one each, clockwise.",
        "and the dealer leads first.",
        "Black jack",
        "Open market: Off\nTrumps go to the best offer.",
    ):
        assert phrase in tab.text
    assert "In Domino" not in tab.text
    assert "Genoa" not in tab.text
    tab = Tab("rules=toy&auction=on&hands=market")
    tab.click("explain")
    assert "House rules\nOpen market\nInstead of naming trumps" in tab.text
    assert "Each unit of the price is worth 5 points." in tab.text


def test_the_pad_scores_it():
    tab = new_pad("toy", **{"toy.auction": "on"})
    assert "4 cards in all." in tab.text
    counts = (4, 0, 0, 0), (0, 8, 0, 0), (0, 0, 1, 0), (0, 0, 1, 2)
    counts += (1, 0, 0, 0, 0, 1, 0, 0), (5, 3, 0, 0, 0, 1, 0, 0), (2, 2, 2, 2)
    enter(tab, *(Entry(None, each) for each in counts), Entry("trump:S", (1, 1, 6, 0), 2, 8))
    by_hand = [
        (-40, 0, 0, 0),
        (0, -24, 0, 0),
        (0, 0, -7, 0),
        (0, 0, -6, -12),
        (-10, -20, 0, 0),
        (-10, -14, 0, 0),
        (8, 8, 8, 8),
        (5, 5, 30 - 40, 40),
    ]
    assert tab.find("data-result", ",".join(str(sum(c)) for c in zip(*by_hand, strict=True)))


@pytest.mark.parametrize("seed", range(3))
def test_the_counts_of_a_played_match_give_its_sheet(seed):
    match, entries = played_by_bots("toy", seed, "beginner")
    pad = Pad.of(match.table.game, match.table.first, NAMES, entries)
    assert pad.table.rows == match.table.rows
    for number, entry in enumerate(entries):
        check_new_entry(pad.before(number), entry)


def test_the_pad_names_each_part_and_refuses_an_ace_without_a_heart():
    game = Game.new("toy", {"hands": ["dear_ace"]})
    with pytest.raises(ImpossibleRow, match="parts_disagree"):
        Pad.of(game, 0, NAMES, [Entry(None, (8, 0, 0, 0, 0, 1, 0, 0))])
    assert [name_of(part) for part in game.contracts["sting"].parts] == ["Trick 7", "Trick 8"]


def test_a_pick_on_the_pad_shows_each_of_its_worths():
    text = new_pad("toy-picked").text
    assert "Sting\n−10\nminus 10\n−20\nminus 20" in text
    assert "Dear ace\n−2\nminus 2\n−10\nminus 10" in text


def auctions(tab):
    return [tab.settings.game(rules).options["auction"] for rules in ("italian", "toy")]


@pytest.mark.parametrize(("rules", "expected"), [("italian", False), ("toy", True)])
def test_its_option_and_the_italian_one_of_that_name_are_stored_apart(rules, expected):
    tab = Tab()
    assert auctions(tab) == [True, False]
    tab.click("options", rules)
    assert ("Open market" in tab.text, "Trumps for sale" in tab.text) == (expected, not expected)
    (field,) = (a["name"] for a in tab.find("name") if a["name"].endswith("auction"))
    tab.set(field, "on", checked=expected)
    assert auctions(tab.reloaded()) == [expected, expected]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("auction=on", [True, False]),
        ("auction=off", [False, False]),
        ("rules=italian&auction=on", [True, False]),
        ("rules=toy&auction=on", [True, True]),
        ("rules=toy&auction=off", [True, False]),
    ],
)
def test_a_link_sets_the_option_of_its_own_game_and_with_none_the_italian(query, expected):
    assert auctions(Tab(query)) == expected


def games_named_in(path):
    """Ids in strings, and imports of a tradition's module."""
    names = {
        name for tradition in TRADITIONS.values() for name in (tradition.name, tradition.title)
    }
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Constant) and node.value in names:
            yield node.value
        elif isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                imported = f"{getattr(node, 'module', '')}.{alias.name}"
                if re.search(r"king\.traditions\.(?!usual_|lengths_of|full_length)[a-z]", imported):
                    yield imported


def test_only_the_traditions_and_their_own_lessons_name_a_game():
    paths = [*ROOT.glob("king/**/*.py"), *ROOT.glob("ui/**/*.py")]
    naming = {path.relative_to(ROOT).as_posix() for path in paths if any(games_named_in(path))}
    inside = {name for name in naming if name.startswith("king/traditions/")}
    assert {"king/traditions/__init__.py", "king/traditions/italian.py"} <= inside
    assert naming - inside <= {f"ui/learn/lessons/{t.family}.py" for t in TRADITIONS.values()}
