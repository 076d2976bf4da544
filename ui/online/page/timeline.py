"""This module turns a match's log into the views that one player goes through."""

from dataclasses import dataclass, field

from king.cards import Seat
from king.play.table import Table
from king.view import View
from ui.online.match.position import Phase, Position
from ui.online.protocol.states import Playing
from ui.online.sealing.declaring import holdings_known, view_of


@dataclass
class Run:
    """In a run, each view follows from the one before it."""

    views: list[View] = field(default_factory=list)
    claims: set[int] = field(default_factory=set)
    """A claim has gone straight to the end of the hand in the views with these indices."""


class Timeline:
    """A new run begins whenever play is undone, or goes on without the player."""

    def __init__(self) -> None:
        self.run = Run()
        self._length, self._head, self._deal_id = 0, "", ""

    def follow(self, match: Playing) -> None:
        log = match.log
        if not log.has(self._length, self._head):
            self.run, self._length, self._deal_id = Run(), 0, ""
        for position in log.positions[self._length + 1 :]:
            self._add(match, position)
        self._length, self._head = log.length, log.position.head

    def _add(self, match: Playing, position: Position) -> None:
        deal, seat, views = position.deal, position.seat_of(match.me.key), self.run.views
        has_seen_end = views and views[-1].table.is_complete
        if (
            position.phase == Phase.OVER
            and not has_seen_end
            and position.record
            and seat is not None
        ):
            self.run = Run([position.record.view(seat)])
        elif views and not _has_cards(match, position, seat):
            self.run = Run()
        if not (deal and (table := deal.table) and _has_cards(match, position, seat)):
            return
        assert seat is not None
        if views and table is views[-1].table:
            return
        if deal.id != self._deal_id and views and _stage(table) <= _stage(views[-1].table):
            self.run = Run()
        if deal.ending == "claimed" and table.turn is None:
            self.run.claims.add(len(self.run.views))
        self._deal_id = deal.id
        holding = holdings_known(deal, seat, match.known(deal.id))[seat]
        self.run.views.append(view_of(table, seat, holding))


def _has_cards(match: Playing, position: Position, seat: Seat | None) -> bool:
    """Return whether the player has a seat and, if a deal is in play, their own cards of it."""
    deal = position.deal
    if seat is None or position.people[seat].standing == "cheat":
        return False
    return not deal or (seat in deal.seen[seat] and bool(match.known(deal.id).holdings))


def _stage(table: Table) -> tuple[int, int]:
    return table.hand.number, table.hand.misdeals
