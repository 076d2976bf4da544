"""The list of saved matches, and the backup."""

from king.saves import Cover, Unreadable
from ui.app.app import App
from ui.core.i18n import _
from ui.core.markup import Node, h
from ui.screens.widgets import button, paragraphs
from ui.storage.archive import MATCH
from ui.words import notices
from ui.words.contracts import hand_number, save_title
from ui.words.options import level_name


def saves_list(app: App) -> list[Node]:
    entries = [
        *(_unreadable(app, item) for item in app.unreadable),
        *(_saved(app, cover) for cover in app.covers),
    ]
    return [
        h(
            ".links",
            button(_("Import a match"), "import", symbol="upload"),
            button(_("Backup and offline play"), "backup"),
        ),
        h("ul.saves", entries) if entries else h("p", _("No matches have been saved yet.")),
        *([button(_("Show more"), "list-more")] if app.has_more else []),
    ]


def offline_status(app: App) -> str:
    return _("Ready to play offline.") if app.host.window.offline_state() else ""


def backup_panel(app: App) -> list[Node]:
    replace = button(_("Replace my settings"), "replace", look=".danger") if app.conflicts else None
    advice = (
        _(
            "A backup is one file with all your matches, score pads, statistics, career and "
            "settings. Restoring it adds them to those already here."
        ),
        _(
            "Make one before you install the game: on an iPhone or iPad, the installed app does "
            "not see Safari’s data. Safari also clears the data of a site left unused for a week."
        ),
    )
    return [
        *paragraphs(advice),
        h(
            ".links",
            replace,
            button(_("Download a backup"), "back-up", look=".primary", symbol="download"),
            button(_("Restore a backup"), "restore", symbol="upload"),
        ),
        h("h3", _("Playing offline")),
        h("p", offline_status(app) or _("This browser has not stored the game for offline play.")),
        h("p", _("To install it, choose Install or Add to Home Screen in the browser’s menu.")),
    ]


def _saved(app: App, cover: Cover) -> Node:
    progress = _("Finished") if cover.finished else hand_number(cover.game, cover.hands_seen)
    date = app.host.window.date(cover.saved_at / 1000, app.language)
    return _entry(
        app,
        MATCH + cover.id,
        save_title(cover),
        " · ".join(filter(None, (progress, cover.level and level_name(cover.level), date))),
        button(_("Open"), "resume", cover.id, look=".small.primary"),
        button(_("Review"), "review", cover.id, look=".small") if cover.is_whole else None,
        button(_("Export"), "export", cover.id, look=".small"),
        # Deleting would be a way to other cards.
        may_delete=not cover.is_open_career,
    )


def _unreadable(app: App, item: Unreadable) -> Node:
    download = button(_("Download"), "download", item.name, look=".small")
    return _entry(app, item.name, _("Cannot be opened"), notices.unreadable(item), download)


def _entry(
    app: App, name: str, title: str, details: str, *controls: Node | None, may_delete: bool = True
) -> Node:
    if app.deleting == name:
        controls = (
            button(_("Delete for good"), "really-delete", name, look=".small.danger"),
            button(_("Keep"), "keep", look=".small"),
        )
    elif may_delete:
        controls += (button(_("Delete"), "delete", name, look=".small"),)
    buttons = h(".links", controls, role="group", aria_label=f"{title}, {details}")
    return h("li", h("h3", title), h("p.hint", details), buttons, key=name)
