"""The puzzles that ship. ``python -m tasks.puzzles`` finds them."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from king.cards import Card, Seat
from king.puzzles.position import Position
from king.traditions import TRADITIONS

FILE = Path(__file__).with_name("puzzles.json")


class Puzzle(NamedTuple):
    id: str
    idea: str
    rules: str
    contract: str
    dealer: Seat
    deal: str
    moves: str
    """From the deal to the solver's turn."""
    answer: Card
    lines: Mapping[Card, str]
    """For each card that the solver may play, the best play that follows with this deal."""

    def position(self) -> Position:
        return Position.dealt(self.rules, self.contract, self.dealer, self.deal).after(self.moves)


@cache
def every_puzzle() -> tuple[Puzzle, ...]:
    """Idea by idea, the easiest first."""
    return tuple(Puzzle(**fields) for fields in json.loads(FILE.read_bytes()))


def puzzles_of(rules: str) -> list[Puzzle]:
    """The traditions of one family share theirs."""
    family = TRADITIONS[rules].family
    return [each for each in every_puzzle() if TRADITIONS[each.rules].family == family]
