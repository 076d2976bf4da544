"""The coach as a part of the page: its controls, its dialogs and the result screen."""

from functools import partial

from king.review.review import Review, Spot, events_of
from king.saves import Save
from ui.app.context import Context
from ui.app.dialogs import Dialog
from ui.app.feature import Feature, Handlers
from ui.app.navigation import Navigation
from ui.coach import career, new_matches
from ui.coach.actions import CoachAction
from ui.coach.analysis import Analysis
from ui.coach.progress_screens import Progress, progress_dialog
from ui.coach.result_screen import result_screen
from ui.coach.review_screen import review_body
from ui.core.actions import Action
from ui.core.i18n import _
from ui.core.markup import Node
from ui.screens.dialogs import Content
from ui.table.controller import TableController
from ui.words import numbers
from ui.words.coaching import verdict_text
from ui.words.contracts import daily_title, hand_number, hand_title
from ui.words.narration import sentences
from ui.words.refusals import no_help

_OF_PROGRESS = (Action.CAREER, Action.STATISTICS, Action.PRACTICE)


class Coaching(Feature):
    def __init__(self, context: Context, navigation: Navigation) -> None:
        self._context, self._navigation = context, navigation
        self._progress = Progress([], [])
        self.analysis = Analysis(context.bots, context.output)

    def handlers(self) -> Handlers:
        return {
            Action.HINT: lambda _: self._hint(),
            Action.REVIEW: self._begin_review,
            Action.DAILY: lambda _: self._daily(),
            **{each: partial(self._show_progress, each) for each in _OF_PROGRESS},
            CoachAction.REVIEW_STEP: self._show_step,
            CoachAction.REVIEW_JUMP: self._jump,
            CoachAction.REVIEW_LIST: lambda _: self._context.output.focus(".costliest h3"),
            CoachAction.REVIEW_JUDGE: lambda _: self.analysis.toggle_judging(),
            CoachAction.RETRY: self._retry,
            CoachAction.SAME_HAND: lambda _: self._same_hand(),
            CoachAction.PRACTISE: self._practise,
            CoachAction.CAREER_TABLE: self._career_table,
            CoachAction.SHARE_LINK: lambda _: self._context.dialogs.share(self._link()),
            CoachAction.SHARE_RESULT: lambda _: self._share_result(),
        }

    def screen(self) -> Node | None:
        table = self._navigation.table
        if table and table.session.stage == "result":
            return result_screen(table.narrator, table.session.save, self.analysis.pars)
        return None

    def dialog(self, dialog: Dialog) -> Content | None:
        if dialog.name == Action.REVIEW:
            narrator, is_judging = self._table.narrator, self.analysis.is_judging
            return _("Review"), review_body(self._review, narrator, is_judging=is_judging)
        if dialog.name in _OF_PROGRESS:
            game = self._context.settings.game(dialog.subject or self._progress.latest_rules)
            return progress_dialog(Action(dialog.name), self._progress, game)
        return None

    def settle(self) -> None:
        is_reviewing = self._context.dialogs.name == Action.REVIEW
        self.analysis.settle(self._navigation.table, is_reviewing=is_reviewing)

    def storage_changed(self) -> None:
        if self._context.dialogs.name in _OF_PROGRESS:
            self._read_progress()

    @property
    def _table(self) -> TableController:
        assert self._navigation.table
        return self._navigation.table

    @property
    def _save(self) -> Save:
        assert self._navigation.save
        return self._navigation.save

    @property
    def _review(self) -> Review:
        assert self.analysis.review
        return self.analysis.review

    @property
    def _level(self) -> str:
        return self._context.preferences.level

    def _read_progress(self) -> None:
        saves = self._context.saves
        self._progress = Progress(saves.results(), saves.summaries())

    def _show_progress(self, action: Action, rules: str) -> None:
        self._read_progress()
        self._context.dialogs.open(action, rules)

    def _hint(self) -> None:
        table = self._table
        if not table.state.may_have_help:
            table.refuse(no_help())
        elif table.session.stage != "turn":
            table.refuse(_("It is not your turn yet."))
        else:
            self.analysis.ask_for_hint(table)

    def _begin_review(self, id: str) -> None:
        """The whole of a finished match; otherwise its latest finished hand."""
        navigation = self._navigation
        if id and (not navigation.save or navigation.save.id != id):
            navigation.resume(id)
        if (save := navigation.save) and id in ("", save.id):
            hands = range(len(save.match.scores))
            self.analysis.begin_review(save, hands if save.summary.is_whole else hands[-1:])
            self._context.dialogs.open(Action.REVIEW)

    def _show_step(self, spot: str) -> None:
        if not spot:
            return
        review = self._review
        before, review.shown = review.shown, Spot.parse(spot)
        hand, step = review.hands[review.shown.hand], review.step
        table = hand.end
        title = f"{hand_number(table.game, table.hand.number)}. {hand_title(table)}."
        events = self._table.narrator.at(table).events(events_of(hand, step))
        verdicts = (
            verdict_text(table.game, hand.turns[turn].move, verdict)
            for turn in step
            if (verdict := review.verdicts.get(Spot(review.shown.hand, turn)))
        )
        is_new_hand = before.hand != review.shown.hand
        self._context.output.say(sentences(title if is_new_hand else "", *events, *verdicts))

    def _jump(self, spot: str) -> None:
        self._show_step(spot)
        self._context.output.focus(".replay h3")

    def _retry(self, text: str) -> None:
        spot, save = Spot.parse(text), self._save
        hand, turn = self._review.hands[spot.hand], max(spot.turn, save.given_moves)
        self._navigation.begin(new_matches.retry(save, hand, turn, self._level))

    def _same_hand(self) -> None:
        self._navigation.begin(
            new_matches.same_hand(self._save, self._save.exercise_hand, self._level)
        )

    def _practise(self, subject: str) -> None:
        rules, contract = subject.split()
        game = self._context.settings.game(rules)
        self._navigation.begin(new_matches.practice(game, contract, self._level))

    def _career_table(self, rules: str) -> None:
        """A table that has been dealt is played out: leaving it brings no other cards."""
        self._read_progress()
        if begun := self._context.saves.first_of(self._progress.open_career(rules)):
            self._navigation.resume(begun.value.id)
        else:
            step = min(career.tables_won(self._progress.results, rules), len(career.LADDER) - 1)
            game = self._context.settings.game(rules)
            self._navigation.begin(new_matches.career_table(game, step))

    def _daily(self) -> None:
        saves, save = self._context.saves, new_matches.daily(self._context.platform.window.today())
        if begun := saves.first_of(saves.versions(save.id)):
            self._navigation.resume(begun.value.id)
        else:
            self._navigation.begin(save)

    def _link(self) -> str:
        return new_matches.link_to(self._save, self._context.platform.window.address()) or ""

    def _share_result(self) -> None:
        save = self._save
        table, seat = save.match.table, save.seat
        total = numbers.points(table.totals[seat], for_eye=True)
        lines = (
            f"King · {daily_title(save.date)}",
            f"{numbers.place(table.places[seat])}, {total}",
            " ".join(numbers.signed(row[seat]) for row in table.scores),
            _("Second attempt.") if self._context.saves.is_second_attempt(save) else "",
            _("With hints or undo.") if save.hints_used or save.undo_used else "",
            self._link(),
        )
        self._context.dialogs.share("\n".join(filter(None, lines)))
