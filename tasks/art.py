"""Turns the art packages into style sheets: suits and pips as masks, courts as pictures, icons.

Masks take their colour from CSS, so one drawing serves two-colour and four-colour packs. No drawing
goes through a custom property, since the browser would parse it again for every element.
"""

import json
import re
import subprocess
from typing import Any
from urllib.parse import quote

from king.cards import SUITS
from tasks import ASSETS, NODE_MODULES, ROOT
from tasks.files import read

Tree = dict[str, Any]

ICONS = """
    arrow-left bot calendar chart-column check chevron-left chevron-right circle-question-mark
    clipboard-list download eye folder-open globe graduation-cap history house image layers
    lightbulb log-in menu minus pencil play playing-cards plus printer search settings share-2
    sliders-horizontal timer triangle-alert trophy undo-2 upload user users x
"""
_COURT_INK = {"red": "#c4121f", "#44F": "#27408b", "#FC4": "#f2bf45"}
_COURT_BOX = "-82.4 -130.4 164.8 260.8"
_SUIT_BOX = "-600 -600 1200 1200"

_LEFT, _RIGHT = 22, 78
_CORNERS = [(x, y) for x in (_LEFT, _RIGHT) for y in (20, 140)]
_SIX = [*_CORNERS, (_LEFT, 80), (_RIGHT, 80)]
_EIGHT = [*_CORNERS, *((x, y) for x in (_LEFT, _RIGHT) for y in (60, 100))]
_PIPS = {
    "A": [(50, 80)],
    "2": [(50, 20), (50, 140)],
    "3": [(50, 20), (50, 80), (50, 140)],
    "4": _CORNERS,
    "5": [*_CORNERS, (50, 80)],
    "6": _SIX,
    "7": [*_SIX, (50, 50)],
    "8": [*_SIX, (50, 50), (50, 110)],
    "9": [*_EIGHT, (50, 80)],
    "T": [*_EIGHT, (50, 40), (50, 120)],
}
"""Centres on a field of 100 by 160."""


def read_deck() -> dict[str, Tree]:
    deck: dict[str, Tree] = json.loads(subprocess.check_output(["node", ROOT / "tasks/deck.mjs"]))
    return deck


def file_url(folder: str, name: str) -> str:
    """``lucide`` is the icon package. Any other folder is in assets/."""
    home = NODE_MODULES / "lucide-static/icons" if folder == "lucide" else ASSETS / folder
    drawing = read(home / f"{name}.svg")
    return data_url(" ".join(drawing[drawing.index("<svg") :].split()))


def marks_css(deck: dict[str, Tree]) -> str:
    icons = {name: file_url("lucide", name) for name in ICONS.split()}
    rules = [f'[data-icon="{name}"]{{mask-image:{url}}}' for name, url in icons.items()]
    for suit in SUITS:
        outline = suit_outline(deck, suit)
        shape = svg("-500 -500 1000 1000", f'<path d="{outline}"/>')
        marks = f'.suit[data-suit="{suit}"],[data-suit="{suit}"]>.index::after'
        rules.append(f"{marks}{{mask-image:{data_url(shape)}}}")
        for rank, centres in _PIPS.items():
            rules.append(
                f'[data-card="{suit}{rank}"] .art{{mask-image:{data_url(_pips(outline, centres))}}}'
            )
    return "\n".join(rules)


def courts_css(deck: dict[str, Tree]) -> str:
    courts = (suit + rank for suit in SUITS for rank in "JQK")
    return "\n".join(
        f'[data-card="{card}"] .art{{background-image:{data_url(_court(deck[card]))}}}'
        for card in courts
    )


def suit_outline(deck: dict[str, Tree], suit: str) -> str:
    symbols = deck[f"{suit}K"]["children"][0]["children"]
    symbol = next(node for node in symbols if node["props"].get("viewBox") == _SUIT_BOX)
    return str(symbol["children"][0]["props"]["d"])


def _pips(outline: str, centres: list[tuple[int, int]]) -> str:
    scale = 0.09 if len(centres) == 1 else 0.034 if len(centres) > 8 else 0.038
    uses = "".join(
        f'<use href="#p" transform="translate({x} {y}) scale({-scale if y > 80 else scale})"/>'
        for x, y in centres
    )
    return svg("0 0 100 160", f'<defs><path id="p" d="{outline}"/></defs>{uses}')


def _court(card: Tree) -> str:
    """The figure alone, without the package's frame, index and corner pips."""
    definitions, *drawn = card["children"]
    layers = [node for node in drawn if node["props"].get("width") == 164.8]
    return svg(_COURT_BOX, "".join(map(_markup, [definitions, *layers])))


def _markup(node: Tree) -> str:
    attributes = "".join(
        f' {_attribute(name)}="{_COURT_INK.get(value, value)}"'
        for name, value in node["props"].items()
    )
    return f"<{node['tag']}{attributes}>{''.join(map(_markup, node['children']))}</{node['tag']}>"


def _attribute(react_name: str) -> str:
    if react_name == "xlinkHref":
        return "href"
    return re.sub(r"^stroke([A-Z])", lambda found: f"stroke-{found[1].lower()}", react_name)


def svg(box: str, content: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{content}</svg>'


def data_url(drawing: str) -> str:
    text = quote(drawing.replace('"', "'"), safe=" '=:/,()")
    return f'url("data:image/svg+xml,{text}")'
