"""An online match as one player sits through it, at their own pace whatever the others' is."""

from collections.abc import Callable

from king.cards import SEATS, Seat
from king.moves import Move
from king.saves import Player
from king.view import View
from ui.core.platform import Clock
from ui.online.match.position import Phase
from ui.online.page.company import Company
from ui.online.page.timeline import Run
from ui.online.protocol import duties
from ui.online.protocol.events import Event, MakeClaim, MakeMove
from ui.online.protocol.room import Room
from ui.online.protocol.states import Playing
from ui.table.preferences import Preferences
from ui.table.session import Session, Stage

MOST_BEHIND = 16
"""With more views left to watch than this, the table skips to the present."""


class OnlineSession(Session):
    allows_claims = True

    def __init__(
        self,
        room: Room,
        run: Run,
        company: Callable[[], Company],
        catch_up: Callable[[], None],
        clock: Clock,
        preferences: Preferences,
    ) -> None:
        """``catch_up`` adds to the run whatever the log has gained."""
        super().__init__(clock, preferences)
        self._room, self.run = room, run
        self._company, self._catch_up = company, catch_up
        self._known = len(run.views)
        self._claimer: Seat | None = None
        is_new = run.views[-1].table.hand.number == 0 and self._known <= len(SEATS)
        self._jump(0 if is_new else self._known - 1)

    @property
    def view(self) -> View:
        return self.run.views[self._shown]

    @property
    def players(self) -> tuple[Player, ...]:
        return self._company().players

    @property
    def faces(self) -> tuple[str, ...]:
        return self._company().faces

    @property
    def stage(self) -> Stage:
        stage, is_latest = super().stage, self._shown == len(self.run.views) - 1
        if stage == "turn" and not (is_latest and self.keeps_others_waiting):
            return "waiting"
        return "waiting" if stage == "result" and not (is_latest and self._is_over) else stage

    @property
    def keeps_others_waiting(self) -> bool:
        state = self._room.state
        return isinstance(state, Playing) and duties.may_move(state, self._clock.now())

    def play(self, move: Move) -> None:
        self._act(MakeMove(move))

    def claim(self) -> None:
        self._act(MakeClaim())

    def take_claimer(self) -> Seat | None:
        """Return the seat whose claim has just been shown. A second call returns None."""
        claimer, self._claimer = self._claimer, None
        return claimer

    def follow(self) -> None:
        """Take in whatever the run has gained."""
        had, self._known = self._known, len(self.run.views)
        if self._known > had and self._is_far_behind:
            self._jump(self._known - 1)
        elif self._known > had and self.stage == "waiting" and not self._paused:
            if self._is_next_due(had):
                self._show_next()
        elif self.stage != self._scheduled_stage:
            self.reschedule()

    def reschedule(self) -> None:
        self._rested, self._scheduled_stage = False, self.stage
        super().reschedule()

    @property
    def _is_over(self) -> bool:
        match = self._room.match
        return self.view.table.is_complete and (not match or match.position.phase == Phase.OVER)

    @property
    def _is_far_behind(self) -> bool:
        return self._known - 1 - self._shown > MOST_BEHIND

    @property
    def _between_hands(self) -> bool:
        return self._hands_seen < len(self.view.table.rows)

    def _act(self, event: Event) -> None:
        if self.stage == "turn":
            self._room.handle(event)
            self._catch_up()
            self._known = len(self.run.views)
            self._show_next()
            self.reschedule()

    def _move_on(self) -> None:
        self._hands_seen = len(self.view.table.rows)
        self._show_next()

    def _on_rested(self) -> None:
        self._rested = True
        self._show_next()

    def _is_next_due(self, first_new: int) -> bool:
        """A person's move shows as it arrives. A bot's comes at once, so it waits for a pause."""
        turn = self.view.turn
        is_persons = turn is None or self.players[turn].kind != "bot"
        return self._rested or (is_persons and self._shown + 1 == first_new)

    def _show_next(self) -> None:
        if self._shown + 1 < self._known:
            mover = self.view.turn
            self._shown += 1
            if self._shown in self.run.claims:
                self._claimer = mover
                self.jumps += 1
            else:
                self._hold_finished_trick()
            self.reschedule()

    def _jump(self, index: int) -> None:
        self._shown, self.held = index, None
        self._hands_seen = len(self.view.table.rows)
        self.jumps += 1
        self.reschedule()
