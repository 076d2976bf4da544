"""This module does the jobs that the protocol asks for, away from the steps of the page."""

from collections.abc import Callable
from functools import partial
from typing import Any, assert_never

from king.coach.claims import Claim
from ui.online import timings
from ui.online.protocol.channel import Services
from ui.online.protocol.events import (
    Audit,
    ChooseMove,
    Done,
    Job,
    JudgeClaim,
    ReadCards,
    ShuffleStep,
)

_CLAIM_STEPS = 300


class Work:
    def __init__(self, services: Services, on_done: Callable[[Done], bool]) -> None:
        self._services = services
        self._on_done = on_done
        self._running: set[Job] = set()

    def keep_to(self, wanted: list[Job]) -> None:
        """Start these jobs unless they are running, and drop all others."""
        if any(isinstance(job, ChooseMove) and job not in wanted for job in self._running):
            self._services.bots.cancel()
        new, self._running = [job for job in wanted if job not in self._running], {*wanted}
        for job in new:
            self._start(job)

    def _start(self, job: Job) -> None:
        finish = partial(self._finish, job)
        match job:
            case ShuffleStep() | ReadCards() | Audit() if job.products:
                self._services.network.multiply(job.products, finish)
            case ShuffleStep() | ReadCards() | Audit():
                finish([])
            case ChooseMove():
                self._services.bots.ask(job.view, job.level, job.seed, finish)
            case JudgeClaim():
                self._judge(job, Claim(job.view))
            case _:
                assert_never(job)

    def _judge(self, job: JudgeClaim, claim: Claim) -> None:
        if job not in self._running:
            return
        if (holds := claim.advance(_CLAIM_STEPS)) is None:
            self._services.clock.after(timings.CLAIM_PAUSE, partial(self._judge, job, claim))
        else:
            self._finish(job, holds)

    def _finish(self, job: Job, result: Any) -> bool:
        if job not in self._running:
            return False
        self._running.remove(job)
        return self._on_done(Done(job, result))
