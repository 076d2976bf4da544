"""The bots against the detector of silly moves. Over whole matches: docs/bots.md."""

import pytest

from king import Match, View
from king.bots import LEVELS, choose, endings, sampler
from king.bots.forecast import Forecast
from king.bots.rules_of_thumb import sound_moves
from king.cards import BIT, SEATS, cards_in, set_of
from king.coach.advice import verdict
from king.coach.hints import hint
from king.play.game import Game
from king.play.table import Hand, Table
from kit.silly_moves import fault
from tests.support.positions import italian, played

LONG_SPADES = "AKQJT98.A2.32.32 32.KQJT.AKQJ.654 54.9876.T98.AKQJ 76.543.7654.T987"
SEVEN_MORE = "C3 C9 CT D2 D9 DT SK"
SALE = ("declaration_1", "most_tricks")


def late(game, trick, holding, unseen, trump=None):
    """The view of the seat to play in a match's first hand, with all the other cards gone."""
    (rules, id), trick, holding = game.split(), tuple(trick.split()), set_of(holding.split())
    game = Game.new(rules, {"force_discard": False} if rules == "italian" else {})
    earlier = game.pack ^ holding ^ set_of((*trick, *unseen.split()))
    shares = [set_of(cards_in(earlier)[seat :: len(SEATS)]) for seat in SEATS]
    assert earlier.bit_count() == len(SEATS) * (game.holding_size - holding.bit_count())
    for seat, card in enumerate(trick):
        shares[seat] |= BIT[card]
    hand = Hand(0, 0, 0, len(trick), "tricks", game.contracts[id], (), trump, trick=trick)
    hand = hand._replace(played=tuple(shares), taken=(earlier, 0, 0, 0), pack=game.pack)
    return View(Table(game, 0, (), None, hand), len(trick), holding)


