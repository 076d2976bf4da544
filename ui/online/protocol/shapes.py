"""Dataclasses as JSON, read back only if every field has exactly its declared type."""

import json
from dataclasses import is_dataclass
from functools import cache
from types import UnionType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

from king.formats.documents import Document

T = TypeVar("T")

_hints = cache(get_type_hints)
_LARGEST = 2**48


def dump(name: str, version: int, value: object) -> str:
    document = {"format": name, "version": version, **vars(value)}
    return json.dumps(document, separators=(",", ":"), default=vars)


def load(shape: type[T], document: Document) -> T:
    """Raises ValueError."""
    fields = {name: value for name, value in document.items() if name not in ("format", "version")}
    return cast("T", _built(shape, fields))


def require(condition: object) -> None:
    if not condition:
        raise ValueError("impossible data")


def _built(shape: Any, value: Any) -> Any:
    origin, inner = get_origin(shape), get_args(shape)
    if shape is object:
        return value
    if origin is UnionType:
        return None if value is None else _built(inner[0], value)
    if isinstance(shape, type) and is_dataclass(shape):
        hints = _hints(shape)
        require(type(value) is dict and value.keys() == hints.keys())
        return shape(**{name: _built(hints[name], each) for name, each in value.items()})
    require(type(value) is (origin or shape))
    if origin is list:
        return [_built(inner[0], each) for each in value]
    if origin is dict:
        return {name: _built(inner[1], each) for name, each in value.items()}
    require(shape is not int or 0 <= value < _LARGEST)
    return value
