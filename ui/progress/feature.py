"""The career, the daily match, practice and statistics as a part of the page."""

from functools import partial

from king.saves import Save
from ui.app.context import Context
from ui.app.dialogs import Dialog
from ui.app.feature import Feature, Handlers
from ui.app.link import link_to
from ui.app.navigation import Navigation
from ui.core.actions import Action
from ui.core.i18n import _
from ui.progress import career, new_matches
from ui.progress.actions import ProgressAction
from ui.progress.outcome import result_extras
from ui.progress.screens import Progress, progress_dialog
from ui.screens.dialogs import Content
from ui.screens.extras import Extras
from ui.words import numbers
from ui.words.contracts import daily_title

_DIALOGS = (Action.CAREER, Action.STATISTICS, Action.PRACTICE)


class Progressing(Feature):
    def __init__(self, context: Context, navigation: Navigation) -> None:
        self._context, self._navigation = context, navigation
        self._progress = Progress([], [])

    def handlers(self) -> Handlers:
        return {
            Action.DAILY: lambda _: self._daily(),
            Action.PRACTISE: self._practise,
            **{each: partial(self._show_progress, each) for each in _DIALOGS},
            ProgressAction.CAREER_TABLE: self._career_table,
            ProgressAction.SHARE_RESULT: lambda _: self._share_result(),
        }

    def dialog(self, dialog: Dialog) -> Content | None:
        if dialog.name not in _DIALOGS:
            return None
        game = self._context.settings.game(dialog.subject or self._progress.latest_rules)
        return progress_dialog(Action(dialog.name), self._progress, game)

    def extras(self) -> Extras:
        save = self._navigation.save
        return result_extras(save) if save and save.finished else Extras()

    def storage_changed(self) -> None:
        if self._context.dialogs.name in _DIALOGS:
            self._read_progress()

    @property
    def _save(self) -> Save:
        assert self._navigation.save
        return self._navigation.save

    def _read_progress(self) -> None:
        saves = self._context.saves
        self._progress = Progress(saves.results(), saves.summaries())

    def _show_progress(self, action: Action, rules: str) -> None:
        self._read_progress()
        self._context.dialogs.open(action, rules)

    def _practise(self, subject: str) -> None:
        rules, contract = subject.split()
        game = self._context.settings.game(rules)
        self._navigation.begin(
            new_matches.practice(game, contract, self._context.preferences.level)
        )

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
        return link_to(self._save, self._context.platform.window.address()) or ""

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
