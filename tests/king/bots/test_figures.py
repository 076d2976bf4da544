import pytest

from benchmarks._bots_figures import MASTER, Only
from king.bots import casual
from king.match import Match


@pytest.mark.parametrize("hands", [["no_queens"], ["no_queens", "declaration_1"]])
def test_cards_can_be_compared_in_the_last_hand_of_a_short_match(hands):
    match = Match.new("italian", 1, options={"hands": hands, "auction": False})
    while match.table.hand.number < len(hands) - 1 or not match.table.hand.gone:
        match = match.play(casual.choose(match.view(match.turn)))
    bot = Only(MASTER, ("tricks",))
    for _ in range(4):
        view = match.view(match.turn)
        move = bot(view)
        assert move in view.legal_moves()
        match = match.play(move)
