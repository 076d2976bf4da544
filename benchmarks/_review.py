"""Hints and verdicts, timed against ``master``'s own move in the same positions."""

from collections.abc import Callable, Iterator
from time import process_time
from typing import TypeVar

from king import Match, View
from king.bots import choose
from king.coach.advice import hint, verdict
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
    """Runs in Pyodide."""
    for rules, (options, hands) in GAMES.items():
        found = list(decisions(Match.new(rules, 1_000_000, options=options), hands))
        hinting = sum(_timed(hint, view)[1] for view, _, _ in found) / sum(s for _, _, s in found)
        cards = [seconds for view, _, seconds in found if view.table.hand.is_playing]
        unit = sum(cards) / len(cards)
        print(f"{rules}: a card {1000 * unit:.0f} ms; a hint {hinting:.2f} moves (at most 1.5)")
        for level in ("master", "casual"):
            by_hand: dict[int, float] = dict.fromkeys(range(hands), 0)
            mistakes, first = 0, 0.0
            for view, move, _ in found:
                made = move if level == "master" else choose(view, level)
                judged, seconds = _timed(verdict, view, made)
                by_hand[view.table.hand.number] += seconds / unit
                first = first or seconds / unit
                mistakes += judged.is_mistake
            mean, longest = sum(by_hand.values()) / hands, max(by_hand.values())
            print(
                f"  Review of {level}: a hand {mean:.1f} moves, the longest {longest:.1f} "
                f"(at most 15), the first verdict {first:.1f}; {mistakes} mistakes in {len(found)}"
            )
