"""The order of the cards in the player's holding."""

from king.cards import OF_SUIT, Card, Cards, Suit, cards_in

_ALL_SUITS = "SHCD"
_WITHOUT = {"S": "HCD", "H": "SDC", "C": "HSD", "D": "SHC"}


def suit_order(holding: Cards) -> tuple[Suit, ...]:
    """Black and red by turns, as far as the suits held allow."""
    held = "".join(suit for suit in _ALL_SUITS if holding & OF_SUIT[suit])
    missing = [suit for suit in _ALL_SUITS if suit not in held]
    return tuple(_WITHOUT[missing[0]] if len(missing) == 1 else held)


def arranged(holding: Cards, *, falling: bool) -> tuple[Card, ...]:
    step = -1 if falling else 1
    return tuple(
        card for suit in suit_order(holding) for card in cards_in(holding & OF_SUIT[suit])[::step]
    )
