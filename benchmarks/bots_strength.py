"""Plays the duplicate matches that are not yet on disk, and prints each figure.

With ``--against COMMIT``, each level plays against that commit's.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt
from operator import sub
from statistics import stdev

from benchmarks._bots_figures import Figure, figures
from benchmarks._bots_pool import within
from benchmarks._bots_results import Result, Results, chosen, parser_of
from benchmarks._field.ismcts import is_installed
from benchmarks._versions import add_against
from king import Match
from king.arena.duplicate import margins_of, report
from king.bots import Estimate
from king.cards import side_sum
from king.play.game import Game

FIRST_SEED = 3_000_000
"""Training deals its own cards. Keep tuning to seeds below this."""


def played(job: tuple[str, Figure, int]) -> tuple[str, Result]:
    name, figure, seed = job
    seatings = figure.contest.seatings(seed)
    margins, by_hand = dict(margins_of(seatings)), margins_by_hand(seatings)
    if figure.baseline:
        others = figure.baseline.seatings(seed)
        for contract, margin in margins_of(others).items():
            margins[contract] = margins.get(contract, 0) - margin
        by_hand = list(map(sub, by_hand, margins_by_hand(others)))
    return name, Result(seed, margins, by_hand, [" ".join(match.moves) for match in seatings])


def margins_by_hand(seatings: Sequence[Match]) -> list[float]:
    """Return the points of the bot's side above the average in each hand, over all seatings."""
    margins: dict[int, float] = defaultdict(float)
    sides = seatings[0].table.game.sides
    for side, match in zip(sides, seatings, strict=True):
        for number, points in enumerate(match.scores):
            margins[number] += (side_sum(points, side) - sum(points) / len(sides)) / len(sides)
    return list(margins.values())


def margin_a_match(results: Sequence[Result]) -> Estimate:
    """Take the error from the spread of the hands, since there may be only a few matches."""
    hands = [margin for result in results for margin in result.by_hand]
    return Estimate(sum(hands) / len(results), stdev(hands) * sqrt(len(hands)) / len(results))


def print_figure(name: str, results: Sequence[Result]) -> None:
    if not results:
        print(f"{name}: no matches so far")
        return
    points, error = margin_a_match(results)
    hands = sum(len(result.by_hand) for result in results)
    print(f"{name}: {points:+.2f} ± {error:.2f} a match ({len(results)} matches, {hands} hands)")


def main() -> None:
    parser = parser_of(__doc__)
    add_against(parser)
    parser.add_argument("--size", type=int, default=1, help="multiplies each figure's matches")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first match")
    parser.add_argument("--by-contract", action="store_true")
    args = parser.parse_args()
    known, kept = figures(args.against), Results(args.results)
    names = chosen(args.only, known)
    # In this order, a run that stops early has played the same share of every figure.
    missing = sorted(
        (number / known[name].matches, name, args.seed + number)
        for name in names
        if "ismcts" not in name or is_installed()
        for number in range(len(kept.of(name)), args.size * known[name].matches)
    )
    jobs = [(name, known[name], seed) for _, name, seed in missing]
    for name, result in within(args.minutes, played, jobs, args.jobs):
        kept.add(name, result)
    for name in names:
        results = kept.of(name)[: args.size * known[name].matches]
        print_figure(name, results)
        if args.by_contract and len(results) > 1:
            contracts = list(Game.new(known[name].contest.rules).contracts)
            print(report([result.margins for result in results], contracts), end="\n\n")


if __name__ == "__main__":
    main()
