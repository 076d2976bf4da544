"""The trained policies: a file for each kind of contract, with a line for each stage.

``index.json`` names the files of each kind: one, or a second with the terms that an option adds.
A file is read on first use.
"""

import json
from functools import cache
from pathlib import Path

from king.bots.policy import Policy, combined, parse_terms
from king.cards import OF_SUIT, Cards
from king.play.game import Game
from king.rules.clauses import Beat, NoTrumps, Nulls
from king.rules.contracts import Contract
from king.traditions import TRADITIONS

FOLDER = Path(__file__).parent
INDEX = "index.json"


@cache
def learned(contract: Contract) -> Policy:
    """The contract's own policy or, if it has none, that of the most similar contract."""
    return combined(*(read(FOLDER / file) for file in _files_of(contract)))


@cache
def read(file: Path) -> Policy:
    return [parse_terms(line) for line in file.read_text("ascii").splitlines()]


def contracts_of(game: Game) -> dict[str, Contract]:
    """Each that can be played, with those that a declaration turns one into."""
    found = dict(game.contracts)
    for id, contract in game.contracts.items():
        if contract.clause(NoTrumps):
            found[f"{id}-no_trumps"] = contract.without_trumps
        if contract.clause(Nulls):
            found[f"{id}-nulls"] = contract.as_nulls
    return found


def kind_of(contract: Contract) -> str:
    """The same text for contracts that are played alike, whatever their names."""
    words = ["".join("+" if p > 0 else "-" if p else "0" for p in contract.trick_points)]
    words += [f"{'+' if points > 0 else '-'}{cards:x}" for cards, points in contract.card_worths]
    words += ["trumps"] * contract.has_trumps + ["domino"] * contract.is_domino
    for duty in contract.duties:
        words.append(duty.rule + "_trumps" * (isinstance(duty, Beat) and duty.trump_leads_only))
    return " ".join(words)


def most_similar(contract: Contract) -> Contract:
    """Among the trained contracts with the same aim, and no fact that this one lacks."""
    cards = contract.penalty_cards
    # Where tricks carry most of the points, play for the tricks.
    if 2 * abs(sum(contract.trick_points)) > abs(contract.total):
        cards = 0

    def fits(other: Contract) -> bool:
        same_aim = other.is_domino == contract.is_domino and other.total * contract.total >= 0
        has_facts = contract.has_trumps >= other.has_trumps and (cards or not other.penalty_cards)
        has_facts = has_facts and len(other.card_worths) <= len(contract.card_worths)
        # The policy of a short hand has no terms for the first tricks of a long one.
        is_long_enough = other.holding_size >= len(contract.trick_points)
        return bool(same_aim and has_facts and is_long_enough and kind_of(other) in _index())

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


def _files_of(contract: Contract) -> list[str]:
    return _index().get(kind_of(contract)) or _index()[kind_of(most_similar(contract))]


@cache
def _index() -> dict[str, list[str]]:
    files: dict[str, list[str]] = json.loads((FOLDER / INDEX).read_bytes())
    return files
