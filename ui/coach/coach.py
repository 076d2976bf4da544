"""Runs the coach's work in the worker, and keeps what it has found."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from king.coach.findings import Hint, Reason, Verdict
from king.review.hindsight import past_hands
from king.review.review import Review, Spot
from king.saves import Save
from king.view import View
from ui.core.i18n import _
from ui.words.coaching import hint_text, review_summary

if TYPE_CHECKING:
    from ui.app.app import App


class Coach:
    """The worker has one task at a time: the first that is wanted of hint, verdict and par."""

    def __init__(self, app: "App") -> None:
        self._app = app
        self._asked: object = None
        self._hint_for: View | None = None
        self._reviewed: object = None
        self._pars_of = ""
        self.review: Review | None = None
        self.is_judging = False
        self.pars: list[int] = []
        """For the finished match at the table: what each hand's cards were worth."""

    def ask_for_hint(self) -> None:
        assert self._app.place
        self._hint_for = self._app.place.session.view
        self._app.place.answer = _("Thinking…")

    def begin_review(self, save: Save, numbers: Sequence[int]) -> None:
        if (key := (save.id, save.match.moves, numbers)) != self._reviewed:
            hands = past_hands(save.match)
            self._reviewed, self.review = key, Review({n: hands[n] for n in numbers}, save.seat)
        self.is_judging = True

    def settle(self) -> None:
        app = self._app
        if not app.place or app.place.session.view != self._hint_for:
            self._hint_for = None
        if not app.sheet or app.sheet.name != "review":
            self.is_judging = False
        spot = next(self.review.unjudged(), None) if self.review and self.is_judging else None
        self.is_judging = spot is not None
        save = app.save if app.save and app.save.finished and not app.save.is_exercise else None
        if save and save.id != self._pars_of:
            self._pars_of, self.pars = save.id, []
        if self._hint_for:
            self._advise(self._hint_for)
        elif self.review and spot:
            self._judge(self.review, spot)
        elif save and len(self.pars) < len(save.match.scores):
            self._find_par(save, len(self.pars))
        else:
            self._asked = None
            app.bots.cancel_task()

    def _is_new(self, *question: object) -> bool:
        is_new, self._asked = question != self._asked, question
        return is_new

    def _advise(self, view: View) -> None:
        def show(found: list[Any]) -> None:
            move, reason, points = found
            assert self._app.place
            self._hint_for = None
            self._app.place.suggest(
                move, hint_text(view, Hint(move, reason and Reason(*reason), points))
            )

        if self._is_new(view):
            self._app.bots.work("hint", [view.to_json()], show)

    def _judge(self, review: Review, spot: Spot) -> None:
        def keep(found: list[Any]) -> None:
            review.verdicts[spot] = Verdict(*found)
            if not any(review.unjudged()):
                self._app.output.say(review_summary(review))

        if self._is_new(review, spot):
            before, move = review.turn(spot)
            self._app.bots.work("verdict", [before.view(review.seat).to_json(), move], keep)

    def _find_par(self, save: Save, number: int) -> None:
        if self._is_new(save.id, number):
            self._app.bots.work("par", [save.match.to_json(), number, save.seat], self.pars.append)
