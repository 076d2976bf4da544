"""A way of playing cards, quick enough to run across lanes.

A card's score is a sum of terms. A term such as ``-8 wins !penalty`` counts when the card meets
all its conditions, each a fact or its opposite. The legal card with the highest score is played.
"""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from king.bots.lanes.bits import Lanes, Number, Pack, added_up
from king.bots.lanes.position import Position
from king.rules.contracts import Contract

LEARNED = Path(__file__).with_name("learned.json")
WEIGHT_DIGITS = 7


class Term(NamedTuple):
    weight: int
    conditions: tuple[str, ...]


Policy = Sequence[Sequence[Term]]
"""The terms of each stage of a hand."""


def parse_terms(text: str) -> list[Term]:
    words = (term.split() for term in text.split(",") if term.strip())
    return [Term(int(weight), tuple(conditions)) for weight, *conditions in words]


def kind_of(contract: Contract) -> str:
    """The same text for contracts that are played alike, whatever their names and options."""
    tricks = "".join("+" if p > 0 else "-" if p else "0" for p in contract.trick_points)
    flags = ["trumps"] * contract.has_trumps + ["domino"] * contract.is_domino
    duties = [duty.rule for duty in contract.duties if duty.when is None]
    return " ".join((tricks, f"{contract.penalty_cards:013x}", *flags, *duties))


def learned(contract: Contract) -> Policy:
    if kind_of(contract) not in _learned_texts():
        raise ValueError(f"the bots have not been trained for {contract.id}")
    return _parsed(kind_of(contract))


@cache
def _learned_texts() -> dict[str, list[str]]:
    texts: dict[str, list[str]] = json.loads(LEARNED.read_bytes())
    return texts


@cache
def _parsed(kind: str) -> Policy:
    return [parse_terms(text) for text in _learned_texts()[kind]]


def scores(policy: Policy, position: Position, cards: Pack) -> list[Number]:
    """For each rank, the score of these cards plus a constant that keeps it positive."""
    full = position.lanes.full
    facts = position.facts()
    active = []
    for weight, conditions in policy[position.stage]:
        suits, packs = full, []
        for condition in conditions:
            if condition not in facts:
                opposite = facts[condition.removeprefix("!")]
                facts[condition] = (
                    opposite ^ full if isinstance(opposite, int) else [m ^ full for m in opposite]
                )
            if isinstance(fact := facts[condition], int):
                suits &= fact
            else:
                packs.append(fact)
        if suits:
            first = None if suits == full and packs else suits
            active.append((first, packs, weight < 0, _binary_places(abs(weight))))
    numbers: list[Number] = []
    for rank, held in enumerate(cards):
        columns: list[list[int]] = [[] for _ in range(WEIGHT_DIGITS)]
        for met, packs, negative, places in active if held else ():
            for pack in packs:
                met = pack[rank] if met is None else met & pack[rank]
            assert met is not None
            if negative:
                met ^= full
            if met:
                for place in places:
                    columns[place].append(met)
        numbers.append(added_up(columns))
    return numbers


@cache
def _binary_places(number: int) -> tuple[int, ...]:
    return tuple(place for place in range(WEIGHT_DIGITS) if number >> place & 1)


def highest(lanes: Lanes, numbers: Sequence[Number], cards: Pack) -> tuple[Pack, Number]:
    """Those of the cards with the highest score in their lane, and that score."""
    digits = []
    for place in reversed(range(max(map(len, numbers)))):
        cards, found = lanes.narrowed(cards, (n[place] if place < len(n) else 0 for n in numbers))
        digits.append(found)
    return cards, digits[::-1]


def best(policy: Policy, position: Position, cards: Pack) -> Pack:
    """One of these cards in each lane."""
    lanes = position.lanes
    first = lanes.lowest(cards)
    if list(cards) == first:
        return first
    return lanes.lowest(highest(lanes, scores(policy, position, cards), cards)[0])


def played_out(policy: Policy, position: Position) -> Position:
    while not position.is_over:
        position = position.after(best(policy, position, position.legal()))
    return position
