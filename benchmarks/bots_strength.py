"""Plays duplicate matches for a while, adds them to those on disk, and prints each figure."""

from benchmarks._bots_figures import figures
from benchmarks._bots_peer import is_installed
from benchmarks._bots_pool import within
from benchmarks._bots_released import released
from benchmarks._bots_results import Result, Results, chosen, parser_of
from king.arena.duplicate import margins_of, report, summary
from king.play.game import Game

FIRST_SEED = 3_000_000
"""Training deals its own cards. Keep tuning to seeds below this."""


def played(job: tuple[str, int]) -> tuple[str, Result]:
    name, seed = job
    matches = figures()[name].contest.seatings(seed)
    return name, Result(seed, margins_of(matches), [" ".join(m.moves) for m in matches])


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first match")
    parser.add_argument("--matches", type=int, help="for each figure; by default its own count")
    parser.add_argument("--by-contract", action="store_true")
    args = parser.parse_args()
    known, names, results = figures(), chosen(args.only), Results(args.results)
    released("bots")
    # Every figure gets the same share of its matches.
    jobs = sorted(
        (count / known[name].matches, name, args.seed + count)
        for name in names
        if name != "peer" or is_installed()
        for count in range(len(results.of(name)), args.matches or known[name].matches)
    )
    for name, result in within(args.minutes, played, [job[1:] for job in jobs], args.jobs):
        results.add(name, result)
    for name in names:
        margins = [result.margins for result in results.of(name)]
        contracts = list(Game.new(known[name].contest.rules).contracts)
        if len(margins) < 2:
            print(f"{name}: too few matches so far")
            continue
        points, error = summary(margins, contracts)
        print(f"{name}: {points:+.2f} ± {error:.2f} a match, over {len(margins)} matches")
        if args.by_contract:
            print(report(margins, contracts), end="\n\n")


if __name__ == "__main__":
    main()
