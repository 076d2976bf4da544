"""A part of the page that is loaded on request, with screens and controls of its own."""

from typing import NamedTuple

from ui.core.markup import Node

Content = tuple[str, list[Node]]
"""A sheet's title and body."""


class Sheet(NamedTuple):
    name: str
    subject: str = ""


class Notice(NamedTuple):
    id: str
    text: str
    action: str = ""
    subject: str = ""
    label: str = ""
    """Of the action's button, unless that is a download."""


class Activity:
    """The page asks it first, and does as usual wherever it answers None or False."""

    def screen(self) -> Node | None:
        return None

    def sheet(self, sheet: Sheet) -> Content | None:
        return None

    def chips(self) -> list[Node]:
        """For the heading of the table."""
        return []

    def notices(self) -> list[Notice]:
        return []

    def act(self, action: str, subject: str) -> bool:
        """A control was used."""
        return False

    def change(self, name: str, text: str, checked: bool) -> bool:
        """A field was changed."""
        return False

    def settle(self) -> None:
        """Called after every input and timer, before the screen is drawn."""

    def storage_changed(self) -> None:
        """Another tab, or a restored backup, has written or removed something."""

    def close(self) -> None:
        """The player has gone elsewhere."""
