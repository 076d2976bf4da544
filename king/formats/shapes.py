"""Formats whose fields are those of a dataclass, so that they are declared only once."""

from dataclasses import is_dataclass
from functools import cache
from types import UnionType
from typing import Any, Generic, TypeVar, get_args, get_origin, get_type_hints

from king.faults import quoted
from king.formats.documents import (
    BadRecord,
    Document,
    Format,
    check_fields,
    check_type,
    faults_as_bad_record,
)

T = TypeVar("T")

_LARGEST = 2**48
_hints = cache(get_type_hints)


class DataclassFormat(Generic[T]):
    """A field is text, a boolean, a count, a dataclass, a list or dict of one, or ``X | None``."""

    def __init__(self, name: str, version: int, shape: Any) -> None:
        self._shape = shape
        self._format = Format(name, version, _fields(shape))

    def document(self, value: Any) -> Document:
        return self._format.document(**_plain(value))

    def read(self, document: Document) -> T:
        """Raises BadRecord or NewerRecord."""
        fields = self._format.check(document)
        with faults_as_bad_record():
            value: T = _instance(self._shape, fields)
        return value


def require(**is_possible: object) -> None:
    """For ``__post_init__``: each keyword is a field, with whether its value can be right."""
    for name, holds in is_possible.items():
        if not holds:
            raise BadRecord("the field {name} has an impossible value", name=quoted(name))


def _plain(value: Any) -> Any:
    """Like ``dataclasses.asdict``, which takes several times as long since it copies everything."""
    if isinstance(value, str | int | None):
        return value
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    fields = value if isinstance(value, dict) else vars(value)
    return {name: _plain(each) for name, each in fields.items()}


@cache
def _fields(shape: Any) -> dict[str, tuple[type, ...]]:
    return {name: _json_types(hint) for name, hint in _hints(shape).items()}


@cache
def _json_types(hint: Any) -> tuple[type, ...]:
    choices = get_args(hint) if isinstance(hint, UnionType) else (hint,)
    return tuple(dict if is_dataclass(each) else get_origin(each) or each for each in choices)


def _instance(shape: Any, fields: Document) -> Any:
    return shape(**{name: _read(name, hint, fields[name]) for name, hint in _hints(shape).items()})


def _read(name: str, hint: Any, value: Any) -> Any:
    """``value`` has had its own type checked, but not that of its contents."""
    if type(value) is int and not 0 <= value < _LARGEST:
        require(**{name: False})
    if not isinstance(value, list | dict):
        return value
    if isinstance(hint, UnionType):
        hint = get_args(hint)[0]
    if not (parameters := get_args(hint)):
        return _instance(hint, check_fields(value, _fields(hint)))
    inner = parameters[-1]
    if isinstance(value, list):
        return [_item(f"{name}[{index}]", inner, each) for index, each in enumerate(value)]
    return {key: _item(f"{name}[{key}]", inner, each) for key, each in value.items()}


def _item(name: str, hint: Any, value: object) -> Any:
    if hint is object:
        return value
    check_type(name, value, _json_types(hint))
    return _read(name, hint, value)
