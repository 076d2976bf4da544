"""A player's face. ``tasks/faces.py`` draws it, and whatever holds it sets its width."""

from typing import Literal

from king.cards import SEATS, Seat
from king.saves import Player
from king.traditions import TRADITIONS
from ui.core.markup import Node, h

Mood = Literal["calm", "glad", "thrilled", "glum", "stung"]
GUESTS = 8


def portrait(player: Player, mood: Mood = "calm", *, seat: Seat = 0) -> Node:
    """A bot is its member of a cast. Of anybody else we know only the name, so they get a sketch.

    Each seat has sketches of its own, so that no two people at a table look alike.
    """
    sketch = (sum(map(ord, player.name)) * len(SEATS) + seat) % GUESTS
    is_cast = player.kind == "bot" and any(player.name in each.cast for each in TRADITIONS.values())
    face = player.name if is_cast else f"guest-{sketch}"
    return h("span.portrait", data_face=face, data_mood=mood, aria_hidden=True)
