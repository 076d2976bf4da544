"""The form for a pad's game and players."""

from collections.abc import Sequence
from dataclasses import dataclass

from king.cards import SEATS, Seat
from king.formats.typed import NAME
from king.play.game import Game
from king.rules.options import Selection
from king.scorepad import sheet_options
from king.traditions import TRADITIONS
from ui.core.i18n import _
from ui.core.markup import Node, h
from ui.screens.settings import option_fields
from ui.screens.widgets import choice, fold, text_field
from ui.storage.settings import GAME_OPTIONS, Settings
from ui.words.contracts import game_name

_NAME_FIELDS = [f"pad-name-{seat}" for seat in SEATS]


@dataclass
class Setup:
    game: Game
    typed: Sequence[str] = ("",) * len(SEATS)
    first: Seat = 0
    problem: str = ""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name or _usual_name(seat) for seat, name in enumerate(self.typed))

    def check(self) -> bool:
        """Whether the players can be told apart. If not, ``problem`` says so."""
        names = self.names
        if twice := next((name for name in names if names.count(name) > 1), None):
            self.problem = _("Two players are called {name}. Change one.").format(name=twice)
        return not twice

    def change(self, name: str, text: str, checked: bool, settings: Settings) -> bool:
        """Whether the field is one of this form's."""
        self.problem = ""
        if name in _NAME_FIELDS:
            pairs = zip(_NAME_FIELDS, self.typed, strict=True)
            self.typed = [NAME.parsed(text) if field == name else old for field, old in pairs]
        elif name == "pad-first":
            self.first = int(text)
        elif name == "pad-rules":
            self.game = settings.game(text)
        elif name in self.game.options:
            self._change_option(name, text, checked)
        else:
            return False
        return True

    def _change_option(self, name: str, text: str, checked: bool) -> None:
        option, options = GAME_OPTIONS[name], self.game.options
        if not isinstance(option, Selection):
            options[name] = option.parsed(text if checked else "off")
        elif isinstance(listed := options[name], tuple):
            others = tuple(id for id in listed if id != text)
            options[name] = (*others, text) if checked else others or listed
            self.problem = "" if checked or others else _("At least one hand must stay.")
        self.game = Game.new(self.game.rules, options)


def game_fields(game: Game) -> list[Node]:
    games = {rules: game_name(rules) for rules in TRADITIONS}
    names = sheet_options(game)
    options = [field for field in option_fields(game) if field.key.partition("=")[2] in names]
    return [choice("pad-rules", _("Game"), games, game.rules), fold(_("House rules"), options)]


def player_fields(setup: Setup) -> list[Node]:
    fields = (
        text_field(
            name,
            _usual_name(seat),
            setup.typed[seat],
            maxlength=NAME.limit,
            autocapitalize="words",
            enterkeyhint="next",
            data_enter=f"pad-after-{seat}",
        )
        for seat, name in enumerate(_NAME_FIELDS)
    )
    question = _("Who chooses first?") if setup.game.tradition.quota else _("Who deals first?")
    return [
        h("p.hint", _("Enter the players in their order of play.")),
        h(".pad-names", fields),
        h(".pad-first", choice("pad-first", question, dict(enumerate(setup.names)), setup.first)),
    ]


def field_after(seat: Seat) -> str:
    """A selector for where Enter leads from a name."""
    following = _NAME_FIELDS[seat + 1 :]
    return f'[name="{following[0]}"]' if following else '[name="pad-first"]:checked'


def _usual_name(seat: Seat) -> str:
    return _("Player {number}").format(number=seat + 1)
