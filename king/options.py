"""The options that a tradition offers, and the checking of their values."""

from collections.abc import Sequence
from typing import NamedTuple

from king.clauses import OptionValue
from king.quoting import quoted


class Choice(NamedTuple):
    """An option with one of a few values."""

    name: str
    default: bool | int | str
    values: tuple[bool | int | str, ...] = (False, True)

    def checked(self, value: object) -> OptionValue:
        for known in self.values:
            if type(value) is type(known) and value == known:
                return known
        allowed = ", ".join(map(repr, self.values))
        raise ValueError(f"option {self.name} is one of {allowed}, not {quoted(value)}")


class Selection(NamedTuple):
    """An option with one or more of the values in its default, kept in that order."""

    name: str
    default: tuple[str, ...]

    def checked(self, value: object) -> OptionValue:
        if isinstance(value, str) or not isinstance(value, Sequence) or not value:
            raise ValueError(f"option {self.name} lists at least one id, not {quoted(value)}")
        for position, item in enumerate(value):
            if item not in self.default:
                raise ValueError(f"option {self.name} has the unknown id {quoted(item)}")
            if item in value[:position]:
                raise ValueError(f"option {self.name} has {quoted(item)} twice")
        return tuple(item for item in self.default if item in value)


Option = Choice | Selection
