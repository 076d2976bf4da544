"""What each control and key does. One table of keys serves both the keyboard and its help."""

from collections.abc import Callable
from typing import NamedTuple

from king.rules.options import Selection
from ui.app import files
from ui.app.app import LISTED_AT_A_TIME, SHEET_TITLE, App
from ui.core.i18n import N_, _
from ui.storage.settings import EVERY_OPTION
from ui.table.input import Place
from ui.words.answers import QUESTIONS

Action = Callable[[App, str], None]

SHEETS = (
    *("menu", "scores", "history", "explain", "help", "options", "settings", "saves", "backup"),
    *("career", "statistics", "practice"),
)


def _at_table(act: Callable[[Place], None]) -> Action:
    return lambda app, subject: act(app.place) if app.place else None


def _opening(sheet: str) -> Action:
    return lambda app, subject: app.open_sheet(sheet, subject)


def _continue(app: App, subject: str) -> None:
    if app.place:
        app.place.proceed()
    elif app.resumable:
        app.resume(app.resumable.id)


def _ask(app: App, question: str) -> None:
    assert app.place
    if question == "repeat":
        answer = app.output.last_speech
    else:
        answer = QUESTIONS[question].answer(app.place.narrator)
    if app.sheet:
        app.tell(answer)
    else:
        app.place.show_answer(answer)


def _toggle_assistance(app: App, subject: str) -> None:
    app.change_setting("assist", "off" if app.comfort.assisted else "on")
    is_on = app.comfort.assisted
    app.output.say(_("Assisted controls are on.") if is_on else _("Assisted controls are off."))


def _list_more(app: App, subject: str) -> None:
    shown = len(app.covers)
    app.listed += LISTED_AT_A_TIME
    app.look_at_shelf()
    app.output.focus(f".saves li:nth-child({len(app.unreadable) + shown + 1}) button")


def _ask_to_delete(app: App, name: str) -> None:
    app.deleting = name
    app.output.focus('[data-action="keep"]' if name else SHEET_TITLE)


def _open_pad(app: App, id: str) -> None:
    from ui.pad.activity import begin

    begin(app, id)


def follow_bookmark(app: App) -> None:
    """After a reload, return to the pad that was open."""
    if not app.place and (id := app.bookmarked("pad")):
        _open_pad(app, id)
        app.output.focus(None)


def _going_online(action: str) -> Action:
    def go(app: App, subject: str) -> None:
        from ui.online.page.activity import begin

        begin(app, action, subject)

    return go


def follow_fragment(app: App, fragment: str) -> None:
    if fragment.lower().startswith("#room="):
        ACTIONS["join"](app, fragment)


ACTIONS: dict[str, Action] = {
    "pad": _open_pad,
    "start-match": App.start,
    "resume": App.resume,
    "continue": _continue,
    "rematch": lambda app, subject: app.rematch(),
    "new-match": lambda app, subject: app.leave_table(),
    "confirm": _at_table(Place.confirm),
    "undo": _at_table(Place.undo),
    "claim": _at_table(Place.claim),
    "list-more": _list_more,
    "skip": _at_table(Place.skip_wait),
    "dismiss-note": _at_table(Place.dismiss_note),
    "ask": _ask,
    "assist": _toggle_assistance,
    "dismiss": App.dismiss,
    "export": files.export,
    "download": files.download_unreadable,
    "import": lambda app, subject: app.host.window.pick_file("match"),
    "back-up": lambda app, subject: files.back_up(app),
    "restore": lambda app, subject: app.host.window.pick_file("backup"),
    "replace": lambda app, subject: files.replace_conflicts(app),
    "update": lambda app, subject: app.host.window.update(),
    "delete": _ask_to_delete,
    "keep": _ask_to_delete,
    "really-delete": App.delete,
    "close": lambda app, subject: app.close_sheet(),
    **{action: _going_online(action) for action in ("host", "join", "find")},
    **{sheet: _opening(sheet) for sheet in SHEETS},
}


def perform(app: App, action: str, subject: str) -> None:
    if app.activity and app.activity.act(action, subject):
        return
    if action in ACTIONS:
        ACTIONS[action](app, subject)
    else:
        from ui.coach import actions as coaching

        coaching.ACTIONS[action](app, subject)


def change(app: App, name: str, text: str, checked: bool) -> None:
    """A field has changed. One that is typed in counts as checked."""
    if app.activity and app.activity.change(name, text, checked):
        return
    option = EVERY_OPTION[name]
    if isinstance(option, Selection):
        current = app.settings[name]
        assert isinstance(current, tuple)
        chosen = [id for id in option.default if (checked if id == text else id in current)]
        if not chosen:
            app.tell(_("At least one hand must stay."))
            return
        app.change_setting(name, chosen)
    else:
        app.change_setting(name, option.parsed(text if checked else "off"))
    app.sheet_message = ""


class Shortcut(NamedTuple):
    key: str
    title: str
    action: str
    subject: str = ""


SHORTCUTS = (
    *(Shortcut(question.key, question.title, "ask", id) for id, question in QUESTIONS.items()),
    Shortcut("R", N_("Repeat"), "ask", "repeat"),
    Shortcut("U", N_("Undo"), "undo"),
    Shortcut("A", N_("Hint"), "hint"),
    Shortcut("F", N_("Claim"), "claim"),
    Shortcut("?", N_("Explain this hand"), "explain"),
)
HOLDING_KEYS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End")
SUIT_KEYS = ("1", "2", "3", "4")


def press(app: App, key: str, *, in_holding: bool) -> bool:
    """Whether the key did anything."""
    if not app.place or app.sheet or app.place.session.stage == "result":
        return False
    shortcuts = app.settings["shortcuts"]
    if (in_holding and key in HOLDING_KEYS) or (shortcuts and key in SUIT_KEYS):
        app.place.navigate(key)
        return True
    for shortcut in SHORTCUTS if shortcuts else ():
        if key.upper() == shortcut.key:
            perform(app, shortcut.action, shortcut.subject)
            return True
    return False
