"""Trains a policy for each kind of contract that a tradition can play, under any options."""

import argparse
import json
import shlex
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from king.bots.learned import FOLDER, INDEX, kind_of, read
from king.bots.policy import Policy, Term, combined
from king.cards import EVERY_CARD
from king.play.game import Game
from king.rules import options
from king.rules.clauses import NoTrumps, Nulls
from king.rules.contracts import Contract
from king.rules.options import PARTNERS, Choice
from king.traditions import TRADITIONS
from training.fitting import fitted
from training.self_play import Comparisons, compare, dealt, joined

GENERATIONS = (2048, 2048, 4096, 4096, 8192, 16384, 32768, 65536, 65536)
"""Each generation plays this many deals."""
GENERATIONS_OF_A_SHORT_HAND = (2048, 4096, 8192, 16384, 16384)
GENERATIONS_OF_A_VARIANT = (8192, 16384)
GENERATIONS_OF_PARTNERS = (8192, 16384, 32768, 65536)
TERMS = (96, 56, 44, 44)
"""A stage gets this many terms, by its place in the trick. The lead is the hardest choice."""
TERMS_OF_A_VARIANT = 10
"""An option adds this many terms to each stage of the policy for the default options."""
TERMS_OF_PARTNERS = 24
_GENERATIONS_REMEMBERED = 3
_ROUNDS = 2


class Job(NamedTuple):
    """A job is one policy to train."""

    file: str
    game: Game
    contract: Contract
    usual: Contract
    """A variant adds to the policy of this contract: its own, without the option or partners."""


def contracts_of(game: Game) -> dict[str, Contract]:
    """Return a game's contracts by id, with those that a declaration can turn them into."""
    found = dict(game.contracts)
    for id, contract in game.contracts.items():
        if contract.clause(NoTrumps):
            found[f"{id}-no_trumps"] = contract.without_trumps
        if contract.clause(Nulls):
            found[f"{id}-nulls"] = contract.as_nulls
    return found


def jobs() -> dict[str, Job]:
    """Return a job for each kind. A kind that several traditions play belongs to the first."""
    found: dict[str, Job] = {}
    for rules in TRADITIONS:
        for job in jobs_of(rules):
            found.setdefault(kind_of(job.contract), job)
    return found


def jobs_of(rules: str) -> Iterator[Job]:
    """Yield a job for each contract under each choice of options, the defaults first.

    A contract has one file for partners, which serves under every other option too.
    """
    usual, tradition = Game.new(rules), TRADITIONS[rules]
    for id, contract in contracts_of(usual).items():
        yield Job(f"{rules}-{id}.txt", usual, contract, contract)
    choices = {o.name: (o.default, *o.values) for o in tradition.options if isinstance(o, Choice)}
    for contract in tradition.contracts:
        for values in product(*(choices[name] for name in contract.options)):
            game = Game.new(rules, dict(zip(contract.options, values, strict=True)))
            changed = [
                f"{name}={options.text_of(value)}"
                for name, value in game.option_values
                if value != usual.options[name]
            ]
            file = ".".join((f"{rules}-{contract.id}", *changed, "txt"))
            yield Job(file, game, game.contracts[contract.id], usual.contracts[contract.id])
            if PARTNERS in choices:
                paired = Game.new(rules, game.options | {PARTNERS: True})
                file = f"{rules}-{contract.id}.{PARTNERS}=on.txt"
                yield Job(file, paired, paired.contracts[contract.id], game.contracts[contract.id])


