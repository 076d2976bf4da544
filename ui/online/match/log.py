"""A match's log is a chain of entries, in which each statement is signed with the head before it.

So anyone can pass entries on, and nobody can make one up in another's name.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from king.cards import Seat
from king.play.game import Game
from ui.online.match import referee, statements
from ui.online.match.people import Person
from ui.online.match.position import Position
from ui.online.match.statements import Statement
from ui.online.match.text import digest

LONGEST_PART = 1700
"""A part of the log has at most this many characters, so that it fits in a relay's event."""
LONGEST_LOG = 5000
SIGNATURE_LENGTH = 88
_HEAD_DIGITS = 32

Verifier = Callable[[str, str, str], bool]
"""It takes a public key, a text and a signature."""


class Signed(NamedTuple):
    seat: Seat
    text: str
    signature: str = ""
    """It may be left out where a later one of the same person follows, which vouches for it."""

    @property
    def statement(self) -> Statement:
        return statements.parsed(self.text)

    @property
    def unsigned(self) -> "Signed":
        return Signed(self.seat, self.text)

    def what_is_signed(self, position: Position) -> str:
        return f"{position.head} {self.seat} {self.text}"

    def is_genuine(self, position: Position, verify: Verifier) -> bool:
        person = position.people.get(self.seat)
        if not person or len(self.signature) != SIGNATURE_LENGTH:
            return False
        return verify(person.key, self.what_is_signed(position), self.signature)


Entry = tuple[Signed, ...]


class Part(NamedTuple):
    start: int
    stop: int
    text: str


def entry_text(entry: Entry) -> str:
    return ";".join(f"{seat}|{text}|{signature}" for seat, text, signature in entry)


def entries_in(text: str) -> list[Entry]:
    """Return the entries in a text that has spaces between them, or raise ValueError."""
    return [tuple(map(_signed_in, entry.split(";"))) for entry in text.split()]


def _signed_in(text: str) -> Signed:
    seat, statement, signature = text.split("|")
    return Signed(int(seat), statement, signature)


def unsigned(entry: Entry) -> Entry:
    return tuple(each.unsigned for each in entry)


@dataclass(frozen=True)
class Log:
    positions: tuple[Position, ...]
    """Each entry has the position before it at its own index, and one more position follows."""
    entries: tuple[Entry, ...] = ()
    text: str = ""

    @classmethod
    def new(
        cls, game: Game, people: Mapping[Seat, Person], agreement: str, *, takes_newcomers: bool
    ) -> "Log":
        """Return an empty log. Every signature in it will also cover the ``agreement``."""
        head = digest("match", agreement)[:_HEAD_DIGITS]
        return cls((Position(game, takes_newcomers, int(head, 16), people, head, head, head),))

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def length(self) -> int:
        return len(self.entries)

    def has(self, length: int, head: str) -> bool:
        """Return whether a log of this length and head is this one, or a beginning of it."""
        return length <= self.length and self.positions[length].head == head

    def cut(self, length: int) -> "Log":
        if length == self.length:
            return self
        entries = self.entries[:length]
        return Log(self.positions[: length + 1], entries, " ".join(map(entry_text, entries)))

    def followed_by(self, entries: Iterable[Entry]) -> "Log":
        """Return the log with these entries, whose signatures are trusted, or raise ValueError."""
        positions, entries = list(self.positions), tuple(entries)
        if self.length + len(entries) > LONGEST_LOG:
            raise ValueError("the log is too long")
        for entry in entries:
            said = {each.seat: each.statement for each in entry}
            if len(said) < len(entry):
                raise ValueError("somebody speaks twice in one entry")
            head = digest(positions[-1].head, entry_text(unsigned(entry)))[:_HEAD_DIGITS]
            positions.append(referee.after(positions[-1], said, head))
        text = " ".join((self.text, *map(entry_text, entries))).lstrip()
        return Log(tuple(positions), self.entries + entries, text)

    def extended(self, entries: list[Entry], verify: Verifier) -> "Log":
        """Return the log with entries from another browser, or raise ValueError."""
        log = self.followed_by(entries)
        last = log._last_statements(self.length, log.length).values()
        if not all(signed.is_genuine(log.positions[index], verify) for index, signed in last):
            raise ValueError("a signature is missing or wrong")
        # A signature that we have not checked might spoil a part that we pass on.
        checked = log._thinned(self.length, log.length)
        return log if checked == entries else self.followed_by(checked)

    def latest_part(self, most: int) -> Part:
        """Return up to so many of the last entries, as far as they fit in a message."""
        starts = range(max(0, self.length - most), self.length + 1)
        return next(part for part in map(self.part_from, starts) if part.stop == self.length)

    def part_from(self, start: int) -> Part:
        """Return as many entries from ``start`` as fit in a message."""
        size, stop = 0, start
        latest: dict[str, Signed] = {}
        for index in range(start, self.length):
            entry, people = self.entries[index], self.positions[index].people
            latest |= {people[each.seat].key: each for each in entry}
            size += len(entry_text(unsigned(entry))) + 1
            if size + SIGNATURE_LENGTH * len(latest) > LONGEST_PART + 1:
                break
            if all(each.signature for each in latest.values()):
                stop = index + 1
        return Part(start, stop, " ".join(map(entry_text, self._thinned(start, stop))))

    def has_spoken_after(self, key: str, index: int) -> bool:
        return key in self._last_statements(index + 1, self.length)

    def _last_statements(self, start: int, stop: int) -> dict[str, tuple[int, Signed]]:
        """Return each person's last statement in these entries, with its index, by their key."""
        return {
            self.positions[index].people[each.seat].key: (index, each)
            for index in range(start, stop)
            for each in self.entries[index]
        }

    def _thinned(self, start: int, stop: int) -> list[Entry]:
        """Return these entries with only each person's last signature."""
        kept = {*self._last_statements(start, stop).values()}
        return [
            tuple(each if (index, each) in kept else each.unsigned for each in self.entries[index])
            for index in range(start, stop)
        ]
