"""Paints a drawing on a canvas, and hands it over as a PNG file."""

from binascii import a2b_base64
from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from ui.core.drawing import Box, Drawing


def share_picture(name: str, drawing: Drawing) -> None:
    """To the system's share sheet on a touch device that takes files, else as a download."""
    # Not toBlob, which answers later: a share sheet only opens while the tap is fresh.
    url = _painted(drawing).toDataURL("image/png")
    data = a2b_base64(url.partition(",")[2])
    file = window.File.new(to_js([data]), name, to_js({"type": "image/png"}))
    offer, navigator = to_js({"files": [file]}), window.navigator

    def download(refusal: Any = None) -> None:
        # AbortError: the player closed the share sheet, and wants nothing else.
        if refusal is None or refusal.name != "AbortError":
            link = document.createElement("a")
            link.href, link.download = url, name
            link.click()

    is_touch = window.matchMedia("(pointer: coarse)").matches
    if is_touch and hasattr(navigator, "canShare") and navigator.canShare(offer):
        navigator.share(offer).catch(download)
    else:
        download()


def _painted(drawing: Drawing) -> Any:
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = drawing.width, drawing.height
    pen = canvas.getContext("2d")
    pen.textBaseline = "middle"
    for shape in drawing.shapes:
        pen.fillStyle = shape.colour
        if isinstance(shape, Box):
            pen.fillRect(shape.x, shape.y, shape.width, shape.height)
        else:
            pen.font = f"{shape.weight} {shape.size}px system-ui, Roboto, sans-serif"
            pen.textAlign = shape.align
            pen.fillText(shape.text, shape.x, shape.y, shape.room)
    return canvas