CASES = {
    "the king is kept": (
        (
            "italian king_of_hearts",
            "C7",
            "D6 H2 HK HQ S7",
            "C2 C3 C9 CT D2 D9 DT H3 H4 HA S2 S3 S9 SJ",
        ),
        "S7",
        "HK",
    ),
    "the eight is kept": (
        (
            "italian eight_of_diamonds",
            "S8 SQ S9",
            "D8 HK HA CK CA H8",
            "C2 C3 C4 C9 CT D2 D3 D4 H2 H3 H4 H5 S2 S3 SJ",
        ),
        "H8",
        "D8",
    ),
    "the top club is thrown": (
        ("italian declaration_1", "D9", "H9 HT C9", "H6 H7 HK HA C5 C6 C7 C8", "S"),
        "C9",
        "H9 HT",
    ),
    "the queen is led before the ace": (
        ("italian declaration_1", "", "DQ DA", "DK D7 D6 D2 HJ HQ", "D"),
        "DQ",
        "DA",
    ),
    "a queen that scores is given away": (
        ("russian take_queens", "SA", "SQ SK H7 H8", "S7 S8 H9 HT HQ C7 C8 C9 D7 D8 D9"),
        "SQ",
        "SK",
    ),
    "a jack goes instead of the king of hearts": (
        ("russian no_anything", "SA", "HK C7 DJ D7", "S7 S8 H7 H9 HT HQ C8 C9 DA D8 D9"),
        "DJ",
        "HK",
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_the_detector_flags_the_silly_card_and_no_level_plays_it(name):
    position, silly, right = CASES[name]
    view = late(*position)
    assert fault(view, silly)
    assert not any(fault(view, card) for card in right.split())
    assert {choose(view, level, effort=0.1) for level in LEVELS[1:]} <= set(right.split())


@pytest.mark.parametrize(
    ("first", "calls", "silly"),
    [(0, "", "trump:H"), (0, "", "sell:1"), (3, "sell:1", "pass"), (3, "sell:7", "bid:7")],
)
def test_the_detector_flags_a_silly_call_and_no_level_makes_it(first, calls, silly):
    view = played(Match.new("italian", 1, first, {"hands": SALE}, [LONG_SPADES]), calls).view(0)
    assert fault(view, silly)
    assert not any(fault(view, choose(view, level, effort=0.05)) for level in LEVELS[1:])


def test_a_suspect_card_that_costs_nothing_is_not_silly_and_still_not_played():
    unseen = "C2 C3 C4 C9 CT D3 D9 DT H2 H3 H4 HA S2 S3 SJ"
    view = late("italian eight_of_diamonds", "S8 SQ S9", "D2 D6 D7 D8 DK H8", unseen)
    assert not fault(view, "H8")
    assert {choose(view, level, effort=0.1) for level in LEVELS[1:]} == {"D8"}


@pytest.mark.parametrize(
    "position",
    [
        ("italian no_hearts", "S7 H4 S5", "H6 H7 H8 H9 C2", "H2 H3 H5 HT HK " + SEVEN_MORE),
        ("italian no_kings_jacks", "C5 C4 HA", "HJ HK D3 D4", "H2 H3 " + SEVEN_MORE),
    ],
)
def test_penalties_in_a_run_do_not_guard_each_other(position):
    assert {card[0] for card in sound_moves(late(*position))} == {"H"}


LAST_EXITS = {
    "three aces are cashed": (
        (
            "italian no_tricks",
            "",
            "SA H2 H3 H4 H5 H6 H7 H8 DA CA",
            "S2 S3 S4 S9 ST SJ SQ SK HJ HQ D2 D3 D5 D7 DT DJ DQ DK "
            "C2 C3 C4 C5 C6 C7 C8 C9 CT CJ CQ CK",
        ),
        "SA DA CA",
    ),
    "a king is cashed": (
        ("italian no_tricks", "", "S8 S9 HK D6", "H5 H6 H8 H9 HT HJ D7 D8 C6 C7 C8 C9"),
        "HK",
    ),
    "a trick is won to keep the exit": (
        ("turkish no_tricks", "S6 S9 S8", "S2 SJ C2 C3", "S3 S4 S5 S7 ST H4 HK D8 D9"),
        "SJ",
    ),
}


@pytest.mark.parametrize("name", LAST_EXITS)
def test_a_winner_goes_before_the_last_exit(name):
    position, right = LAST_EXITS[name]
    view, right = late(*position), set(right.split())
    assert right == set(sound_moves(view))
    assert {hint(view).move, *(choose(view, level) for level in LEVELS[1:])} <= right
    assert not fault(view, min(right))
    spent = next(card for card in ("H2", "D6", "S2") if card in view.cards)
    assert verdict(view, spent).is_mistake


@pytest.mark.parametrize(("gains", "card"), [([1, 1, 1, 0], "SA"), ([1, 1, -1, 0], "S2")])
def test_a_rule_of_thumb_only_decides_what_the_playouts_cannot(gains, card):
    view = late("italian no_tricks", "S6 S9 S8", "S2 SA H2 H3", "S3 S4 S5 S7 SQ SK H4 HK D8")
    assert sound_moves(view) == ["S2"]
    forecast = Forecast([1] * 4, lambda move, _: gains if move == "SA" else [0] * 4)
    assert sampler.best_move(view, ["S2", "SA"], forecast) == card


def test_a_worse_ending_is_replaced_by_the_best_and_not_just_a_better_one():
    view = late("russian take_kings_jacks", "", "C7 CQ CK", "SJ SK SA DJ DQ DK DA CJ CA")
    assert endings.improved(view, "C7", 3000) == "CK"


def faults(match, levels):
    found = []
    while not match.scores:
        view = match.view(match.turn)
        move = choose(view, levels[view.seat], effort=0.02)
        if len(view.cards) != 3:  # An ending of three tricks can take the detector a second.
            found += filter(None, [fault(view, move)])
        match = match.play(move)
    return found


@pytest.mark.slow
@pytest.mark.parametrize("contract", ["no_queens", "domino", "declaration_1"])
def test_a_hand_from_casual_up_has_no_silly_move(contract):
    assert not faults(italian(contract, "most_tricks"), LEVELS[1:])


def test_beginners_make_silly_moves():
    matches = (Match.new("russian", seed, options={"hands": ["take_queens"]}) for seed in range(4))
    assert any(faults(match, ["beginner"] * len(SEATS)) for match in matches)
