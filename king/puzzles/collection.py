"""The puzzles that ship. ``python -m tasks.puzzles`` finds them."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from king.cards import Card, Seat, Suit
from king.puzzles.position import Position
from king.traditions import TRADITIONS

FILE = Path(__file__).with_name("puzzles.json")


class Puzzle(NamedTuple):
    id: str
    idea: str
    rules: str
    contract: str
    trump: Suit | None
    leader: Seat
    deal: str
    moves: str
    """From the first card to the solver's turn."""
    answer: Card
    lines: Mapping[Card, str]
    """For each card that the solver may play, the best play that follows with this deal."""

    def position(self) -> Position:
        dealt = Position.dealt(self.rules, self.contract, self.leader, self.deal)
        return dealt.settled(self.contract, self.trump).after(self.moves)


@cache
def every_puzzle() -> tuple[Puzzle, ...]:
    """Idea by idea, the easiest first."""
    return tuple(Puzzle(**fields) for fields in json.loads(FILE.read_bytes()))


def puzzles_of(rules: str) -> list[Puzzle]:
    """The traditions of one family share theirs."""
    family = TRADITIONS[rules].family
    kin = [each.name for each in TRADITIONS.values() if each.family == family]
    return [each for each in every_puzzle() if each.rules in kin]
