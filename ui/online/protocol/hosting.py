"""The host's side of the protocol: grants seats, gathers the secrets, and tells everyone."""

from collections.abc import Callable
from contextlib import suppress
from math import ceil

from king.cards import SEATS
from king.play.refusals import IllegalMove
from ui.core.platform import Cancel
from ui.online.protocol.channel import Channel, Services
from ui.online.protocol.log import commitment_to
from ui.online.protocol.messages import (
    Closed,
    Hello,
    Lobby,
    Message,
    OtherVersion,
    Progress,
    Seated,
    Terms,
)
from ui.online.protocol.records import Person, Records, TableRecord
from ui.online.protocol.turns import Turns

ANSWER_SECONDS = 2
REMINDER_SECONDS = 20
START_SECONDS = 15
LOBBY_SILENCE_SECONDS = 30
_OVERLAP = 8
"""Entries that are sent again, so that one lost snapshot needs no request."""
_CLOSING_ENTRIES = 30
_REMEMBERED_KEYS = 64


class Hosting:
    def __init__(
        self,
        record: TableRecord,
        records: Records,
        channel: Channel,
        services: Services,
        tell_own_guest: Callable[[Lobby | Progress], None],
    ) -> None:
        self._record, self._records = record, records
        self._channel = channel
        self._clock, self._bots = services.clock, services.bots
        self._tell_own_guest = tell_own_guest
        self._turns = self._new_turns() if record.log else None
        self._has_news = False
        self._told = len(record.log.split())
        self._told_at, self._answered_at = services.clock.now(), 0.0
        self._wanted_from: int | None = None
        self._cancel_answer: Cancel | None = None
        self._heard_at: dict[str, float] = {}
        self.reset_silence()

    @property
    def terms(self) -> Terms:
        return self._record.terms

    @property
    def is_open(self) -> bool:
        return not (self._record.starting or self._turns)

    def person(self, key: str) -> Person | None:
        return next((person for person in self._record.people if person.key == key), None)

    def set_terms(self, terms: Terms) -> None:
        if self.is_open and terms != self.terms:
            self._record.terms = terms
            self._tell()

    def start(self) -> None:
        """With those who are seated or, after a match, those who are ready for another."""
        if self._turns and self._turns.is_over:
            self._next_round(lambda person: person.ready)
        if self.is_open:
            self._record.starting, self._started_at = True, self._clock.now()
            self._tell()

    def announce(self) -> None:
        self._has_news = True
        self._advance()

    def reset_silence(self) -> None:
        """After we slept or were offline: that time counts against no guest."""
        self._started_at = self._listening_since = self._clock.now()
        self._heard_at.clear()
        if self._turns:
            self._turns.restart_timer()

    def receive(self, key: str, message: Message | OtherVersion) -> None:
        if isinstance(message, OtherVersion) and message.is_hello:
            self._answer()
        if not isinstance(message, Hello) or message.number <= self._record.heard.get(key, 0):
            return
        if not (person := self.person(key) or self._seat(key, message)):
            if not message.leaving:
                self._answer()
            return
        self._note(key, message.number)
        person.assisted = message.assisted
        told = self._record.sent
        if not self._turns:
            self._before_match(person, message)
        elif message.round == self._record.round:
            self._in_match(self._turns, person, message)
        self._tell_news()
        if self._turns and message.have < self._told - _OVERLAP * (self._record.sent > told):
            self._answer(message.have)
        elif self._record.sent == told and not message.leaving:
            self._answer()

    def tick(self) -> None:
        now = self._clock.now()
        if self._turns:
            if self._turns.tick(self._silence_of):
                self.announce()
        elif self._record.starting:
            if now - self._started_at > START_SECONDS:
                is_frozen = self._lobby().is_frozen
                self._next_round(lambda p: bool(p.secret if is_frozen else p.commitment))
        else:
            self._keep(lambda person: self._silence_of(person) <= LOBBY_SILENCE_SECONDS)
        self._tell_news()
        is_waiting = self._turns.awaited if self._turns else not self.terms.public
        if is_waiting and now - self._told_at > REMINDER_SECONDS:
            # Only sending shows that our connection is dead, rather than the guest silent.
            self._tell(is_asked=True)

    def give_up(self) -> None:
        if len(self._record.people) > 1:
            if self._turns:
                self._tell(max(0, self._told - _CLOSING_ENTRIES))
            self._channel.send(Closed())

    def close(self) -> None:
        if self._cancel_answer:
            self._cancel_answer()
        if self._turns:
            self._turns.close()

    def _seat(self, key: str, hello: Hello) -> Person | None:
        people = self._record.people
        if not self.is_open or hello.leaving or len(people) == len(SEATS):
            return None
        people.append(Person(key))
        self._has_news = True
        return people[-1]

    def _note(self, key: str, number: int) -> None:
        heard = self._record.heard
        heard[key], self._heard_at[key] = number, self._clock.now()
        if len(heard) > _REMEMBERED_KEYS:
            oldest = next(each for each in heard if not self.person(each))
            del heard[oldest]
            self._heard_at.pop(oldest, None)

    def _silence_of(self, person: Person) -> float:
        if person.key == self._channel.key:
            return 0
        return self._clock.now() - self._heard_at.get(person.key, self._listening_since)

    def _before_match(self, person: Person, hello: Hello) -> None:
        record = self._record
        if hello.leaving:
            stay = self._next_round if record.starting else self._keep
            stay(lambda other: other is not person)
            return
        is_current = hello.round == record.round
        if self._lobby().is_frozen:
            secret = self._channel.unseal(person.key, hello.sealed)
            if is_current and commitment_to(secret) == person.commitment:
                person.secret = secret
            if all(each.secret for each in record.people):
                record.starting, self._turns, self._told = False, self._new_turns(), 0
                self.announce()
            return
        shown = person.name, person.commitment
        person.name = "" if self.terms.public else hello.name
        person.commitment = person.commitment or (hello.commitment if is_current else "")
        self._has_news |= shown != (person.name, person.commitment)
        if self.terms.public and (len(record.people) == len(SEATS) or (hello.ready and is_current)):
            self.start()

    def _in_match(self, turns: Turns, person: Person, hello: Hello) -> None:
        shown = person.away, person.ready, person.left
        person.left = hello.leaving
        person.ready = hello.ready and turns.is_over and not hello.leaving
        if hello.leaving or (hello.returning and person.away):
            person.away, person.timeouts = hello.leaving, 0
        is_changed = shown != (person.away, person.ready, person.left)
        self._has_news |= is_changed
        move = self._channel.unseal(person.key, hello.sealed)
        if move and hello.have == len(turns.host_log.log):
            with suppress(IllegalMove):
                turns.play(self._record.people.index(person), move)
                return
        if is_changed:
            self._advance()

    def _advance(self) -> None:
        people = self._record.people
        if self._turns:
            self._turns.prompt_bot()
            if people[0].ready and all(p.ready or p.left or p.away for p in people):
                self.start()
        self._tell_news()

    def _keep(self, stays: Callable[[Person], bool]) -> None:
        host, *guests = self._record.people
        self._record.people = [host, *filter(stays, guests)]
        self._has_news |= len(self._record.people) <= len(guests)

    def _next_round(self, stays: Callable[[Person], bool]) -> None:
        """The host may have seen the old secrets, so everyone commits to a new one."""
        record = self._record
        self._keep(stays)
        record.people = [Person(p.key, p.name, assisted=p.assisted) for p in record.people]
        record.round, record.starting, record.log = record.round + 1, False, ""
        self._turns, self._has_news = None, True
        self.reset_silence()

    def _new_turns(self) -> Turns:
        return Turns(self._record, self._clock, self._bots, self._tell_news)

    def _answer(self, have: int | None = None) -> None:
        """However many ask, and however often, answers are ``ANSWER_SECONDS`` apart."""
        if have is not None:
            self._wanted_from = have if self._wanted_from is None else min(have, self._wanted_from)
        if self._cancel_answer:
            return
        if (wait := ANSWER_SECONDS - abs(self._clock.now() - self._answered_at)) > 0:
            self._cancel_answer = self._clock.after(wait, self._answer_now)
        else:
            self._answer_now()

    def _answer_now(self) -> None:
        start, self._wanted_from, self._cancel_answer = self._wanted_from, None, None
        self._answered_at = self._clock.now()
        self._tell(start, is_asked=True)

    def _tell_news(self) -> None:
        if self._has_news or (self._turns and len(self._turns.host_log.log) > self._told):
            self._tell()

    def _tell(self, start: int | None = None, *, is_asked: bool = False) -> None:
        """Save, then send: no guest ever sees what a reload would take back."""
        record = self._record
        record.sent += 1
        snapshot = self._progress(self._turns, start) if self._turns else self._lobby()
        if self._turns:
            record.log = " ".join(self._turns.host_log.log)
            self._told = len(self._turns.host_log.log)
        self._has_news = False
        self._records.write(record)
        if is_asked or not all(person.left for person in record.people[1:]):
            self._told_at = self._clock.now()
            self._channel.send(snapshot)
        self._tell_own_guest(snapshot)

    def _lobby(self) -> Lobby:
        record = self._record
        people = [Seated(each.key, each.name, each.commitment) for each in record.people]
        return Lobby(record.sent, record.round, record.terms, people, record.starting)

    def _progress(self, turns: Turns, start: int | None) -> Progress:
        record, host_log, seconds = self._record, turns.host_log, turns.seconds_left
        people = list(enumerate(record.people))
        part = host_log.part_from(max(0, self._told - _OVERLAP) if start is None else start)
        holdings = [" ".join(host_log.holdings(seat, part)) for seat, _ in people]
        return Progress(
            number=record.sent,
            round=record.round,
            length=len(host_log.log),
            start=part.start,
            entries=" ".join(host_log.log[part.start : part.stop]),
            holdings=[self._channel.seal(p.key, holdings[s]) for s, p in people if holdings[s]],
            seconds=None if seconds is None else ceil(seconds),
            late=[seat for seat, person in people if person.timeouts],
            away=[seat for seat, person in people if person.away],
            ready=[seat for seat, person in people if person.ready],
            left=[seat for seat, person in people if person.left],
            secrets=[person.secret for _, person in people] if turns.is_over else [],
        )
