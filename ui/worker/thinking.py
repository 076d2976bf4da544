"""Gets moves from the bots, light ones at once and the others from a worker, and runs its tasks."""

import json
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any, Literal, NamedTuple

from king.bots import LEVELS, THINKING_LEVELS, choose
from king.moves import Move
from king.view import View
from ui.core.platform import Cancel, Clock, Window, Worker

STAND_IN = [level for level in LEVELS if level not in THINKING_LEVELS][-1]
"""Moves whenever the worker cannot."""
FIRST_LEVELS = LEVELS[: LEVELS.index(STAND_IN)]
"""Those that the page starts with. What the others have learned comes with the features."""
LOAD_SECONDS = 90
ANSWER_SECONDS = 8
TASK_SECONDS = 60
DEATHS_BEFORE_DOING_WITHOUT = 2
RESTART_SECONDS = (1, 2, 5, 15, 60)
SLOW_SECONDS = 1.5
FAST_SECONDS = 0.5
LEAST_EFFORT = 0.05


class _Request(NamedTuple):
    token: int
    view: View
    level: str
    seed: int
    deliver: Callable[[Move], None]


class _Task(NamedTuple):
    token: int
    message: str
    deliver: Callable[[Any], None]


class Thinking:
    """Has at most one move and one other task open, and the move goes first.

    A token is never reused, so a late answer is dropped.
    """

    def __init__(self, clock: Clock, window: Window) -> None:
        self._clock = clock
        self._window = window
        self._tokens = count(1)
        self._request: _Request | None = None
        self._task: _Task | None = None
        self._worker: Worker | None = None
        self._wanted = False
        self._watchdog: Cancel | None = None
        self._deaths = 0
        self._busy = False
        self._features: Literal["here", "coming", "missing"] = "here"
        self.ready = False
        self.effort = 1.0

    def prepare(self, level: str | None) -> None:
        """Start the worker, if this level needs it, once the table has been drawn."""
        if level in THINKING_LEVELS:
            self._want_worker()

    def features_are(self, state: Literal["here", "coming", "missing"]) -> None:
        self._features = state
        self._serve()

    def ask(self, view: View, level: str, seed: int, deliver: Callable[[Move], None]) -> None:
        self._request = _Request(next(self._tokens), view, level, seed, deliver)
        self._serve()

    def cancel(self) -> None:
        self._request = None

    def work(self, name: str, arguments: list[object], deliver: Callable[[Any], None]) -> None:
        """One of the thinker's tasks. It gets full effort, so that its answer is fixed."""
        token = next(self._tokens)
        message = json.dumps({"token": token, "task": name, "input": arguments})
        self._task = _Task(token, message, deliver)
        self._want_worker()
        self._serve()

    def cancel_task(self) -> None:
        self._task = None

    def _want_worker(self) -> None:
        if not self._wanted:
            self._wanted = True
            self._clock.after(0.1, self._start)

    def _serve(self) -> None:
        if self._request:
            self._serve_move(self._request)
        if not self._task or self._busy:
            return
        if self._worker and self.ready:
            self._post(self._worker, self._task.message, TASK_SECONDS)
        elif self._deaths >= DEATHS_BEFORE_DOING_WITHOUT:
            self._clock.after(0.05, partial(self._work_here, self._task))

    def _work_here(self, task: _Task) -> None:
        """The page stutters, but a hint or a review still comes."""
        from ui.worker.thinker import answer

        if task is self._task:
            self._on_result(json.loads(answer(task.message)))

    def _post(self, worker: Worker, message: str, patience: float) -> None:
        self._busy = True
        self._watch(patience)
        worker.post(message)

    def _on_result(self, answer: dict[str, Any]) -> None:
        if (task := self._task) and task.token == answer.get("token"):
            self._task = None
            task.deliver(answer["result"])

    def _serve_move(self, request: _Request) -> None:
        if request.level not in FIRST_LEVELS and self._features != "here":
            if self._features == "missing":
                self._deliver(choose(request.view, FIRST_LEVELS[-1], request.seed))
        elif request.level not in THINKING_LEVELS:
            self._deliver(choose(request.view, request.level, request.seed))
        elif not (self._worker and self.ready) or len(request.view.legal_moves()) == 1:
            self._deliver(choose(request.view, STAND_IN, request.seed))
        elif not self._busy:
            question = {
                "token": request.token,
                "view": request.view.to_json(),
                "level": request.level,
                "seed": request.seed,
                "effort": self.effort,
            }
            self._post(self._worker, json.dumps(question), ANSWER_SECONDS)

    def _deliver(self, move: Move) -> None:
        request, self._request = self._request, None
        assert request is not None
        request.deliver(move)

    def _start(self) -> None:
        self._worker = self._window.start_worker(self._on_message, self._on_death)
        if self._worker:
            self._watch(LOAD_SECONDS)
        else:
            self._deaths = DEATHS_BEFORE_DOING_WITHOUT
            self._serve()

    def _on_message(self, message: str) -> None:
        self._watch(None)
        self.ready, self._busy = True, False
        answer = json.loads(message)
        if "move" in answer:
            self._deaths = 0
            self._adapt(answer["seconds"])
        if self._request and self._request.token == answer.get("token"):
            self._deliver(answer["move"])
        self._on_result(answer)
        self._serve()

    def _adapt(self, seconds: float) -> None:
        """Most moves are quick on any device, so effort falls fast and recovers slowly."""
        if seconds > SLOW_SECONDS:
            self.effort = max(LEAST_EFFORT, self.effort / seconds)
        elif seconds < FAST_SECONDS:
            self.effort = min(1.0, self.effort * 1.02)

    def _on_death(self) -> None:
        if not self._worker:
            return
        self._watch(None)
        self._worker.stop()
        self._worker, self.ready, self._busy = None, False, False
        self._clock.after(RESTART_SECONDS[min(self._deaths, len(RESTART_SECONDS) - 1)], self._start)
        self._deaths += 1
        self._serve()

    def _on_silence(self) -> None:
        if self._busy:
            self._adapt(ANSWER_SECONDS)
        self._on_death()

    def _watch(self, seconds: float | None) -> None:
        if self._watchdog:
            self._watchdog()
        self._watchdog = self._clock.after(seconds, self._on_silence) if seconds else None
