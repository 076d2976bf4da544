"""Files in and out: single matches, unreadable items, and the backup."""

from collections.abc import Callable
from contextlib import suppress

from king.formats import documents
from king.formats.documents import MAX_BYTES, BadRecord, Document
from king.saves import Save
from ui.app.context import Context
from ui.app.feature import Handlers
from ui.app.loader import Loader
from ui.app.navigation import Navigation
from ui.core.actions import Action
from ui.core.i18n import _
from ui.core.markup import Node
from ui.screens.saves import backup_panel
from ui.storage import backup
from ui.words import notices
from ui.words.contracts import save_title

LIMITS = {"match": MAX_BYTES, "backup": backup.MAX_BYTES}
"""By file picker. Either takes either kind of file."""


class Files:
    def __init__(
        self,
        context: Context,
        navigation: Navigation,
        loader: Loader,
        on_restored: Callable[[], None],
    ) -> None:
        self._context, self._navigation = context, navigation
        self._window, self._store = context.platform.window, context.store
        self._loader, self._on_restored = loader, on_restored
        self._outcome = backup.Outcome([], [], [])

    def handlers(self) -> Handlers:
        return {
            Action.BACKUP: lambda _: self._show(backup.Outcome([], [], [])),
            Action.IMPORT: lambda _: self._window.pick_file("match"),
            Action.RESTORE: lambda _: self._window.pick_file("backup"),
            Action.EXPORT: self._export,
            Action.DOWNLOAD: self._context.download,
            Action.BACK_UP: lambda _: self._back_up(),
            Action.REPLACE: lambda _: self._store.exclusively(self._replace_settings),
        }

    def panel(self, offline_status: str) -> list[Node]:
        left_out = [self._describe(entry) for entry in self._outcome.left_out]
        return backup_panel(offline_status, left_out, has_settings=bool(self._outcome.settings))

    def open(self, picker: str, name: str, data: bytes) -> None:
        def work() -> None:
            try:
                self._take_in(_parsed(data, LIMITS[picker]))
            except BadRecord as error:
                dialogs = self._context.dialogs
                dialogs.open(*(dialogs.current or (Action.SAVES,)))
                dialogs.tell(notices.bad_file(name, error))

        self._loader.when_loaded(lambda: self._store.exclusively(work))

    def download_save(self, save: Save) -> None:
        self._window.download(f"king-{save.summary.game.rules}-{save.id}.json", save.to_json())

    def _export(self, id: str) -> None:
        if (save := self._navigation.save) and save.id == id:
            self.download_save(save)
        elif item := self._context.saves.open(id):
            self.download_save(item.value)

    def _back_up(self) -> None:
        self._window.download("king-backup.json", backup.backup_of(self._store))

    def _take_in(self, document: Document) -> None:
        context = self._context
        if document.get("format") == backup.FORMAT.name:
            kinds = self._loader.stored_kinds()
            outcome = backup.restore(self._store, context.saves, document, kinds)
            self._on_restored()
            self._show(outcome)
            context.dialogs.tell(notices.restored(outcome))
            return
        item = context.saves.add_file(document, context.preferences.level)
        self._navigation.resume(item.value.id)
        if item.news == "known" and self._navigation.table:
            self._navigation.table.show_note(
                _("That match was here already. This is its latest move.")
            )

    def _replace_settings(self) -> None:
        backup.replace_settings(self._store, self._outcome.settings)
        self._store.flush()
        self._on_restored()
        self._show(self._outcome._replace(settings=[]))
        is_refused = bool(self._store.refused)
        self._context.dialogs.tell(notices.not_saving() if is_refused else _("Settings replaced."))

    def _show(self, outcome: backup.Outcome) -> None:
        self._outcome = outcome
        self._context.dialogs.open(Action.BACKUP)

    def _describe(self, entry: backup.Entry) -> str:
        if not entry.summary:
            return notices.item_name(entry.name)
        finished = _("Finished") if entry.summary.finished else _("Unfinished")
        date = self._context.date(entry.summary.saved_at)
        return f"{save_title(entry.summary)} · {finished} · {date}"


def _parsed(data: bytes, limit: int) -> Document:
    """A backup is held to its own limit, whichever picker it came through."""
    if len(data) > limit:
        with suppress(BadRecord):
            document = documents.parse(data, backup.MAX_BYTES)
            if document.get("format") == backup.FORMAT.name:
                return document
    return documents.parse(data, limit)
