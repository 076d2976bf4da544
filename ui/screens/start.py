"""The start screen."""

from collections.abc import Iterable

from king.bots import LEVELS
from king.play.game import Game
from king.saves import Save
from ui.core.i18n import _, ngettext
from ui.core.markup import Node, h
from ui.screens.widgets import button, choice, face, icon, tool
from ui.words.contracts import game_name, game_summary, hand_number, save_title
from ui.words.options import level_name, level_summary

_FAN = ("SK", "HK", "CK", "DK")


def masthead() -> Node:
    return h(
        "header.masthead",
        h(".fan", (face(card) for card in _FAN), aria_hidden=True),
        h("h1", "King", tabindex=-1, translate="no"),
        h("p", _("Dodge the penalties, then win your tricks.")),
    )


def start_screen(games: Iterable[Game], level: str, resume: Node | None, status: str = "") -> Node:
    levels = {each: level_name(each) for each in LEVELS}
    return h(
        "main.start",
        masthead(),
        h(
            ".start-menu",
            resume,
            h("ul.games", map(_game, games)),
            choice("level", _("Opponents"), levels, level, level_summary(level)),
            h(
                ".links",
                button(_("Host a table"), "host", symbol="users"),
                button(_("Join"), "join", symbol="log-in"),
                button(_("Find a table"), "find", symbol="globe"),
                role="group",
                aria_label=_("Online play"),
            ),
            h(
                ".links",
                button(_("Career"), "career", symbol="trophy"),
                button(_("Daily match"), "daily", symbol="calendar"),
                button(_("Practice"), "practice", symbol="graduation-cap"),
                button(_("Statistics"), "statistics", symbol="chart-column"),
                button(_("How to play"), "help", symbol="circle-question-mark"),
                button(_("Saved matches"), "saves", symbol="folder-open"),
                button(_("Score pad"), "pad", symbol="pencil"),
                button(_("Settings"), "settings", symbol="settings"),
            ),
            h("p.offline", status),
        ),
    )


def continue_button(save: Save | None) -> Node:
    """With no save, as it looks before Python has read any."""
    where = ""
    if save:
        game = save.match.table.game
        where = f"{save_title(save.cover)} · {hand_number(game, save.hands_seen)}"
    return h(
        "button.game.resume",
        h("span.game-text", h("strong", _("Continue")), h("span", where)),
        icon("play"),
        type="button",
        data_action="continue",
    )


def _game(game: Game) -> Node:
    count = len(game.schedule)
    length = ngettext("{count} hand", "{count} hands", count).format(count=count)
    changed = game != Game.new(game.rules)
    return h(
        "li",
        h(
            "button.game",
            h(
                "span.game-text",
                h("strong", game_name(game.rules)),
                h("span.length", f"{length} · {_('your options')}" if changed else length),
                h("span", game_summary(game.rules)),
            ),
            type="button",
            data_action="start-match",
            data_subject=game.rules,
        ),
        tool(options_title(game.rules), "options", "sliders-horizontal", game.rules),
    )


def options_title(rules: str) -> str:
    return _("Options for {game}").format(game=game_name(rules))
