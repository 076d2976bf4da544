"""The values that make one way of playing King."""

from typing import NamedTuple

from king.rules.clauses import Clause
from king.rules.contracts import Contract
from king.rules.options import Option


class Quota(NamedTuple):
    penalties: int
    """Penalty picks for each player."""
    trumps: int
    """Trump picks for each player."""
    repeats: int
    """How often the table may play each penalty."""


class Tradition(NamedTuple):
    name: str
    family: str
    """Traditions of one family share the player's choice of options."""
    language: str
    """Of the country where it is played."""
    contracts: tuple[Contract, ...]
    options: tuple[Option, ...]
    leader_offset: int
    """Seats from the dealer, or chooser, to the first leader."""
    quota: Quota | None = None
    """With a quota the players pick contracts; without, the ``hands`` option lists them."""
    clauses: tuple[Clause, ...] = ()
    """Those that belong to no one contract."""
    up_from: int | None = None
    """Where players end up or down: the lowest total that is up."""
