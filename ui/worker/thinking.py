"""This module gets the bots' moves and the coach's findings, from the worker or on the page.

A move is always made by the level that was asked for, at full effort. Only the place varies.
"""

import json
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

from king.bots import THINKING_LEVELS, choose
from king.moves import Move
from king.view import View
from ui.core.platform import Cancel, Clock, Window
from ui.worker.supervisor import Supervisor

FIRST_LEVELS = ("beginner", "casual")
"""The page starts with these levels. The code of the others comes with the features."""
MOVE_SECONDS = 10
TASK_SECONDS = 60
_DRAWING_SECONDS = 0.05
"""The page gets this long to draw itself before it stops to think."""


class _Turn(NamedTuple):
    token: int
    view: View
    level: str
    seed: int
    deliver: Callable[[Move], object]

    @property
    def message(self) -> str:
        view = self.view.to_json()
        return json.dumps(
            {"token": self.token, "view": view, "level": self.level, "seed": self.seed}
        )


class _Task(NamedTuple):
    token: int
    message: str
    deliver: Callable[[Any], None]


class Thinking:
    """At most one move and one task are open at a time, and the move goes first.

    A token is never reused, so a late answer is dropped.
    """

    def __init__(self, clock: Clock, window: Window) -> None:
        self._clock = clock
        self._worker = Supervisor(clock, window, self._on_answer, self._serve)
        self._tokens = count(1)
        self._turn: _Turn | None = None
        self._task: _Task | None = None
        self._cancel_thinking_here: Cancel = lambda: None
        self._has_features = True

    @property
    def ready(self) -> bool:
        """Return whether the worker has loaded and is alive."""
        return self._worker.state in ("idle", "busy")

    @property
    def has_task(self) -> bool:
        return self._task is not None

    @property
    def is_idle(self) -> bool:
        """Return whether the worker would begin a task at once, with nothing else waiting."""
        return self._worker.state == "idle" and not (self._turn or self._task)

    @property
    def missing_level(self) -> str | None:
        """Return the level that is to move, if neither the page nor the worker has its code."""
        turn = self._turn
        if not turn or self._has_features or (turn.level in THINKING_LEVELS and self.ready):
            return None
        return turn.level

    def prepare(self, level: str | None) -> None:
        """Start the worker, if this level needs it."""
        if level in THINKING_LEVELS:
            self._worker.start_soon()

    def note_features(self, *, are_here: bool) -> None:
        self._has_features = are_here
        self._serve()

    def ask(self, view: View, level: str, seed: int, deliver: Callable[[Move], object]) -> None:
        self._turn = _Turn(next(self._tokens), view, level, seed, deliver)
        self.prepare(level)
        self._serve()

    def cancel(self) -> None:
        self._turn = None

    def work(self, name: str, arguments: list[object], deliver: Callable[[Any], None]) -> None:
        """Run one of the tasks in ``ui.worker.thinker``."""
        token = next(self._tokens)
        message = json.dumps({"token": token, "task": name, "input": arguments})
        self._task = _Task(token, message, deliver)
        self._worker.start_soon()
        self._serve()

    def cancel_task(self) -> None:
        self._task = None

    def _serve(self) -> None:
        if (turn := self._turn) and self._is_quick(turn):
            self._turn = None
            turn.deliver(choose(turn.view, turn.level, turn.seed))
        self._cancel_thinking_here()
        state = self._worker.state
        if (turn := self._turn) and turn.level in THINKING_LEVELS:
            if state == "idle":
                self._worker.post(turn.message, MOVE_SECONDS)
            elif state in ("late", "down"):
                self._think_here(turn)
        elif task := self._task:
            if state == "idle":
                self._worker.post(task.message, TASK_SECONDS)
            elif state == "down":
                self._think_here(task)

    def _is_quick(self, turn: _Turn) -> bool:
        if turn.level in FIRST_LEVELS or len(turn.view.legal_moves()) == 1:
            return True
        return self._has_features and turn.level not in THINKING_LEVELS

    def _think_here(self, job: _Turn | _Task) -> None:
        """Think on the page, which stutters but gives the same answer as the worker would."""

        def think() -> None:
            from ui.worker.thinker import answer

            if job is self._turn or job is self._task:
                self._on_answer(answer(job.message))
            self._serve()

        if self._has_features:
            self._cancel_thinking_here = self._clock.after(_DRAWING_SECONDS, think)

    def _on_answer(self, message: str) -> None:
        answer = json.loads(message)
        if (turn := self._turn) and turn.token == answer["token"]:
            self._turn = None
            turn.deliver(answer["move"])
        elif (task := self._task) and task.token == answer["token"]:
            self._task = None
            task.deliver(answer["result"])
