"""The page's URL parameters."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from king.cards import SEATS, Seat
from king.faults import Fault
from king.formats.record import parse_seed
from king.play.game import Game
from king.rules.clauses import OptionValue
from king.rules.options import Choice, Option, text_of
from king.traditions import TRADITIONS
from ui.core.i18n import best_language
from ui.storage.settings import GAME_OPTIONS, SETTINGS

_OPTIONS: dict[str, Option] = {
    "rules": Choice("rules", "italian", tuple(TRADITIONS)),
    "first": Choice("first", 0, tuple(SEATS)),
    **GAME_OPTIONS,
    **{name: SETTINGS[name] for name in ("level", "speed", "theme", "assist")},
}
PARAMETERS = (*_OPTIONS, "seed", "lang")
_FOR_ONE_MATCH = {"rules", "seed", "first"}
FOR_THE_MATCH = {*_FOR_ONE_MATCH, *GAME_OPTIONS, "level"}


class Link(NamedTuple):
    values: Mapping[str, OptionValue]
    faults: tuple[Fault, ...]
    playable: bool
    """Whether everything that the link says about the match is understood."""

    @classmethod
    def parse(cls, query: str) -> "Link":
        """Parameters that are not ours, such as a tracker's, are passed over."""
        values: dict[str, OptionValue] = {}
        faults = {}
        for name, text in _parameters(query):
            if name in PARAMETERS and text:
                try:
                    value = _value(name, text)
                    if values.setdefault(name, value) != value:
                        raise Fault("{name} is given twice", name=name)
                except Fault as fault:
                    faults[name] = fault
        if "rules" in values:
            try:
                _game(values)
            except Fault as fault:
                faults["rules"] = fault
        return cls(values, tuple(faults.values()), not FOR_THE_MATCH & faults.keys())

    @property
    def game(self) -> Game | None:
        """Options that a link leaves out have their defaults, so it is the same for everyone."""
        return _game(self.values) if self.playable and "rules" in self.values else None

    @property
    def seed(self) -> int | None:
        return self._number("seed")

    @property
    def first(self) -> Seat | None:
        return self._number("first")

    @property
    def overrides(self) -> dict[str, OptionValue]:
        return {name: value for name, value in self.values.items() if name not in _FOR_ONE_MATCH}

    @property
    def identity(self) -> str:
        """The same for all links to one match, however they are spelt."""
        return urlencode(
            sorted(
                (name, text_of(value))
                for name, value in self.values.items()
                if name in FOR_THE_MATCH
                and not (name in GAME_OPTIONS and value == GAME_OPTIONS[name].default)
            )
        )

    def _number(self, name: str) -> int | None:
        value = self.values.get(name)
        return value if isinstance(value, int) else None


def without_match(query: str) -> str:
    """The query, less what would start the same match again."""
    return without(query, *_FOR_ONE_MATCH, *(GAME_OPTIONS if Link.parse(query).game else ()))


def without(query: str, *names: str) -> str:
    pairs = parse_qsl(query.removeprefix("?"))
    return urlencode([pair for pair in pairs if pair[0].strip().lower() not in names], safe=",")


def _parameters(query: str) -> list[tuple[str, str]]:
    pairs = parse_qsl(query.removeprefix("?"))
    return [(name.strip().lower(), text.strip().lower()) for name, text in pairs]


def _value(name: str, text: str) -> OptionValue:
    if name == "seed":
        return parse_seed(text)
    return best_language([text]) if name == "lang" else _OPTIONS[name].parsed(text)


def _game(values: Mapping[str, OptionValue]) -> Game:
    return Game.new(values["rules"], {n: v for n, v in values.items() if n in GAME_OPTIONS})
