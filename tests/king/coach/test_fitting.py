"""Each position once drew a true fact under a principle that did not fit it."""

import pytest

from king import Match, View
from king.cards import BIT, OF_SUIT
from king.coach.explanations import best_reason, every_reason, hinted_reason, is_favoured
from king.words.coaching.hints import explain_mistake
from tests.support.positions import italian, played, position

EQUAL_SUITS = "KQ652.K74.J7.876 J98.QJ9.AQ96.AQ2 743.852.5432.T54 AT.AT63.KT8.KJ93"
CARDS = [
    # The contract, the trick, the holding, the advised card, the other, and what must not be said
    ("no_tricks", "", "SQ S6 S2 DA", "S6", "DA", "play_low"),
    ("no_tricks", "", "SJ DA", "SJ", "DA", "play_low"),
    ("no_kings_jacks", "H3 DQ CK", "HJ H9", "H9", "HJ", "avoid_penalty"),
    ("no_kings_jacks", "S4 S2", "SK SQ S3", "SQ", "SK", "avoid_penalty"),
    ("no_kings_jacks", "", "CT S2", "CT", "S2", "avoid_penalty"),
    ("no_hearts", "", "CJ CT C9 C8 C2", "C9", "C2", "spend_high"),
    ("no_hearts", "D8", "HJ H9 CA", "CA", "HJ", "discard"),
    ("trumps", "H2", "HA HT H5", "H5", "HA", "win_cheaply"),
    ("trumps", "", "SA H7 D6", "D6", "SA", "save_high"),
    ("trumps", "CK C4", "DA DT D7 D4", "D7", "DT", "save_high"),
    ("trumps", "", "SA HA", "SA", "HA", "cash"),
    ("trumps", "SK S8", "D9 D7 H9 H8 C7", "C7", "D7", "trump"),
    ("no_kings_jacks", "", "SA S8 S3 S2 HA H8", "H8", "S2", "keep_low"),
    ("no_kings_jacks", "H2 H3", "HK H5", "HK", "H5", "shed"),
    ("last_two", "S2", "DA D3 D2 CJ C4", "C4", "D2", "keep_low"),
    ("no_hearts", "D7", "SK S4 S3 HQ H3", "SK", "H3", "keep_low"),
    ("last_two", "CA", "SQ S9 S8 HA DK DQ", "DK", "S8", "void"),
    ("no_tricks", "", "ST S3 S2 HJ HT D7", "HT", "S3", "void"),
    ("no_kings_jacks", "H5 H9 H7", "HQ HJ", "HQ", "HJ", "spend_high"),
    ("no_queens", "", "HK DA", "DA", "HK", "avoid_penalty"),
    ("no_tricks", "H5", "SA SK DA", "DA", "SA", "discard"),
    ("no_kings_jacks", "HT", "DA DK D2 CA", "CA", "DA", "discard"),
]


@pytest.mark.parametrize(("contract", "trick", "holding", "card", "other", "principle"), CARDS)
def test_a_principle_is_not_given_for_a_card_that_goes_against_it(
    contract, trick, holding, card, other, principle
):
    trump = "D" if contract == "trumps" else None
    view = position("turkish", contract, trick, holding, trump, broken="D")
    assert principle not in {reason.principle for _, reason in every_reason(view, card, [other])}


def test_where_no_principle_fits_the_two_cards_are_compared():
    view = position("turkish", "no_kings_jacks", "H3 DQ CK", "HJ H9")
    text = "Play 9♥: both cards win this trick, but J♥ would add a penalty to it."
    assert explain_mistake(view, "HJ", "H9", 2).text == text
    assert is_favoured(view, "H9", ["HJ"])


def test_a_discard_is_called_dangerous_by_a_measure_that_sets_it_apart():
    view = position("turkish", "no_tricks", "S3", "DA D6 D3 CJ C4")
    assert best_reason(view, "CJ", ["DA"])[1].fact == "less_guarded"


def test_a_winner_that_will_be_trumped_is_not_cashed():
    view = position("turkish", "trumps", "", "HA HK HQ HJ HT H9 H8 H7 H6 H5 H4 DA", "D", "D")
    assert best_reason(view, "HA", ["DA"])[1].fact == "forces_trump"


def test_an_equally_long_suit_is_named_and_its_ace_is_not_called_weak():
    view = italian("declaration_1", deal=EQUAL_SUITS).view(3)
    fact = "Clubs as trumps: your hearts are as long, but A♥ wins anyway."
    assert explain_mistake(view, "trump:H", "trump:C", 1).fact == fact


