"""The career, the daily match, practice and statistics as a part of the page."""

from collections.abc import Callable
from typing import assert_never

from king.i18n import _
from king.saves import Save, SaveSummary
from king.words.contracts import hand_number
from ui.app.address import Address
from ui.app.dialogs import Dialog, Dialogs
from ui.app.feature import Feature
from ui.app.tables import TableOpener
from ui.core.actions import (
    PlayDaily,
    PlayPracticeHand,
    ShowCareer,
    ShowPracticeMenu,
    ShowStatistics,
)
from ui.core.controls import AnyAction
from ui.core.markup import Node, h
from ui.core.output import Output
from ui.core.platform import Window
from ui.progress import daily, new_matches
from ui.progress.actions import (
    AnyProgressAction,
    GiveUpChallenge,
    PlayCareerTable,
    ProgressAction,
    ShowSides,
)
from ui.progress.career import Career, on_ladder
from ui.progress.daily_par import DailyPar
from ui.progress.grading import Grading
from ui.progress.journey import SHOWN_TABLE, journey
from ui.progress.outcome import career_extras, daily_extras
from ui.progress.places import TABLES_AT_A_PLACE, room_of
from ui.progress.practice_menu import practice_body
from ui.progress.report import Report, report_section
from ui.progress.statistics_page import statistics_body
from ui.progress.words import table_name
from ui.screens.dialogs import Content
from ui.screens.extras import Extras
from ui.screens.widgets import button, game_tabs, length_tabs
from ui.storage.matches import SaveStore
from ui.storage.results import Result
from ui.storage.stars import stars_won
from ui.table.preferences import Preferences

_DIALOGS: dict[str, Callable[[str], AnyAction]] = {
    kind.name: kind for kind in (ShowCareer, ShowStatistics, ShowPracticeMenu)
}
"""These dialogs have a tab for each game. The values make the tabs' actions."""


