"""The values that make one way of playing King. docs/adding-a-tradition.md goes through them."""

from math import ceil
from typing import Literal, NamedTuple

from king.cards import EVERY_CARD, Cards
from king.rules.clauses import Clause
from king.rules.contracts import Contract
from king.rules.options import Option, Preset


class Quota(NamedTuple):
    penalties: int
    """Penalty picks for each player."""
    trumps: int
    """Trump picks for each player."""
    repeats: int
    """How often the table may play each penalty."""


class UpOrDown(NamedTuple):
    """A result that is reported beside the places: each player ends up or down."""

    line: int | None
    """The lowest total that is up. None for the average of the final totals, which suits a match
    that does not balance: there is then no line before the end."""
    trick_points: int
    """A player who is down is told how many tricks of this worth they lack."""

    def tricks_short(self, total: int, average: float = 0) -> int:
        line = average if self.line is None else self.line
        return max(0, ceil((line - total) / self.trick_points))


class Tradition(NamedTuple):
    name: str
    """Its id in links, records and ``Match.new``."""
    title: str
    summary: str
    family: str
    """Traditions of one family share the player's choice of options."""
    language: str
    """Of the country where it is played."""
    contracts: tuple[Contract, ...]
    options: tuple[Option, ...]
    leader_offset: Literal[0, 1]
    """0 if the dealer, or chooser, leads first; 1 if the next seat does."""
    first_is_leader: bool = False
    """Whether a match's ``first`` seat is the first to lead. If not, it deals or chooses first."""
    pack: Cards = EVERY_CARD
    clockwise: bool = False
    """Whether the next seat in order of play is on the left."""
    players_pick: bool = False
    """Whether the players take turns to pick a contract. If not, the contracts come in order."""
    quota: Quota | None = None
    """The limits on those picks."""
    clauses: tuple[Clause, ...] = ()
    """Those that belong to no one contract."""
    up_or_down: UpOrDown | None = None
    presets: tuple[Preset, ...] = ()
    """Offered on the start screen, beside the plain rules."""
    cast: tuple[str, ...] = ("Ada", "Bruno", "Cem")
    """The bots' names: three for each level, weakest first. A shorter list repeats."""
    notes: str = ""
    """For the help: where these rules come from, and on what tables differ."""
