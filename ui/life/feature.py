"""Follows the match at the table, and decorates it."""

from ui.app.context import Context
from ui.app.feature import Feature
from ui.app.navigation import Navigation
from ui.screens.extras import Extras
from ui.screens.portrait import portrait
from ui.table.signals import Moment


class Life(Feature):
    def __init__(self, context: Context, navigation: Navigation) -> None:
        self._context, self._navigation = context, navigation
        self._moment: Moment | None = None

    def settle(self) -> None:
        table = self._navigation.table
        before, now = self._moment, Moment.of(table.session) if table else None
        self._moment = now
        if not (before and now) or now == before or now.jumps != before.jumps:
            return
        if self._context.has_sound:
            name = "card" if now.events > before.events else "gather"
            is_scored = now.stage in ("summary", "result")
            self._context.platform.window.play_sound("score" if is_scored else name)

    def extras(self) -> Extras:
        assert self._navigation.table
        players = enumerate(self._navigation.table.session.players)
        faces = ((seat, portrait(player)) for seat, player in players if player.kind != "person")
        return Extras(portraits=tuple(faces))
