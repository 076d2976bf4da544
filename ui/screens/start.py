"""The start screen: one thing to do, and the rest in a few groups."""

from collections.abc import Callable
from typing import NamedTuple

from king.i18n import _, pgettext
from king.play.game import Game
from king.rules.options import PARTNERS
from king.traditions import full_length
from king.words.contracts import game_name
from ui.core.actions import (
    Action,
    Analyse,
    JoinTable,
    Learn,
    PlayDaily,
    ShowCareer,
    ShowHelp,
    ShowOptions,
    ShowPads,
    ShowPracticeMenu,
    ShowPuzzles,
    ShowStatistics,
    StartMatch,
)
from ui.core.controls import AnyAction
from ui.core.markup import Child, Node, h
from ui.screens.dialogs import Content
from ui.screens.masthead import masthead
from ui.screens.settings import length_field, partners_field, preset_field
from ui.screens.widgets import button, described, for_ear, icon
from ui.storage.settings import FACES, NAMES
from ui.words.options import level_name, options_summary


class Unfinished(NamedTuple):
    title: str
    where: str
    action: AnyAction


class Start(NamedTuple):
    game: Game
    level: str
    unfinished: tuple[Unfinished, ...] = ()
    """An online match comes first, since others are waiting."""
    is_first_visit: bool = False
    is_daily_done: bool = False
    status: str = ""
    own_bot: str = ""
    face: str = FACES[0]
    names: tuple[str, ...] = ("",) * len(NAMES)


def start_screen(start: Start) -> Node:
    lesson = _("New to King? Start here")
    return h(
        "main.start",
        masthead(start.game, start.level, start.face, start.names),
        h(
            ".start-menu",
            (_main_button(*each, look=".resume") for each in start.unfinished),
            _your_king(start),
            button(lesson, Learn("first"), look=".first-lesson", symbol="graduation-cap")
            if start.is_first_visit
            else None,
            _tiles(is_daily_done=start.is_daily_done),
            h(
                ".start-tools",
                button(_("Saved matches"), Action.SAVES, symbol="folder-open"),
                button(_("Statistics"), ShowStatistics(), symbol="chart-column"),
                button(_("Settings"), Action.SETTINGS, symbol="settings"),
            ),
            h("p.offline", start.status),
        ),
    )


def is_start_screen(page: Node) -> bool:
    """Tell whether the page is the start screen, with no dialog over it."""
    return page.children[-1].key == "main.start"


def _main_button(title: str, detail: str, action: AnyAction, *, look: str) -> Node:
    return h(
        f"button.game{look}",
        described(title, detail),
        type="button",
        action=action,
    )


def _your_king(start: Start) -> Node:
    game = start.game
    parts = (
        game_name(full_length(game.rules)),
        start.own_bot or level_name(start.level),
        options_summary(game),
    )
    title = _("New match") if start.unfinished else pgettext("a match", "Play")
    return h(
        ".games",
        _main_button(title, "", StartMatch(game.rules), look=".deal"),
        h(
            "button.your-king",
            for_ear(_("Set up the match")),
            h("span.line", "\N{NO-BREAK SPACE}· ".join(parts)),
            icon("sliders-horizontal"),
            type="button",
            action=ShowOptions(game.rules),
        ),
        h(".ways", partners_field(game, f"{PARTNERS}:start"), length_field(game, "game:start")),
        preset_field(game, "start"),
    )


def _tiles(*, is_daily_done: bool) -> Node:
    played = _("Played today")
    tick = h("span.done", icon("check"), for_ear(played), title=played) if is_daily_done else None
    return h(
        ".tiles",
        _entry(_("Career"), _("Win your way from town to town."), ShowCareer(), "trophy"),
        _entry(_("Daily match"), _("The same cards for everyone."), PlayDaily(), "calendar", tick),
        _entry(_("With friends"), _("Online, or with real cards."), Action.FRIENDS, "users"),
        _entry(_("Learn"), _("Lessons, puzzles and the rules."), Action.SCHOOL, "lightbulb"),
    )


def _entry(title: str, detail: str, action: AnyAction, symbol: str, mark: Child = None) -> Node:
    text = described(title, detail)
    return h("button.button", icon(symbol), text, mark, type="button", action=action)


def _friends() -> Content:
    entries = (
        (_("Host a table"), _("Invite friends with a link or a code."), Action.HOST, "users"),
        (_("Join"), _("Type the code that a friend gave you."), JoinTable(), "log-in"),
        (_("Find a table"), _("Play with whoever is online."), Action.FIND, "globe"),
        (_("Score pad"), _("Keep the score of a game with real cards."), ShowPads(), "pencil"),
    )
    return _("With friends"), [h(".menu", (_entry(*each) for each in entries))]


def _school() -> Content:
    entries = (
        (_("Lessons"), _("Learn by playing, a step at a time."), Learn(), "graduation-cap"),
        (_("Puzzles"), _("Find the best card."), ShowPuzzles(), "lightbulb"),
        (_("Practice"), _("Play one hand of any contract."), ShowPracticeMenu(), "playing-cards"),
        (_("Analyse a hand"), _("Get a hint for a real table."), Analyse(), "search"),
        (_("How to play"), _("The rules, with tips."), ShowHelp(), "circle-question-mark"),
    )
    return _("Learn"), [h(".menu", (_entry(*each) for each in entries))]


GROUPS: dict[str, Callable[[], Content]] = {Action.FRIENDS: _friends, Action.SCHOOL: _school}
