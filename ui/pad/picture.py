"""Lays out a pad's sheet as a picture. It is on light paper whatever the theme."""

from collections.abc import Iterable, Iterator
from textwrap import wrap

from king.scorepad import Pad
from ui.core.drawing import Box, Drawing, Label
from ui.core.i18n import _
from ui.pad import words
from ui.pad.exports import headline
from ui.screens.score_sheet import fates, remark
from ui.words import numbers
from ui.words.contracts import row_title

_WIDTH, _MARGIN, _COLUMN = 1080, 36, 160
_BANNER, _ROW = 170, 76
_FIRST_COLUMN = _WIDTH - 4 * _COLUMN
_NAME_LINE = 11
_FELT, _GOLD, _PAPER, _SUNK = "#1f6b4c", "#f2c75c", "#fdfaf1", "#efe9d8"
_INK, _SOFT, _LINE, _LOSS = "#1d2421", "#535d58", "#d8d0ba", "#b3111d"


def picture(pad: Pad) -> Drawing:
    table, room = pad.table, _WIDTH - 2 * _MARGIN
    top = _BANNER + _ROW + 20
    bottom = top + _ROW * len(table.rows)
    height = bottom + _ROW + (44 if fates(table) else 10)
    shapes: list[Box | Label] = [
        Box(0, 0, _WIDTH, height, _SUNK),
        Box(0, top, _WIDTH, bottom - top, _PAPER),
        Box(0, 0, _WIDTH, _BANNER, _FELT),
        Label(headline(pad), _MARGIN, 66, room, 52, _GOLD, 700, "left"),
        Label(words.description(table.game), _MARGIN, 124, room, 28, _PAPER, 400, "left"),
        *(Box(_FIRST_COLUMN + n * _COLUMN, _BANNER, 2, height, _LINE) for n in range(4)),
        *(Box(0, y, _WIDTH, 2, _LINE) for y in range(top, bottom + 1, _ROW)),
        *_names(pad, (_BANNER + top) / 2),
        *(label for at in range(len(table.rows)) for label in _row(pad, at, top + _ROW * at)),
        _title(_("Total"), bottom + 44, 34, _INK, 700),
        *_figures(table.totals, bottom + 44, 38, 700),
        *(_cell(fate, seat, bottom + 88, 26, _SOFT) for seat, fate in enumerate(fates(table))),
    ]
    return Drawing(_WIDTH, height, shapes)


def _names(pad: Pad, middle: float) -> Iterator[Label]:
    for seat, name in enumerate(pad.names):
        lines = wrap(name, _NAME_LINE)
        for at, line in enumerate(lines):
            y = middle + 28 * (at - (len(lines) - 1) / 2)
            yield _cell(line, seat, y, 30 if len(lines) == 1 else 24, _INK, 700)


def _row(pad: Pad, at: int, top: float) -> Iterator[Label]:
    table, middle = pad.table, top + _ROW / 2 + 2
    title = f"{at + 1}. {row_title(table.game.rules, table.rows[at])}"
    note = remark(table, pad.names, at)
    yield _title(title, middle - 14 if note else middle, 28, _INK, 500)
    if note:
        yield _title(note, middle + 18, 20, _SOFT, 400)
    yield from _figures(table.rows[at].points, middle, 30, 500)


def _figures(points: Iterable[int], y: float, size: int, weight: int) -> Iterator[Label]:
    for seat, amount in enumerate(points):
        yield _cell(numbers.signed(amount), seat, y, size, _LOSS if amount < 0 else _INK, weight)


def _title(text: str, y: float, size: int, colour: str, weight: int) -> Label:
    return Label(text, _MARGIN, y, _FIRST_COLUMN - _MARGIN - 12, size, colour, weight, "left")


def _cell(text: str, seat: int, y: float, size: int, colour: str, weight: int = 400) -> Label:
    return Label(
        text, _FIRST_COLUMN + _COLUMN * (seat + 0.5), y, _COLUMN - 16, size, colour, weight
    )
