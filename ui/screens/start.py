"""The start screen."""

from collections.abc import Iterable

from king.bots import LEVELS
from king.play.game import Game
from king.saves import Save
from ui.core.actions import Action
from ui.core.i18n import _, ngettext
from ui.core.markup import Node, h
from ui.screens.settings import options_title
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
                button(_("Host a table"), Action.HOST, symbol="users"),
                button(_("Join"), Action.JOIN, symbol="log-in"),
                button(_("Find a table"), Action.FIND, symbol="globe"),
                role="group",
                aria_label=_("Online play"),
            ),
            h(
                ".links",
                button(_("Career"), Action.CAREER, symbol="trophy"),
                button(_("Daily match"), Action.DAILY, symbol="calendar"),
                button(_("Practice"), Action.PRACTICE, symbol="graduation-cap"),
                button(_("Statistics"), Action.STATISTICS, symbol="chart-column"),
                button(_("How to play"), Action.HELP, symbol="circle-question-mark"),
                button(_("Saved matches"), Action.SAVES, symbol="folder-open"),
                button(_("Score pad"), Action.PAD, symbol="pencil"),
                button(_("Settings"), Action.SETTINGS, symbol="settings"),
            ),
            h("p.offline", status),
        ),
    )


def is_start_screen(page: Node) -> bool:
    """With no dialog over it."""
    return page.children[-1].key == "main.start"


def continue_button(save: Save | None) -> Node:
    """With no save, as it looks before Python has read any."""
    where = ""
    if save:
        game = save.match.table.game
        where = f"{save_title(save.summary)} · {hand_number(game, save.hands_seen)}"
    return h(
        "button.game.resume",
        h("span.game-text", h("strong", _("Continue")), h("span", where)),
        icon("play"),
        type="button",
        data_action=Action.CONTINUE,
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
            data_action=Action.START_MATCH,
            data_subject=game.rules,
        ),
        tool(options_title(game.rules), Action.OPTIONS, "sliders-horizontal", game.rules),
    )
