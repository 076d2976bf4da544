"""What the four at a table are called."""

from collections.abc import Sequence

from king.cards import Seat
from ui.core.i18n import _


def told_apart(names: Sequence[str], own: Seat) -> list[str]:
    """A namesake of the player's makes them "Ada (you)". Other namesakes are numbered."""
    folded = [name.casefold() for name in names]
    others = [(seat, name) for seat, name in enumerate(folded) if seat != own]
    told = list(names)
    for seat, name in others:
        if earlier := sum(other == name for before, other in others if before < seat):
            told[seat] = f"{names[seat]} {earlier + 1}"
    if folded.count(folded[own]) > 1:
        told[own] = _("{name} (you)").format(name=names[own])
    return told
