"""One person's side of the protocol. The host's own player is a guest too, but uses no relay."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from typing import Literal

from king.cards import SEATS, Seat
from king.match import Match
from king.moves import Move
from ui.core.platform import Clock
from ui.online.protocol.channel import Channel
from ui.online.protocol.log import SeatLog, commitment_to
from ui.online.protocol.messages import (
    VERSION,
    Closed,
    Hello,
    Lobby,
    Message,
    OtherVersion,
    Progress,
)
from ui.online.protocol.records import Records, SeatRecord

REPEAT_SECONDS = 4
LOBBY_SECONDS = 10
QUIET_SECONDS = 15
ABSENT_SECONDS = 30
GONE_SECONDS = 180

Rejection = Literal["full", "started", "we_are_older", "we_are_newer"]


class Guest:
    seat_log: SeatLog | None
    progress: Progress | None
    match: Match | None
    move: Move
    """Sent, and not yet seen in the log."""
    is_ready: bool
    _returning: bool

    def __init__(
        self,
        record: SeatRecord,
        records: Records,
        channel: Channel,
        clock: Clock,
        send: Callable[[Hello], None],
    ) -> None:
        self._record, self._records = record, records
        self._channel = channel
        self._clock = clock
        self._send = send
        self._name, self._assisted = "", False
        self._said: tuple[Hello, str] | None = None
        self._said_at = self._heard_at = clock.now()
        self.rejection: Rejection | None = None
        self._forget_match()
        if record.log:
            self._extend(0, record.log, record.holdings)
            self._check_deal()

    @property
    def lobby(self) -> Lobby | None:
        """The latest; during a match, the one that it began from."""
        return self._record.lobby

    @property
    def seat(self) -> Seat | None:
        keys = [person.key for person in self.lobby.people] if self.lobby else []
        return keys.index(self._channel.key) if self._channel.key in keys else None

    @property
    def host(self) -> str:
        return self._record.host

    @property
    def is_public(self) -> bool:
        return self._record.public

    @property
    def is_closed(self) -> bool:
        return self._record.closed

    @property
    def is_over(self) -> bool:
        """Whether the secrets are revealed. ``match`` is then None only if they fail the check."""
        return bool(self._record.secrets)

    @property
    def is_behind(self) -> bool:
        have = len(self.seat_log.log) if self.seat_log else 0
        return self.progress is not None and have < self.progress.length

    @property
    def silence(self) -> float:
        return self._clock.now() - self._heard_at

    @property
    def seconds_left(self) -> float | None:
        is_stopped = self.is_closed or self.silence > ABSENT_SECONDS
        if is_stopped or not self.progress or self.progress.seconds is None:
            return None
        return max(0, self.progress.seconds - self.silence)

    def introduce(self, name: str, *, assisted: bool) -> None:
        name = "" if self.is_public else name
        needs_telling = assisted != self._assisted and self.seat_log is not None
        self._name, self._assisted = name, assisted
        if needs_telling:
            self.say_hello()

    def play(self, move: Move) -> None:
        self.move = move
        self.say_hello()

    def come_back(self) -> None:
        self._returning = True
        self.say_hello()

    def get_ready(self) -> None:
        self.is_ready = True
        self.say_hello()

    def leave(self) -> None:
        if self._said and not self.is_closed:
            self.say_hello(leaving=True)

    def reset_silence(self) -> None:
        """After we slept or were offline. The host may be fine, and a bot may have our seat."""
        self._heard_at, self._returning, self.progress = self._clock.now(), True, None

    def say_hello(self, *, leaving: bool = False) -> None:
        self._said, self._said_at = self._news(), self._clock.now()
        hello, secret = self._said
        self._record.sent += 1
        self._records.write(self._record)
        sealed = self._channel.seal(self.host, secret) if secret else ""
        self._send(replace(hello, number=self._record.sent, leaving=leaving, sealed=sealed))

    def send_news(self) -> None:
        """Say hello if the host has yet to confirm our state, unless the last hello gave it."""
        if self._is_unanswered() and self._news() != self._said:
            self.say_hello()

    def tick(self) -> None:
        if self.silence > ABSENT_SECONDS:
            self._returning = True
        if (wait := self._hello_interval()) and self._clock.now() - self._said_at >= wait:
            self.say_hello()
        elif self.silence <= ABSENT_SECONDS:
            self.send_news()

    def receive(self, key: str, message: Message | OtherVersion) -> None:
        record = self._record
        if record.closed or record.host not in ("", key):
            return
        match message:
            case OtherVersion(version, is_hello=False):
                self.rejection = "we_are_older" if version > VERSION else "we_are_newer"
                return
            case Closed() if record.host:
                record.closed = True
            case Lobby() if message.number > record.heard and message.people[0].key == key:
                self._hear(key, message.number)
                self._on_lobby(message)
            case Progress() if message.number > record.heard:
                # An impossible part is ignored. A later hello asks for it again.
                with suppress(ValueError):
                    self._on_progress(message)
                    self._hear(key, message.number)
            case _:
                return
        self._records.write(record)
        self.send_news()

    def _hear(self, host: str, number: int) -> None:
        self._record.host, self._record.heard, self._heard_at = host, number, self._clock.now()

    def _on_lobby(self, lobby: Lobby) -> None:
        record, known = self._record, self.lobby
        if known and (
            lobby.round < known.round or (lobby.round == known.round and self._is_committed)
        ):
            return
        self.rejection = None
        if all(person.key != self._channel.key for person in lobby.people):
            if self.seat_log or lobby.starting:
                self.rejection = "started"
                return
            if len(lobby.people) == len(SEATS):
                self.rejection = "full"
        if known and lobby.round != known.round:
            record.log, record.holdings, record.secrets = "", [], []
            self._forget_match()
        record.lobby = lobby

    def _on_progress(self, progress: Progress) -> None:
        record, seat = self._record, self.seat
        if not (self.lobby and self._is_committed and progress.round == self.lobby.round):
            self.rejection = "started"
            return
        assert seat is not None
        if progress.start <= (len(self.seat_log.log) if self.seat_log else 0):
            sealed = "".join(progress.holdings[seat : seat + 1])
            holdings = self._channel.unseal(record.host or self.lobby.people[0].key, sealed)
            self._extend(progress.start, progress.entries, holdings.split())
        self.progress, self.rejection = progress, None
        self._returning = self._returning and seat in progress.away
        is_complete = self.seat_log and self.seat_log.views[-1].table.is_complete
        if is_complete and progress.secrets and not record.secrets:
            record.secrets = progress.secrets
            self._check_deal()

    def _extend(self, start: int, entries: str, holdings: list[str]) -> None:
        assert self.lobby
        assert self.seat is not None
        seat_log = self.seat_log or SeatLog(self.lobby.terms.game, self.seat)
        had = len(seat_log.log)
        seat_log.extend(start, entries.split(), holdings)
        if len(seat_log.log) > had:
            self.seat_log, self.move, self.is_ready = seat_log, "", False
            self._record.log, self._record.holdings = " ".join(seat_log.log), seat_log.holdings

    def _check_deal(self) -> None:
        if self.seat_log and self.lobby and self.is_over:
            commitments = [person.commitment for person in self.lobby.people]
            self.match = self.seat_log.checked_match(self._record.secrets, commitments)

    def _forget_match(self) -> None:
        self.seat_log = self.progress = self.match = None
        self.move, self.is_ready, self._returning = "", False, True

    @property
    def _secret(self) -> str:
        round = self.lobby.round if self.lobby else 0
        return sha256(f"{self._record.root}:{round}".encode()).hexdigest()

    @property
    def _is_committed(self) -> bool:
        """Whether the list of commitments is final, with ours in it."""
        if not self.lobby or self.seat is None or not self.lobby.is_frozen:
            return False
        return self.lobby.people[self.seat].commitment == commitment_to(self._secret)

    def _news(self) -> tuple[Hello, str]:
        """Our state as a hello, and the secret or move to encrypt for the host."""
        hello = Hello(
            number=0,
            round=self.lobby.round if self.lobby else 0,
            name=self._name,
            commitment=commitment_to(self._secret),
            assisted=self._assisted,
            have=len(self.seat_log.log) if self.seat_log else 0,
            returning=self._returning,
            ready=self.is_ready,
            leaving=False,
            sealed="",
        )
        return hello, self._secret if self._is_committed and not self.seat_log else self.move

    def _is_unanswered(self) -> bool:
        lobby, seat, progress = self.lobby, self.seat, self.progress
        if self.rejection or self.is_closed:
            return False
        if not lobby or seat is None:
            return True
        if not self.seat_log:
            shown = lobby.people[seat]
            is_shown = shown.commitment and shown.name == self._name
            return self._is_committed or not is_shown or (self.is_ready and not lobby.starting)
        if not progress or self.is_behind or self.move or self._returning:
            return True
        return self.is_ready and seat not in progress.ready

    def _hello_interval(self) -> float | None:
        """How long after the last hello another is due."""
        if self.is_closed or self.rejection not in (None, "full"):
            return None
        if self.silence > GONE_SECONDS or (self.is_over and not self.is_ready):
            return 4 * QUIET_SECONDS
        if self.silence > ABSENT_SECONDS:
            return QUIET_SECONDS
        if self.silence >= QUIET_SECONDS or self._is_unanswered():
            return REPEAT_SECONDS
        if not (self.seat_log and self.lobby):
            return LOBBY_SECONDS
        # With no timer, only hellos tell the host that we are thinking and not gone.
        is_thinking = self.seat_log.views[-1].turn == self.seat and not self.lobby.terms.timed
        return QUIET_SECONDS if is_thinking else None