def trained(
    game: Game, contract: Contract, generations: Sequence[int], seed: str, usual: Policy = ()
) -> list[list[Term]]:
    """Return a policy. Each generation learns which cards do best when the last one plays on."""
    random = Random(seed)
    sampling = np.random.default_rng(random.getrandbits(64))
    policy: list[list[Term]] = [[] for _ in range(dealt(game, contract, 8, random).stages)]
    fixed = usual or [()] * len(policy)
    memory: deque[dict[int, list[Comparisons]]] = deque(maxlen=_GENERATIONS_REMEMBERED)
    added = TERMS_OF_PARTNERS if contract.has_partners else TERMS_OF_A_VARIANT
    for deals in generations:
        memory.append(
            compare(combined(fixed, policy), dealt(game, contract, deals, random), random)
        )
        for stage, terms in enumerate(policy):
            size = added if usual else TERMS[stage % len(TERMS)]
            # A small pack skips the first stages.
            if parts := [part for found in memory for part in found[stage]]:
                policy[stage] = fitted(joined(parts), terms, size, _ROUNDS, sampling, fixed[stage])
    return policy


def text_of(terms: Sequence[Term]) -> str:
    return ", ".join(" ".join((f"{term.weight:+}", *term.conditions)) for term in terms)


def header(job: Job, seed: str, generations: Sequence[int], base: str | None) -> str:
    """Return the lines that say how a policy was made, with the command that makes it again."""
    command = ["python", "-m", "training", "--only", job.file, f"--seed={seed}"]
    lines = [
        f"Command: {shlex.join(command)}",
        f"Deals of self-play in each generation: {', '.join(map(str, generations))}",
    ]
    if base:
        lines.append(f"These terms are added to those of {base}")
    return "".join(f"# {line}\n" for line in lines)


def generations_of(job: Job, *, is_variant: bool) -> Sequence[int]:
    if job.contract.has_partners:
        return GENERATIONS_OF_PARTNERS
    if is_variant:
        return GENERATIONS_OF_A_VARIANT
    return GENERATIONS if job.game.pack == EVERY_CARD else GENERATIONS_OF_A_SHORT_HAND


def train(
    traditions: Sequence[str],
    folder: Path,
    *,
    redo: bool,
    only: str | None = None,
    seed: str | None = None,
) -> None:
    """Write each policy as soon as it is trained, and leave those of other traditions alone."""
    known = jobs()
    files: dict[str, list[str]] = {}
    for kind, job in known.items():
        files[kind] = [*files.get(kind_of(job.usual), ()), job.file]
    wanted = [job for rules in traditions for job in jobs_of(rules)]
    to_redo = {job.file for job in wanted if redo}
    for kind in dict.fromkeys(kind_of(job.contract) for job in wanted):
        job = known[kind]
        path = folder / job.file
        is_due = job.file in to_redo or not path.exists()
        if is_due and only in (None, job.file):
            print(job.file, flush=True)
            to_redo.discard(job.file)
            base = files[kind][0] if len(files[kind]) > 1 else None
            generations = generations_of(job, is_variant=bool(base))
            usual = read(folder / base) if base else ()
            policy = trained(job.game, job.contract, generations, seed or kind, usual)
            text = "".join(f"{text_of(terms)}\n" for terms in policy)
            path.write_text(header(job, seed or kind, generations, base) + text, "ascii")
        index = {each: names for each, names in files.items() if (folder / names[-1]).exists()}
        (folder / INDEX).write_text(json.dumps(index, indent=1) + "\n", "ascii")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--rules", nargs="+", choices=TRADITIONS, default=list(TRADITIONS))
    parser.add_argument("--missing", action="store_true", help="only the kinds that have no file")
    files = list(dict.fromkeys(job.file for job in jobs().values()))
    parser.add_argument("--only", choices=files, metavar="FILE", help="only this policy")
    parser.add_argument("--seed", help="any ASCII text; by default the kind of each contract")
    parser.add_argument("--output", type=Path, default=FOLDER, help="a folder")
    args = parser.parse_args()
    if args.seed and not (args.seed.isascii() and args.seed.isprintable()):
        parser.error("--seed is one line of ASCII text, since it goes into the policy's header")
    args.output.mkdir(parents=True, exist_ok=True)
    train(args.rules, args.output, redo=not args.missing, only=args.only, seed=args.seed)


if __name__ == "__main__":
    main()
