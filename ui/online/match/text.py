"""This module writes a small dataclass as a short text, and hashes texts.

A log is sent and stored whole, and would be several times as long in JSON.
"""

from hashlib import sha256
from typing import Any, TypeVar, get_args
from urllib.parse import quote, unquote

from king.formats.documents import Hint, fields_of

T = TypeVar("T")


def digest(*parts: object) -> str:
    return sha256(" ".join(map(str, ("king", *parts))).encode()).hexdigest()


def to_text(value: Any) -> str:
    return ",".join(map(_written, vars(value).values()))


def from_text(shape: type[T], text: str) -> T:
    """Return the dataclass that the text describes, or raise ValueError."""
    hints = fields_of(shape).values()
    fields = text.split(",") if hints else []
    return shape(*(_read(hint, field) for hint, field in zip(hints, fields, strict=True)))


def _written(value: object) -> str:
    if isinstance(value, tuple):
        return "+".join(map(_written, value))
    return f"{value:x}" if isinstance(value, int) else quote(str(value), safe=":")


def _read(hint: Hint, field: str) -> object:
    if hint is str:
        return unquote(field)
    if hint not in (int, bool):
        return tuple(_read(get_args(hint)[0], each) for each in field.split("+") if field)
    if not field.isalnum():
        raise ValueError("a number is written in hexadecimal digits alone")
    return hint(int(field, 16))
