"""Files in and out: single matches, unreadable items, and the backup."""

from king.formats.documents import MAX_BYTES, BadRecord
from king.saves import Save
from ui.app.app import App
from ui.core.i18n import _, ngettext
from ui.storage import backup
from ui.storage.archive import MATCH
from ui.words import notices
from ui.words.narration import sentences


def export(app: App, id: str) -> None:
    if app.save and app.save.id == id:
        download_save(app, app.save)
    elif save := app.shelf.open(id):
        download_save(app, save)
    app.look_at_shelf()


def download_save(app: App, save: Save) -> None:
    app.host.window.download(f"king-{save.cover.game.rules}-{save.id}.json", save.to_json())


def download_unreadable(app: App, name: str) -> None:
    for item in app.unreadable:
        if item.name == name:
            app.host.window.download(f"king-{name.replace(':', '-')}.json", item.text)


def back_up(app: App) -> None:
    unsaved = {MATCH + id: save.to_json() for id, save in app.shelf.unsaved.items()}
    unsaved |= {name: text for name, (text, _replaced) in app.unsaved.items()}
    app.host.window.download("king-backup.json", backup.backup_of(app.host.storage, unsaved))


def import_match(app: App, name: str, data: bytes) -> None:
    try:
        save = app.shelf.add_file(data, app.level)
    except BadRecord as error:
        _refuse(app, name, error)
    else:
        app.resume(save.id)


def restore_backup(app: App, name: str, data: bytes) -> None:
    try:
        outcome = backup.restore(app.archive.plain, data)
    except BadRecord as error:
        _refuse(app, name, error)
        return
    _after_restoring(app)
    app.conflicts = outcome.conflicts
    restored = ngettext("{count} item restored.", "{count} items restored.", outcome.restored)
    failed = ngettext(
        "{count} did not fit in storage.", "{count} did not fit in storage.", outcome.failed
    )
    app.tell(
        sentences(
            restored.format(count=outcome.restored),
            failed.format(count=outcome.failed) if outcome.failed else "",
            _("The backup has other settings. Yours stay unless you replace them.")
            if outcome.conflicts
            else "",
        )
    )


def replace_conflicts(app: App) -> None:
    failed = backup.write_all(app.host.storage, app.conflicts)
    _after_restoring(app)
    app.tell(notices.not_saving() if failed else _("Settings replaced."))


def _after_restoring(app: App) -> None:
    app.storage_changed()
    app.open_sheet("backup")


def _refuse(app: App, name: str, error: BadRecord) -> None:
    if not app.sheet:
        app.open_sheet("saves")
    app.tell(notices.bad_file(name, error))


READERS = {"match": (import_match, MAX_BYTES), "backup": (restore_backup, backup.MAX_BYTES)}
"""For each kind of file that a player can pick: what takes it in, and its size limit."""
