"""A player's face. ``tasks/faces.py`` draws it, and whatever holds it sets its width."""

from typing import Literal

from king.saves import Player
from ui.core.markup import Node, h

Mood = Literal["calm", "glad", "thrilled", "glum", "stung"]
GUESTS = 8


def portrait(player: Player, mood: Mood = "calm") -> Node:
    """A bot is its member of the cast. Of a person we know only the name, so they get a sketch."""
    face = player.name if player.kind == "bot" else f"guest-{sum(map(ord, player.name)) % GUESTS}"
    return h("span.portrait", data_face=face, data_mood=mood, aria_hidden=True)
