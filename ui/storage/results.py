"""One small stored item for each finished match. The statistics and the career are their sum.

Nothing is ever added up in storage, so two tabs cannot lose a result or count one twice, and
damage costs one match at most.
"""

from collections.abc import Mapping
from typing import NamedTuple

from king.bots import LEVELS
from king.cards import SEATS
from king.formats import documents
from king.formats.documents import BadRecord, Format
from king.saves import Save, Unreadable, impossible
from king.traditions import TRADITIONS
from ui.core.platform import Storage, StorageError
from ui.storage.archive import RESULT

FORMAT = Format(
    "king-result",
    1,
    {
        "at": (int,),
        "rules": (str,),
        "level": (str,),
        "purpose": (str,),
        "step": (int,),
        "place": (int,),
        "contracts": (dict,),
    },
)
_LARGEST = 2**48


class Tally(NamedTuple):
    hands: int = 0
    own: int = 0
    table: int = 0
    """The points of all four seats together."""

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*(ours + theirs for ours, theirs in zip(self, other, strict=True)))


class Result(NamedTuple):
    at: int
    rules: str
    level: str
    """Of the strongest bot; empty if other people played."""
    purpose: str
    step: int
    place: int
    contracts: Mapping[str, Tally]

    @classmethod
    def of(cls, save: Save) -> "Result":
        table, seat = save.match.table, save.seat
        tallies: dict[str, Tally] = {}
        for row in table.rows:
            hand = Tally(1, row.points[seat], sum(row.points))
            tallies[row.contract] = tallies.get(row.contract, Tally()).plus(hand)
        level = "" if save.purpose == "online" else save.cover.level
        rules, place = table.game.rules, table.places[seat]
        return cls(save.saved_at, rules, level, save.purpose, save.step, place, tallies)

    @classmethod
    def from_json(cls, text: str) -> "Result":
        document = FORMAT.check(documents.parse(text))
        for name, allowed in (
            ("rules", TRADITIONS),
            ("level", ("", *LEVELS)),
            ("step", range(_LARGEST)),
            ("place", range(1, len(SEATS) + 1)),
        ):
            if document[name] not in allowed:
                raise impossible(name, document[name])
        known = [contract.id for contract in TRADITIONS[document["rules"]].contracts]
        for id, figures in document["contracts"].items():
            if id not in known or not _is_tally(figures):
                raise impossible("contracts", {id: figures})
        tallies = {id: Tally(*figures) for id, figures in document["contracts"].items()}
        return cls(**{name: document[name] for name in FORMAT.fields})._replace(contracts=tallies)

    def to_json(self) -> str:
        return documents.dump(FORMAT.document(**self._asdict()))


def _is_tally(figures: object) -> bool:
    return (
        isinstance(figures, list)
        and [type(each) for each in figures] == [int] * len(Tally._fields)
        and figures[0] > 0
        and max(map(abs, figures)) < _LARGEST
    )


class Results:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._read: dict[str, tuple[str, Result | Unreadable]] = {}
        self._unsaved: dict[str, Result] = {}

    def count(self, save: Save) -> None:
        """Note the result of a finished match, unless its id has one."""
        name = RESULT + save.id
        if self._storage.read(name) is None:
            result = self._unsaved.pop(name, None) or Result.of(save)
            try:
                self._storage.write(name, result.to_json())
            except StorageError:
                self._unsaved[name] = result

    def all(self) -> list[Result]:
        """Oldest first."""
        before, self._read = self._read, {}
        for name in self._storage.names():
            if name.startswith(RESULT) and (text := self._storage.read(name)) is not None:
                seen = before.get(name)
                self._read[name] = seen if seen and seen[0] == text else (text, _entry(name, text))
        stored = {name: each for name, (_, each) in self._read.items() if isinstance(each, Result)}
        return sorted((self._unsaved | stored).values(), key=lambda result: result.at)

    def unreadable(self) -> list[Unreadable]:
        """Those that were found so when the results were last read."""
        found = (each for _, each in self._read.values() if isinstance(each, Unreadable))
        return [each for each in found if self._storage.read(each.name) == each.text]


def _entry(name: str, text: str) -> Result | Unreadable:
    try:
        return Result.from_json(text)
    except BadRecord as error:
        return Unreadable(name, text, error)
