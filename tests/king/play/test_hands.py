import pytest

from king import IllegalMove, Match
from king.events import Dealt, Taken
from tests.support.positions import DEAL, ONE_SUIT_EACH, italian, played, played_out


def rule_against(match, move, seat=None):
    with pytest.raises(IllegalMove) as caught:
        match.play(move, seat)
    return caught.value.rule


def test_the_highest_card_of_the_suit_led_takes_the_trick_and_leads():
    match = played(italian("no_queens", deal=DEAL), "H5 H7 DK H8")
    assert match.view(0).history[-1] == Taken(3, 0, ("H5", "H7", "DK", "H8"), 0)
    assert match.turn == 3


def test_a_low_trump_beats_an_ace():
    match = played(italian("declaration_1", deal=DEAL), "trump:S HA H4 S2 H2")
    assert match.turn == 2


def test_a_hand_ends_with_the_trick_that_takes_its_last_penalty_card():
    match = played(italian("king_of_hearts", "last_two", deal=ONE_SUIT_EACH), "S2 HK D2")
    assert match.scores == ()
    match = match.play("C2")
    assert match.scores == ((-8, 0, 0, 0),)
    assert (len(match.view(0).cards), match.turn) == (13, 1)


def test_only_the_last_two_tricks_score_in_last_two():
    match = played_out(italian("last_two", deal=ONE_SUIT_EACH))
    points = [event.points for event in match.view(0).history if isinstance(event, Taken)]
    assert points == [0] * 11 + [-4, -4]


def test_a_discard_breaks_a_suit_but_a_forced_lead_does_not():
    match = Match.new("turkish", 1, 0, deals=[DEAL])
    assert rule_against(match.play("choose:no_hearts"), "HA") == "lead_bar"
    forced = played(Match.new("turkish", 1, 0, deals=[ONE_SUIT_EACH]), "trump:S S2 H2 D2 C2")
    assert forced.table.hand.broken & forced.view(0).holding == 0
    assert forced.table.hand.broken & forced.view(1).holding == forced.view(1).holding


def test_the_answers_to_a_sale():
    match = italian("declaration_1").play("sell:5")
    assert (match.turn, match.legal_moves()) == (0, ("pass", "bid:5"))
    assert rule_against(match, "bid:6") == "asking_price"
    match = match.play("bid:5")
    assert match.legal_moves() == ("pass", *(f"bid:{price}" for price in range(6, 14)))
    assert rule_against(match, "bid:5") == "bid_higher"
    match = match.play("bid:13")
    assert (match.turn, match.legal_moves()) == (2, ("pass",))
    match = match.play("pass")
    assert (match.turn, match.legal_moves()) == (1, ("trump:S", "trump:H", "trump:D", "trump:C"))
    assert match.play("trump:H").turn == 0


def test_the_dealer_names_trumps_when_all_pass_and_cannot_sell_again():
    match = played(italian("declaration_1"), "sell:5 pass pass pass")
    assert match.turn == 3
    assert rule_against(match, "sell:4") == "no_sale"
    assert rule_against(italian("declaration_1", auction=False), "sell:4") == "no_sale"


def test_the_price_moves_from_the_buyer_to_the_dealer():
    sold = played(
        Match.new("italian", 2, 0, {"hands": ["declaration_1"]}), "sell:5 bid:5 pass pass"
    )
    endings = (played_out(sold, seed) for seed in range(3000))
    match = next(match for match in endings if match.table.hand.tricks == (2, 3, 4, 4))
    assert match.scores == ((7, -2, 4, 4),)


def test_domino_grows_from_the_seven_with_the_ace_low():
    match = italian("domino", deal=ONE_SUIT_EACH)
    assert match.legal_moves() == ("S7",)
    assert (rule_against(match, "pass"), rule_against(match, "S8")) == ("domino_pass", "domino_fit")
    for rank in "765432":
        match = played(match, " ".join(suit + rank for suit in "SHDC"))
    assert match.legal_moves() == ("S8", "SA")
    assert played_out(match).scores == ((3, -1, -1, -1),)


def test_pass_is_the_only_move_when_nothing_fits():
    assert italian("domino", deal=DEAL).legal_moves() == ("pass",)


def test_the_seven_of_diamonds_opens_by_option():
    match = italian("domino", deal=DEAL, domino_seven_of_diamonds=True)
    assert (match.turn, match.legal_moves()) == (2, ("D7",))
    assert rule_against(match, "S8") == "domino_opening"


def test_domino_is_redealt_until_nobody_holds_four_aces_and_kings():
    matches = [italian("domino", seed=seed, domino_redeal=True) for seed in range(200)]
    views = [match.view(seat) for match in matches for seat in range(4)]
    assert max(sum(card[1] in "AK" for card in view.cards) for view in views) == 3
    assert 55 < sum(match.view(0).history[0].redeals > 0 for match in matches) < 95


def test_a_given_deal_is_never_redealt():
    for seed in range(10):
        view = italian("domino", deal=DEAL, seed=seed, domino_redeal=True).view(1)
        assert view.history == (Dealt(0, 3, 0, 0),)
        assert {"SA", "SK", "HK", "DA", "CA"} <= set(view.cards)


def test_hands_are_played_in_the_fixed_order_and_the_deal_moves_on():
    match = played_out(italian("most_tricks", "no_queens"))
    assert [(row.contract, row.dealer) for row in match.table.rows] == [
        ("no_queens", 3),
        ("most_tricks", 0),
    ]


def pick_and_finish(match, move):
    hands = len(match.scores)
    return played_out(match.play(move), until=lambda match: len(match.scores) > hands)


def test_turkish_picks_run_out():
    match = Match.new("turkish-quick", 1, 0)
    match = pick_and_finish(match, "choose:no_queens")
    assert match.turn == 1
    assert rule_against(match, "choose:no_queens") == "penalty_used_up"
    for move in ("trump:S", "trump:S", "trump:H"):
        match = pick_and_finish(match, move)
    assert rule_against(match, "choose:last_two") == "no_penalty_picks"
    match = pick_and_finish(match, "trump:C")
    assert rule_against(match, "trump:C") == "no_trump_picks"
    assert len(match.legal_moves()) == 5


def test_equal_totals_share_a_place():
    assert played_out(italian("no_tricks", deal=ONE_SUIT_EACH)).table.places == (4, 1, 1, 1)


def test_moves_that_are_wrong_for_other_reasons():
    match = italian("no_queens", deal=DEAL)
    assert rule_against(match, "SA", seat=1) == "out_of_turn"
    assert rule_against(match, "SA") == "not_held"
    assert rule_against(match, "pass") == "wrong_phase"
    assert {rule_against(match, move) for move in ("", "sell:14", "S1", None, 7)} == {
        "unknown_move"
    }
    assert rule_against(played_out(match), "S9") == "match_over"
    with pytest.raises(ValueError, match="the suit led must be followed; play S7 or SK or SA"):
        played(match, "S9 H4")
