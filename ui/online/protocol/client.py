"""A client is this browser's part in online play, with no screen: a room, and maybe a search."""

from typing import Literal

from ui.online import timings
from ui.online.protocol.channel import Services
from ui.online.protocol.messages import TableSetup
from ui.online.protocol.room import Room
from ui.online.protocol.search import Search
from ui.online.protocol.states import Asking, Ended, Hosting, Rejection, Waiting

Trouble = Rejection | Literal["displaced", "relays", "busy", "clock", "no_table", "host_silent"]


class Client:
    def __init__(self, services: Services, room: Room) -> None:
        self._services, self._clock = services, services.clock
        self._room = room
        self.search: Search | None = None
        self._ticked_at = self._connected_at = self._clock.now()
        self._stop_ticks = services.network.every_second(self._on_second)

    @classmethod
    def seeking(cls, services: Services, setup: TableSetup) -> "Client":
        search = Search(services, setup)
        client = cls(services, search.room)
        client.search = search
        return client

    @property
    def room(self) -> Room:
        return self.search.room if self.search else self._room

    @property
    def trouble(self) -> Trouble | None:
        """Return what keeps us from a table, or from the relays."""
        room, now = self.room, self._clock.now()
        state = None if self.search else room.state
        if room.is_in_other_tab:
            return "displaced"
        if room.is_stored_by_newer:
            return "we_are_older"
        if isinstance(state, Asking) and state.rejection:
            return state.rejection
        if isinstance(state, Ended):
            return None if state.has_next_match else "closed"
        if not room.is_connected:
            is_long = self._ticked_at - self._connected_at > timings.NO_CONNECTION
            return self._services.pool.obstacle if is_long else None
        if isinstance(state, Asking) and now - state.heard_at > timings.NO_ANSWER:
            return "no_table"
        if isinstance(state, Waiting) and now - state.heard_at > timings.SILENT:
            return "host_silent"
        return None

    def seek(self, setup: TableSetup) -> None:
        """Look for another game instead."""
        assert self.search
        self.search.room.leave()
        self.search.close()
        self.search = Search(self._services, setup)

    def leave(self, *, for_good: bool = False) -> None:
        if for_good:
            self.room.end(closes_table=True)
        else:
            self.room.leave()
        self.suspend()

    def suspend(self) -> None:
        """Stop without telling the others, as a closed tab does."""
        self._stop_ticks()
        self.room.close()
        if self.search:
            self.search.close()
        self._services.pool.close()

    def _on_second(self) -> None:
        self._tick(timings.SLEEP)

    def _on_message(self) -> None:
        """Let messages drive the clock where no worker does. Those who wait send enough."""
        if self._clock.now() - self._ticked_at > 2 * timings.TICK:
            self._tick(timings.QUIET + timings.SLEEP)

    def _tick(self, longest_gap: float) -> None:
        now = self._clock.now()
        has_slept, self._ticked_at = not 0 <= now - self._ticked_at < longest_gap, now
        self.room.before_message = self._on_message
        if has_slept:
            self._services.pool.renew()
        self._services.pool.tick()
        self.room.tick()
        if has_slept or self.room.is_connected or not self.room.state:
            self._connected_at = now
        self._search_while_unseated()

    def _search_while_unseated(self) -> None:
        """The search resumes after a reload, or if a rematch among strangers fails to start."""
        room, state = self.room, self.room.state
        if self.search and room.match:
            self.search.close()
            self._room, self.search = room, None
        elif self.search:
            self.search.tick()
        elif isinstance(state, Waiting | Hosting) and room.is_public:
            is_starting = not (state.lobby.is_open or self.trouble)
            self.search = None if is_starting else Search(self._services, state.lobby.terms, room)
