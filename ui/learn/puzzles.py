"""Puzzles and the player's own mistakes, as scripts of one question."""

from collections.abc import Iterable

from king.cards import BIT, SEATS
from king.coach.explanations import best_reason
from king.coach.hints import Hint
from king.i18n import N_
from king.moves import Move
from king.puzzles.collection import Puzzle
from king.puzzles.position import Position
from king.view import View
from king.words.coaching.moves import rounded_points
from ui.learn.script import ANY_OTHER, Ask, Branch, Grounds, Say, right, wrong
from ui.learn.session import Step
from ui.storage.learning import Mistake

NEAR_ENOUGH = 0.25
"""A move corrects a mistake if it loses no more than this share of what the mistake lost."""


def puzzle_script(puzzle: Puzzle) -> tuple[Step, ...]:
    """Return a script that plays a wrong card out to the end, and the answer for one trick."""
    position, answer = puzzle.position(), puzzle.answer
    hand = position.hand
    view, rivals = position.view(hand.turn), [card for card in puzzle.lines if card != answer]
    grounds = _grounds(view, [answer], rivals)
    ends = {card: position.play(card).after(line).hand for card, line in puzzle.lines.items()}
    to_come = len(SEATS) - 1 - len(hand.trick)
    branches = [right(answer, " ".join(puzzle.lines[answer].split()[:to_come]))]
    for card in rivals:
        say = Say(
            N_("That scores {number} less than the best card."),
            mood="wrong",
            number=ends[answer].points[hand.turn] - ends[card].points[hand.turn],
            grounds=_grounds(view, [answer], [card]) or grounds,
        )
        branches.append(Branch(card, puzzle.lines[card], say))
    ask = Ask(N_("Find the best card."), tuple(branches), grounds=grounds)
    return position, ask, Say("", answer, "done", grounds=grounds)


def mistake_script(mistake: Mistake) -> tuple[Step, ...]:
    """Return a script that plays nothing out, since only the player's own cards were stored."""
    view, made = mistake.view, mistake.made
    ranked = sorted(mistake.expected, key=mistake.loss)
    better = [move for move in ranked if mistake.loss(move) <= NEAR_ENOUGH * mistake.loss(made)]
    grounds = _grounds(view, better, [made])
    # The first right move is the one that a hint points to, so it is the one with the reason.
    better.sort(key=lambda move: not grounds or move != grounds.hint.move)
    branches = [right(move) for move in better]
    for move in (each for each in ranked if each not in better):
        again = N_("That is what you did then: on average, it scores {number} less.")
        other = N_("On average, that scores {number} less than the best move.")
        loss = mistake.loss(move)
        say = Say(
            again if move == made else other,
            mood="wrong",
            number=rounded_points(view.table.game, loss) or round(loss, 2),
            grounds=_grounds(view, better, [move]),
        )
        branches.append(Branch(move, "", say))
    branches.append(wrong(ANY_OTHER, "", N_("There is a better move.")))
    lit = made if made in BIT else ""
    holdings = tuple(view.holding if seat == view.seat else 0 for seat in SEATS)
    question = N_("You went wrong here in a match: find a better move.")
    return (
        Position(view.table, holdings),
        Ask(question, tuple(branches), grounds=grounds),
        Say(N_("That beats the move that you made in the match."), lit, "done", grounds=grounds),
    )


def _grounds(view: View, better: Iterable[Move], worse: list[Move]) -> Grounds | None:
    """Return the reason for the first of the better moves that has one."""
    for move in better:
        if found := best_reason(view, move, worse):
            other, reason = found
            return Grounds(view, Hint(move, other, reason=reason))
    return None
