"""The saves in storage. Nothing here overwrites text that this page has not read and understood."""

from typing import NamedTuple

from king import documents
from king.documents import BadRecord
from king.match import replay
from king.record import SAVE
from ui.host import Clock, Storage, StorageError
from ui.saves import Cover, Save, new_id

PREFIX = "match:"


class Unreadable(NamedTuple):
    """Something stored that is damaged, or from a newer version."""

    name: str
    text: str
    error: BadRecord


class ChangedElsewhere(Exception):
    """Another tab has saved this match since we did."""

    def __init__(self, save: Save) -> None:
        self.save = save


class Shelf:
    def __init__(self, storage: Storage, clock: Clock) -> None:
        self._storage = storage
        self._clock = clock
        self._known: dict[str, str] = {}
        """The text that each open match last had in storage."""
        self._entries: dict[str, tuple[str, Cover | Unreadable]] = {}
        self.unsaved: dict[str, Save] = {}
        """Matches that storage has refused. They stay playable until the tab closes."""

    def covers(self) -> list[Cover]:
        """Newest first."""
        covers = {c.id: c for c in self._scan() if isinstance(c, Cover)}
        for save in self.unsaved.values():
            covers[save.id] = save.cover
        return sorted(covers.values(), key=lambda cover: cover.saved_at, reverse=True)

    def unreadable(self) -> list[Unreadable]:
        return [entry for entry in self._scan() if isinstance(entry, Unreadable)]

    def open(self, id: str) -> Save | None:
        """None if the save is gone, or turns out to be unreadable."""
        if id in self.unsaved and not self.changed_elsewhere(id):
            return self.unsaved[id]
        name = PREFIX + id
        if (text := self._storage.read(name)) is None:
            return None
        try:
            save = Save.from_document(documents.parse(text))._replace(id=id)
        except BadRecord as error:
            self._entries[name] = text, Unreadable(name, text, error)
            return None
        self._known[id] = text
        self.unsaved.pop(id, None)
        return save

    def changed_elsewhere(self, id: str) -> bool:
        return self._storage.read(PREFIX + id) not in (None, self._known.get(id))

    def put(self, save: Save) -> Save:
        """Store the next revision. Raises ChangedElsewhere rather than overwrite another tab's."""
        if self.changed_elsewhere(save.id):
            if theirs := self.open(save.id):
                raise ChangedElsewhere(theirs)
            self.unsaved.pop(save.id, None)
            save = save._replace(id=new_id())
        save = save._replace(revision=save.revision + 1, saved_at=round(self._clock.now() * 1000))
        text = save.to_json()
        try:
            self._storage.write(PREFIX + save.id, text)
        except StorageError:
            self.unsaved[save.id] = save
        else:
            self._known[save.id] = text
            self.unsaved.pop(save.id, None)
        return save

    def add_file(self, data: bytes, level: str) -> Save:
        """Import a save or a bare record. A different match under the same id is kept too."""
        document = documents.parse(data)
        if document.get("format") != SAVE.name:
            return self.put(Save.new(replay(document), level))
        save = Save.from_document(document)._replace(link=None)
        here = self.open(save.id)
        if here and here.match == save.match:
            return here
        return self.put(save._replace(id=new_id()) if here else save)

    def remove(self, name: str) -> None:
        self._storage.remove(name)
        self.unsaved.pop(name.removeprefix(PREFIX), None)

    def _scan(self) -> list[Cover | Unreadable]:
        entries = {}
        for name in self._storage.names():
            if name.startswith(PREFIX) and (text := self._storage.read(name)) is not None:
                seen = self._entries.get(name)
                entries[name] = seen if seen and seen[0] == text else (text, _entry(name, text))
        self._entries = entries
        return [entry for _, entry in entries.values()]


def _entry(name: str, text: str) -> Cover | Unreadable:
    try:
        return Cover.of(documents.parse(text))._replace(id=name.removeprefix(PREFIX))
    except BadRecord as error:
        return Unreadable(name, text, error)
