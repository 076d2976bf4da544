"""What the settings and the screen mean for pace, assistance and layout."""

from typing import Literal, NamedTuple

from ui.storage.settings import Settings

Layout = Literal["portrait", "short", "wide", "column"]


class Pace(NamedTuple):
    move: float
    """Seconds before a bot moves."""
    trick: float
    """Seconds that a finished trick stays."""


PACES = {
    "slow": Pace(1.1, 2.2),
    "normal": Pace(0.6, 1.3),
    "fast": Pace(0.25, 0.7),
    "instant": Pace(0, 0),
}
VERY_LARGE_TEXT = 24


class Comfort:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.assistance_noticed = False
        """A card was activated without a pointer during this visit."""
        self.layout: Layout = "portrait"

    @property
    def assisted(self) -> bool:
        setting = self.settings["assist"]
        return setting == "on" or (setting == "auto" and self.assistance_noticed)

    @property
    def speed(self) -> str:
        """Left to itself, play is faster when assisted: a listener hears nothing in the pauses."""
        if self.settings["speed"] != "auto":
            return str(self.settings["speed"])
        return "fast" if self.assisted else "normal"

    @property
    def pace(self) -> Pace:
        return PACES[self.speed]


def layout_for(width: float, height: float, font_size: float) -> Layout:
    """All in CSS pixels. Room is counted in ems, so larger text needs more of it."""
    across, down = width / font_size, height / font_size
    if font_size >= VERY_LARGE_TEXT or min(across, down) < 17 or max(across, down) < 28:
        return "column"
    if down < 34 and across > down:
        return "short"
    return "wide" if across >= 44 else "portrait"
