"""Trains a policy for each kind of contract in every tradition, and writes them all out."""

import argparse
import json
from collections import deque
from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np

from king.bots.policy import LEARNED, Term, kind_of
from king.play.game import Game
from king.rules.contracts import Contract
from king.traditions import TRADITIONS
from training.fitting import fitted
from training.self_play import Comparisons, compare, dealt, joined

GENERATIONS = (2048, 2048, 4096, 4096, 8192, 8192, 16384, 16384, 16384)
"""The deals played by each generation."""
TERMS = 64
_GENERATIONS_REMEMBERED = 3
_ROUNDS = 2


def trained(game: Game, contract: Contract, generations: Sequence[int]) -> list[list[Term]]:
    """Each generation learns which cards do best when the one before plays the rest."""
    random = Random(kind_of(contract))
    sampling = np.random.default_rng(random.getrandbits(64))
    policy: list[list[Term]] = [[] for _ in range(dealt(game, contract, 8, random).stages)]
    memory: deque[dict[int, list[Comparisons]]] = deque(maxlen=_GENERATIONS_REMEMBERED)
    for deals in generations:
        memory.append(compare(policy, dealt(game, contract, deals, random), random))
        for stage, terms in enumerate(policy):
            # A small pack skips the first stages.
            if parts := [part for found in memory for part in found[stage]]:
                policy[stage] = fitted(joined(parts), terms, TERMS, _ROUNDS, sampling)
    return policy


def text_of(terms: Sequence[Term]) -> str:
    return ", ".join(" ".join((f"{term.weight:+}", *term.conditions)) for term in terms)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--output", type=Path, default=LEARNED)
    output = parser.parse_args().output
    texts: dict[str, list[str]] = {}
    for game in map(Game.new, TRADITIONS):
        for contract in game.contracts.values():
            if kind_of(contract) not in texts:
                print(f"{game.rules} {contract.id}", flush=True)
                texts[kind_of(contract)] = list(map(text_of, trained(game, contract, GENERATIONS)))
    output.write_text(json.dumps(texts, indent=1) + "\n", encoding="ascii")


if __name__ == "__main__":
    main()
