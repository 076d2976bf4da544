"""What a holding looks to be worth, by the kind of count a player makes at a glance."""

from functools import cache

from king.cards import BELOW, BIT, OF_SUIT, RANKS, SUITS, Card, Cards, Suit, cards_in
from king.play.game import Game
from king.rules.contracts import Contract
from king.rules.house_rules import Misdeal

TRICK = 10
"""Tricks are counted in tenths."""

_TRUMP_HONOURS = {"A": 8, "K": 6, "Q": 4, "J": 2, "T": 1}
_SIDE_HONOURS = {"A": 9, "K": 5, "Q": 2}
_AVERAGE_RISK = 0.5


def rank(card: Card) -> int:
    return RANKS.index(card[1])


def length(holding: Cards, suit: Suit) -> int:
    return (holding & OF_SUIT[suit]).bit_count()


def usual_length(holding_size: int) -> int:
    return holding_size // len(SUITS)


def largest_total(game: Game) -> int:
    """The most that is at stake in one hand: a scale for the game's points."""
    return max(abs(contract.total) for contract in game.contracts.values())


def tricks_with(holding: Cards, trump: Suit | None) -> int:
    usual = usual_length(holding.bit_count())
    return sum(_tricks_in(holding & OF_SUIT[suit], suit == trump, usual) for suit in SUITS)


@cache
def _tricks_in(suit: Cards, is_trump: bool, usual: int) -> int:
    honours = _TRUMP_HONOURS if is_trump else _SIDE_HONOURS
    for_length = 3 * suit.bit_count() + 7 * max(0, suit.bit_count() - usual)
    return sum(honours.get(card[1], 0) for card in cards_in(suit)) + is_trump * for_length


def best_trump(holding: Cards) -> Suit:
    return max(SUITS, key=lambda suit: tricks_with(holding, suit))


def gain_from_naming(holding: Cards) -> int:
    """The tricks gained by naming trumps oneself."""
    usual = usual_length(holding.bit_count())
    gains = sorted([_gain_as_trumps(holding & OF_SUIT[suit], usual) for suit in SUITS])
    return gains[-1] - (gains[0] + gains[1]) // 2


@cache
def _gain_as_trumps(suit: Cards, usual: int) -> int:
    return _tricks_in(suit, True, usual) - _tricks_in(suit, False, usual)


def exposure(holding: Cards, card: Card, pack: Cards) -> int:
    """How likely a card is to take a trick unwillingly: it is high, with few below it."""
    return max(0, (pack & BELOW[card]).bit_count() - 1 - 3 * (holding & BELOW[card]).bit_count())


def risky_cards(contract: Contract) -> Cards:
    """The cards that can cost points by taking a trick of their own suit."""
    if not contract.penalty_cards:
        return contract.pack
    return _at_or_above(contract.penalty_cards) & contract.pack


@cache
def _at_or_above(cards: Cards) -> Cards:
    return sum(bit for card, bit in BIT.items() if (bit | BELOW[card]) & cards)


def safety(holding: Cards, contract: Contract) -> float:
    """The points by which a holding should beat an average one in a penalty."""
    if is_sure_misdeal(holding, contract):
        return 0
    pack = contract.pack
    risk = (2 * risk_of(holding, risky_cards(contract), pack) + risk_of(holding, pack, pack)) / 3
    return contract.total * (risk - _AVERAGE_RISK) / 4


def is_sure_misdeal(holding: Cards, contract: Contract) -> bool:
    """Then picking the contract only brings new cards."""
    misdeal = contract.clause(Misdeal)
    return misdeal is not None and misdeal.voids((holding, contract.pack ^ holding))


def risk_of(holding: Cards, cards: Cards, pack: Cards) -> float:
    """1 for a quarter of these cards, with no lower card to play instead of any."""
    held = sum(exposure(holding, card, pack) for card in cards_in(holding & cards))
    return 4 * held / sum(exposure(0, card, pack) for card in cards_in(cards))
