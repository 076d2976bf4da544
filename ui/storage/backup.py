"""One file with everything stored. Restoring adds to what is here, and loses none of it."""

from collections.abc import Mapping
from typing import NamedTuple

from king.formats import documents
from king.formats.documents import BadRecord, Format, check_fields
from king.match import Match
from king.saves import new_id
from ui.core.platform import Storage, StorageError
from ui.storage.results import Result

FORMAT = Format("king-backup", 1, {"items": (dict,)})
MAX_BYTES = 64_000_000
"""Above all that a browser's storage can hold, however it is encoded."""
_KEPT_SIDE_BY_SIDE = ("match", "pad", "result")


class Outcome(NamedTuple):
    restored: int
    failed: int
    """Items that storage had no room for."""
    conflicts: Mapping[str, str]
    """Items, such as the settings, that differ from those here and wait for a yes."""


def backup_of(storage: Storage, unsaved: Mapping[str, str]) -> str:
    """Each item goes in as the text that it is, so damaged and newer ones survive too.

    A seat at an online table is left out, since it holds a secret key.
    """
    names = (name for name in storage.names() if _kind(name) != "room")
    items = {name: text for name in names if (text := storage.read(name)) is not None}
    return documents.dump(FORMAT.document(items={**items, **unsaved}))


def restore(storage: Storage, data: bytes) -> Outcome:
    items = FORMAT.check(documents.parse(data, MAX_BYTES))["items"]
    check_fields(items, dict.fromkeys(items, (str,)))
    present = {storage.read(name) for name in storage.names()}
    writes, conflicts = {}, {}
    # Results go first: if room runs out, it is records that are left behind.
    for name, text in sorted(items.items(), key=lambda item: _kind(item[0]) != "result"):
        here, kind = storage.read(name), _kind(name)
        if here is None:
            writes[name] = text
        elif kind not in _KEPT_SIDE_BY_SIDE:
            if here != text:
                conflicts[name] = text
        elif text in present or _continues(here, text) or (kind == "result" and _counts(here)):
            continue
        elif _continues(text, here):
            writes[name] = text
        else:
            writes[f"{name.rpartition(':')[0]}:{new_id()}"] = text
    failed = write_all(storage, writes)
    return Outcome(len(writes) - failed, failed, conflicts)


def write_all(storage: Storage, items: Mapping[str, str]) -> int:
    """Returns how many could not be written."""
    failed = 0
    for name, text in items.items():
        try:
            storage.write(name, text)
        except StorageError:
            failed += 1
    return failed


def _kind(name: str) -> str:
    """The ``match`` of ``match:ID``, also in the folder of an embedded game."""
    return ["", *name.split(":")][-2]


def _counts(result: str) -> bool:
    try:
        return bool(Result.from_json(result))
    except BadRecord:
        return False


def _continues(later: str, earlier: str) -> bool:
    """Whether one save holds the whole of another's match."""
    try:
        new, old = (Match.from_json(text) for text in (later, earlier))
    except BadRecord:
        return False
    return (
        (new.table.game, new.table.first, new.seed) == (old.table.game, old.table.first, old.seed)
        and new.deals[: len(old.deals)] == old.deals
        and new.moves[: len(old.moves)] == old.moves
    )
