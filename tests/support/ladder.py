"""Checks that accuracy and rating put the five levels in order, and that luck moves neither.

Every level plays each seed's match in seat 0 against three ``club`` bots. One of those matches is
judged, a different level's each time, and each verdict values the choice of all five levels.
"""

import argparse
import json
import sys
from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from pathlib import Path
from statistics import correlation, fmean, stdev
from typing import NamedTuple

from king import Match
from king.bots import LEVELS, choose
from king.bots.appraisal import largest_total
from king.coach.advice import verdict
from king.coach.findings import Verdict
from king.play.game import Game
from king.review import rating
from king.review.accuracy import accuracy
from king.review.hindsight import PAR_LEVEL, par, past_hands

GAMES = ("italian", "turkish-quick", "portuguese", "russian")
FIRST_SEED = 6_000_000
"""Keep tuning, and the runs that fill a rating scale, to seeds below this."""
ERRORS = 3
_SEAT = 0


class Trial(NamedTuple):
    """A trial is one seed in one game. It holds raw figures, so a new formula needs no new run."""

    rules: str
    seed: int
    above_par: dict[str, list[int]]
    """Each level scored this much above par in each hand of its own match."""
    luck: list[float]
    """The par of each judged hand was this far above the table's average."""
    decisions: list[list[tuple[dict[str, float], dict[str, str]]]]
    """Each judged hand has, for each decision, the expected points and each level's move."""

    @property
    def game(self) -> Game:
        return Game.new(self.rules)

    def accuracy(self, level: str, hands: slice = slice(None)) -> int:
        decisions = (each for hand in self.decisions[hands] for each in hand)
        return accuracy(_verdict_on(moves[level], expected) for expected, moves in decisions)

    def rating(self, level: str) -> float:
        above_par = fmean(self.above_par[level])
        return rating.performance(self.game, [PAR_LEVEL], above_par, self.accuracy(level))

    def result(self, level: str) -> float:
        return rating.by_result(self.game, [PAR_LEVEL], fmean(self.above_par[level]))


def _verdict_on(move: str, expected: dict[str, float]) -> Verdict:
    best = max(expected, key=expected.get)
    return Verdict(expected, best, expected[best] - expected[move], is_mistake=False)


def _move_of(level: str, match: Match) -> str:
    """A verdict compares with what ``master`` does from seed 0, so no bot here has that seed."""
    return choose(match.view(match.turn), level, len(match.moves) + 1)


def _played(match: Match, level: str) -> Match:
    while match.turn is not None:
        match = match.play(_move_of(level if match.turn == _SEAT else PAR_LEVEL, match))
    return match


def trial(rules: str, seed: int, options=None) -> Trial:
    start, judged = Match.new(rules, seed, options=options), LEVELS[seed % len(LEVELS)]
    found = Trial(rules, seed, {}, [], [])
    for level in LEVELS:
        hands = past_hands(_played(start, level))
        pars, points = [par(hand, _SEAT) for hand in hands], hands[-1].end.scores
        found.above_par[level] = [row[_SEAT] - p for row, p in zip(points, pars, strict=True)]
        if level == judged:
            found.luck.extend(p - fmean(row) for row, p in zip(points, pars, strict=True))
            found.decisions.extend(_decisions(hand, level) for hand in hands)
    return found


def _decisions(hand, player: str) -> list:
    return [
        (
            dict(verdict(turn.view, turn.move).expected),
            {each: turn.move if each == player else _move_of(each, turn.before) for each in LEVELS},
        )
        for turn in hand.turns
        if turn.is_decision_of(_SEAT)
    ]


def steps(trials: Sequence[Trial], measure) -> list[tuple[float, float]]:
    """Return each level's lead over the one below, with its standard error."""
    leads = (
        [measure(each, high) - measure(each, low) for each in trials]
        for low, high in pairwise(LEVELS)
    )
    return [(fmean(each), stdev(each) / sqrt(len(each))) for each in leads]


def with_luck(trials: Sequence[Trial], level: str) -> tuple[float, float]:
    """Return the correlation of a hand's accuracy with its luck, and the standard error."""
    hands = [
        (each.accuracy(level, slice(number, number + 1)), luck / largest_total(each.game))
        for each in trials
        for number, luck in enumerate(each.luck)
    ]
    accuracies, lucks = zip(*hands, strict=True)
    is_constant = len(set(accuracies)) == 1
    return 0 if is_constant else correlation(accuracies, lucks), 1 / sqrt(len(hands))


def _report(title: str, trials: Sequence[Trial]) -> bool:
    """Print the figures, and return whether they pass."""
    print(f"{title}: {len(trials)} seeds, {sum(len(each.luck) for each in trials)} hands")
    for measure in Trial.accuracy, Trial.rating, Trial.result:
        means = (f"{fmean(measure(each, level) for each in trials):.0f}" for level in LEVELS)
        leads = (f"{lead:+.1f} ± {error:.1f}" for lead, error in steps(trials, measure))
        print(f"  {measure.__name__}: {', '.join(means)}; steps {', '.join(leads)}")
    luck = [with_luck(trials, level) for level in LEVELS]
    print(f"  accuracy with luck: {', '.join(f'{r:+.2f}' for r, _ in luck)} ± {luck[0][1]:.2f}")
    ordered = (*steps(trials, Trial.accuracy), *steps(trials, Trial.rating))
    is_in_order = all(lead > ERRORS * error for lead, error in ordered)
    return is_in_order and all(abs(r) < ERRORS * error for r, error in luck)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10, help="of each game")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first match")
    parser.add_argument("--keep", type=Path, help="a file that keeps the trials for the next run")
    args = parser.parse_args()
    lines = args.keep.read_text().splitlines() if args.keep and args.keep.exists() else []
    kept = {(each.rules, each.seed): each for each in (Trial(*json.loads(n)) for n in lines)}
    # Each game has seeds of its own, since games with the same pack would share their deals.
    seeds = range(args.seed, args.seed + args.matches * len(GAMES))
    wanted = [(GAMES[seed % len(GAMES)], seed) for seed in seeds]
    for key in wanted:
        if key not in kept:
            kept[key] = trial(*key)
            if args.keep:
                with args.keep.open("a") as file:
                    print(json.dumps(kept[key]), file=file)
    for rules in GAMES:
        if len(trials := [kept[key] for key in wanted if key[0] == rules]) > 1:
            _report(rules, trials)
    return not _report("All games", [kept[key] for key in wanted])


if __name__ == "__main__":
    sys.exit(main())
