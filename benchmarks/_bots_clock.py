"""Times ``master`` and the release's, by turns, on the same positions. Runs in Pyodide too."""

import sys
from collections.abc import Iterator, Mapping
from time import process_time

from benchmarks._bots_released import Released
from king.arena.players import Bot, Named
from king.bots import choose
from king.match import Match
from king.view import View

_ONE_IN = 11


def positions(rules: str, seed: int) -> Iterator[View]:
    """Some of the choices in a match between ``club`` bots."""
    match = Match.new(rules, seed)
    while match.turn is not None:
        view = match.view(match.turn)
        if len(match.moves) % _ONE_IN == 0 and len(view.legal_moves()) > 1:
            yield view
        match = match.play(choose(view, "club"))


def report(views: list[View], bots: Mapping[str, Bot]) -> None:
    times: dict[str, list[float]] = {name: [] for name in bots}
    for view in views:
        for name, bot in bots.items():
            start = process_time()
            bot(view)
            times[name].append(1000 * (process_time() - start))
    for name, found in times.items():
        found.sort()
        figures = sum(found) / len(found), found[len(found) // 2], found[len(found) * 95 // 100]
        text = "mean {:.0f} ms, median {:.0f} ms, 95th percentile {:.0f} ms".format(*figures)
        print(f"{sys.platform} {name}: {text}, over {len(found)} choices", flush=True)


def main() -> None:
    views = [view for rules in ("turkish", "italian") for view in positions(rules, 1)]
    report(views, {"master": Named("master"), "released master": Released("master")})
