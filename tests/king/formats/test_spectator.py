"""A saved view is followed as a spectator would, who refuses what cannot have happened."""

import json

import pytest

from king import BadRecord, Match, View
from king.play import spectator

HANDS = {"hands": ["no_tricks", "domino"]}


def played(rules, options, moves):
    match = Match.new(rules, 1, options=options)
    while match.turn is not None and len(match.moves) < moves:
        match = match.play(match.legal_moves()[0])
    return match


@pytest.mark.parametrize("moves", [0, 7, 60, 200])
@pytest.mark.parametrize(
    ("rules", "options"), [("italian", HANDS), ("turkish", {"misdeals": True})]
)
def test_it_reaches_the_view_that_the_match_gives(rules, options, moves):
    view = played(rules, options, moves).view(1)
    assert View.from_json(view.to_json()) == view


@pytest.mark.parametrize(
    ("shift", "redeals", "cause"), [(1, 0, "cannot open"), (0, -1, "redeals"), (0, 1000, "redeals")]
)
def test_an_impossible_deal_is_refused(shift, redeals, cause):
    match = played("italian", HANDS, 0)
    document = json.loads(match.view(1).to_json())
    document["hands"][0] |= {"opener": (match.turn + shift) % 4, "redeals": redeals}
    with pytest.raises(BadRecord, match=cause):
        View.from_json(json.dumps(document))


@pytest.mark.parametrize(("card", "cause"), [("??", "cannot hold"), (None, "13 different")])
def test_an_impossible_holding_is_refused(card, cause):
    view = played("italian", HANDS, 0).view(1)
    cards = [*view.cards, card or view.cards[0]]
    with pytest.raises(BadRecord, match=cause):
        View.from_json(json.dumps(json.loads(view.to_json()) | {"cards": cards}))


@pytest.mark.parametrize(("moves", "cause"), [(7, "unfinished"), (200, "end of the match")])
def test_a_deal_comes_only_between_hands(moves, cause):
    table = played("italian", HANDS, moves).table
    with pytest.raises(ValueError, match=cause):
        spectator.after_deal(table.game, table.first, table.rows, table.hand, 0, 0)
