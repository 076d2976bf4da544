"""Hints and verdicts, timed against ``master``'s own move in the same positions."""

from collections.abc import Callable, Iterator
from statistics import fmean
from time import process_time
from typing import TypeVar

from king import Match, View
from king.bots import choose
from king.coach.advice import hint, verdict
from king.coach.findings import Verdict
from king.moves import Move

GAMES: dict[str, tuple[dict[str, list[str]], int]] = {
    "turkish": ({}, 4),
    "italian": ({"hands": ["no_tricks", "domino", "declaration_1"]}, 3),
    "portuguese": ({"hands": ["no_hearts", "festa_1"]}, 2),
    "russian": ({"hands": ["no_anything", "take_tricks"]}, 2),
}
"""Options that keep the longest hands, and how many hands to play."""
T = TypeVar("T")


def decisions(match: Match, hands: int) -> Iterator[tuple[View, Move, float]]:
    """``master``'s moves as dealer or chooser, who has the most to decide, and their seconds.

    Its seeds differ from the review's, so that it does not judge its own samples.
    """
    while match.turn is not None and len(match.scores) < hands:
        view = match.view(match.turn)
        if view.seat == view.table.hand.dealer and len(view.legal_moves()) > 1:
            move, seconds = _timed(choose, view, "master", len(match.moves) + 1)
            yield view, move, seconds
        else:
            move = choose(view, "club")
        match = match.play(move)


def _timed(work: Callable[..., T], *arguments: object) -> tuple[T, float]:
    started = process_time()
    return work(*arguments), process_time() - started


def main() -> None:
    """Runs in Pyodide. All is timed by turns, since a machine's speed drifts."""
    for rules, (options, hands) in GAMES.items():
        found, hinting = [], 0.0
        reviews: dict[str, list[tuple[Verdict, float]]] = {"master": [], "casual": []}
        for view, move, seconds in decisions(Match.new(rules, 1_000_000, options=options), hands):
            found.append((view, seconds))
            hinting += _timed(hint, view)[1]
            for level, made in ("master", move), ("casual", choose(view, "casual")):
                reviews[level].append(_timed(verdict, view, made))
        hinting /= sum(seconds for _, seconds in found)
        unit = fmean(seconds for view, seconds in found if view.table.hand.is_playing)
        print(f"{rules}: a card {1000 * unit:.0f} ms; a hint {hinting:.2f} moves (at most 1.5)")
        for level, review in reviews.items():
            by_hand = [0.0] * hands
            for (view, _), (_, seconds) in zip(found, review, strict=True):
                by_hand[view.table.hand.number] += seconds / unit
            mistakes = sum(judged.is_mistake for judged, _ in review)
            print(
                f"  Review of {level}: a hand {fmean(by_hand):.1f} moves, the longest "
                f"{max(by_hand):.1f} (at most 15), the first verdict {review[0][1] / unit:.1f}; "
                f"{mistakes} mistakes in {len(found)}"
            )
