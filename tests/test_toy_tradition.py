"""A tradition that no other file knows of works everywhere."""

from hashlib import sha256

import pytest

from king import IllegalMove, Match, View
from king.bots import LEVELS, choose
from king.cards import SEATS, cards_in, of_ranks
from king.play.deals import deal_text
from king.play.game import Game
from king.rules.contracts import Domino
from king.rules.options import HANDS, Choice
from king.rules.tradition import Quota
from king.traditions import TRADITIONS
from tests.support.positions import played, played_out
from tests.support.toy import TOY, registered
from ui.words.aims import counted, goal
from ui.words.clauses import example

PICKED = TOY._replace(
    name="toy-picked", options=TOY.options[1:], players_pick=True, quota=Quota(1, 1, 1)
)
ONE_SUIT_EACH = "AKQJT987... .AKQJT987.. ..AKQJT987. ...AKQJT987"
SALES = {"auction": True}


@pytest.fixture(autouse=True)
def toys():
    with registered(TOY), registered(PICKED):
        yield


@pytest.mark.parametrize("tradition", [*TRADITIONS.values(), TOY, PICKED], ids=lambda t: t.name)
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
    assert len(match.scores) == (6 if rules == "toy" else 8)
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
    with pytest.raises(ValueError, match="seat 0 has the unknown rank '6'"):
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


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("rules", "options"), [("toy", SALES), ("toy-picked", {})])
def test_every_level_of_bot_plays_it_to_the_end(level, rules, options):
    match = Match.new(rules, 2, options=options)
    while match.turn is not None:
        match = match.play(choose(match.view(match.turn), level, effort=0.02))
    assert len(match.scores) == len(match.table.game.schedule)


def test_goals_and_counts_are_worded_from_what_scores():
    words = {id: (goal(c), counted(c, c.units)) for id, c in Game.new("toy").contracts.items()}
    tens = "the ten of spades, the ten of hearts, the ten of diamonds and the ten of clubs"
    assert words == {
        "tens": (f"Avoid {tens}: each costs 10.", "4 cards"),
        "clubs": ("Avoid clubs: each costs 3.", "8 cards"),
        "black_jack": ("Avoid the jack of spades: it costs 7.", "1 card"),
        "tail": ("Avoid the tricks from number 6 on: each costs 6.", "3 tricks"),
        "grab": ("Take tricks: each scores 4.", "8 tricks"),
        "market": ("Take tricks: each scores 5.", "8 tricks"),
    }


def test_each_example_in_the_help_is_of_the_small_pack_and_its_duty_decides():
    for contract in Game.new("toy").contracts.values():
        for duty in contract.duties:
            shown = example(contract, duty)
            assert {*shown.trick, *cards_in(shown.holding)} <= set(cards_in(TOY.pack))
            assert shown.legal & ~duty.demands(shown.trick, shown.trump, 0) == 0
            assert shown.legal not in (0, shown.holding)
