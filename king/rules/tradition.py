"""A tradition is one way of playing King. docs/adding-a-tradition.md says how to add one."""

from math import ceil
from typing import Literal, NamedTuple

from king.cards import EVERY_CARD, Cards
from king.rules.clauses import Clause
from king.rules.contracts import Contract
from king.rules.options import Option, Preset


class Quota(NamedTuple):
    penalties: int
    """Each player picks this many penalties."""
    trumps: int
    """Each player picks trumps this many times."""
    repeats: int
    """The table may play each penalty this many times."""


class UpOrDown(NamedTuple):
    """Beside the places, the result says whether each player has ended up or down."""

    line: int | None
    """This is the lowest total that is up. None stands for the average of the final totals, which
    suits a match that does not balance: there is then no line before the end."""
    trick_points: int
    """A player who is down is told how many tricks of this worth they lack."""

    def tricks_short(self, total: int, average: float = 0) -> int:
        line = average if self.line is None else self.line
        return max(0, ceil((line - total) / self.trick_points))


class RatingScale(NamedTuple):
    """This says how the five levels of bot fare in a tradition, weakest first."""

    accuracies: tuple[int, ...]
    """These are the levels' means, as ``python -m tests.support.ladder`` prints them."""
    step: float
    """In an average hand, a level outscores the one below by this share of the largest contract.

    It follows from the table of strength in docs/bots.md.
    """


class Tradition(NamedTuple):
    name: str
    """Links, records and ``Match.new`` use this id."""
    title: str
    summary: str
    family: str
    """Traditions of one family share the player's choice of options."""
    language: str
    """This is the language of the country where it is played."""
    contracts: tuple[Contract, ...]
    options: tuple[Option, ...]
    leader_offset: Literal[0, 1]
    """It is 0 if the dealer, or chooser, leads first, and 1 if the next seat does."""
    first_is_leader: bool = False
    """If set, a match's ``first`` seat leads first. Otherwise it deals or chooses first."""
    pack: Cards = EVERY_CARD
    clockwise: bool = False
    """If set, the next seat in order of play is on the left."""
    players_pick: bool = False
    """If set, the players take turns to pick a contract. Otherwise the contracts come in order."""
    quota: Quota | None = None
    """The quota limits the players' picks."""
    clauses: tuple[Clause, ...] = ()
    """These clauses belong to no one contract."""
    up_or_down: UpOrDown | None = None
    presets: tuple[Preset, ...] = ()
    """The start screen offers these beside the plain rules."""
    cast: tuple[str, ...] = ("Ada", "Bruno", "Cem")
    """The bots take these names, three for each level, weakest first. A shorter list repeats."""
    rating_scale: RatingScale = RatingScale((51, 66, 79, 93, 99), 0.02)
    """The default is the mean of the traditions that have been measured."""
    notes: str = ""
    """The help tells here where these rules come from, and on what points tables differ."""
