"""Lessons and puzzles as a part of the page."""

from ui.app.context import Context
from ui.app.feature import Feature
from ui.app.navigation import Navigation


class Learning(Feature):
    def __init__(self, context: Context, navigation: Navigation) -> None:
        self._context, self._navigation = context, navigation
