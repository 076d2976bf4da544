"""The settings, and a game's options."""

from collections.abc import Container

from king.formats.typed import NAME, Text
from king.play.game import Game
from king.rules.clauses import OptionValue
from king.rules.options import Choice, Option, Selection
from ui.core.i18n import LANGUAGES, _
from ui.core.markup import Node, h
from ui.screens.widgets import checklist, choice, switch, text_field
from ui.storage.settings import NAMES, Settings, option_key
from ui.words.contracts import contract_name, game_name
from ui.words.options import option_effect, option_name, value_name


def settings_fields(settings: Settings) -> list[Node]:
    def one_of(name: str, title: str, hint: str = "", **labels: str) -> Node:
        return choice(name, title, labels, settings[name], hint)

    def on_off(name: str, title: str, hint: str = "") -> Node:
        return switch(name, title, settings[name], hint)

    auto = _("Auto")
    return [
        one_of("lang", _("Language"), auto=auto, **LANGUAGES),
        one_of(
            "speed",
            _("Speed"),
            _("Auto is Normal, or Fast with assisted controls."),
            auto=auto,
            slow=_("Slow"),
            normal=_("Normal"),
            fast=_("Fast"),
            instant=_("Instant"),
        ),
        on_off(
            "play_forced",
            _("Play forced moves"),
            _("When only one move is allowed, it makes itself."),
        ),
        on_off("sound", _("Sounds")),
        one_of("rank_order", _("Card order"), rising=_("Low to high"), falling=_("High to low")),
        on_off("four_colours", _("Four-colour suits"), _("Clubs are green and diamonds are blue.")),
        one_of("theme", _("Theme"), auto=auto, light=_("Light"), dark=_("Dark")),
        one_of("text_size", _("Text size"), auto=auto, large=_("Large"), huge=_("Very large")),
        one_of(
            "assist",
            _("Assisted controls"),
            _(
                "Select and confirm separately, and collect each trick yourself. Auto turns this "
                "on when a card is activated by keyboard or by an assistive tool."
            ),
            auto=auto,
            on=_("On"),
            off=_("Off"),
        ),
        one_of("speech", _("Screen reader messages"), full=_("Full"), brief=_("Brief")),
        on_off("shortcuts", _("Letter and number keys"), _("They are listed in How to play.")),
        *_name_fields(settings),
        text_field(
            "relays",
            _("Relays for online play"),
            settings["relays"],
            _("Addresses with spaces between. Leave it empty for this site’s own list."),
            inputmode="url",
            autocapitalize="off",
            placeholder="wss://…",
        ),
    ]


def _name_fields(settings: Settings) -> list[Node]:
    titles = (
        _("Your name"),
        _("The bot on your right"),
        _("The bot across"),
        _("The bot on your left"),
    )
    return [
        text_field(name, title, settings[name], placeholder=usual, maxlength=NAME.limit)
        for name, title, usual in zip(NAMES, titles, (_("You"), "", "", ""), strict=True)
    ]


def field_value(
    option: Option | Text, current: OptionValue, text: str, checked: bool
) -> tuple[OptionValue, str]:
    """What a changed field makes of a value, and what to tell the player if it is refused."""
    if isinstance(option, Selection):
        assert isinstance(current, tuple)
        chosen = tuple(id for id in option.default if (checked if id == text else id in current))
        return (chosen, "") if chosen else (current, _("At least one hand must stay."))
    if isinstance(option, Text) and option.is_invisible(text):
        return "", _("A name needs at least one character that can be seen.")
    return option.parsed(text if checked else "off"), ""


def options_title(rules: str) -> str:
    return _("Options for {game}").format(game=game_name(rules))


def options_dialog(game: Game, done: Node) -> tuple[str, list[Node]]:
    return options_title(game.rules), [*option_fields(game), h(".links", done)]


def option_fields(game: Game, only: Container[str] | None = None) -> list[Node]:
    options = (o for o in game.tradition.options if only is None or o.name in only)
    return [_option_field(game, option) for option in options]


def _option_field(game: Game, option: Option) -> Node:
    name, value = option_key(game.tradition, option.name), game.options[option.name]
    title, hint = option_name(option.name, game.rules), option_effect(option.name, game.rules)
    if not isinstance(option, Choice):
        assert isinstance(value, tuple)
        hands = {id: contract_name(game.rules, id) for id in option.default}
        return checklist(name, title, hands, value, hint)
    if isinstance(value, bool):
        return switch(name, title, value, hint)
    labels = {each: value_name(each, option.name, game.rules) for each in option.values}
    return choice(name, title, labels, value, hint)
