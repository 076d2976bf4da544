"""Reading King's versioned JSON documents, which may come from anywhere."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import accumulate
from types import NoneType
from typing import Any, NamedTuple

from king.faults import Fault, quoted

MAX_BYTES = 1_000_000
MAX_DEPTH = 16
MAX_DIGITS = 80

Document = dict[str, Any]

_DEPTH_STEP = dict.fromkeys(b"[{", 1) | dict.fromkeys(b"]}", -1)
_ALL_BUT_QUOTES_AND_BRACKETS = bytes(range(128)).translate(None, b'"[]{}')
_CHUNK = 2**16
_JSON_TYPES = {
    str: "string",
    int: "integer",
    bool: "boolean",
    list: "array",
    dict: "object",
    NoneType: "null",
}


class BadRecord(Fault):
    """A document that cannot be read. The message names the cause."""


class NewerRecord(BadRecord):
    """A document written by a later version of King."""


@contextmanager
def faults_as_bad_record() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise BadRecord("{cause}", cause=error) from None


def parse(data: str | bytes, limit: int = MAX_BYTES) -> Document:
    return _checked_object(parse_value(data, limit))


def parse_value(data: object, limit: int = MAX_BYTES) -> object:
    """Any JSON value, from text or bytes."""
    if not isinstance(data, str | bytes | bytearray):
        raise BadRecord(
            "JSON was expected as text or bytes, not as {type}", type=type(data).__name__
        )
    if len(data) > limit:
        raise BadRecord("the file is over the limit of {limit} MB", limit=limit // 1_000_000)
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
        return _load(text.removeprefix("\ufeff"))
    except UnicodeDecodeError:
        raise BadRecord("the file is not UTF-8 or UTF-16 text") from None
    except json.JSONDecodeError as error:
        raise BadRecord(
            "the JSON is broken or cut short at line {line}, column {column}",
            line=error.lineno,
            column=error.colno,
        ) from None


def _load(text: str) -> object:
    if not text.strip():
        raise BadRecord("the file is empty")
    _check_depth(text)
    return json.loads(text, object_pairs_hook=_without_repeats, parse_int=_whole_number)


def _whole_number(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise BadRecord("the number {found} is too long", found=quoted(digits))
    return int(digits)


def _checked_object(value: object) -> Document:
    if not isinstance(value, dict):
        raise BadRecord("a JSON object was expected, not {found}", found=quoted(value))
    return value


def _check_depth(text: str) -> None:
    """Done before parsing: in a browser, the parser's recursion can overflow the stack for good."""
    # With escaped backslashes and quotes gone, each quote that is left opens or closes a string.
    unescaped = text.encode("ascii", "ignore").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(None, _ALL_BUT_QUOTES_AND_BRACKETS)
    depth = quotes = 0
    # Splitting the whole of a large file could take many times its size in memory.
    for start in range(0, len(marks), _CHUNK):
        pieces = marks[start : start + _CHUNK].split(b'"')
        outside_strings = b"".join(pieces[quotes % 2 :: 2])
        depths = list(accumulate(map(_DEPTH_STEP.__getitem__, outside_strings), initial=depth))
        if max(depths) > MAX_DEPTH:
            raise BadRecord("the file is nested more than {limit} levels deep", limit=MAX_DEPTH)
        depth, quotes = depths[-1], quotes + len(pieces) - 1


def _without_repeats(pairs: list[tuple[str, Any]]) -> Document:
    document = {}
    for key, value in pairs:
        if key in document:
            raise BadRecord("the field {name} appears twice", name=quoted(key))
        document[key] = value
    return document


def check_type(name: str, value: object, types: tuple[type, ...]) -> None:
    if type(value) not in types:
        raise BadRecord(
            "the field {name} must be of the type {type}, not {found}",
            name=quoted(name),
            type="/".join(_JSON_TYPES[kind] for kind in types),
            found=quoted(value),
        )


def check_fields(value: object, fields: Mapping[str, tuple[type, ...]]) -> Document:
    """The value, if it is an object with exactly these fields, of these types."""
    document = _checked_object(value)
    for name, types in fields.items():
        if name not in document:
            raise BadRecord("the field {name} is missing", name=quoted(name))
        check_type(name, document[name], types)
    for name in document:
        if name not in fields:
            raise BadRecord("the field {name} is unknown", name=quoted(name))
    return document


class Format(NamedTuple):
    name: str
    version: int
    fields: Mapping[str, tuple[type, ...]]
    added: Mapping[int, Document] = {}
    """The fields that each later version brought, with their values for an older document."""

    def document(self, **fields: object) -> Document:
        return {"format": self.name, "version": self.version, **fields}

    def check(self, document: Document) -> Document:
        """The document, brought up to this version."""
        name, version = document.get("format"), document.get("version")
        if name is None:
            raise BadRecord("this is not a King file: it has no 'format' field")
        if name != self.name:
            raise BadRecord(
                "the format is {found}, not {name}", found=quoted(name), name=quoted(self.name)
            )
        if type(version) is not int or version < 1:
            raise BadRecord(
                "the version is a whole number from 1, not {found}", found=quoted(version)
            )
        if version > self.version:
            raise NewerRecord(
                "a newer King wrote it: its format has version {found}, and this one reads {known}",
                found=version,
                known=self.version,
            )
        absent = {
            n: v for since, new in self.added.items() if since > version for n, v in new.items()
        }
        fields = {name: types for name, types in self.fields.items() if name not in absent}
        check_fields(document, {"format": (str,), "version": (int,), **fields})
        return {**document, **absent, "version": self.version}


def dump(document: Document) -> str:
    return json.dumps(document, separators=(",", ":"))
