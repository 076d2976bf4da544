"""Moves are text: a card, ``pass``, or a verb and its argument such as ``trump:S``."""

from king.cards import BIT, SUITS, Suit

Move = str

PASS = "pass"
ACCEPT = "accept"
REFUSE = "refuse"
NO_TRUMPS = "trump:none"
NULLS = "choose:nulls"


def trump(suit: Suit) -> Move:
    return f"trump:{suit}"


def pick(contract: str) -> Move:
    return f"choose:{contract}"


def sell(price: int) -> Move:
    return f"sell:{price}"


def bid(price: int) -> Move:
    return f"bid:{price}"


def bid_nulls(price: int) -> Move:
    return f"bid_nulls:{price}"


def parts(move: Move) -> tuple[str, str]:
    """The verb and its argument. A card's verb is ``card``."""
    if move in BIT:
        return "card", move
    verb, _, argument = move.partition(":")
    return verb, argument


def tidy(text: str) -> Move:
    """The move as the engine writes it, whatever its letter case and spaces."""
    if text in BIT:
        return text
    verb, colon, argument = (part.strip() for part in text.lower().partition(":"))
    if not colon and verb.upper() in BIT:
        return verb.upper()
    is_suit = verb == "trump" and argument.upper() in SUITS
    return verb + colon + (argument.upper() if is_suit else argument)
