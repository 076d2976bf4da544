"""A part of the page that is loaded on request, with screens and controls of its own."""

from collections.abc import Callable, Mapping
from enum import StrEnum

from ui.app.dialogs import Dialog
from ui.core.markup import Node
from ui.screens.dialogs import Content
from ui.screens.extras import Extras
from ui.screens.page import Notice

Handlers = Mapping[StrEnum, Callable[[str], None]]
"""For each action, what to do with the control's subject."""


class Feature:
    """The page asks it first, and does as usual wherever it has no answer."""

    def handlers(self) -> Handlers:
        """The actions that it takes now."""
        return {}

    def change(self, name: str, text: str, checked: bool) -> bool:
        """A field was changed. Whether it is one of the feature's."""
        return False

    def screen(self) -> Node | None:
        return None

    def dialog(self, dialog: Dialog) -> Content | None:
        return None

    def extras(self) -> Extras:
        """Asked only while there is a table."""
        return Extras()

    def notices(self) -> list[Notice]:
        return []

    def dismissed(self, notice: str) -> None:
        """The player has closed the notice with this id."""

    def back(self) -> bool:
        """The browser's Back. Whether the feature had a step of its own to go back."""
        return False

    def settle(self) -> None:
        """Called after every input and timer, before the screen is drawn."""

    def storage_changed(self) -> None:
        """Another tab, or a restored backup, has written or removed something."""

    def close(self) -> None:
        """The player has gone elsewhere."""
