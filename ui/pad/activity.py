"""The score pad as a part of the page: which of its screens shows, and the ways between them."""

from king.saves import new_id
from king.scorepad import Pad
from ui.app.activity import Activity, Content, Notice, Sheet
from ui.app.app import HEADING, App
from ui.core.i18n import _
from ui.core.markup import Node
from ui.pad import screens, words
from ui.pad.drawer import Drawer
from ui.pad.saved import PREFIX, SavedPad
from ui.pad.scorer import NEXT_HAND, Scorer
from ui.pad.setup import Setup, field_after

_BOOKMARK = "pad"
_USUAL_RULES = {"tr": "turkish"}


def begin(app: App, id: str = "") -> None:
    """With an id, at that pad; else at the list, or at a new pad if there are none."""
    activity = ScorePad(app)
    app.begin_activity(activity)
    activity.arrive(id)


class ScorePad(Activity):
    def __init__(self, app: App) -> None:
        self._app = app
        self._drawer = Drawer(app.host, app.unsaved)
        self._pads, self._unreadable = self._drawer.contents()
        self._setup: Setup | None = None
        self._scorer: Scorer | None = None
        self._shows_blank = False
        self._missing = ""

    def arrive(self, id: str) -> None:
        if id:
            self._open(id)
        elif not (self._pads or self._unreadable):
            self._new()

    def screen(self) -> Node:
        if self._scorer:
            return screens.pad_screen(self._scorer.saved)
        if not self._setup:
            return screens.list_screen(self._app, self._pads, self._unreadable)
        if self._shows_blank:
            return screens.blank_screen(self._setup.game)
        return screens.setup_screen(self._setup)

    def sheet(self, sheet: Sheet) -> Content | None:
        return self._scorer.sheet(sheet) if self._scorer else None

    def notices(self) -> list[Notice]:
        found = [
            Notice(item.name, words.unreadable(item), "pad-download", item.name)
            for item in self._unreadable
        ]
        if self._missing:
            text = _("The pad {id} is not stored in this browser.").format(id=self._missing[:64])
            found.append(Notice(f"missing pad {self._missing}", text))
        return found + (self._scorer.notices() if self._scorer else [])

    def act(self, action: str, subject: str) -> bool:
        app = self._app
        match action:
            case "pad-back":
                self._back()
            case "pad-new":
                self._new()
            case "pad-open":
                self._open(subject)
            case "pad-start" if self._setup:
                self._start(self._setup)
            case "pad-blank":
                self._shows_blank = True
                app.output.focus(HEADING)
            case "pad-print":
                app.host.window.print()
            case "pad-download":
                for item in self._unreadable:
                    if item.name == subject:
                        app.host.window.download(
                            f"king-{subject.replace(':', '-')}.json", item.text
                        )
            case "pad-delete" | "pad-keep":
                app.deleting = subject
                app.output.focus('[data-action="pad-keep"]' if subject else HEADING)
            case "pad-really-delete":
                self._drawer.remove(subject)
                self._show()
                app.output.say(_("Deleted."))
            case _ if action.startswith("pad-after-"):
                app.output.focus(field_after(int(action.removeprefix("pad-after-"))))
            case _ if self._scorer and action.startswith("pad-"):
                self._scorer.act(action, subject)
        return action.startswith("pad-")

    def change(self, name: str, text: str, checked: bool) -> bool:
        if self._scorer:
            return self._scorer.change(name, text, checked)
        if self._setup and self._setup.change(name, text, checked, self._app.settings):
            self._app.output.say(self._setup.problem)
            return True
        return False

    def settle(self) -> None:
        scorer = self._scorer
        for unsaved in self._drawer.unsaved():
            if scorer and scorer.saved.id == unsaved.id:
                scorer.put(scorer.saved)
            else:
                self._drawer.put(unsaved)
        if scorer:
            scorer.settle()
        self._hold(scorer.saved.id if scorer else "")

    def storage_changed(self) -> None:
        self._pads, self._unreadable = self._drawer.contents()
        if self._scorer:
            self._scorer.catch_up()

    def close(self) -> None:
        self._hold("")

    def _hold(self, id: str) -> None:
        """While a pad is open, the screen stays awake and a reload leads back to it."""
        self._app.host.window.keep_awake(bool(id))
        self._app.bookmark(_BOOKMARK, id)

    def _show(self, setup: Setup | None = None, saved: SavedPad | None = None) -> None:
        self._pads, self._unreadable = self._drawer.contents()
        self._setup, self._shows_blank, self._missing, self._app.deleting = setup, False, "", ""
        self._scorer = Scorer(self._app, self._drawer, saved) if saved else None
        self._app.output.focus(NEXT_HAND if saved else HEADING)

    def _back(self) -> None:
        if self._shows_blank:
            self._show(self._setup)
        elif self._scorer or (self._setup and self._pads):
            self._show()
        else:
            self._app.leave_table()

    def _new(self) -> None:
        """A table tends to play again: the form starts from the open pad, or the latest."""
        app = self._app
        if latest := self._scorer.saved if self._scorer else next(iter(self._pads), None):
            self._show(Setup(latest.pad.table.game, latest.pad.names))
        else:
            self._show(Setup(app.settings.game(_USUAL_RULES.get(app.language, "italian"))))

    def _open(self, id: str) -> None:
        self._show(saved=self._drawer.open(id))
        is_damaged = any(item.name == PREFIX + id for item in self._unreadable)
        self._missing = "" if self._scorer or is_damaged else id

    def _start(self, setup: Setup) -> None:
        if setup.check():
            pad = Pad.of(setup.game, setup.first, setup.names)
            self._show(saved=self._drawer.put(SavedPad(new_id(), pad)))
        else:
            self._app.output.say(setup.problem)
