"""A way of playing cards, quick enough to run across lanes.

A card's score is a sum of terms. A term such as ``-8 wins !penalty`` counts when the card meets
all its conditions, each a fact or its opposite. The legal card with the highest score is played.
"""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from king.bots.lanes.bits import CardMasks, Lanes, Number, added_up
from king.bots.lanes.position import Position
from king.cards import OF_SUIT, Cards
from king.play.game import Game
from king.rules.contracts import Contract
from king.traditions import TRADITIONS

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
    flags += ["cards_gain"] * (contract.card_points > 0)
    duties = [duty.rule for duty in contract.duties if duty.when is None]
    return " ".join((tricks, f"{contract.penalty_cards:013x}", *flags, *duties))


@cache
def learned(contract: Contract) -> Policy:
    """The contract's own policy or, if it has none, that of the most similar contract."""
    return _parsed(kind_of(contract if _is_trained(contract) else most_similar(contract)))


def most_similar(contract: Contract) -> Contract:
    """Among the trained contracts with the same aim, and no fact that this one lacks."""
    cards = contract.penalty_cards
    # Where tricks carry most of the points, play for the tricks.
    if 2 * abs(sum(contract.trick_points)) > abs(contract.total):
        cards = 0

    def fits(other: Contract) -> bool:
        same_aim = other.is_domino == contract.is_domino and other.total * contract.total >= 0
        has_facts = contract.has_trumps >= other.has_trumps and (cards or not other.penalty_cards)
        return bool(same_aim and has_facts and _is_trained(other))

    def differences(other: Contract) -> tuple[int, ...]:
        return (
            other.has_trumps != contract.has_trumps,
            abs(_suits_in(other.penalty_cards) - _suits_in(cards)),
            abs(other.penalty_cards.bit_count() - cards.bit_count()),
            all(other.trick_points) != all(contract.trick_points),
            len({duty.rule for duty in other.duties} ^ {duty.rule for duty in contract.duties}),
        )

    known = (other for rules in TRADITIONS for other in Game.new(rules).contracts.values())
    return min(filter(fits, known), key=differences)


def _suits_in(cards: Cards) -> int:
    return sum(bool(cards & suit) for suit in OF_SUIT.values())


def _is_trained(contract: Contract) -> bool:
    return kind_of(contract) in _learned_texts()


@cache
def _learned_texts() -> dict[str, list[str]]:
    texts: dict[str, list[str]] = json.loads(LEARNED.read_bytes())
    return texts


@cache
def _parsed(kind: str) -> Policy:
    return [parse_terms(text) for text in _learned_texts()[kind]]


def scores(policy: Policy, position: Position, cards: CardMasks) -> list[Number]:
    """For each rank, the score of these cards plus a constant that keeps it positive."""
    full = position.lanes.full
    facts = position.facts()
    # Conditions about whole suits or lanes are settled once; the others, rank by rank below.
    active = []
    for weight, conditions in policy[position.stage]:
        suits, by_rank = full, []
        for condition in conditions:
            if condition not in facts:
                opposite = facts[condition.removeprefix("!")]
                facts[condition] = (
                    opposite ^ full if isinstance(opposite, int) else [m ^ full for m in opposite]
                )
            if isinstance(fact := facts[condition], int):
                suits &= fact
            else:
                by_rank.append(fact)
        if suits:
            first = None if suits == full and by_rank else suits
            active.append((first, by_rank, weight < 0, _powers_of_two(abs(weight))))
    numbers: list[Number] = []
    for rank, held in enumerate(cards):
        columns: list[list[int]] = [[] for _ in range(WEIGHT_DIGITS)]
        for met, by_rank, negative, powers in active if held else ():
            for masks in by_rank:
                met = masks[rank] if met is None else met & masks[rank]
            assert met is not None
            if negative:
                # Add the weight where the term is not met: the same order, with no subtraction.
                met ^= full
            if met:
                for power in powers:
                    columns[power].append(met)
        numbers.append(added_up(columns))
    return numbers


@cache
def _powers_of_two(number: int) -> tuple[int, ...]:
    return tuple(power for power in range(WEIGHT_DIGITS) if number >> power & 1)


def highest(lanes: Lanes, numbers: Sequence[Number], cards: CardMasks) -> tuple[CardMasks, Number]:
    """Those of the cards with the highest score in their lane, and that score: digit by digit."""
    digits = []
    for power in reversed(range(max(map(len, numbers)))):
        cards, found = lanes.preferring(cards, (n[power] if power < len(n) else 0 for n in numbers))
        digits.append(found)
    return cards, digits[::-1]


def best(policy: Policy, position: Position, cards: CardMasks) -> CardMasks:
    """One of these cards in each lane."""
    lanes = position.lanes
    first = lanes.lowest(cards)
    if list(cards) == first or not policy[position.stage]:
        return first
    return lanes.lowest(highest(lanes, scores(policy, position, cards), cards)[0])


def played_out(policy: Policy, position: Position) -> Position:
    while not position.is_over:
        position = position.after(best(policy, position, position.legal()))
    return position
