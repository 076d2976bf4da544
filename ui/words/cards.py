"""The names of cards and suits.

Letter case is never changed by code, since Turkish has two i's, so a name that opens a label and
a name inside a sentence are separate messages.
"""

from collections.abc import Iterable

from king.cards import OF_SUIT, SUITS, Card, Cards, Suit, cards_in
from ui.core.i18n import N_, _, pgettext
from ui.words.numbers import all_of, one_of

_SUITS = {"S": N_("spades"), "H": N_("hearts"), "D": N_("diamonds"), "C": N_("clubs")}
_SUIT_TITLES = {"S": N_("Spades"), "H": N_("Hearts"), "D": N_("Diamonds"), "C": N_("Clubs")}

_RANKS = {
    "2": N_("two"),
    "3": N_("three"),
    "4": N_("four"),
    "5": N_("five"),
    "6": N_("six"),
    "7": N_("seven"),
    "8": N_("eight"),
    "9": N_("nine"),
    "T": N_("ten"),
    "J": N_("jack"),
    "Q": N_("queen"),
    "K": N_("king"),
    "A": N_("ace"),
}
_LABELS = {
    "2": N_("Two of {suit}"),
    "3": N_("Three of {suit}"),
    "4": N_("Four of {suit}"),
    "5": N_("Five of {suit}"),
    "6": N_("Six of {suit}"),
    "7": N_("Seven of {suit}"),
    "8": N_("Eight of {suit}"),
    "9": N_("Nine of {suit}"),
    "T": N_("Ten of {suit}"),
    "J": N_("Jack of {suit}"),
    "Q": N_("Queen of {suit}"),
    "K": N_("King of {suit}"),
    "A": N_("Ace of {suit}"),
}
_PHRASES = {
    "2": N_("the two of {suit}"),
    "3": N_("the three of {suit}"),
    "4": N_("the four of {suit}"),
    "5": N_("the five of {suit}"),
    "6": N_("the six of {suit}"),
    "7": N_("the seven of {suit}"),
    "8": N_("the eight of {suit}"),
    "9": N_("the nine of {suit}"),
    "T": N_("the ten of {suit}"),
    "J": N_("the jack of {suit}"),
    "Q": N_("the queen of {suit}"),
    "K": N_("the king of {suit}"),
    "A": N_("the ace of {suit}"),
}


def index(card: Card) -> str:
    """As printed in the corner, the same in every language."""
    return "10" if card[1] == "T" else card[1]


def suit_name(suit: Suit) -> str:
    return _(_SUITS[suit])


def suit_title(suit: Suit) -> str:
    return _(_SUIT_TITLES[suit])


def rank_name(card: Card) -> str:
    return _(_RANKS[card[1]])


def label(card: Card) -> str:
    # NOTE: Fills {suit} in "Queen of {suit}". Use capitals if the suit opens that label.
    suits = (
        pgettext("card label", "spades"),
        pgettext("card label", "hearts"),
        pgettext("card label", "diamonds"),
        pgettext("card label", "clubs"),
    )
    return _(_LABELS[card[1]]).format(suit=suits[SUITS.index(card[0])])


def phrase(card: Card) -> str:
    return _(_PHRASES[card[1]]).format(suit=suit_name(card[0]))


def brief(card: Card) -> str:
    # NOTE: A card in brief speech, such as "queen hearts".
    return _("{rank} {suit}").format(rank=rank_name(card), suit=suit_name(card[0]))


def any_of(cards: Cards) -> str:
    return one_of([phrase(card) for card in cards_in(cards)])


def each_of(cards: Iterable[Card]) -> str:
    return all_of([phrase(card) for card in cards])


def by_suit(cards: Cards) -> str:
    """Such as "Spades: ace, four. Clubs: ten." """
    return " ".join(
        f"{suit_title(suit)}: {', '.join(map(rank_name, reversed(held)))}."
        for suit in SUITS
        if (held := cards_in(cards & OF_SUIT[suit]))
    )
