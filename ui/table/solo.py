"""A match against bots, kept in this browser: makes moves, saves them, and takes them back."""

from king.events import Moved
from king.match import deal_of, taken_back
from king.moves import Move
from king.saves import Player, Save
from king.view import View
from ui.core.platform import Clock
from ui.storage.shelf import ChangedElsewhere, Shelf
from ui.table.preferences import Comfort
from ui.table.session import Session
from ui.worker.thinking import Thinking


class Solo(Session):
    save: Save

    def __init__(
        self, save: Save, shelf: Shelf, clock: Clock, bots: Thinking, comfort: Comfort
    ) -> None:
        super().__init__(clock, comfort)
        self._shelf = shelf
        self._bots = bots
        self._seen: tuple[Save, View] | None = None
        self._load(save)

    @property
    def view(self) -> View:
        """Kept, since drawing the table asks for it dozens of times."""
        if not self._seen or self._seen[0] is not self.save:
            self._seen = self.save, self._look()
        return self._seen[1]

    def _look(self) -> View:
        match, seat = self.save.match, self.save.seat
        if not (self._between_hands or self.save.finished):
            return match.view(seat)
        table = match.table.at_last_row
        return View(table, seat, deal_of(match, table.hand)[seat] ^ table.hand.played[seat])

    @property
    def players(self) -> tuple[Player, ...]:
        return self.save.seats

    @property
    def can_undo(self) -> bool:
        return self._moves_to_undo() > 0

    def play(self, move: Move) -> None:
        if self._commit(self.save._replace(match=self.save.match.play(move))):
            self._hold_finished_trick()
            self._begin_turn()

    def undo(self) -> None:
        match = taken_back(self.save.match, self._moves_to_undo())
        if self._commit(self.save._replace(match=match, undo_used=True)):
            self._load(self.save, by_undo=True)

    def note_hint(self) -> None:
        if not self.save.hints_used:
            self._commit(self.save._replace(hints_used=True))

    def claim(self) -> None:
        """Every way of playing the rest scores the same, so any will do."""
        match = self.save.match
        while len(match.table.rows) == len(self.save.match.table.rows):
            match = match.play(match.legal_moves()[0])
        if self._commit(self.save._replace(match=match)):
            self._begin_turn()

    def catch_up(self) -> None:
        """Follow what another tab has saved."""
        if self._shelf.changed_elsewhere(self.save.id) and (save := self._shelf.open(self.save.id)):
            self._follow(save)

    def close(self) -> None:
        super().close()
        self._bots.cancel()

    def reschedule(self) -> None:
        self._rested = False
        super().reschedule()

    @property
    def _between_hands(self) -> bool:
        return not self.save.is_exercise and self.save.hands_seen < len(self.save.match.table.rows)

    def _move_on(self) -> None:
        self._commit(self.save._replace(hands_seen=len(self.save.match.scores)))

    def _load(self, save: Save, *, by_undo: bool = False) -> None:
        self.save = save
        self.held = None
        self.jumps += 1
        self._begin_turn(by_undo=by_undo)

    def _follow(self, save: Save) -> None:
        self.following = True
        self._load(save)

    def _commit(self, save: Save) -> bool:
        try:
            self.save = self._shelf.put(save)
        except ChangedElsewhere as change:
            self._follow(change.save)
            return False
        self.following = False
        return True

    def _begin_turn(self, *, by_undo: bool = False) -> None:
        """A bot starts to think at once, so that its thinking overlaps the pause."""
        self._answer: Move | None = None
        self._by_undo = by_undo
        self._bots.cancel()
        self.reschedule()
        match = self.save.match
        if match.turn is None or self.save.finished:
            return
        if level := self.save.seats[match.turn].level:
            # The move's number as the seed: a link plays out the same, and it tells of no deal.
            self._bots.ask(match.view(match.turn), level, len(match.moves), self._on_answer)

    def _on_rested(self) -> None:
        self._rested = True
        if self._answer:
            self.play(self._answer)

    def _on_answer(self, move: Move) -> None:
        self._answer = move
        if self._rested:
            self.play(move)

    def _forced_move(self) -> Move | None:
        return None if self._by_undo else super()._forced_move()

    def _moves_to_undo(self) -> int:
        match, seat = self.save.match, self.save.seat
        if self.view.turn is None or not self.save.allows_help:
            return 0
        movers = [event.seat for event in match.table.hand.events if isinstance(event, Moved)]
        del movers[: self.save.given_moves]
        return movers[::-1].index(seat) + 1 if seat in movers else 0
