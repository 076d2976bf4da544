"""The order of the cards in the player's holding, and moving through it by key."""

from collections.abc import Sequence

from king.cards import OF_SUIT, SUITS, Card, Cards, Suit, cards_in

_ALL_SUITS = "SHCD"
_WITHOUT = {"S": "HCD", "H": "SDC", "C": "HSD", "D": "SHC"}


def _suit_order(holding: Cards) -> tuple[Suit, ...]:
    """Black and red by turns, as far as the suits held allow."""
    held = "".join(suit for suit in _ALL_SUITS if holding & OF_SUIT[suit])
    missing = [suit for suit in _ALL_SUITS if suit not in held]
    return tuple(_WITHOUT[missing[0]] if len(missing) == 1 else held)


def arranged(holding: Cards, *, falling: bool) -> tuple[Card, ...]:
    step = -1 if falling else 1
    return tuple(
        card for suit in _suit_order(holding) for card in cards_in(holding & OF_SUIT[suit])[::step]
    )


def reached(held: Sequence[Card], start: Card, key: str) -> Card | None:
    """Where an arrow, Home, End or a suit's number leads. None if that suit is not held."""
    if key in ("Home", "End"):
        return held[0 if key == "Home" else -1]
    firsts: dict[Suit, Card] = {}
    for card in held:
        firsts.setdefault(card[0], card)
    if key.isdigit():
        return firsts.get(SUITS[int(key) - 1])
    if key in ("ArrowUp", "ArrowDown"):
        held, start = [*firsts.values()], firsts[start[0]]
    step = 1 if key in ("ArrowRight", "ArrowDown") else -1
    return held[(held.index(start) + step) % len(held)]
