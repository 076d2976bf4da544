import json

import pytest

from king import BadRecord, IllegalMove, Match, View
from king.events import Voided
from king.match import taken_back
from king.play.deals import deal_from, parse_deal
from tests.support.positions import DEAL, ONE_SUIT_EACH, played_out

NOTHING_HIGH = "T98.T98.T98.T987 AKQJ.765.765.654 765.AKQJ.432.J32 432.432.AKQJ.AKQ"
ONE_JACK = "T98.T98.T98.JT98 AKQJ.765.765.654 765.AKQJ.432.732 432.432.AKQJ.AKQ"
BARE_KING = "AKQJ.K.AKQJ.AKQJ T98.AQJT.T98.T98 765.9876.765.765 432.5432.432.432"
BARE_ACE = "AKQJ.A.AKQJ.AKQJ T98.KQJT.T98.T98 765.9876.765.765 432.5432.432.432"
BARE_QUEEN = "AKQJ.Q.AKQJ.AKQJ T98.AKJT.T98.T98 765.9876.765.765 432.5432.432.432"


def turkish(*deals, rules="turkish", **options):
    return Match.new(rules, 7, 0, options, deals)


@pytest.mark.parametrize("tricks", [10, 11, 12, 13])
def test_making_king_ends_the_match_with_the_hand_scored_as_far_as_it_went(tricks):
    match = played_out(turkish(ONE_SUIT_EACH, king_at=tricks).play("trump:S"))
    assert match.scores == ((50 * tricks, 0, 0, 0),)
    assert len(match.moves) == 1 + 4 * tricks
    assert Match.from_json(match.to_json()) == match
    assert View.from_json(match.view(1).to_json()) == match.view(1)


def test_only_the_chooser_can_make_king_and_only_with_the_option():
    for match in (
        turkish(ONE_SUIT_EACH, king_at=10).play("trump:H"),
        turkish(ONE_SUIT_EACH).play("trump:S"),
    ):
        match = played_out(match, until=lambda match: match.scores)
        assert (max(match.scores[0]), match.turn) == (650, 1)


def test_king_wins_whatever_the_totals():
    match = turkish(ONE_SUIT_EACH, ONE_SUIT_EACH, king_at=10).play("trump:D")
    match = played_out(played_out(match, until=lambda match: match.scores).play("trump:H"))
    assert (match.totals, match.table.places) == ((0, 500, 650, 0), (3, 1, 2, 3))


@pytest.mark.parametrize("rules", ["turkish", "turkish-quick"])
def test_the_two_of_diamonds_chooses_whatever_first_says(rules):
    match = turkish(ONE_SUIT_EACH, rules=rules, two_of_diamonds_chooses=True)
    assert match.turn == 2
    assert played_out(match, until=lambda match: match.scores).turn == 3
    assert turkish(rules=rules, two_of_diamonds_chooses=True).turn == 3


@pytest.mark.parametrize("rules", ["turkish", "turkish-quick"])
def test_trumps_wait_for_the_fifth_hand(rules):
    match = turkish(rules=rules, penalties_first=True)
    fourth = played_out(match, until=lambda match: len(match.scores) == 3)
    with pytest.raises(IllegalMove) as refused:
        fourth.play("trump:S")
    assert refused.value.rule == "penalties_first"
    assert "trump:S" in played_out(fourth, until=lambda m: len(m.scores) == 4).legal_moves()


@pytest.mark.parametrize(
    ("deal", "pick", "rule"),
    [
        (NOTHING_HIGH, "trump:C", "no_high_card"),
        (BARE_KING, "choose:king_of_hearts", "bare_heart"),
        (BARE_ACE, "choose:king_of_hearts", "bare_heart"),
        (ONE_SUIT_EACH, "choose:no_queens", "queen_each"),
    ],
)
def test_a_misdeal_gives_the_pick_back_with_new_cards_from_the_seed(deal, pick, rule):
    before = turkish(deal, DEAL, rules="turkish-quick", misdeals=True)
    match = before.play(pick)
    assert match.view(2).history[1:] == (Voided(0, pick, rule),)
    assert (match.turn, match.legal_moves()) == (0, before.legal_moves())
    assert tuple(match.view(seat).holding for seat in range(4)) == deal_from(7, 0, 1)
    assert taken_back(match.play("choose:no_tricks"), 1) == match
    later = played_out(match, until=lambda match: match.scores)
    assert later.deal == parse_deal(DEAL)
    assert Match.from_json(later.to_json()) == later
    assert View.from_json(later.view(3).to_json()) == later.view(3)
    assert turkish(deal).play(pick).table.hand.phase == "tricks"


@pytest.mark.parametrize(
    ("deal", "pick"),
    [
        (ONE_JACK, "trump:C"),
        (NOTHING_HIGH, "choose:no_tricks"),
        (BARE_QUEEN, "choose:king_of_hearts"),
        (BARE_KING, "choose:no_hearts"),
        (BARE_KING, "choose:no_queens"),
    ],
)
def test_other_deals_stand(deal, pick):
    assert turkish(deal, misdeals=True).play(pick).table.hand.phase == "tricks"


def test_a_view_cannot_claim_a_misdeal_that_the_rules_do_not_know():
    document = json.loads(turkish(misdeals=True).view(0).to_json())
    document["misdeals"] = [{"hand": 0, "move": "choose:last_two"}]
    with pytest.raises(BadRecord, match="cannot have been a misdeal"):
        View.from_json(json.dumps(document))
