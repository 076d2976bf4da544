"""What a player types: names and the like."""

from typing import NamedTuple

from king.faults import Fault, quoted
from king.rules.clauses import OptionValue


class Text(NamedTuple):
    """An option that is typed: one line, kept without stray spaces."""

    name: str
    limit: int
    default: str = ""

    def checked(self, value: object) -> OptionValue:
        if not isinstance(value, str) or value != self.parsed(value):
            raise Fault(
                "{name} is a line of at most {limit} characters, not {found}",
                name=self.name,
                limit=self.limit,
                found=quoted(value),
            )
        return value

    def parsed(self, text: str) -> str:
        visible = "".join(
            each for each in text[: 10 * self.limit] if each.isprintable() or each.isspace()
        )
        return " ".join(visible.split())[: self.limit].strip()


NAME = Text("name", 20)
