"""Fetches the features' code once the game is ready, and makes each feature on first use."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

from ui.app.context import Context
from ui.app.feature import Feature
from ui.app.navigation import Navigation
from ui.core.actions import Action
from ui.storage.kinds import Kind


class Companion(NamedTuple):
    """A feature that stays beside the table or the start screen, once something has needed it."""

    make: Callable[[Context, Navigation], Feature]
    actions: tuple[Action, ...]
    is_needed: Callable[[Context, Navigation], bool] = lambda context, navigation: False


class Features(NamedTuple):
    """``ui.features`` fills this in."""

    companions: tuple[Companion, ...]
    entrances: dict[Action, Callable[[Context, Navigation, str], None]]
    """To the features that take the whole screen."""
    stored_kinds: Callable[[], Iterable[Kind[Any]]]
    """The features' own kinds of document, which a backup may hold."""


class Loader:
    def __init__(self, features: Features, context: Context, navigation: Navigation) -> None:
        self._features, self._context, self._navigation = features, context, navigation
        self._made: dict[Companion, Feature] = {}
        self._waiting: list[Callable[[], None]] = []
        self._has_code = self._is_fetching = False
        self.has_failed = False
        """Whether the player has asked for something whose code did not arrive."""
        self._fetch()

    @property
    def companions(self) -> list[Feature]:
        return [self._made[each] for each in self._features.companions if each in self._made]

    def stored_kinds(self) -> Iterable[Kind[Any]]:
        return self._features.stored_kinds()

    def when_loaded(self, work: Callable[[], None]) -> None:
        if self._has_code:
            work()
        else:
            self._waiting.append(work)
            self._fetch()

    def perform(self, action: str, subject: str) -> None:
        """An action that no part of the page has taken so far."""
        if action in self._features.entrances:
            enter = self._features.entrances[Action(action)]
            self.when_loaded(partial(enter, self._context, self._navigation, subject))
        for companion in self._features.companions:
            if action in companion.actions:
                self.when_loaded(partial(self._hand_over, companion, Action(action), subject))

    def settle(self) -> None:
        for companion in self._features.companions if self._has_code else ():
            if companion in self._made or companion.is_needed(self._context, self._navigation):
                self._feature(companion).settle()

    def _feature(self, companion: Companion) -> Feature:
        if companion not in self._made:
            self._made[companion] = companion.make(self._context, self._navigation)
        return self._made[companion]

    def _hand_over(self, companion: Companion, action: Action, subject: str) -> None:
        if handle := self._feature(companion).handlers().get(action):
            handle(subject)

    def _fetch(self) -> None:
        if not self._is_fetching:
            self._is_fetching, self.has_failed = True, False
            self._context.platform.window.load_features(self._on_fetched)

    def _on_fetched(self, has_arrived: bool) -> None:
        waiting, self._waiting = self._waiting, []
        self._has_code, self._is_fetching = has_arrived, False
        self.has_failed = bool(waiting) and not has_arrived
        self._context.bots.features_are("here" if has_arrived else "missing")
        for work in waiting if has_arrived else ():
            work()