class ProgressFeature(Feature):
    def __init__(
        self,
        navigation: TableOpener,
        saves: SaveStore,
        grading: Grading,
        daily_par: DailyPar,
        preferences: Preferences,
        address: Address,
        window: Window,
        dialogs: Dialogs,
        output: Output,
    ) -> None:
        self._navigation = navigation
        self._saves = saves
        self._grading = grading
        self._daily_par = daily_par
        self._preferences = preferences
        self._address = address
        self._window = window
        self._dialogs = dialogs
        self._output = output
        self._results: list[Result] = []
        self._unfinished: list[SaveSummary] = []
        self._chosen_table: int | None = None
        """The player has picked this career table on the map, if any."""
        self._shown_sides = 0
        self._report: Report | None = None

    def perform(self, action: AnyAction) -> bool:
        if not isinstance(action, AnyProgressAction):
            return False
        match action:
            case ShowCareer():
                self._show_career(action.rules, action.table)
            case PlayCareerTable():
                self._play_career_table(action.rules, action.table)
            case GiveUpChallenge():
                self._give_up(action.save_id)
            case ShowStatistics():
                self._show_statistics(action.rules)
            case ShowSides():
                self._shown_sides = action.sides
            case ShowPracticeMenu():
                self._dialogs.open(action.name, action.rules)
            case PlayPracticeHand():
                self._play_practice_hand(action.rules, action.contract)
            case PlayDaily():
                self._daily(action.day)
            case ProgressAction.SHARE_RESULT:
                self._share_result()
            case _:
                assert_never(action)
        return True

    def dialog(self, dialog: Dialog) -> Content | None:
        if dialog.name == PlayDaily.name:
            return _("Daily match"), _no_such_day(dialog.subject)
        if dialog.name not in _DIALOGS:
            return None
        rules = dialog.subject or self._preferences.usual_rules
        game, tabs = self._preferences.settings.game(rules), game_tabs(_DIALOGS[dialog.name], rules)
        if dialog.name == ShowPracticeMenu.name:
            return _("Practice"), [tabs, *practice_body(game)]
        if dialog.name == ShowStatistics.name:
            today, waiting = self._window.today(), len(self._grading.waiting)
            body = statistics_body(self._results, rules, self._shown_sides, today, waiting)
            return _("Statistics"), [tabs, *body]
        career = self._career(rules)
        shown = career.current if self._chosen_table is None else self._chosen_table
        road = journey(career, shown, stars_won(self._results))
        return _("Career"), [tabs, *length_tabs(ShowCareer, rules), *road]

    def extras(self) -> Extras:
        if report := self._report:
            return self._result_extras(report)
        save, table = self._navigation.save, self._navigation.table
        if not (save and table and save.purpose in ("career", "daily")):
            return Extras()
        is_career, game = save.purpose == "career", save.match.table.game
        name = (
            table_name(game.rules, on_ladder(save.career_table)) if is_career else _("Daily match")
        )
        hand = hand_number(game, table.narrator.table.hand.number)
        return Extras(subtitle=f"{name} · {hand}", place=room_of(save))

    def storage_changed(self) -> None:
        self._report = None
        if self._dialogs.name in _DIALOGS:
            self._read_progress()

    def settle(self) -> None:
        save, table = self._navigation.save, self._navigation.table
        stage = table.session.stage if table else None
        if save and save.purpose == "daily" and stage in ("summary", "result"):
            self._daily_par.go_on(save)
        if save and stage == "result" and not save.is_exercise:
            self._report_on(save)
        else:
            self._report = None
        is_grading = self._dialogs.name == ShowStatistics.name
        while is_grading and self._grading.waiting and self._grading.go_on():
            self._read_progress()

    def _report_on(self, save: Save) -> None:
        report, grading = self._report, self._grading
        if not report or report.save != save:
            self._read_progress()
            report = Report(save, grading.may_be_rated(save))
        if not report.findings and (findings := grading.kept_findings(save)):
            report = report._replace(findings=findings, grade=grading.grade(save, findings))
            self._read_progress()
        self._report = report._replace(daily_par=self._daily_par.of(save))

    def _result_extras(self, report: Report) -> Extras:
        save, section = report.save, report_section(report, self._results, self._window.today())
        extras = [career_extras(save, self._results)] if save.purpose == "career" else []
        extras += [daily_extras()] if save.purpose == "daily" else []
        return Extras.joined([*extras, Extras(outcome=(section,))])

    def _read_progress(self) -> None:
        saves = self._saves
        self._results, self._unfinished = saves.results(), saves.summaries()

    def _career(self, rules: str) -> Career:
        return Career.of(rules, self._results, self._unfinished)

    def _show_career(self, rules: str, table: int | None) -> None:
        """Show the career in this game, or else in the game of the latest career table."""
        self._read_progress()
        played = [(r.at, r.rules) for r in self._results if r.purpose == "career"]
        begun = [(s.saved_at, s.game.rules) for s in self._unfinished if s.is_open_career]
        latest = max(played + begun, default=(0, self._preferences.usual_rules))[1]
        rules, self._chosen_table = rules or latest, table
        is_opening = self._dialogs.name != ShowCareer.name
        self._dialogs.open(ShowCareer.name, rules)
        if table is not None or (is_opening and self._career(rules).current >= TABLES_AT_A_PLACE):
            self._output.focus(SHOWN_TABLE)

    def _show_statistics(self, rules: str) -> None:
        self._read_progress()
        latest = self._results[-1].rules if self._results else ""
        rules = rules or latest or self._preferences.usual_rules
        played = (result for result in reversed(self._results) if result.rules == rules)
        self._shown_sides = next((result.sides for result in played), 0)
        self._grading.find_older(rules)
        self._dialogs.open(ShowStatistics.name, rules)

    def _play_practice_hand(self, rules: str, contract: str) -> None:
        game, level = self._preferences.settings.game(rules), self._preferences.level
        self._navigation.begin(new_matches.practice(game, contract, level))

    def _play_career_table(self, rules: str, table: int) -> None:
        """Resume the table if it has been dealt, so that leaving it brings no new cards."""
        self._read_progress()
        career = self._career(rules)
        begun = [career.begun[table]] if table in career.begun else []
        self._resume_or_begin(
            begun, new_matches.career_table(self._preferences.settings.game(rules), table)
        )

    def _give_up(self, id: str) -> None:
        rules = self._dialogs.current.subject if self._dialogs.current else ""
        self._saves.remove(id)
        self._navigation.go_home()
        self._show_career(rules, None)
        self._dialogs.tell(_("You have given up the challenge."))

    def _daily(self, linked: str) -> None:
        self._address.bookmark(PlayDaily.name, "")
        today = self._window.today()
        if day := daily.day_in(linked, today) if linked else today:
            save = daily.new_match(day)
            begun = [each for each in self._saves.versions(save.id) if each.purpose == "daily"]
            self._resume_or_begin(begun, save)
        else:
            self._dialogs.open(PlayDaily.name, linked)

    def _resume_or_begin(self, begun: list[SaveSummary], new: Save) -> None:
        if item := self._saves.first_of(begun):
            self._navigation.resume(item.value.id)
        else:
            self._navigation.begin(new)

    def _share_result(self) -> None:
        save = self._navigation.save
        assert save
        is_second = self._saves.is_second_attempt(save)
        address, par = self._window.address(), self._daily_par.of(save)
        self._dialogs.share(daily.shared_result(save, address, par, is_second_attempt=is_second))


def _no_such_day(text: str) -> list[Node]:
    problem = _("This link is for “{date}”, which is not a day that has had a daily match.")
    return [
        h("p", problem.format(date=text[:20])),
        h(".links", button(_("Play today’s match"), PlayDaily(), look=".primary")),
    ]
