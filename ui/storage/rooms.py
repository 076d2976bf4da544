"""Finds an unfinished online match among the stored seats, with none of online play's code."""

from contextlib import suppress
from typing import NamedTuple

from king.formats import documents
from king.play.game import Game
from ui.core.platform import Clock, milliseconds
from ui.storage.kinds import ROOM
from ui.storage.store import Store

STALE_SECONDS = 24 * 60 * 60
SEAT_VERSION = 5
"""A seat of an older version spoke another protocol, so its match can only become a save."""


class OpenSeat(NamedTuple):
    saved_at: int
    code: str
    game: Game
    hand: int
    """The hand in play, counted from 0."""

    @property
    def fragment(self) -> str:
        """Return the link with which ``JoinTable`` returns to this seat."""
        return f"#room={self.code}"


def open_seats(store: Store, clock: Clock) -> list[OpenSeat]:
    """Return this browser's seats at matches that are still going on, newest first."""
    found = (store.look(name, _open_seat) for name in store.names(ROOM))
    oldest = milliseconds(clock) - 1000 * STALE_SECONDS
    fresh = (seat for seat in found if seat and seat.saved_at > oldest)
    return sorted(fresh, key=lambda seat: seat.saved_at, reverse=True)


def has_expired_seat(store: Store, clock: Clock) -> bool:
    """Return whether a match that was dealt here can no longer be gone back to."""
    names = store.names(ROOM)
    dealt = [name for name in names if store.look(name, _open_seat)]
    has_old_seat = any(store.look(name, is_old_seat) for name in names)
    return has_old_seat or len(dealt) > len(open_seats(store, clock))


def is_old_seat(name: str, text: str) -> bool:
    with suppress(ValueError):
        match documents.parse(text):
            case {"format": "king-seat", "version": int(version)}:
                return version < SEAT_VERSION
    return False


def _open_seat(name: str, text: str) -> OpenSeat | None:
    """Return None for what is damaged, older, or not in play."""
    with suppress(ValueError):
        match documents.parse(text):
            case {
                "saved_at": int(at),
                "lobby": {"stage": "started", "terms": {"rules": rules, "options": options}},
                "hand": int(hand),
                "over": False,
            }:
                return OpenSeat(at, name.removeprefix(ROOM), Game.new(rules, options), hand)
    return None
