import gzip
import json
import subprocess
import sys
from itertools import product

import pytest

from king import Match
from king.bots import LEVELS, choose, expected_points
from king.bots.learned import FOLDER, INDEX, kind_of, learned
from king.cards import SEATS
from king.play.game import Game
from king.rules.contracts import Contract
from training.__main__ import contracts_of, jobs

GAMES = [
    ("italian", {"hands": ["declaration_1"]}),
    ("portuguese", {"hands": ["festa_1"]}),
    ("russian", {"hands": ["no_anything", "take_queens"]}),
    (
        "italian",
        {
            "hands": ["domino", "declaration_1"],
            "auction": False,
            "force_trump": True,
            "bar_trump_lead": True,
            "domino_seven_of_diamonds": True,
        },
    ),
    (
        "turkish-quick",
        {
            "must_beat": "always",
            "rifki_force_heart": True,
            "king_at": 10,
            "misdeals": True,
            "penalties_first": True,
            "two_of_diamonds_chooses": True,
        },
    ),
]


def played(match, levels):
    while match.turn is not None:
        match = match.play(choose(match.view(match.turn), levels[match.turn], effort=0.02))
    return match


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "options"), GAMES)
def test_the_levels_play_a_whole_match(rules, options):
    match = played(Match.new(rules, seed=1, options=options), LEVELS[-4:])
    assert len(match.scores) == len(match.table.game.schedule)


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["italian", "turkish"])
def test_casual_beats_beginners(rules):
    """From every seat of the same deals, since the luck of one match is thrice the gap."""
    lead = 0
    for seed, seat in product(range(2), SEATS):
        levels = ["casual" if each == seat else "beginner" for each in SEATS]
        totals = played(Match.new(rules, seed=seed), levels).totals
        lead += totals[seat] - sum(totals) / len(SEATS)
    assert lead > 0


def test_bad_arguments_are_named():
    match = Match.new("italian", seed=1, first=3, options={"hands": ["no_queens"]})
    with pytest.raises(ValueError, match="unknown level 'genius'"):
        choose(match.view(0), "genius")
    with pytest.raises(ValueError, match="turn of seat 0, not of seat 1"):
        choose(match.view(1))
    with pytest.raises(ValueError, match="effort"):
        choose(match.view(0), effort=0)
    with pytest.raises(ValueError, match="over"):
        choose(played(match, ["casual"] * 4).view(0))


@pytest.mark.parametrize("ask", [choose, expected_points])
def test_a_wrong_type_is_told_what_was_expected(ask):
    match = Match.new("italian", seed=1, first=3, options={"hands": ["no_queens"]})
    for view in (match, None):
        with pytest.raises(TypeError, match="view is a View"):
            ask(view)
    with pytest.raises(TypeError, match=r"effort is a number .*, not '1'"):
        ask(match.view(0), effort="1")


def test_a_level_is_a_name_and_a_seed_is_whatever_random_takes():
    view = Match.new("toy", seed=1, first=0).view(0)
    with pytest.raises(ValueError, match="unknown level 3; there are beginner, casual"):
        choose(view, 3)
    with pytest.raises(TypeError, match="supported seed types"):
        expected_points(view, [1])
    assert expected_points(view, "a", effort=0.01) == expected_points(view, "a", effort=0.01)


def test_a_game_reads_only_its_own_policies_and_all_together_are_small():
    index = json.loads((FOLDER / INDEX).read_bytes())
    contracts = contracts_of(Game.new("italian")).values()
    italian = {name for contract in contracts for name in index[kind_of(contract)]}
    assert len(italian) == 10
    assert all(name.startswith("italian") for name in italian)
    assert sum(len(gzip.compress(file.read_bytes())) for file in FOLDER.glob("*.txt")) <= 170_000


def test_every_kind_of_contract_is_trained_whatever_the_options():
    index = json.loads((FOLDER / INDEX).read_bytes())
    untrained = {job.file for kind, job in jobs().items() if kind not in index}
    assert all(file.startswith("toy") for file in untrained)
    assert {name for names in index.values() for name in names} == {
        file.name for file in FOLDER.glob("*.txt")
    }


def test_an_option_adds_terms_to_the_usual_policy():
    usual, bound = (
        learned(Game.new("italian", {"force_trump": on}).contracts["declaration_1"])
        for on in (False, True)
    )
    assert bound != usual
    assert all(more[: len(terms)] == terms for terms, more in zip(usual, bound, strict=True))


def test_an_untrained_contract_borrows_a_policy():
    new = Contract("new", (), penalty_cards=1, card_points=-1)
    assert learned(new) == learned(Game.new("italian").contracts["eight_of_diamonds"])


def test_importing_the_bots_leaves_the_sampler_unloaded():
    code = "import sys, king.bots; print(*sys.modules)"
    root = FOLDER.parents[2]
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).split()
    assert "king.bots.casual" in loaded
    assert not {"king.bots.lanes", "king.bots.policy", "king.bots.sampler"} & set(loaded)
