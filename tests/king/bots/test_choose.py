import pytest

from king import Match
from king.bots import LEVELS, choose

GAMES = [
    ("italian", {}),
    ("italian", {"auction": False, "force_trump": True, "domino_seven_of_diamonds": True}),
    ("turkish", {}),
    ("turkish-quick", {"must_beat": "always", "rifki_force_heart": True}),
]


def played(match, levels):
    while match.turn is not None:
        match = match.play(choose(match.view(match.turn), levels[match.turn], effort=0.02))
    return match


@pytest.mark.parametrize(("rules", "options"), GAMES)
def test_the_levels_play_a_whole_match(rules, options):
    match = played(Match.new(rules, seed=1, options=options), LEVELS[-4:])
    assert len(match.scores) == len(match.table.game.schedule)


@pytest.mark.parametrize("rules", ["italian", "turkish"])
def test_casual_beats_beginners(rules):
    levels = ("casual", "beginner", "beginner", "beginner")
    assert sum(played(Match.new(rules, seed=s), levels).totals[0] for s in range(6)) > 0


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
