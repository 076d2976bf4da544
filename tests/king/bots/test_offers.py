import pytest

from king import Match, bots
from tests.support.positions import played

STRONG, LOW = "AKQJT9.AK.AKQ.AK", "5432.432.432.432"
MIDDLING = ("87.QJT9.JT9.QJT9", "6.8765.8765.8765")


def chosen(level, holdings, moves=""):
    match = Match.new("portuguese", 1, 0, {"hands": ["festa_1"]}, deals=[" ".join(holdings)])
    match = played(match, moves)
    return bots.choose(match.view(match.turn), level, effort=0.2)


@pytest.mark.slow
@pytest.mark.parametrize("level", bots.LEVELS)
@pytest.mark.parametrize(
    ("holdings", "moves", "expected"),
    [
        ((STRONG, LOW, *MIDDLING), "pass pass pass", {"trump:S", "trump:none"}),
        ((LOW, STRONG, *MIDDLING), "pass pass pass", {"choose:nulls"}),
        ((LOW, STRONG, *MIDDLING), "bid:8 pass pass accept", {"trump:S", "trump:none"}),
        ((*MIDDLING, STRONG, LOW), "pass bid:8 pass", {"accept"}),
        ((STRONG, LOW, *MIDDLING), "pass bid:1 pass", {"refuse"}),
        ((STRONG, LOW, *MIDDLING), "bid:6", {"pass"}),
    ],
)
def test_plain_decisions_of_a_festa(level, holdings, moves, expected):
    assert chosen(level, holdings, moves) in expected


@pytest.mark.parametrize("level", bots.LEVELS[1:])
def test_a_holding_that_takes_no_trick_bids_for_nulls(level):
    assert chosen(level, (MIDDLING[0], LOW, STRONG, MIDDLING[1])).startswith("bid_nulls")
