"""Reading King's versioned JSON documents, which may come from anywhere."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import accumulate
from types import NoneType
from typing import Any, NamedTuple

from king.quoting import quoted

MAX_BYTES = 1_000_000
MAX_DEPTH = 16

Document = dict[str, Any]

_STRINGS = re.compile(r'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_BRACKETS = re.compile(r"[\[\]{}]")
_KINDS = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
    NoneType: "null",
}


class BadRecord(ValueError):
    """A document that cannot be read. The message names the cause."""


class NewerRecord(BadRecord):
    """A document written by a later version of King."""


@contextmanager
def blaming(part: str) -> Iterator[None]:
    """Report a ValueError as a fault in this part of a document."""
    try:
        yield
    except ValueError as error:
        raise BadRecord(f"{part}: {error}") from None


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BadRecord("the file is over 1 MB, far too large for a King match")


def parse(data: str | bytes) -> Document:
    check_size(len(data))
    with blaming("not a text file"):
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
    text = text.removeprefix("\ufeff")
    if not text.strip():
        raise BadRecord("the file is empty")
    _check_depth(text)
    with blaming("not valid JSON"):
        document = json.loads(text, object_pairs_hook=_without_repeats)
    if not isinstance(document, dict):
        raise BadRecord(f"not a King file: it holds {quoted(document)}, not a JSON object")
    return document


def _check_depth(text: str) -> None:
    # Done before parsing: in a browser, the parser's recursion can overflow the stack for good.
    brackets = _BRACKETS.finditer(_STRINGS.sub("", text))
    depths = accumulate(1 if bracket[0] in "[{" else -1 for bracket in brackets)
    if any(depth > MAX_DEPTH for depth in depths):
        raise BadRecord(f"the file is nested more than {MAX_DEPTH} levels deep")


def _without_repeats(pairs: list[tuple[str, Any]]) -> Document:
    document = {}
    for key, value in pairs:
        if key in document:
            raise ValueError(f"the key {quoted(key)} appears twice")
        document[key] = value
    return document


def check_fields(document: object, fields: Mapping[str, tuple[type, ...]]) -> Document:
    """The document, if it is an object with exactly these fields, of these types."""
    if not isinstance(document, dict):
        raise BadRecord(f"expected an object, not {quoted(document)}")
    for name, types in fields.items():
        if name not in document:
            raise BadRecord(f"the field {name!r} is missing")
        if type(document[name]) not in types:
            kinds = " or ".join(_KINDS[kind] for kind in types)
            raise BadRecord(f"the field {name!r} must be {kinds}, not {quoted(document[name])}")
    for name in document:
        if name not in fields:
            raise BadRecord(f"the field {quoted(name)} is unknown")
    return document


class Format(NamedTuple):
    name: str
    version: int
    fields: Mapping[str, tuple[type, ...]]

    def document(self, **fields: object) -> Document:
        return {"format": self.name, "version": self.version, **fields}

    def check(self, document: Document) -> Document:
        name, version = document.get("format"), document.get("version")
        if name != self.name:
            found = "no 'format' field" if name is None else f"the format {quoted(name)}"
            raise BadRecord(f"not a {self.name} file: it has {found}")
        if type(version) is not int or version < 1:
            raise BadRecord(f"the version must be a whole number from 1, not {quoted(version)}")
        if version > self.version:
            raise NewerRecord(
                f"written by a newer King: format version {quoted(version)}, "
                f"and this one reads up to {self.version}"
            )
        return check_fields(document, {"format": (str,), "version": (int,), **self.fields})


def dump(document: Document) -> str:
    return json.dumps(document, separators=(",", ":"))
