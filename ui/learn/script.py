"""What a lesson is made of. Moves and cards are written with spaces between."""

from typing import Literal, NamedTuple

from king.cards import Seat, Suit
from king.moves import Move

Mood = Literal["plain", "right", "wrong", "done"]

ANY_OTHER = "*"
LEARNER = 0
"""The learner's seat in every lesson."""


class Say(NamedTuple):
    """The table waits until it has been read."""

    text: str
    lit: str = ""
    mood: Mood = "plain"
    number: float = 0
    """Fills ``{number}`` in the text."""


class Branch(NamedTuple):
    """What follows one of the learner's moves. A wrong one is then taken back."""

    moves: str
    line: str
    """The play that follows, by all four."""
    say: Say


class Ask(NamedTuple):
    text: str
    branches: tuple[Branch, ...]
    lit: str = ""
    hint: str = ""

    def branch(self, move: Move) -> Branch:
        return next(each for each in self.branches if {move, ANY_OTHER} & set(each.moves.split()))

    @property
    def answer(self) -> Move:
        return next(each for each in self.branches if each.say.mood != "wrong").moves.split()[0]


class Scene(NamedTuple):
    contract: str
    """Left empty, the game's contract with trumps."""
    deal: str
    """It may be short, so long as all four hold as many cards."""
    leader: Seat
    steps: tuple[str | Say | Ask, ...]
    """A string is moves that play themselves."""
    trump: Suit | None = None
    is_settled: bool = True
    """If not, it begins before the pick or the bidding."""


class Lesson(NamedTuple):
    id: str
    title: str
    summary: str
    """The one thing to remember."""
    scenes: tuple[Scene, ...]
    family: str = ""
    """Of the traditions whose own it is. The others are played in the learner's game."""


def ask(text: str, *branches: Branch, lit: str = "") -> Ask:
    return Ask(text, branches, lit)


def right(moves: str, line: str = "", text: str = "", lit: str = "") -> Branch:
    """With no text, the lesson goes straight on."""
    return Branch(moves, line, Say(text, lit, "right"))


def wrong(moves: str, line: str, text: str, lit: str = "") -> Branch:
    return Branch(moves, line, Say(text, lit, "wrong"))
