"""Storage that makes room by dropping the oldest finished matches. Their results stay."""

import re
from collections.abc import Iterator

from king.formats import documents
from king.formats.documents import BadRecord
from king.saves import Cover
from ui.core.platform import Storage, StorageFull

MATCH = "match:"
RESULT = "result:"
"""A result has the id of its match. So names alone tell which matches need not be read at start."""

_SAVED_AT = re.compile(r'"saved_at":\s*(\d{1,15})')


class Archive:
    def __init__(self, storage: Storage) -> None:
        self.plain = storage
        self.names, self.read, self.remove = storage.names, storage.read, storage.remove
        self.dropped = 0

    def write(self, name: str, text: str) -> None:
        spare = self._spare()
        while True:
            try:
                self.plain.write(name, text)
                return
            except StorageFull:
                if not (oldest := next((each for each in spare if each != name), None)):
                    raise
                self.remove(oldest)
                self.dropped += 1

    def matches(self) -> tuple[list[str], list[str]]:
        """The names of the stored matches that have no result yet, and of those that have."""
        names = self.names()
        results = {MATCH + name.removeprefix(RESULT) for name in names if name.startswith(RESULT)}
        matches = [name for name in names if name.startswith(MATCH)]
        return [n for n in matches if n not in results], [n for n in matches if n in results]

    def counted(self, containing: str = "") -> list[str]:
        """Matches with a result, newest first. There can be hundreds, so none is parsed."""
        texts = ((name, self.read(name) or "") for name in self.matches()[1])
        times = {name: _saved_at(text) for name, text in texts if containing in text}
        return sorted(times, key=times.__getitem__, reverse=True)

    def _spare(self) -> Iterator[str]:
        for name in reversed(self.counted()):
            try:
                if Cover.of(documents.parse(self.read(name) or "")).finished:
                    yield name
            except BadRecord:
                continue


def _saved_at(text: str) -> int:
    return int(found[1]) if (found := _SAVED_AT.search(text)) else 0
