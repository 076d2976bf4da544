"""The player's settings: stored, and overridden for one visit by a link."""

from collections.abc import Mapping
from typing import Any

from king.bots import LEVELS
from king.faults import not_among
from king.formats import documents
from king.formats.documents import BadRecord, Format, faults_as_bad_record
from king.formats.typed import NAME as PLAYER_NAME
from king.formats.typed import Text
from king.play.game import Game
from king.rules.clauses import OptionValue
from king.rules.options import Choice, Option
from king.saves import Unreadable
from king.traditions import TRADITIONS
from ui.core.i18n import LANGUAGES
from ui.core.platform import Storage, StorageError

NAME = "settings"
FORMAT = Format("king-settings", 1, {"values": (dict,), "introduced": (list,)})

SETTINGS = {
    choice.name: choice
    for choice in (
        Choice("level", "casual", LEVELS),
        Choice("lang", "auto", ("auto", *LANGUAGES)),
        Choice("speed", "auto", ("auto", "slow", "normal", "fast", "instant")),
        Choice("theme", "auto", ("auto", "light", "dark")),
        Choice("text_size", "auto", ("auto", "large", "huge")),
        Choice("rank_order", "rising", ("rising", "falling")),
        Choice("assist", "auto", ("auto", "on", "off")),
        Choice("speech", "full", ("full", "brief")),
        Choice("four_colours", False),
        Choice("play_forced", False),
        Choice("sound", False),
        Choice("shortcuts", True),
    )
}
GAME_OPTIONS = {option.name: option for game in TRADITIONS.values() for option in game.options}
NAMES = ("name", "bot_1", "bot_2", "bot_3")
"""The player's and the bots', by seat. Empty for the usual one."""
TYPED = {name: PLAYER_NAME._replace(name=name) for name in NAMES}
TYPED["relays"] = Text("relays", 500)
EVERY_OPTION: dict[str, Option | Text] = {**SETTINGS, **GAME_OPTIONS, **TYPED}


class Settings:
    """Only changed values are stored, so a setting added later starts at its default."""

    def __init__(self, storage: Storage, overrides: Mapping[str, OptionValue]) -> None:
        self._storage = storage
        self._values: dict[str, OptionValue] = {}
        self.overrides = dict(overrides)
        self.introduced: set[str] = set()
        """The contracts whose introduction has been shown."""
        self.unreadable: Unreadable | None = None
        self.saving = True
        self.reload()

    def __getitem__(self, name: str) -> OptionValue:
        return self.overrides.get(name, self._values.get(name, EVERY_OPTION[name].default))

    def game(self, rules: str) -> Game:
        return Game.new(rules, {o.name: self[o.name] for o in TRADITIONS[rules].options})

    def change(self, name: str, value: object) -> None:
        self.reload()
        self._values[name] = EVERY_OPTION[name].checked(value)
        self.overrides.pop(name, None)
        self._store()

    def mark_introduced(self, contract: str) -> None:
        self.reload()
        self.introduced.add(contract)
        self._store()

    def reload(self) -> bool:
        """Take in what another tab may have stored. True if that changed a value."""
        before, self.unreadable = self._values, None
        if self.saving and (text := self._storage.read(NAME)) is not None:
            try:
                document = FORMAT.check(documents.parse(text))
                self._values = _checked(document["values"])
                self.introduced = set(map(str, document["introduced"]))
            except BadRecord as error:
                self.unreadable = Unreadable(NAME, text, error)
        return self._values != before

    def retry(self) -> None:
        if not self.saving:
            self._store()

    def _store(self) -> None:
        if self.unreadable:
            return
        document = FORMAT.document(values=self._values, introduced=sorted(self.introduced))
        try:
            self._storage.write(NAME, documents.dump(document))
        except StorageError:
            self.saving = False
        else:
            self.saving = True


def _checked(values: Mapping[str, Any]) -> dict[str, OptionValue]:
    with faults_as_bad_record():
        for name in values:
            if name not in EVERY_OPTION:
                raise not_among("values", EVERY_OPTION, name)
        return {name: EVERY_OPTION[name].checked(value) for name, value in values.items()}
