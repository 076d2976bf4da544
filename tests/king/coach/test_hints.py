import json
import subprocess
import sys

import pytest

import king
from king.bots.forecast import Estimate
from king.coach import hints
from king.coach.explanations import best_reason, every_reason
from king.coach.hints import Hint, with_reason
from king.words.coaching.hints import explain_hint, explain_mistake
from tests.support.positions import italian, played, position

QUEEN_UNDER_ACE = "A4.KJ7.KQ853.Q95 KQ3.A86.JT4.KJ72 J972.Q54.A6.AT83 T865.T932.972.64"


def facts_for(view, move, other):
    return {reason.fact for _, reason in every_reason(view, move, [other])}


def test_a_program_gets_the_move_its_text_and_why():
    view = played(italian("no_queens", "no_tricks", deal=QUEEN_UNDER_ACE), "SA").view(1)
    move, text, why = king.hint(view)
    assert move == "SQ"
    assert text == "Give a penalty away when you can. Q♠ goes safely under A♠."
    assert why.startswith("On average, ")


def test_a_hint_needs_the_view_of_the_player_to_move():
    match = italian("no_queens")
    with pytest.raises(TypeError, match="view is a View"):
        king.hint(match)
    with pytest.raises(ValueError, match="it is the turn of seat 0"):
        king.hint(match.view(1))


def test_importing_king_does_not_load_the_coach():
    check = "import king, sys; assert not [name for name in sys.modules if 'coach' in name]"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_a_mistake_is_explained_by_a_principle_and_a_fact():
    view = position("turkish", "no_queens", "C7 CJ C4", "C2 CT CA S3")
    assert explain_mistake(view, "C2", "CT", 12.4) == (
        "Duck as high as you can.",
        "10♣ still loses to J♣.",
        "On average, 2♣ would cost you 12 points.",
    )


def test_equal_moves_get_no_argument():
    view = position("turkish", "no_tricks", "C7", "C2 C3 S3")
    assert explain_hint(view, with_reason(view, "C3", {})).text == "Either will do. 3♣ or 2♣."
    view = position("turkish", "no_tricks", "", "C5 D4")
    close = with_reason(view, "D4", {"C5": Estimate(0.4, 2)})
    assert explain_hint(view, close).text == "Either will do. 4♦ or 5♣."


def test_of_equal_cards_a_hint_takes_the_one_that_a_principle_favours():
    view = position("portuguese", "no_hearts", "D9", "S9 H8 H4")
    hint = with_reason(view, "S9", {"H8": Estimate(0.1, 1), "H4": Estimate(0.3, 1)})
    assert (hint.move, hint.reason.principle) == ("H8", "shed")


@pytest.mark.parametrize(("lead", "card"), [(Estimate(1, 2), "D4"), (Estimate(9, 2), "D6")])
def test_a_hint_gives_up_the_lowest_card_unless_that_is_really_worse(lead, card):
    view = position("turkish", "trumps", "DA", "DT D6 D4", "C")
    assert with_reason(view, "D6", {"D4": lead, "DT": Estimate(12, 2)}).move == card


def test_a_hint_survives_json():
    view = position("turkish", "no_queens", "C7 CJ C4", "C2 CT S3")
    hint = with_reason(view, "CT", {"C2": Estimate(9, 1)})
    assert hint.reason
    assert Hint.from_plain(json.loads(json.dumps(hint))) == hint


@pytest.mark.parametrize(
    ("rules", "broken", "fact"),
    [
        ("portuguese", "H", "duck_kept"),
        ("italian", "", "duck_kept"),
        ("italian", "H", "wins_with_exit"),
    ],
)
def test_a_card_is_an_exit_only_if_it_may_be_led(rules, broken, fact):
    view = position(rules, "king_of_hearts", "H5 H6 H7", "HA H2 SK", broken=broken)
    assert facts_for(view, "HA", "H2") & {"duck_kept", "wins_with_exit"} == {fact}


@pytest.mark.parametrize(("holding", "is_long"), [("CK C4 D9", False), ("CK C4 C3 C2 D9", True)])
def test_a_long_suit_is_long(holding, is_long):
    view = position("turkish", "trumps", "", f"S9 S7 S5 S3 {holding}", trump="S", broken="S")
    assert ("long_suit" in facts_for(view, "C4", "D9")) == is_long


@pytest.mark.parametrize(("card", "is_cheapest"), [("C3", True), ("C4", True), ("C8", False)])
def test_only_the_cheapest_winner_is_called_cheap(card, is_cheapest):
    view = position("italian", "most_tricks", "C2 D2 D3", "C3 C4 C8 CQ")
    assert (best_reason(view, card, ["CQ"])[1].principle == "win_cheaply") == is_cheapest


def test_a_trump_is_made_of_the_longest_suit_only():
    view = italian("declaration_1", deal=QUEEN_UNDER_ACE).view(3)
    assert best_reason(view, "trump:S", ["trump:C"])[1].principle == "longest"
    assert best_reason(view, "trump:C", ["trump:S"]) is None


def test_a_hint_for_points_gives_none_up_for_a_place(monkeypatch):
    view = played(italian("no_queens", deal=QUEEN_UNDER_ACE), "SA").view(1)
    monkeypatch.setattr(hints, "choose", lambda *_: "S3")
    assert hints.hint(view).reason.fact == "for_the_place"
    assert hints.hint(view, for_points=True).move == "SQ"
