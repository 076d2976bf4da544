"""The keys of the table. One list serves both the keyboard and its help."""

from typing import NamedTuple

from ui.core.actions import Action
from ui.core.i18n import N_
from ui.words.answers import QUESTIONS


class Shortcut(NamedTuple):
    key: str
    title: str
    action: Action
    subject: str = ""


REPEAT = "repeat"
SHORTCUTS = (
    *(Shortcut(asked.key, asked.title, Action.ASK, id) for id, asked in QUESTIONS.items()),
    Shortcut("R", N_("Repeat"), Action.ASK, REPEAT),
    Shortcut("U", N_("Undo"), Action.UNDO),
    Shortcut("A", N_("Hint"), Action.HINT),
    Shortcut("F", N_("Claim"), Action.CLAIM),
    Shortcut("?", N_("Explain this hand"), Action.EXPLAIN),
)
HOLDING_KEYS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End")
SUIT_KEYS = ("1", "2", "3", "4")
