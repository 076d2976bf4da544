"""Runs the coach's work in the worker, and keeps what it has found."""

from collections.abc import Sequence
from typing import Any

from king.coach.findings import Hint, Reason, Verdict
from king.review.hindsight import past_hands
from king.review.review import Review, Spot
from king.saves import Save
from king.view import View
from ui.core.i18n import _
from ui.core.output import Output
from ui.table.controller import TableController
from ui.words.coaching import hint_text, review_summary
from ui.worker.thinking import Thinking


class Analysis:
    """The worker has one task at a time: the first that is wanted of hint, verdict and par."""

    def __init__(self, bots: Thinking, output: Output) -> None:
        self._bots, self._output = bots, output
        self._asked: object = None
        self._hint_for: View | None = None
        self._reviewed: object = None
        self._pars_of = ""
        self.review: Review | None = None
        self.is_judging = False
        self.pars: list[int] = []
        """For the finished match at the table: what each hand's cards were worth."""

    def ask_for_hint(self, table: TableController) -> None:
        self._hint_for = table.session.view
        table.show_answer(_("Thinking…"), aloud=False)

    def begin_review(self, save: Save, numbers: Sequence[int]) -> None:
        if (key := (save.id, save.match.moves, numbers)) != self._reviewed:
            hands = past_hands(save.match)
            self._reviewed, self.review = key, Review({n: hands[n] for n in numbers}, save.seat)
        self.is_judging = True

    def toggle_judging(self) -> None:
        assert self.review
        self.is_judging = not self.is_judging
        self._output.say(review_summary(self.review))

    def settle(self, table: TableController | None, *, is_reviewing: bool) -> None:
        if not table or table.session.view != self._hint_for:
            self._hint_for = None
        self.is_judging &= is_reviewing
        spot = next(self.review.unjudged(), None) if self.review and self.is_judging else None
        self.is_judging = spot is not None
        save = table.session.save if table else None
        save = save if save and save.finished and not save.is_exercise else None
        if save and save.id != self._pars_of:
            self._pars_of, self.pars = save.id, []
        if table and self._hint_for:
            self._advise(table, self._hint_for)
        elif self.review and spot:
            self._judge(self.review, spot)
        elif save and len(self.pars) < len(save.match.scores):
            self._find_par(save, len(self.pars))
        else:
            self._asked = None
            self._bots.cancel_task()

    def _is_new(self, *question: object) -> bool:
        is_new, self._asked = question != self._asked, question
        return is_new

    def _advise(self, table: TableController, view: View) -> None:
        def show(found: list[Any]) -> None:
            move, reason, points = found
            self._hint_for = None
            table.suggest(move, hint_text(view, Hint(move, reason and Reason(*reason), points)))

        if self._is_new(view):
            self._bots.work("hint", [view.to_json()], show)

    def _judge(self, review: Review, spot: Spot) -> None:
        def keep(found: list[Any]) -> None:
            review.verdicts[spot] = Verdict(*found)
            if not any(review.unjudged()):
                self._output.say(review_summary(review))

        if self._is_new(review, spot):
            before, move = review.turn(spot)
            self._bots.work("verdict", [before.view(review.seat).to_json(), move], keep)

    def _find_par(self, save: Save, number: int) -> None:
        if self._is_new(save.id, number):
            self._bots.work("par", [save.match.to_json(), number, save.seat], self.pars.append)
