"""The whole page."""

from king.traditions import TRADITIONS
from ui.app.activity import Notice
from ui.app.app import App
from ui.app.dialogs import dialog
from ui.core.i18n import _
from ui.core.markup import Node, h
from ui.screens.saves import offline_status
from ui.screens.start import continue_button, start_screen
from ui.screens.table import table_screen
from ui.screens.widgets import button, icon, tool


def page(app: App) -> Node:
    assisted = app.comfort.assisted
    offer = _("Turn assisted controls off") if assisted else _("Turn assisted controls on")
    return h(
        ".page",
        button(offer, "assist", look=".assist-offer"),
        (_notice(notice) for notice in app.notices),
        _screen(app),
        dialog(app, app.sheet) if app.sheet else None,
    )


def root_attributes(app: App) -> dict[str, str]:
    """For the <html> element."""
    settings = app.settings
    return {
        "lang": app.language,
        "data-layout": app.comfort.layout,
        "data-speed": app.comfort.speed,
        "data-theme": str(settings["theme"]),
        "data-text-size": str(settings["text_size"]),
        "data-colours": "four" if settings["four_colours"] else "two",
    }


def _screen(app: App) -> Node:
    if app.activity and (screen := app.activity.screen()):
        return screen
    if not app.place:
        games = map(app.settings.game, TRADITIONS)
        resume = continue_button(app.resumable) if app.resumable else None
        return start_screen(games, app.level, resume, offline_status(app))
    if app.place.session.stage == "result":
        from ui.screens.result import result_screen

        return result_screen(app, app.place)
    return table_screen(app, app.place)


def _notice(notice: Notice) -> Node:
    return h(
        ".notice",
        h("p", notice.text),
        _remedy(notice),
        tool(_("Dismiss"), "dismiss", "x", notice.id),
        key=notice.id,
    )


def _remedy(notice: Notice) -> Node | None:
    if notice.action and notice.label:
        return button(notice.label, notice.action, notice.subject, look=".small.primary")
    if notice.action == "update":
        return button(_("Update"), "update", look=".small.primary")
    return tool(_("Download"), notice.action, "download", notice.subject) if notice.action else None


def crash_page(details: str, *, has_match: bool) -> Node:
    return h(
        ".page",
        h(
            "main.crash.panel",
            icon("triangle-alert"),
            h("h1", _("Something went wrong"), tabindex=-1),
            h(
                "p",
                _("Reload to carry on from the last saved move."),
            ),
            h(
                ".links",
                button(_("Reload"), "reload", look=".primary"),
                button(_("Download the match"), "rescue", symbol="download") if has_match else None,
            ),
            h(
                "details",
                h("summary", _("Details for a bug report")),
                h("pre", details, translate="no"),
            ),
        ),
    )
