"""The pads in storage. Nothing here overwrites text that this page has not read and understood."""

from king.formats.documents import BadRecord
from king.saves import Unreadable, new_id
from ui.core.platform import Host, StorageError
from ui.pad.saved import PREFIX, SavedPad, read


class Drawer:
    def __init__(self, host: Host, unsaved: dict[str, tuple[str, str | None]]) -> None:
        """``unsaved`` is the page's, so what storage refuses lasts until the tab closes."""
        self._storage = host.storage
        self._clock = host.clock
        self._unsaved = unsaved

    def contents(self) -> tuple[list[SavedPad], list[Unreadable]]:
        """The pads, newest first, and those that cannot be read."""
        names = dict.fromkeys((*self._storage.names(), *self._unsaved))
        found = [self._find(name) for name in names if name.startswith(PREFIX)]
        pads = [each for each in found if isinstance(each, SavedPad)]
        pads.sort(key=lambda saved: saved.saved_at, reverse=True)
        return pads, [each for each in found if isinstance(each, Unreadable)]

    def open(self, id: str) -> SavedPad | None:
        found = self._find(PREFIX + id)
        return found if isinstance(found, SavedPad) else None

    def unsaved(self) -> list[SavedPad]:
        found = (self._find(name) for name in self._unsaved if name.startswith(PREFIX))
        return [each for each in found if isinstance(each, SavedPad)]

    def newer(self, saved: SavedPad) -> SavedPad | None:
        """What another tab has made of the pad, unless this page has steps that are not stored."""
        is_behind = saved.name not in self._unsaved and self._changed_elsewhere(saved)
        return self.open(saved.id) if is_behind else None

    def put(self, saved: SavedPad) -> SavedPad:
        """If storage holds something else under its name by now, the pad goes beside that."""
        self._unsaved.pop(saved.name, None)
        if self._changed_elsewhere(saved):
            saved = saved._replace(id=new_id(), stored=None)
        saved = saved._replace(saved_at=round(self._clock.now() * 1000))
        text = saved.to_json()
        try:
            self._storage.write(saved.name, text)
        except StorageError:
            self._unsaved[saved.name] = text, saved.stored
            return saved
        return saved._replace(stored=text)

    def remove(self, name: str) -> None:
        self._storage.remove(name)
        self._unsaved.pop(name, None)

    def _changed_elsewhere(self, saved: SavedPad) -> bool:
        return self._storage.read(saved.name) not in (None, saved.stored)

    def _find(self, name: str) -> SavedPad | Unreadable | None:
        stored = self._storage.read(name)
        text, stored = self._unsaved.get(name, (stored, stored))
        if text is None:
            return None
        try:
            return read(name.removeprefix(PREFIX), text)._replace(stored=stored)
        except BadRecord as error:
            return Unreadable(name, text, error)
