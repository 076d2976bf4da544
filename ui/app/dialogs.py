"""Which dialog is open over the screen, and its one message."""

from typing import NamedTuple

from ui.core.i18n import _
from ui.core.output import Output
from ui.core.platform import Window

TITLE = "dialog h2"
SHARE = "share"


class Dialog(NamedTuple):
    name: str
    """Mostly the action that opens it."""
    subject: str = ""


class Dialogs:
    def __init__(self, window: Window, output: Output) -> None:
        self._window, self._output = window, output
        self.current: Dialog | None = None
        self.message = ""

    @property
    def name(self) -> str:
        return self.current.name if self.current else ""

    def open(self, name: str, subject: str = "") -> None:
        if self.name != name:
            self._output.focus(TITLE)
        self.current, self.message = Dialog(name, subject), ""

    def close(self) -> None:
        self.current = None

    def tell(self, message: str) -> None:
        self.message = message
        self._output.say(message)

    def share(self, text: str) -> None:
        def done(outcome: str) -> None:
            if outcome == "failed" or (outcome == "copied" and not self.current):
                self.open(SHARE, text)
            if outcome != "shared":
                self.tell(_("Copied.") if outcome == "copied" else _("Select the text to copy it."))

        self._window.share(text, done)
