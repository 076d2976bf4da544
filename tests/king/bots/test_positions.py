"""Positions with one card that any sensible player would lay, from ``casual`` up."""

from random import Random

import pytest

from king import Match
from king.bots import LEVELS, choose
from king.cards import PACK, set_of
from king.play.deals import deal_text

LOW_CARDS = "D2 D3 D4 D5 C2 C3 C4 C5"


def first_trick(game, trick, holding, trump=None):
    """The view of the player who holds these 13 cards, after ``trick`` was played."""
    rules, contract = game.split()
    trick, holding = trick.split(), holding.split()
    assert len(holding) == 13
    rest = [card for card in PACK if card not in (*trick, *holding)]
    Random(0).shuffle(rest)
    hands = [[card] for card in trick] + [holding] + [[] for _ in range(3 - len(trick))]
    for hand in hands[: len(trick)]:
        if hand[0][0] != trick[0][0]:
            hand += [card for card in rest if card[0] != trick[0][0]][:12]
            rest = [card for card in rest if card not in hand]
    for hand in hands:
        while len(hand) < 13:
            hand.append(rest.pop())
    deals = [deal_text(tuple(map(set_of, hands)))]
    if rules == "turkish":
        match = Match.new(rules, 1, first=0, deals=deals)
        opening = [f"trump:{trump}" if trump else f"choose:{contract}"]
    else:
        match = Match.new(rules, 1, 3, {"hands": [contract, "most_tricks"]}, deals)
        opening = [f"trump:{trump}"] if trump else []
    for move in (*opening, *trick):
        match = match.play(move)
    return match.view(len(trick))


POSITIONS = {
    "the queen goes under the ace": ("italian no_queens", "SA", "SK SQ H2 H3 H4", None, "SQ"),
    "a jack goes under a queen": ("italian no_kings_jacks", "S5 SQ", "SJ S9 S2 H3 H4", None, "SJ"),
    "last, ducks a queen": ("italian no_queens", "S5 SQ S6", "SA S2 H2 H3 H4", None, "S2"),
    "last, ducks a king": ("turkish no_kings_jacks", "S5 SK S6", "SA S2 H2 H3 H4", None, "S2"),
    "last, ducks a trick": ("turkish no_tricks", "S5 SJ S6", "SQ ST S2 H2 H3", None, "ST"),
    "ducks as high as it can": ("turkish no_tricks", "SK", "SQ S7 S2 H2 H3", None, "SQ"),
    "last, wins without its queen": ("italian no_queens", "S2 S3 S4", "SK SQ H2 H3 H4", None, "SK"),
    "never feeds its own queen": ("italian no_queens", "S2 S3 S4", "SQ S5 S6 H3 H4", None, "S6"),
    "last, takes a trick": ("italian declaration_1", "SQ S2 S8", "SA ST S5 H2 H3", "H", "SA"),
    "throws a bare queen": ("italian no_queens", "S9", "HQ D6 D7 C6 C7", None, "HQ"),
    "throws its highest heart": ("turkish no_hearts", "S9", "HA H9 H2 D6 C6", None, "HA"),
    "last, wins cheaply": ("turkish trumps", "S2 S5 S9", "SA SQ ST S3 H2", "H", "ST"),
    "last, trumps cheaply": ("turkish trumps", "S2 S5 S9", "HA H9 H2 D6 C6", "H", "H2"),
    "keeps a king from the ace": ("italian declaration_1", "SA", "SK S7 S2 H2 H3", "H", "S2"),
    "last, trumps an ace": ("italian declaration_1", "SA S5 S9", "H7 H2 D6 D7 C6", "H", "H2"),
    "throws the king of hearts": ("italian king_of_hearts", "S9", "HK HA H2 D6 C6", None, "HK"),
    "throws the ace of hearts": ("turkish king_of_hearts", "S9", "HA H3 D6 D7 C6", None, "HA"),
    "ducks a thrown king": ("turkish king_of_hearts", "S7 HK", "SA S9 S6 H2 H3", None, "S6"),
    "last, ducks two hearts": ("italian no_hearts", "S7 HA HK", "SA S6 S2 H2 H3", None, "S6"),
    "bound to win, wins high": ("turkish no_tricks", "S2 S3 S4", "SA S9 S5 H2 H3", None, "SA"),
    "sheds an ace while it is free": ("turkish last_two", "S3 S4 S5", "SA S2 H2 H3 H4", None, "SA"),
    "last, overtrumps cheaply": ("turkish trumps", "S2 H5 S9", "HA H9 H2 D6 C6", "H", "H9"),
    "bound to undertrump, goes low": ("turkish trumps", "S2 HA S9", "HK H9 H2 D6 C6", "H", "H2"),
    "keeps an ace from a trump": ("italian declaration_1", "S2 H5 S9", "SA SK S3 H2 H3", "H", "S3"),
}


@pytest.mark.parametrize("level", LEVELS[1:])
@pytest.mark.parametrize("name", POSITIONS)
def test_the_obvious_card_is_played(name, level):
    game, trick, holding, trump, card = POSITIONS[name]
    view = first_trick(game, trick, f"{holding} {LOW_CARDS}", trump)
    assert choose(view, level, effort=0.5) == card


@pytest.mark.parametrize("level", LEVELS[1:])
def test_the_last_to_play_does_not_win_the_lead_to_the_last_two_tricks(level):
    deal = "AKQJT98765.32..5 432.AKQJT98765.. .4.AKQJT987654.2 ..32.AKQJT987643"
    match = Match.new("turkish", 1, first=0, deals=[deal]).play("choose:last_two")
    kept = ("C5", "C2", "C9", "C7", "C4")
    while match.table.hand.tricks[0] < 10:
        match = match.play(next(card for card in match.legal_moves() if card not in kept))
    for card in ("C5", match.view(1).cards[0], "C2"):
        match = match.play(card)
    assert match.view(3).cards == ("C4", "C7", "C9")
    assert choose(match.view(3), level, effort=0.5) == "C4"
