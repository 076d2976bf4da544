"""The saves in storage. Nothing here overwrites text that this page has not read and understood."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from king.formats import documents
from king.formats.documents import BadRecord
from king.saves import Cover, Save, Unreadable, new_id
from ui.core.platform import Clock, StorageError
from ui.storage.archive import MATCH, Archive

if TYPE_CHECKING:
    from ui.storage.results import Result, Results


class ChangedElsewhere(Exception):
    """Another tab has saved this match since we did."""

    def __init__(self, save: Save) -> None:
        self.save = save


class Shelf:
    def __init__(self, storage: Archive, clock: Clock) -> None:
        self._storage = storage
        self._clock = clock
        self._known: dict[str, str] = {}
        """The text that each open match last had in storage."""
        self._entries: dict[str, tuple[str, Cover | Unreadable]] = {}
        self._latest: tuple[str, Save] | None = None
        """Continue opens the match that the start screen has just replayed."""
        self._results: Results | None = None
        self.unsaved: dict[str, Save] = {}
        """Matches that storage has refused. They stay playable until the tab closes."""

    @property
    def results(self) -> "Results":
        from ui.storage.results import Results

        self._results = self._results or Results(self._storage)
        return self._results

    def covers(self, counted: Sequence[str] = ()) -> list[Cover]:
        """Newest first: the matches that have no result yet, and these that have."""
        entries = map(self._entry, (*self._storage.matches()[0], *counted))
        covers = {entry.id: entry for entry in entries if isinstance(entry, Cover)}
        for save in self.unsaved.values():
            covers[save.id] = save.cover
        return sorted(covers.values(), key=lambda cover: cover.saved_at, reverse=True)

    def unreadable(self) -> list[Unreadable]:
        """Those that have been found so."""
        names = [name for name, (_, e) in self._entries.items() if isinstance(e, Unreadable)]
        matches = [entry for entry in map(self._entry, names) if isinstance(entry, Unreadable)]
        return matches + (self._results.unreadable() if self._results else [])

    def linked(self, identity: str) -> Save | None:
        """The latest match that a link has started; an unfinished one before any other."""
        return self.first_of(c for c in self.covers() if c.link == identity) or self.first_of(
            cover
            for cover in map(self._entry, self._storage.counted(identity))
            if isinstance(cover, Cover) and cover.link == identity
        )

    def first_of(self, covers: Iterable[Cover]) -> Save | None:
        return next(filter(None, (self.open(cover.id) for cover in covers)), None)

    def all_results(self) -> "list[Result]":
        """Oldest first, with those of any finished matches that had not been counted."""
        for cover in self.covers():
            if cover.is_counted and (save := self.open(cover.id)):
                self.results.count(save)
        return self.results.all()

    def open(self, id: str) -> Save | None:
        """None if the save is gone, or turns out to be unreadable."""
        if id in self.unsaved and not self.changed_elsewhere(id):
            return self.unsaved[id]
        name = MATCH + id
        if (text := self._storage.read(name)) is None:
            return None
        try:
            if self._latest is None or (self._latest[0], self._latest[1].id) != (text, id):
                self._latest = text, Save.from_document(documents.parse(text))._replace(id=id)
        except BadRecord as error:
            self._entries[name] = text, Unreadable(name, text, error)
            return None
        self._known[id] = text
        self.unsaved.pop(id, None)
        return self._latest[1]

    def changed_elsewhere(self, id: str) -> bool:
        return self._storage.read(MATCH + id) not in (None, self._known.get(id))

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
            self._storage.write(MATCH + save.id, text)
        except StorageError:
            self.unsaved[save.id] = save
        else:
            self._known[save.id] = text
            self.unsaved.pop(save.id, None)
        if save.finished and save.cover.is_counted:
            self.results.count(save)
        return save

    def add_file(self, data: bytes, level: str) -> Save:
        """Import a save or a bare record. A different match under the same id is kept too.

        Only a save that is brought here to be played on counts as the player's own.
        """
        save = Save.of_file(documents.parse(data), level)._replace(link=None)
        here = self.open(save.id)
        if here and here.match == save.match:
            return here
        if not save.is_exercise and (here or save.match.turn is None):
            save = save._replace(purpose="imported")
        return self.put(save._replace(id=new_id()) if here else save)

    def remove(self, name: str) -> None:
        self._storage.remove(name)
        self.unsaved.pop(name.removeprefix(MATCH), None)

    def _entry(self, name: str) -> Cover | Unreadable | None:
        if (text := self._storage.read(name)) is None:
            return None
        if self._entries.get(name, (None,))[0] != text:
            self._entries[name] = text, _read_cover(name, text)
        return self._entries[name][1]


def _read_cover(name: str, text: str) -> Cover | Unreadable:
    try:
        return Cover.of(documents.parse(text))._replace(id=name.removeprefix(MATCH))
    except BadRecord as error:
        return Unreadable(name, text, error)
