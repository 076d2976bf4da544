import pytest

from king import Match
from king.cards import set_of
from king.play.game import Game
from tests.support.positions import played_out, position


@pytest.mark.parametrize(("contract", "sign"), [("no_anything", -1), ("take_everything", 1)])
def test_the_six_add_up(contract, sign):
    terms = Game.new("russian").contracts[contract]
    assert terms.points(6, set_of(["HK", "HQ", "H7", "SJ"])) == sign * 400
    assert (terms.worth_of(set_of(["HK"])), terms.total) == (sign * 200, sign * 960)


def test_each_half_is_worth_1920_and_the_lead_moves_on_from_the_first_seat():
    match = Match.new("russian", 4, 2)
    assert (match.turn, match.table.hand.dealer, len(match.view(0).cards)) == (2, 1, 8)
    rows = played_out(match).table.rows
    assert [sum(sum(row.points) for row in half) for half in (rows[:7], rows[7:])] == [-1920, 1920]
    assert [row.dealer for row in rows[:5]] == [1, 2, 3, 0, 1]


@pytest.mark.parametrize("contract", ["no_hearts", "take_hearts", "take_king", "no_anything"])
def test_nothing_breaks_a_strict_bar(contract):
    view = position("russian", contract, "", "H7 S8", broken="H")
    assert (view.legal_moves(), view.refusal("H7").rule) == (("S8",), "strict_bar")
    assert position("russian", contract, "", "H7 H8").legal_moves() == ("H7", "H8")


def test_a_hand_of_cards_ends_early_in_both_halves_but_everything_runs_to_the_end():
    def tricks(contract, seed):
        match = played_out(Match.new("russian", seed, 0, {"hands": [contract]}))
        return sum(match.table.hand.tricks)

    for contract, ends_early in (("no_queens", True), ("take_king", True), ("no_anything", False)):
        assert (min(tricks(contract, seed) for seed in range(10)) < 8) == ends_early
