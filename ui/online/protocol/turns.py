"""The host's match: takes people's moves, asks bots for the rest, and keeps the turn timer."""

from collections.abc import Callable

from king.cards import Seat
from king.moves import Move
from ui.core.platform import Clock
from ui.online.protocol.log import HostLog
from ui.online.protocol.records import Person, TableRecord
from ui.worker.thinking import Thinking

TURN_SECONDS = 45
ASSISTED_TURN_SECONDS = 90
UNHEARD_SECONDS = 60
"""With the timer off, a bot still stands in for a browser that has been silent for this long."""
TIMEOUTS_IN_A_ROW = 2


class Turns:
    def __init__(
        self, record: TableRecord, clock: Clock, bots: Thinking, on_bots_done: Callable[[], None]
    ) -> None:
        self._terms, self._people = record.terms, record.people
        self._clock = clock
        self._bots = bots
        self._on_bots_done = on_bots_done
        self._began = clock.now()
        self._has_timed_out = False
        secrets = (person.secret for person in record.people)
        self.host_log = HostLog(record.terms.game, secrets, record.log.split())
        bots.prepare(record.terms.level)

    @property
    def is_over(self) -> bool:
        return self.host_log.match.turn is None

    @property
    def awaited(self) -> Person | None:
        """The person whose move keeps another person waiting."""
        mover = self._mover
        return mover if any(not p.away and p is not mover for p in self._people) else None

    @property
    def seconds_left(self) -> float | None:
        if not (self._terms.timed and (person := self.awaited)):
            return None
        allowed = ASSISTED_TURN_SECONDS if person.assisted else TURN_SECONDS
        return max(0, allowed - max(0, self._clock.now() - self._began))

    def play(self, seat: Seat, move: Move) -> None:
        """Raises IllegalMove."""
        self.host_log.play(move, seat)
        self._people[seat].timeouts, self._people[seat].away = 0, False
        self._begin_turn()

    def restart_timer(self) -> None:
        self._began = self._clock.now()

    def tick(self, silence_of: Callable[[Person], float]) -> bool:
        """Whether a bot must now move for a person."""
        if not (person := self.awaited):
            self.restart_timer()
            return False
        if self.seconds_left == 0:
            person.timeouts += 1
            person.away, self._has_timed_out = person.timeouts >= TIMEOUTS_IN_A_ROW, True
        elif self._terms.timed:
            return False
        elif min(silence_of(person), self._clock.now() - self._began) > UNHEARD_SECONDS:
            person.away = True
        else:
            return False
        return True

    def prompt_bot(self) -> None:
        """A light bot answers at once, so a run of their moves is made before this returns."""
        self._bots.cancel()
        match = self.host_log.match
        if match.turn is not None and self._is_bots_turn:
            # The move's number is the bot's seed, since it tells nothing of the deal.
            view = match.view(match.turn)
            self._bots.ask(view, self._terms.level, len(match.moves), self._on_bot_move)

    def close(self) -> None:
        self._bots.cancel()

    @property
    def _mover(self) -> Person | None:
        turn = self.host_log.match.turn
        if turn is None or turn >= len(self._people) or self._has_timed_out:
            return None
        return None if self._people[turn].away else self._people[turn]

    @property
    def _is_bots_turn(self) -> bool:
        """With nobody left to watch, the bots wait too."""
        return not (self.is_over or self._mover or all(person.away for person in self._people))

    def _begin_turn(self) -> None:
        self._has_timed_out = False
        self.restart_timer()
        self.prompt_bot()

    def _on_bot_move(self, move: Move) -> None:
        self.host_log.play(move)
        self._begin_turn()
        if not self._is_bots_turn:
            self._on_bots_done()
