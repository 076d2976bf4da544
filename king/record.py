"""The documents that hold a match: the bare record, and the save that wraps one."""

import re
from types import NoneType

from king.documents import BadRecord, Document, Format
from king.quoting import quoted

RECORD = Format(
    "king-match",
    1,
    {
        "rules": (str,),
        "options": (dict,),
        "seed": (str,),
        "first": (int,),
        "deals": (list,),
        "moves": (list,),
    },
)
SAVE = Format(
    "king-save",
    1,
    {
        "id": (str,),
        "revision": (int,),
        "saved_at": (int,),
        "seats": (list,),
        "link": (str, NoneType),
        "hands_seen": (int,),
        "undo_used": (bool,),
        "hints_used": (bool,),
        "record": (dict,),
    },
)
SEED_DIGITS = 80


def record_in(document: Document) -> Document:
    """The record of a match, given bare or inside a save."""
    if document.get("format") == SAVE.name:
        document = SAVE.check(document)["record"]
    return RECORD.check(document)


def parse_seed(text: str) -> int:
    if not re.fullmatch(rf"-?[0-9]{{1,{SEED_DIGITS}}}", text.strip()):
        raise BadRecord(
            f"the seed is a whole number of at most {SEED_DIGITS} digits, not {quoted(text)}"
        )
    return int(text)
