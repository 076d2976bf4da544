"""A table at its code: the channel, this player's seat, and the hosting if it is theirs."""

from functools import partial

from king.formats.documents import NewerRecord
from ui.online.protocol.channel import Channel, RateLimit, Services
from ui.online.protocol.codes import code_from
from ui.online.protocol.guest import Guest
from ui.online.protocol.hosting import Hosting
from ui.online.protocol.messages import Hello, Lobby, Message, OtherVersion, Progress, Terms
from ui.online.protocol.records import Person, Records, SeatRecord, TableRecord

GUEST_MESSAGES_A_SECOND = 5
HOST_MESSAGES_A_SECOND = 20
"""Higher, since the host sends the moves of all four seats."""


class Room:
    """``guest`` is None until the keys have been derived from the code."""

    def __init__(
        self, services: Services, code: str, *, terms: Terms | None = None, advertised_by: str = ""
    ) -> None:
        """With ``terms`` the table is new, and ours. A stranger's advert names its host's key."""
        self.code = code
        self.records = Records(code, services.store, services.clock)
        self.channel: Channel | None = None
        self.guest: Guest | None = None
        self.hosting: Hosting | None = None
        self.is_displaced = False
        """Another tab has taken the seat."""
        self.is_stored_by_newer = False
        self._services = services
        self._terms, self._advertised_by = terms, advertised_by
        self._is_closed = False
        self._rate_limits: dict[str, RateLimit] = {}
        derive = partial(services.network.derive, f"room {code}", self._open)
        self._release = services.network.claim(code, derive, self._on_displaced)

    @classmethod
    def new(cls, services: Services, terms: Terms) -> "Room":
        return cls(services, code_from(services.network.new_secret()), terms=terms)

    @property
    def is_connected(self) -> bool:
        return bool(
            self.channel and self.channel.is_connected and not self._services.pool.is_refused
        )

    @property
    def is_in_play(self) -> bool:
        guest = self.guest
        return bool(guest and guest.seat_log and not (guest.is_over or guest.is_closed))

    def tick(self) -> None:
        if not (self.channel and self.guest) or self._is_closed:
            return
        role = self.hosting or self.guest
        self.channel.tick()
        if not self.is_connected:
            role.reset_silence()
        role.tick()
        if self.hosting:
            self.guest.send_news()

    def leave(self, *, for_good: bool = False) -> None:
        """A match in play is kept to return to, unless its host leaves for good."""
        if self.guest and not self._is_closed:
            is_kept = self.is_in_play and not (self.hosting and for_good)
            if not self.hosting:
                self.guest.leave()
            elif not is_kept:
                self.hosting.give_up()
            if not is_kept:
                self.records.remove()
        self.close()

    def close(self) -> None:
        if self._is_closed:
            return
        self._is_closed = True
        self._release()
        if self.hosting:
            self.hosting.close()
        if self.channel:
            self.channel.close()

    def rate_limit(self, key: str) -> RateLimit | None:
        assert self.guest
        if self.hosting:
            name, rate = key if self.hosting.person(key) else "", GUEST_MESSAGES_A_SECOND
        elif self.guest.host in ("", key):
            name, rate = self.guest.host, HOST_MESSAGES_A_SECOND
        else:
            return None
        if name not in self._rate_limits:
            self._rate_limits[name] = RateLimit(rate, self._services.clock)
        return self._rate_limits[name]

    def receive(self, key: str, message: Message | OtherVersion) -> None:
        role = self.hosting or self.guest
        assert role
        role.receive(key, message)

    def on_connected(self) -> None:
        if self.hosting:
            self.hosting.announce()
        elif self.guest and not self.guest.is_closed:
            self.guest.say_hello()

    def _open(self, topic: str, topic_key: str) -> None:
        if self._is_closed:
            return
        try:
            seat, table = self.records.read(SeatRecord), self.records.read(TableRecord)
        except NewerRecord:
            self.is_stored_by_newer = True
            return
        seat = seat or self._new_seat()
        self.channel = channel = Channel(self._services, topic, topic_key, seat.private_key, self)
        if self._terms:
            table, seat.host = TableRecord(self._terms, [Person(channel.key)]), channel.key
        if not (table and seat.host == channel.key):
            self.guest = Guest(seat, self.records, channel, self._services.clock, channel.send)
            return
        self.guest = Guest(seat, self.records, channel, self._services.clock, self._tell_hosting)
        self.hosting = Hosting(table, self.records, channel, self._services, self._tell_guest)
        self.hosting.announce()

    def _new_seat(self) -> SeatRecord:
        new_secret, host = self._services.network.new_secret, self._advertised_by
        is_public = bool(host or (self._terms and self._terms.public))
        return SeatRecord(new_secret(), new_secret(), host, is_public)

    def _tell_hosting(self, hello: Hello) -> None:
        assert self.hosting
        assert self.channel
        self.hosting.receive(self.channel.key, hello)

    def _tell_guest(self, snapshot: Lobby | Progress) -> None:
        assert self.guest
        self.guest.receive(self.guest.host, snapshot)

    def _on_displaced(self) -> None:
        self.is_displaced = True
        self.close()
