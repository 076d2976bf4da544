"""The controls of lessons and puzzles."""

from enum import StrEnum


class LearnAction(StrEnum):
    PUZZLE = "puzzle"
    SKIP_LINE = "skip-line"
