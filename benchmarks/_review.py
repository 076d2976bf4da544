"""Hints and verdicts, timed against ``master``'s own move in the same positions."""

from collections.abc import Callable, Iterable
from statistics import fmean
from time import process_time
from typing import NamedTuple, TypeVar

from king import Match
from king.bots import choose
from king.coach.advice import hint, verdict

T = TypeVar("T")


class Decision(NamedTuple):
    hand: int
    to_move: float
    to_hint: float
    to_review: float
    is_mistake: bool


def _timed(work: Callable[..., T], *arguments: object) -> tuple[T, float]:
    started = process_time()
    return work(*arguments), process_time() - started


def decisions(match: Match, level: str = "master", *, with_hints: bool = False) -> list[Decision]:
    """Of the dealer or chooser, who has the most to decide. The others are ``club`` bots.

    The bot's seeds differ from the review's, so that it does not judge its own samples.
    """
    found = []
    while match.turn is not None:
        view, seed = match.view(match.turn), len(match.moves) + 1
        if view.seat != view.table.hand.dealer or len(view.legal_moves()) == 1:
            match = match.play(choose(view, "club"))
            continue
        move, to_move = _timed(choose, view, "master", seed)
        move = move if level == "master" else choose(view, level)
        to_hint = _timed(hint, view)[1] if with_hints else 0
        judged, to_review = _timed(verdict, view, move)
        found.append(
            Decision(view.table.hand.number, to_move, to_hint, to_review, judged.is_mistake)
        )
        match = match.play(move)
    return found


def _by_hand(found: list[Decision]) -> Iterable[float]:
    return (sum(d.to_review for d in found if d.hand == n) for n in {d.hand for d in found})


def main() -> None:
    """Runs in Pyodide."""
    for rules in ("turkish-quick", "italian"):
        for level in ("master", "casual"):
            found = decisions(Match.new(rules, seed=1_000_000), level, with_hints=level == "master")
            move, hands = fmean(each.to_move for each in found), list(_by_hand(found))
            hinting = fmean(each.to_hint for each in found) / move
            print(
                f"{rules}, played by {level}: a move {1000 * move:.0f} ms. In moves: "
                + f"a hint {hinting:.2f} (at most 1.5); " * bool(hinting)
                + f"a hand's review {fmean(hands) / move:.1f}, the longest {max(hands) / move:.1f} "
                f"(at most 15). Mistakes: {sum(d.is_mistake for d in found)} of {len(found)}"
            )