def test_a_bid_is_judged_by_the_hand_and_a_pass_by_the_cheapest_bid():
    view = played(italian("declaration_1", deal=EQUAL_SUITS), "sell:2").view(0)
    assert explain_mistake(view, "bid:5", "pass", 1).fact == (
        "Pass: your 5 spades are not enough for a bid of 2."
    )
    assert explain_mistake(view, "bid:9", "bid:2", 1).fact == (
        "Bid 2: your 5 spades are not worth 9 as trumps."
    )


def test_a_winner_is_not_called_the_highest_card_beside_the_players_own_ace():
    view = position("italian", "most_tricks", "ST", "SA SK S8")
    assert explain_mistake(view, "S8", "SK", 1).fact == "No other player can beat K♠ in its suit."


def test_a_winner_is_sure_once_nobody_else_has_a_trump():
    view = position("turkish", "trumps", "", "SQ S7 D7", "S", "S")
    gone = OF_SUIT["S"] & ~view.holding | BIT["H2"]
    hand = view.table.hand._replace(played=(0, gone, 0, 0))
    view = View(view.table._replace(hand=hand), view.seat, view.holding)
    assert best_reason(view, "S7", ["D7"])[1].fact == "no_trumps_left"


@pytest.mark.parametrize(
    ("contract", "trick", "holding", "card", "other", "fact"),
    [
        ("no_tricks", "H5", "HA H4", "HA", "H4", "loss_now"),
        ("no_hearts", "", "HA D6", "HA", "D6", "loss_now"),
        ("no_kings_jacks", "H2 H3", "HK H5", "HK", "H5", "risk_now"),
    ],
)
def test_a_costly_winner_is_called_a_loss_or_a_risk(contract, trick, holding, card, other, fact):
    view = position("turkish", contract, trick, holding, broken="H")
    assert best_reason(view, card, [other])[1].fact == fact


def test_a_guard_in_another_suit_is_named_only_to_a_player_who_gave_it_up():
    view = position("turkish", "trumps", "S5", "HK H3 C9 C4", "D")
    assert best_reason(view, "C4", ["H3"])[1].fact == "guards"
    assert hinted_reason(view, "C4", ["H3"]) is None


def test_an_answer_weighs_the_offer_against_a_game():
    match = Match.new("portuguese", 1, 3, {"hands": ["festa_1"]}, [EQUAL_SUITS])
    view = played(match, "bid:2 pass pass").view(3)
    assert explain_mistake(view, "refuse", "accept", 1).fact == (
        "Accept: an offer of 2 beats making your 4 clubs trumps."
    )
    assert explain_mistake(view, "accept", "refuse", 1).fact == (
        "Refuse: with A♠, A♥ and K♦, no trumps beats an offer of 2."
    )


@pytest.mark.parametrize(("spades", "fact"), [("SK", "before_penalty"), ("SK S4", "sheds_later")])
def test_a_discard_names_the_penalty_that_it_keeps(spades, fact):
    view = position("turkish", "no_hearts", "D7", f"{spades} HQ H3")
    _, reason = best_reason(view, "SK", ["HQ"])
    assert (reason.fact, reason.cards) == (fact, ("HQ",))


@pytest.mark.parametrize(
    ("contract", "trick", "holding", "card", "other", "fact"),
    [
        ("no_hearts", "", "H2 C7", "H2", "C7", "lowest_card"),
        ("no_queens", "D2 D3", "DK D8 D5", "D8", "D5", "saves_duck"),
        ("no_hearts", "D5", "CA C3 H4", "CA", "H4", "top_before_penalty"),
        ("no_tricks", "HJ", "SA DA DK DQ", "SA", "DA", "sooner_led"),
    ],
)
def test_a_card_that_looks_odd_is_given_its_real_ground(
    contract, trick, holding, card, other, fact
):
    view = position("turkish", contract, trick, holding, broken="H")
    assert fact in {reason.fact for _, reason in every_reason(view, card, [other])}


def test_a_low_card_is_not_called_good_or_worth_drawing_trumps_for():
    view = position("russian", "take_last_two", "SA S7 S9", "HK HQ HJ H8 CK C8")
    assert "nothing_scores" not in {reason.fact for _, reason in every_reason(view, "C8", ["H8"])}
    view = position("turkish", "trumps", "", "H4 CJ C9", "C", "C")
    assert "draws_a_round" not in {reason.fact for _, reason in every_reason(view, "CJ", ["H4"])}


def test_a_card_guards_only_the_highest_of_its_suit():
    view = position("turkish", "trumps", "", "SK SQ SJ ST S2 H2", "S", "S")
    assert "guards" not in {reason.fact for _, reason in every_reason(view, "H2", ["S2"])}


def test_a_winner_that_scores_nothing_is_led_to_keep_the_lead():
    view = position("russian", "take_last_two", "", "HA CT")
    assert explain_mistake(view, "CT", "HA", 1).text == (
        "A♥ wins, so you keep the lead on the way to trick 7."
    )
