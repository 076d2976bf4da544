"""A save: a match, with who plays it and how far they have watched."""

import os
import re
from typing import Any, NamedTuple

from king import documents
from king.bots import LEVELS
from king.cards import SEATS
from king.documents import BadRecord, Document, check_fields, faults_as_bad_record
from king.faults import not_among, quoted
from king.game import Game
from king.match import Match, record_of, replay
from king.record import SAVE, record_in

NAME_LIMIT = 20
BOT_NAMES = ("Ada", "Bruno", "Cem")

_PLAIN_FIELDS = [name for name in SAVE.fields if name not in ("seats", "record")]
_PLAYER = {"kind": (str,), "name": (str,), "level": (str, type(None))}


class Player(NamedTuple):
    kind: str
    name: str = ""
    """Empty for the person at this screen, who is then called "You"."""
    level: str | None = None


class Save(NamedTuple):
    id: str
    revision: int
    saved_at: int
    """Milliseconds since 1970."""
    seats: tuple[Player, ...]
    match: Match
    link: str | None = None
    """The link that started the match, so that opening it again resumes."""
    hands_seen: int = 0
    """How many hands' results the player has moved on from."""
    undo_used: bool = False
    hints_used: bool = False

    @classmethod
    def new(cls, match: Match, level: str, link: str | None = None) -> "Save":
        seats = (Player("person"), *(Player("bot", name, level) for name in BOT_NAMES))
        return cls(new_id(), 0, 0, seats, match, link, len(match.scores))

    @property
    def cover(self) -> "Cover":
        game = self.match.table.game
        return Cover(self.id, self.saved_at, self.seats, game, self.link, self.hands_seen)

    def to_json(self) -> str:
        fields = {name: getattr(self, name) for name in _PLAIN_FIELDS}
        seats = [player._asdict() for player in self.seats]
        return documents.dump(SAVE.document(**fields, seats=seats, record=record_of(self.match)))

    @classmethod
    def from_document(cls, document: Document) -> "Save":
        cover = Cover.of(document)
        match = replay(document)
        if cover.hands_seen > len(match.scores):
            raise _impossible("hands_seen", cover.hands_seen)
        return cls(
            **{name: document[name] for name in _PLAIN_FIELDS}, seats=cover.seats, match=match
        )


class Cover(NamedTuple):
    """What a list of saves shows: read without replaying any move."""

    id: str
    saved_at: int
    seats: tuple[Player, ...]
    game: Game
    link: str | None
    hands_seen: int

    @classmethod
    def of(cls, document: Document) -> "Cover":
        SAVE.check(document)
        record = record_in(document)
        if not re.fullmatch(r"[\w-]{1,64}", document["id"], re.ASCII):
            raise _impossible("id", document["id"])
        for name in ("revision", "saved_at", "hands_seen"):
            if not 0 <= document[name] < 2**48:
                raise _impossible(name, document[name])
        with faults_as_bad_record():
            game, seats = Game.new(record["rules"], record["options"]), _seats(document["seats"])
        return cls(
            document["id"],
            document["saved_at"],
            seats,
            game,
            document["link"],
            document["hands_seen"],
        )

    @property
    def level(self) -> str:
        return next(player.level for player in self.seats if player.level)

    @property
    def finished(self) -> bool:
        return self.hands_seen >= len(self.game.schedule)


def new_id() -> str:
    return os.urandom(8).hex()


def _seats(listed: list[Any]) -> tuple[Player, ...]:
    seats = tuple(Player(**check_fields(fields, _PLAYER)) for fields in listed)
    if [player.kind for player in seats] != ["person"] + ["bot"] * (len(SEATS) - 1):
        raise _impossible("seats", [player.kind for player in seats])
    for player in seats:
        if len(player.name) > NAME_LIMIT or not player.name.isprintable():
            raise _impossible("name", player.name)
        if player.kind == "bot" and player.level not in LEVELS:
            raise not_among("level", LEVELS, player.level)
    return seats


def _impossible(field: str, value: object) -> BadRecord:
    return BadRecord("the field {name} cannot be {found}", name=quoted(field), found=quoted(value))
