"""The card game King. docs/python.md describes the public interface."""

from king.formats.documents import BadRecord
from king.match import Match
from king.play.refusals import IllegalMove
from king.view import View

__all__ = ["BadRecord", "IllegalMove", "Match", "View"]
