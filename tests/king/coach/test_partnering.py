import pytest

from king.coach.explanations import best_reason
from king.puzzles.position import Position

DEAL = "65.A.A32. K9.65.K4. 87.32..43 AQ2.4.Q6."


def fact_for(contract, line, move, other, *, partners):
    start = Position.dealt("turkish", contract, 0, DEAL, {"partners": partners})
    now = start.settled(contract, "C" if contract == "trumps" else None).after(line)
    found = best_reason(now.view(now.hand.turn), move, [other])
    return found and found[1].fact


@pytest.mark.parametrize(
    ("contract", "line", "move", "other", "fact"),
    [
        ("trumps", "S5 SK S7", "S2", "SA", "partner_wins"),
        ("trumps", "DA D4 C3 D6 H3 H4 HA H5 S5 SK S7", "S2", "SQ", "partner_wins"),
        ("no_tricks", "S5 SK S7", "SA", "S2", "side_takes_anyway"),
        ("no_queens", "S5 S9 S7", "S2", "SQ", "adds_penalty"),
        ("trumps", "DA D4 C3 D6 H3 H4 HA H5", "D2", "S5", "partner_may_trump"),
        ("no_tricks", "DA D4 H3 D6", "D2", "S5", "partner_can_discard"),
    ],
)
def test_a_reason_counts_on_a_partner_only_if_there_is_one(contract, line, move, other, fact):
    assert fact_for(contract, line, move, other, partners=True) == fact
    assert fact_for(contract, line, move, other, partners=False) != fact


@pytest.mark.parametrize(
    ("contract", "move", "other"), [("trumps", "SA", "S2"), ("no_tricks", "SQ", "SA")]
)
def test_it_is_no_merit_to_beat_a_partner_or_to_leave_one_a_loss(contract, move, other):
    assert fact_for(contract, "S5 SK S7", move, other, partners=False)
    assert not fact_for(contract, "S5 SK S7", move, other, partners=True)
