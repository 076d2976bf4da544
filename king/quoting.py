"""Outside values as they appear in error messages."""

from reprlib import Repr

_short = Repr()
_short.maxstring = _short.maxother = 80


def quoted(value: object) -> str:
    """Short enough to read, and with control characters escaped."""
    return _short.repr(value)
