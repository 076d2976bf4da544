"""Positions with one card that any sensible player would lay, from ``casual`` up."""

from random import Random

import pytest

from king import Match
from king.bots import LEVELS, choose
from king.cards import PACK, set_of
from king.deals import deal_text

LOW_CARDS = "D2 D3 D4 D5 C2 C3 C4 C5"


def first_trick(game, trick, holding, trump=None):
    """The view of the player who holds these 13 cards, after ``trick`` was played."""
    rules, contract = game.split()
    trick, holding = trick.split(), holding.split()
    assert len(holding) == 13
    rest = [card for card in PACK if card not in (*trick, *holding)]
    Random(0).shuffle(rest)
    hands = [[card] for card in trick] + [holding] + [[] for _ in range(3 - len(trick))]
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
}


@pytest.mark.parametrize("level", LEVELS[1:])
@pytest.mark.parametrize("name", POSITIONS)
def test_the_obvious_card_is_played(name, level):
    game, trick, holding, trump, card = POSITIONS[name]
    view = first_trick(game, trick, f"{holding} {LOW_CARDS}", trump)
    assert choose(view, level, effort=0.5) == card
