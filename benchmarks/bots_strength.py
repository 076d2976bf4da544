"""Every figure on the bots' strength in docs/bots.md. It takes about four hours of one core."""

import argparse
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from tqdm import tqdm

from benchmarks.bots_yardstick import plain
from king.arena.duplicate import Contest, report, summary
from king.arena.players import Bot, Named
from king.bots import LEVELS, club
from king.moves import Move
from king.play.game import Game
from king.play.table import Phase
from king.view import View

FIRST_SEEDS = 1_000_000, 2_000_000
"""Training deals its own cards. Keep tuning to seeds below these."""

CASUAL, MASTER = Named("casual"), Named("master")


@dataclass(frozen=True)
class MasterIn:
    """``master`` in these phases, and a weaker bot in the others."""

    phases: tuple[Phase, ...]
    otherwise: Bot = CASUAL

    def __call__(self, view: View) -> Move:
        return (MASTER if view.table.hand.phase in self.phases else self.otherwise)(view)


class Figure(NamedTuple):
    contest: Contest
    matches: int
    first_seed: int
    by_contract: bool = False


def figures() -> dict[str, Figure]:
    italian = Game.new("italian").contracts.values()
    tricks = {"hands": [contract.id for contract in italian if not contract.is_domino]}
    # Each list ends with another hand, since in the last master would play for its rank.
    sales = {"hands": [*(c.id for c in italian if c.has_trumps), "most_tricks"]}
    domino = {"hands": ["domino", "most_tricks"]}
    cards, picks = MasterIn(("tricks",)), MasterIn(("pick",), club.by_policy)
    trades, lays = MasterIn(("declare", "bid")), MasterIn(("domino",))
    first, second = FIRST_SEEDS
    found = {
        "cards-turkish": Figure(Contest(cards, plain, "turkish"), 14, first, by_contract=True),
        "cards-italian": Figure(
            Contest(cards, plain, "italian", tricks), 8, first, by_contract=True
        ),
        "picks": Figure(Contest(picks, club.by_policy, "turkish"), 70, first),
        "sales": Figure(Contest(trades, CASUAL, "italian", sales), 600, second),
        "domino": Figure(Contest(lays, CASUAL, "italian", domino), 120, second),
    }
    for rules, counts in (("turkish", (20, 20, 10, 40)), ("italian", (20, 20, 30, 70))):
        for (lower, upper), matches in zip(pairwise(LEVELS), counts, strict=True):
            contest = Contest(Named(upper), Named(lower), rules)
            found[f"{upper}-{rules}"] = Figure(contest, matches, second)
    return found


def main() -> None:
    known = figures()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=known, default=list(known), metavar="FIGURE")
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    args = parser.parse_args()
    for name in args.only:
        contest, matches, first, by_contract = known[name]
        playing = contest.results(range(first, first + matches), args.jobs)
        results = list(tqdm(playing, name, matches, leave=False, disable=None))
        contracts = list(Game.new(contest.rules).contracts)
        points, error = summary(results, contracts)
        print(f"{name}: {points:+.2f} ± {error:.2f} a match, over {matches} matches", flush=True)
        if by_contract:
            print(report(results, contracts), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
