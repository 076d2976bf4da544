"""A reason is a principle that a player can use again, and the fact that makes it apply here."""

from typing import Literal, NamedTuple

from king.cards import Card

Principle = Literal[
    "match",
    "partners_trick",
    # Avoiding tricks and penalties
    "shed",
    "duck",
    "avoid_penalty",
    "spend_high",
    "discard",
    "void",
    "play_low",
    "keep_low",
    # Taking them
    "win_cheaply",
    "cash",
    "trump",
    "set_up",
    "draw_trumps",
    "save_high",
    # Domino
    "open_rows",
    "block",
    # Before the first card
    "suitable_game",
    "strong_trumps",
    "price",
    "longest",
]
"""Where several principles apply, the coach gives the one that comes first."""


class Reason(NamedTuple):
    """A reason favours one move over another. Its fact holds wherever the hidden cards lie."""

    principle: Principle | None
    """Where no principle fits, the fact stands alone."""
    fact: str
    """This is a key of ``FACTS`` in king/words/coaching, whose blanks the other fields fill."""
    cards: tuple[Card, ...] = ()
    number: int = 0
    total: int = 0
