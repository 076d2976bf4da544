"""The form for a pad's game and players."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations

from king.cards import SEATS, Seat
from king.formats.typed import NAME
from king.i18n import _
from king.play.game import Game
from king.rules.clauses import OptionValue
from king.rules.options import PARTNERS
from king.scorepad import sheet_options
from king.traditions import full_length, usual_first
from king.words.narration import sentences
from ui.core.markup import Node, h
from ui.pad.actions import LeaveNameField
from ui.screens.settings import field_value, length_field, option_fields, partners_field
from ui.screens.widgets import choice, family_names, fold, text_field
from ui.storage.settings import Settings, option_key

_NAME_FIELDS = [f"pad-name-{seat}" for seat in SEATS]
_TURKISH_CAPITALS = str.maketrans("İI", "iı")


@dataclass
class Setup:
    game: Game
    typed: Sequence[str] = ("",) * len(SEATS)
    first: Seat = 0
    problem: str = ""
    _house_rules: dict[str, OptionValue] = field(default_factory=dict)
    """These are the options of each game that the form has shown, by their keys in the settings."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name or _usual_name(seat) for seat, name in enumerate(self.typed))

    def check(self) -> bool:
        """Return whether the players can be told apart. If not, ``problem`` says so."""
        pairs = combinations(self.names, 2)
        if twice := next((name for name, other in pairs if _are_same_name(name, other)), None):
            self.problem = _("Two players are called {name}. Change one.").format(name=twice)
        return not twice

    def change(self, name: str, text: str, checked: bool, settings: Settings) -> bool:
        """Take a field's new value, and return whether the field belongs to this form."""
        self.problem = ""
        tradition = self.game.tradition
        options = {option_key(tradition, option.name): option for option in tradition.options}
        if name in _NAME_FIELDS:
            typed, self.problem = field_value(NAME, "", text, checked)
            pairs = zip(_NAME_FIELDS, self.typed, strict=True)
            self.typed = [str(typed) if each == name else old for each, old in pairs]
        elif name == "pad-first":
            self.first = int(text)
        elif name in ("pad-rules", "pad-length"):
            self._switch_to(settings.game(text))
        elif option := options.get(name):
            value, self.problem = field_value(option, self.game.options[option.name], text, checked)
            self.game = Game.new(self.game.rules, self.game.options | {option.name: value})
        else:
            return False
        return True

    def _switch_to(self, usual: Game) -> None:
        left = self.game
        self._house_rules |= {
            option_key(left.tradition, n): value for n, value in left.option_values
        }
        options = {
            name: self._house_rules.get(option_key(usual.tradition, name), value)
            for name, value in usual.option_values
        }
        self.game = Game.new(usual.rules, options)


def game_field(game: Game, usual_rules: str) -> Node:
    games = family_names(usual_first(usual_rules))
    return h(".pad-games", choice("pad-rules", _("Game"), games, full_length(game.rules)))


def house_rules(game: Game) -> Node:
    return fold(_("House rules"), option_fields(game, only=sheet_options(game)))


def player_fields(setup: Setup, *, with_length: bool = False) -> list[Node]:
    fields = (
        text_field(
            name,
            _usual_name(seat),
            setup.typed[seat],
            maxlength=NAME.limit,
            autocapitalize="words",
            enterkeyhint="next",
            data_enter=LeaveNameField.name,
            data_subject=seat,
        )
        for seat, name in enumerate(_NAME_FIELDS)
    )
    tradition = setup.game.tradition
    if tradition.first_is_leader:
        question = _("Who leads first?")
    else:
        question = _("Who chooses first?") if tradition.players_pick else _("Who deals first?")
    sides = _("Players 1 and 3 play against 2 and 4.") if setup.game.has_partners else ""
    lengths = length_field(setup.game, "pad-length") if with_length else []
    return [
        h(".pad-ways", partners_field(setup.game, PARTNERS), lengths),
        h("p.hint", sentences(_("Enter the players in their order of play."), sides)),
        h(".pad-names", fields),
        h(".pad-first", choice("pad-first", question, dict(enumerate(setup.names)), setup.first)),
    ]


def field_after(seat: Seat) -> str:
    """Return a selector for the field to which Enter leads from a name."""
    following = _NAME_FIELDS[seat + 1 :]
    return f'[name="{following[0]}"]' if following else '[name="pad-first"]:checked'


def _are_same_name(name: str, other: str) -> bool:
    """Return whether two names differ in letter case at most, by the usual rule or the Turkish."""
    tables: tuple[dict[int, int], ...] = ({}, _TURKISH_CAPITALS)
    return any(name.translate(t).casefold() == other.translate(t).casefold() for t in tables)


def _usual_name(seat: Seat) -> str:
    return _("Player {number}").format(number=seat + 1)
