"""The modal sheets that open over a screen."""

from collections.abc import Callable

from king.play.game import Game
from ui.app.activity import Content, Sheet
from ui.app.app import App
from ui.core.i18n import _
from ui.core.markup import Node, h
from ui.screens.help import hand_help, rules_help
from ui.screens.middle import trick
from ui.screens.saves import backup_panel, offline_status, saves_list
from ui.screens.score_sheet import score_sheet
from ui.screens.seats import side_of
from ui.screens.settings import option_fields, settings_fields
from ui.screens.start import options_title
from ui.screens.table import questions
from ui.screens.widgets import button, tool
from ui.table.input import Place
from ui.words.answers import last_trick, recallable
from ui.words.contracts import hand_title
from ui.words.narration import Narrator, sentences


def dialog(app: App, sheet: Sheet) -> Node:
    """One element serves every sheet, so that going from one to another stays one step of Back."""
    title, body = (app.activity and app.activity.sheet(sheet)) or _content(app, sheet)
    return h(
        "dialog",
        h("header", h("h2", title, id="sheet-title", tabindex=-1), tool(_("Close"), "close", "x")),
        h("p.sheet-message", app.sheet_message) if app.sheet_message else None,
        h(
            ".sheet-body",
            body,
            key=sheet.name,
            tabindex=0,
            role="region",
            aria_labelledby="sheet-title",
        ),
        h(".for-ear.announcer", aria_live="polite"),
        aria_labelledby="sheet-title",
        data_sheet=sheet.name,
    )


def _content(app: App, sheet: Sheet) -> Content:
    match sheet.name:
        case "settings":
            return _("Settings"), settings_fields(app.settings)
        case "saves":
            return _("Saved matches"), saves_list(app)
        case "career" | "statistics" | "practice":
            from ui.coach.progress_screens import progress_sheet

            return progress_sheet(app, *sheet)
        case "review":
            from ui.coach.review_screen import review_sheet

            coach = app.coach
            assert coach.review
            assert app.place
            body = review_sheet(coach.review, app.place.narrator, is_judging=coach.is_judging)
            return _("Review"), body
        case "share":
            return _("Share"), [h("pre.shared", sheet.subject, translate="no")]
        case "menu":
            return _menu(app)
        case "backup":
            return _("Backup and offline play"), backup_panel(app)
        case "help":
            return _("How to play"), rules_help(_game_for_help(app, sheet.subject))
        case "options":
            play = h(
                ".links",
                button(_("Start the match"), "start-match", sheet.subject, look=".primary"),
            )
            return options_title(sheet.subject), [
                *option_fields(app.settings.game(sheet.subject)),
                play,
            ]
    assert app.place
    return _AT_TABLE[sheet.name](app.place)


def _game_for_help(app: App, rules: str) -> Game:
    playing = app.place.session.view.table.game if app.place else None
    if playing and rules in ("", playing.rules):
        return playing
    return app.settings.game(rules or "italian")


def _menu(app: App) -> Content:
    save = app.save
    origin = save.origin if save else None
    can_review = save and save.match.scores and not save.is_exercise
    items = (
        button(_("Back to the match"), "resume", origin, symbol="undo-2") if origin else None,
        button(_("Review the last hand"), "review", symbol="search") if can_review else None,
        button(_("Settings"), "settings", symbol="settings"),
        button(_("How to play"), "help", symbol="circle-question-mark"),
        button(_("Saved matches"), "saves", symbol="folder-open"),
        button(_("Backup and offline play"), "backup", symbol="upload"),
        button(_("Export this match"), "export", save.id, symbol="download") if save else None,
        button(_("New match"), "new-match", symbol="house"),
    )
    hint = sentences(_("Starting another match keeps this one."), offline_status(app))
    return _("Menu"), [h(".menu", items), h("p.hint", hint)]


def _scores(place: Place) -> Content:
    return _("Score sheet"), [score_sheet(place.session.view.table, place.narrator.names)]


def _explain(place: Place) -> Content:
    table = place.session.view.table
    return hand_title(table), hand_help(table)


def _history(place: Place) -> Content:
    narrator = place.narrator._replace(brief=False)
    lines = narrator.events(narrator.table.hand.events)
    return _("Last trick"), [
        *_recalled(narrator),
        h("h3", _("Ask the table")),
        questions(),
        h("h3", _("This hand so far")),
        h("ol.history", (h("li", line) for line in lines)),
    ]


def _recalled(narrator: Narrator) -> list[Node]:
    table = recallable(narrator.table)
    if not table or not (taken := last_trick(table.hand)):
        return [h("p", _("No trick has been taken yet."))]
    narrator = narrator.at(table)
    names = (
        h(
            "span.name",
            name,
            data_side=side_of(seat, narrator.view.seat),
            translate="no",
            aria_hidden=True,
        )
        for seat, name in enumerate(narrator.names)
    )
    picture = h(
        ".recalled", names, h(".middle", trick(narrator, taken.leader, taken.cards, 0, taken))
    )
    return [picture, h("p", narrator.taken(taken, for_eye=True))]


_AT_TABLE: dict[str, Callable[[Place], Content]] = {
    "scores": _scores,
    "explain": _explain,
    "history": _history,
}
