"""Finding strangers: every seeker opens a table, and the emptier tables join the fuller."""

from collections.abc import Mapping
from dataclasses import replace

from king.cards import SEATS
from ui.online import timings
from ui.online.protocol.channel import Channel, RateLimit, Services
from ui.online.protocol.events import GetReady
from ui.online.protocol.messages import VERSION, Advert, Lobby, Message, OtherVersion, TableSetup
from ui.online.protocol.room import Room
from ui.online.protocol.states import Asking, Hosting, Waiting

ADVERTS_A_SECOND = 20
"""A phone can check this many adverts without slowing down."""


def destination(own: str, seated: Mapping[str, int]) -> str | None:
    """The table that ours should join, given how many sit at each; ties go to the lower key.

    As many of the fullest tables stay as there are people to fill, and the others line up for the
    free seats. Seekers who have heard the same adverts therefore never ask for the same seat.
    """
    order = sorted(seated, key=lambda key: (-seated[key], key))
    staying = order[: max(1, sum(seated.values()) // len(SEATS))]
    if own in staying:
        return None
    free = [key for key in staying for _ in range(len(SEATS) - seated[key])]
    ahead = sum(seated[key] for key in order[len(staying) : order.index(own)])
    return free[ahead] if ahead < len(free) else None


class Search:
    def __init__(self, services: Services, setup: TableSetup, room: Room | None = None) -> None:
        self.setup = setup
        self.room = room or Room.new(services, setup)
        self.has_heard_others = False
        self._services, self._clock = services, services.clock
        self._channel: Channel | None = None
        self._rate_limit = RateLimit(ADVERTS_A_SECOND, services.clock)
        self._adverts: dict[str, tuple[Advert, float]] = {}
        self._began = self._moved_at = self._clock.now()
        self._advertised_at: float | None = None
        self._took_bots_at: float | None = None
        self._sent = 0
        self._is_closed = False
        services.network.derive(f"strangers {VERSION} {setup.rules}", self._open)

    @property
    def offers_bots(self) -> bool:
        return self._clock.now() - self._began >= timings.OFFER_BOTS

    @property
    def has_taken_bots(self) -> bool:
        return self._took_bots_at is not None

    def take_bots(self) -> None:
        """Agree to start with bots, along with whoever else at our table agrees in time."""
        if not self.has_taken_bots:
            self._took_bots_at = self._clock.now()
            self.tick()

    def tick(self) -> None:
        channel, room, now = self._channel, self.room, self._clock.now()
        if not channel or room.is_in_other_tab:
            return
        channel.tick()
        if self.has_taken_bots:
            room.handle(GetReady())
        match room.state:
            case Asking() as state if state.rejection or now - self._moved_at > timings.JOIN:
                self._move(None)
            case Waiting() as state if not self._is_worth_staying(state):
                self._move(None)
            case Hosting(lobby=lobby) if lobby.is_open and not self.has_taken_bots:
                is_due = self._advertised_at is None or now - self._advertised_at >= timings.ADVERT
                if is_due and room.is_connected and channel.is_connected:
                    self._advertise_or_move(channel, lobby)

    def close(self) -> None:
        """End the search, and leave the room open."""
        self._is_closed = True
        if self._channel:
            self._channel.close()

    def rate_limit(self, key: str) -> RateLimit:
        return self._rate_limit

    def wants(self, key: str, message: Message | OtherVersion) -> bool:
        return isinstance(message, Advert)

    def receive(self, key: str, message: Message | OtherVersion) -> bool:
        if isinstance(message, Advert):
            self._adverts[key] = message, self._clock.now()
            self.has_heard_others = True
        return False

    def on_connected(self) -> None:
        self._advertised_at = None

    def _open(self, topic: str, topic_key: str) -> None:
        if not self._is_closed:
            secret = self._services.network.new_secret()
            self._channel = Channel(self._services, topic, topic_key, secret, self)

    def _is_worth_staying(self, state: Waiting) -> bool:
        now, lobby = self._clock.now(), state.lobby
        is_as_sought = replace(lobby.terms, level=self.setup.level) == self.setup
        is_held_up = lobby.is_open and now - (self._took_bots_at or now) > timings.LEAVE_FOR_BOTS
        return is_as_sought and not is_held_up and now - state.heard_at <= timings.SILENT

    def _advertise_or_move(self, channel: Channel, lobby: Lobby) -> None:
        now, heard = self._clock.now(), self._adverts.items()
        self._adverts = {key: each for key, each in heard if now - each[1] <= timings.OFFER_BOTS}
        seated = {
            key: advert.seated for key, (advert, at) in heard if now - at <= timings.FRESH_ADVERT
        }
        seated[channel.key] = len(lobby.people)
        # A table waits after its first advert, since others may be about to join it.
        if self._advertised_at is not None and (key := destination(channel.key, seated)):
            self._move(self._adverts[key][0])
        elif seated[channel.key] < len(SEATS):
            self._sent, self._advertised_at = self._sent + 1, now
            channel.send(self._sent, Advert(self.room.code, lobby.host.key, len(lobby.people)))

    def _move(self, advert: Advert | None) -> None:
        self.room.leave()
        self._moved_at, self._advertised_at = self._clock.now(), None
        if advert:
            self.room = Room(self._services, advert.code, advertised_by=advert.host)
        else:
            self.room = Room.new(self._services, self.setup)
