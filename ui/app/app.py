"""The whole page: which screen and sheet are open, the notices, and the match at the table."""

from collections.abc import Mapping
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, urlencode

from king.match import Match
from king.play.game import Game
from king.saves import EXERCISES, Cover, Save, Unreadable
from ui.app import link
from ui.app.activity import Activity, Notice, Sheet
from ui.app.link import Link
from ui.core.i18n import _, best_language, use_language
from ui.core.output import Output
from ui.core.platform import Host
from ui.storage.archive import MATCH, Archive
from ui.storage.settings import Settings
from ui.storage.shelf import Shelf
from ui.table.input import Place
from ui.table.preferences import Comfort
from ui.table.session import Session
from ui.table.solo import Solo
from ui.words import notices
from ui.worker.thinking import Thinking

if TYPE_CHECKING:
    from ui.coach.coach import Coach
    from ui.storage.results import Result

HEADING = "main h1"
SHEET_TITLE = "dialog h2"
LISTED_AT_A_TIME = 20
_SHEETS_OF_RESULTS = ("career", "statistics")


class App:
    def __init__(self, host: Host, query: str = "") -> None:
        self.archive = Archive(host.storage)
        self.host = host = host._replace(storage=self.archive)
        self._query = query
        self._link = Link.parse(query)
        self._faults = self._link.faults
        self.bots = Thinking(host.clock, host.window)
        self._dismissed: set[str] = set()
        self._announced: set[str] = set()
        self.settings = Settings(host.storage, self._link.overrides)
        self.comfort = Comfort(self.settings)
        self.shelf = Shelf(self.archive, host.clock)
        self.output = Output()
        self.place: Place | None = None
        self.activity: Activity | None = None
        self._coach: Coach | None = None
        self.sheet: Sheet | None = None
        self.sheet_message = ""
        self.deleting = ""
        """The stored name whose deletion waits for a yes."""
        self.conflicts: Mapping[str, str] = {}
        """What a restored backup would overwrite, if the player says so."""
        self.unsaved: dict[str, tuple[str, str | None]] = {}
        """What storage has refused an activity: by name, the text and the one it is to replace."""
        self.covers: list[Cover] = []
        self.listed = LISTED_AT_A_TIME
        """How many of the finished matches the list of saves shows."""
        self.has_more = False
        self.results: list[Result] = []
        self.unreadable: list[Unreadable] = []
        self.resumable: Save | None = None
        use_language(self.language)
        if game := self._link.game:
            self._follow_link(game)
            # Nobody has acted yet, so the focus stays where the browser put it.
            self.output.focus(None)
        self.look_at_shelf()

    @property
    def coach(self) -> "Coach":
        from ui.coach.coach import Coach

        self._coach = self._coach or Coach(self)
        return self._coach

    @property
    def language(self) -> str:
        chosen = str(self.settings["lang"])
        return best_language(self.host.window.languages()) if chosen == "auto" else chosen

    @property
    def level(self) -> str:
        return str(self.settings["level"])

    @property
    def save(self) -> Save | None:
        """Of the match at the table."""
        return self.place.session.save if self.place else None

    @property
    def notices(self) -> list[Notice]:
        found = [Notice(f"link {n}", notices.bad_link(f)) for n, f in enumerate(self._faults)]
        for item in self.unreadable:
            found.append(Notice(item.name, notices.unreadable(item), "download", item.name))
        if self.shelf.unsaved:
            latest = self.save.id if self.save else [*self.shelf.unsaved][-1]
            found.append(Notice("unsaved", notices.not_saving(), "export", latest))
        elif self.unsaved:
            found.append(Notice("unsaved items", notices.not_saving(), "back-up"))
        elif not self.settings.saving:
            found.append(Notice("unsaved settings", notices.not_saving()))
        if dropped := self.archive.dropped:
            found.append(Notice(f"made room {dropped}", notices.made_room(), "back-up"))
        if self.place and self.place.session.following:
            found.append(Notice("other tab", notices.other_tab()))
        is_playing = self.place and self.place.session.stage != "result"
        if not is_playing and self.host.window.offline_state() == "update":
            found.append(Notice("update", _("A new version of King is ready."), "update"))
        found += self.activity.notices() if self.activity else ()
        return [notice for notice in found if notice.id not in self._dismissed]

    def settle(self) -> None:
        """Called after every input and timer, before the screen is drawn."""
        if self.activity:
            self.activity.settle()
        if self.place:
            self.place.session.pause(self.sheet is not None)
            self.place.settle()
        if self._coach or (self.save and self.save.finished):
            self.coach.settle()
        self.settings.retry()
        standing = self.notices
        for notice in standing:
            if notice.id not in self._announced:
                self.output.say(notice.text)
        self._announced = {notice.id for notice in standing}

    def start(self, rules: str) -> None:
        self._begin(self.settings.game(rules), self.level)
        self._forget_link()

    def rematch(self) -> None:
        save = self.save
        assert save
        # A link with no seed stands for any match of its game, so it goes on to lead to this one.
        keeps_link = save.link == self._link.identity and self._link.seed is None
        if not keeps_link:
            self._forget_link()
        self._begin(
            save.match.table.game, save.cover.level or self.level, save.link if keeps_link else None
        )

    def resume(self, id: str) -> None:
        if save := self.shelf.open(id):
            if not save.link or save.link != self._link.identity:
                self._forget_link()
            self._sit_down(save)
            self.look_at_shelf()
        else:
            self.open_sheet("saves")
            self.tell(_("That match cannot be opened any more."))

    def begin(self, save: Save) -> None:
        """An exercise is kept only until the next one."""
        for cover in self.shelf.covers() if save.is_exercise else ():
            if cover.purpose in EXERCISES:
                self.shelf.remove(MATCH + cover.id)
        self._forget_link()
        self._sit_down(self.shelf.put(save))

    def leave_table(self) -> None:
        self._get_up()
        self._forget_link()
        self.look_at_shelf()
        self.output.focus(HEADING)

    def begin_activity(self, activity: Activity) -> None:
        self.leave_table()
        self.activity = activity

    def bookmark(self, name: str, value: str) -> None:
        """Keep an activity's place in the address, for a reload. An empty value removes it."""
        if value != self.bookmarked(name):
            mark = urlencode({name: value}) if value else ""
            self._set_query("&".join(filter(None, (link.without(self._query, name), mark))))

    def bookmarked(self, name: str) -> str:
        return dict(parse_qsl(self._query.removeprefix("?"))).get(name, "")

    def take_place(self, session: Session) -> None:
        if self.place:
            self.place.session.close()
        self.place, self.sheet = Place(session, self.host, self.comfort, self.output), None
        self.place.focus_on_decision()

    def open_sheet(self, name: str, subject: str = "") -> None:
        if not self.sheet or self.sheet.name != name:
            self.output.focus(SHEET_TITLE)
        self.sheet, self.sheet_message, self.deleting = Sheet(name, subject), "", ""
        self.conflicts = {}
        if name in ("saves", *_SHEETS_OF_RESULTS):
            self.look_at_shelf()

    def close_sheet(self) -> None:
        self.sheet = None

    def tell(self, message: str) -> None:
        self.sheet_message = message
        self.output.say(message)

    def share(self, text: str) -> None:
        def done(outcome: str) -> None:
            if outcome == "failed" or (outcome == "copied" and not self.sheet):
                self.open_sheet("share", text)
            if outcome != "shared":
                self.tell(_("Copied.") if outcome == "copied" else _("Select the text to copy it."))

        self.host.window.share(text, done)

    def change_setting(self, name: str, value: object) -> None:
        self.settings.change(name, value)
        if not self._link.game or name not in link.FOR_THE_MATCH:
            self._set_query(link.without(self._query, name))
        self._apply_settings()

    def dismiss(self, id: str) -> None:
        self._dismissed.add(id)

    def delete(self, name: str) -> None:
        self.shelf.remove(name)
        if self.save and name == MATCH + self.save.id:
            self._get_up()
            self._forget_link()
        self.settings.reload()
        self.open_sheet("saves")
        self.tell(_("Deleted."))

    def storage_changed(self) -> None:
        """Another tab, or a restored backup, has written or removed something."""
        if self.settings.reload():
            self._apply_settings()
        if self.place and self.place.solo:
            self.place.solo.catch_up()
        if self.activity:
            self.activity.storage_changed()
        if not self.place or self.sheet:
            self.look_at_shelf()

    def look_at_shelf(self) -> None:
        sheet = self.sheet.name if self.sheet else ""
        if sheet in _SHEETS_OF_RESULTS:
            self.results = self.shelf.all_results()
        counted = self.archive.counted() if sheet == "saves" else []
        covers = self.shelf.covers(counted[: self.listed])
        self.has_more = len(counted) > self.listed
        unfinished = (cover for cover in covers if not cover.finished)
        self.resumable = None if self.place else self.shelf.first_of(unfinished)
        self.unreadable = [self.settings.unreadable] if self.settings.unreadable else []
        self.unreadable += self.shelf.unreadable()
        damaged = [item.name for item in self.unreadable]
        self.covers = [cover for cover in covers if MATCH + cover.id not in damaged]

    def _apply_settings(self) -> None:
        use_language(self.language)
        if self.place:
            self.place.refusal = self.place.answer = self.place.note = ""
            self.place.session.reschedule()

    def _follow_link(self, game: Game) -> None:
        identity = self._link.identity
        if save := self.shelf.linked(identity):
            self._sit_down(save)
        else:
            self._begin(game, self.level, identity)

    def _begin(self, game: Game, level: str, identity: str | None = None) -> None:
        match = Match.new(game.rules, self._link.seed, self._link.first, game.options)
        self._sit_down(self.shelf.put(Save.new(match, level, identity)))

    def _sit_down(self, save: Save) -> None:
        self._get_up()
        self.take_place(Solo(save, self.shelf, self.host.clock, self.bots, self.comfort))
        for player in save.seats:
            self.bots.prepare(player.level)

    def _get_up(self) -> None:
        if self.place:
            self.place.session.close()
        if self.activity:
            self.activity.close()
        self.place = self.activity = self.sheet = None

    def _forget_link(self) -> None:
        """A link's seed deals one match; a reload must not lead back to it from another."""
        self._set_query(link.without_match(self._query))
        self._link = Link.parse(self._query)
        self.settings.overrides = self._link.overrides
        self._faults = ()

    def _set_query(self, query: str) -> None:
        if query != self._query.removeprefix("?"):
            self._query = query
            self.host.window.set_query(query)
