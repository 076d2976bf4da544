"""The fields that set up a match: its game, its opponents and its options."""

from collections.abc import Container

from king.bots import LEVELS
from king.formats.typed import Text
from king.i18n import _
from king.play.game import Game
from king.rules.clauses import OptionValue
from king.rules.options import PARTNERS, Choice, Option, Selection
from king.saves import bots
from king.traditions import full_length, lengths_of
from king.words.contracts import game_name, game_summary, name_of
from ui.core.actions import Action, StartMatch
from ui.core.markup import Node, h
from ui.screens.dialogs import Content
from ui.screens.emblems import emblem
from ui.screens.portrait import portrait
from ui.screens.widgets import (
    button,
    checklist,
    choice,
    described,
    family_names,
    fold,
    games_in_order,
    switch,
)
from ui.storage.settings import option_key
from ui.words import options as words

PRESET = "preset"
"""This begins the name of a field that sets all of a game's options at once."""
_FACED = ".segments.levels"


def your_king_dialog(game: Game, level: str, own_bot: str = "") -> Content:
    games, family = family_names(games_in_order()), full_length(game.rules)
    start = button(_("Start the match"), StartMatch(game.rules), look=".primary")
    return _("Set up the match"), [
        choice("game", _("Game"), games, family, _game_hint(game), look=".segments.long"),
        *length_field(game, "game:dialog"),
        *_opponents(game, level, own_bot),
        *_rules_fields(game),
        h(".dialog-foot", start),
    ]


def _opponents(game: Game, level: str, own_bot: str) -> list[Node]:
    levels = {each: _rival(game, each) for each in LEVELS}
    in_use = _("Your bot {name} takes the other seats. The match counts for no statistics.")
    hint = in_use.format(name=own_bot) if own_bot else words.level_summary(level)
    how = _("Choose a Python file or wheel that has a function play(view). It runs only here.")
    choose = button(_("Choose the file"), Action.CHOOSE_BOT, look=".small")
    return [
        choice("level", _("Opponents"), levels, "" if own_bot else level, hint, look=_FACED),
        fold(_("A bot of your own"), h("p.hint", how), h(".links", choose)),
    ]


def _rival(game: Game, level: str) -> list[Node]:
    (rival,) = bots(game, [level])
    return [portrait(rival.name), h("span", words.level_name(level))]


def _game_hint(game: Game) -> str:
    return f"{words.match_length(game)} · {game_summary(game.rules)}"


def field_value(
    option: Option | Text, current: OptionValue, text: str, checked: bool
) -> tuple[OptionValue, str]:
    """Return the value after a field has changed, and the reason if the change is refused."""
    if isinstance(option, Selection):
        assert isinstance(current, tuple)
        chosen = tuple(id for id in option.default if (checked if id == text else id in current))
        return (chosen, "") if chosen else (current, _("At least one hand must stay."))
    if isinstance(option, Text) and option.is_invisible(text):
        return "", _("A name needs at least one character that can be seen.")
    return option.parsed(text if checked else "off"), ""


def options_title(rules: str) -> str:
    return _("Options for {game}").format(game=game_name(rules))


def options_dialog(game: Game, done: Node) -> Content:
    return options_title(game.rules), [*_rules_fields(game), h(".dialog-foot", done)]


def _rules_fields(game: Game) -> list[Node]:
    choices = *partners_field(game, f"{PARTNERS}:dialog"), *preset_field(game, "dialog")
    return [*choices, h(".options", option_fields(game))]


def partners_field(game: Game, name: str) -> list[Node]:
    """Return the choice between playing alone and with a partner, if the game has it."""
    if PARTNERS not in game.options:
        return []
    # NOTE: The game in which each plays for themselves, on a small button beside "Partners".
    labels = {False: _("Solo"), True: _("Partners")}
    return [choice(name, _("Sides"), labels, game.has_partners)]


def length_field(game: Game, name: str) -> list[Node]:
    """Return the choice of lengths, if the game has several."""
    games = {rules: Game.new(rules) for rules in lengths_of(game.rules)} | {game.rules: game}
    labels = {rules: words.match_length(each) for rules, each in games.items()}
    return [choice(name, _("Length"), labels, game.rules)] if len(labels) > 1 else []


def preset_field(game: Game, place: str) -> list[Node]:
    """Return the choice of presets, if the game has any."""
    if not game.tradition.presets:
        return []
    labels = {each.name: _(each.title) for each in words.presets(game.rules)}
    in_force = words.preset_in_force(game)
    name = f"{PRESET}:{game.rules}:{place}"
    return [choice(name, _("House rules"), labels, in_force.name if in_force else "")]


def option_fields(game: Game, only: Container[str] | None = None) -> list[Node]:
    options = (o for o in game.tradition.options if only is None or o.name in only)
    return [_option_field(game, option) for option in options if option.name != PARTNERS]


def _option_field(game: Game, option: Option) -> Node:
    name, value = option_key(game.tradition, option.name), game.options[option.name]
    title = words.option_name(option.name, game.rules)
    hint = words.option_effect(option.name, game.rules, value)
    if not isinstance(option, Choice):
        assert isinstance(value, tuple)
        hands = {
            each.id: [emblem(each), h("span", name_of(each))] for each in game.tradition.contracts
        }
        boxes = checklist(name, title, hands, value, hint)
        return fold(described(title, words.match_length(game)), boxes)
    if isinstance(value, bool):
        return switch(name, title, value, hint)
    labels = {each: words.value_name(each, option.name, game.rules) for each in option.values}
    return choice(name, title, labels, value, hint)
