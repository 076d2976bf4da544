"""A picture as plain values, in pixels. ``ui.browser.picture`` paints it."""

from typing import NamedTuple


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    colour: str


class Label(NamedTuple):
    text: str
    x: float
    y: float
    """Of the middle of the line."""
    room: float
    """Text that is wider is squeezed into this."""
    size: int
    colour: str
    weight: int = 400
    align: str = "center"


class Drawing(NamedTuple):
    width: int
    height: int
    shapes: list[Box | Label]
