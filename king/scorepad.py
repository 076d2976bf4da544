"""A match played with real cards: the counts entered for each hand, and the score sheet."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from king import moves
from king.cards import SEATS, Seat
from king.moves import ACCEPT, NULLS, PASS, Move
from king.play import auction, referee
from king.play.game import Game
from king.play.table import Hand, Row, Table
from king.rules.clauses import Offers, Sale
from king.rules.contracts import Contract
from king.rules.house_rules import MakeKing, PenaltiesFirst
from king.rules.options import Selection


class Entry(NamedTuple):
    """What is written down for a finished hand."""

    choice: Move | None = None
    """The pick, or the game that was named, in a hand that has one."""
    counts: tuple[int, ...] = ()
    """By seat: how many queens, tricks or the like. Four for each of the contract's parts."""
    buyer: Seat | None = None
    price: int = 0
    """In nulls, if those are the choice."""

    def counts_of(self, part: int) -> tuple[int, ...]:
        return self.counts[part * len(SEATS) : (part + 1) * len(SEATS)]


class ImpossibleRow(ValueError):
    """``rule`` is the id of one of the referee's refusals, or of one in this module."""

    def __init__(self, hand: Hand, entry: Entry, rule: str, parts: tuple[int, ...] = ()) -> None:
        super().__init__(rule)
        self.hand = hand
        self.entry = entry
        self.rule = rule
        self.parts = parts
        """Those of the contract whose counts are at fault."""


class Pad(NamedTuple):
    names: tuple[str, ...]
    entries: tuple[Entry, ...]
    table: Table

    @classmethod
    def of(
        cls, game: Game, first: Seat, names: Sequence[str], entries: Sequence[Entry] = ()
    ) -> "Pad":
        """Raises ImpossibleRow for the first entry that the rules refuse."""
        table = _dealt(game, first, ())
        for number, entry in enumerate(entries):
            if table.is_complete:
                raise ImpossibleRow(table.hand._replace(number=number), entry, "match_over")
            table = scored(table, entry)
        return cls(tuple(names), tuple(entries), table)

    def before(self, number: int) -> Table:
        """The table as that hand, counted from 0, was dealt."""
        return _dealt(self.table.game, self.table.first, self.table.rows[:number])

    def with_entry(self, number: int, entry: Entry) -> "Pad":
        """With the next hand added, or an earlier one corrected."""
        return self.with_entries((*self.entries[:number], entry, *self.entries[number + 1 :]))

    def without_last(self) -> "Pad":
        return self.with_entries(self.entries[:-1])

    def with_entries(self, entries: Sequence[Entry]) -> "Pad":
        return Pad.of(self.table.game, self.table.first, self.names, entries)


def sheet_options(game: Game) -> list[str]:
    """The options that affect a score sheet. The others only restrict which card is played."""
    tradition = game.tradition
    clauses = [*tradition.clauses, *(c for each in tradition.contracts for c in each.clauses)]
    named = {c.when[0] for c in clauses if c.when and isinstance(c, _SHEET_CLAUSES)}
    return [o.name for o in tradition.options if o.name in named or isinstance(o, Selection)]


_SHEET_CLAUSES = (Sale, Offers, MakeKing, PenaltiesFirst)


def awaits_choice(table: Table) -> bool:
    return table.hand.phase in ("pick", "declare")


def prices(dealt: Table, choice: Move | None) -> range:
    """What the right to make this choice can have been bought for. Empty if it is not for sale."""
    contract = dealt.hand.contract
    if contract and (offers := contract.clause(Offers)):
        return range(1, 1 + (offers.most_nulls if choice == NULLS else offers.most))
    return dealt.game.prices if contract and contract.clause(Sale) else range(0)


def choice_refusal(table: Table, move: Move) -> str | None:
    refusal = referee.refusal(table, table.turn, 0, move)
    return refusal.rule if refusal else None


def chosen(table: Table, entry: Entry) -> Table:
    """The table after the entry's sale and choice, which the referee judges as moves."""

    def after(table: Table, move: Move) -> Table:
        if rule := choice_refusal(table, move):
            raise ImpossibleRow(table.hand, entry, rule)
        return referee.after(table, move)

    is_sold = entry.buyer is not None or entry.price
    if is_sold and table.hand.phase != "offer":
        table = after(table, moves.sell(entry.price))
    bid = (moves.bid_nulls if entry.choice == NULLS else moves.bid)(entry.price)
    while table.hand.phase in ("bid", "offer"):
        table = after(table, bid if table.turn == entry.buyer else PASS)
    if table.hand.phase == "answer":
        table = after(table, ACCEPT)
    if is_sold and table.hand.buyer is None:
        raise ImpossibleRow(table.hand, entry, "no_buyer")
    return after(table, entry.choice) if entry.choice else table


def scored(table: Table, entry: Entry) -> Table:
    """The table with the entry as its next row, and the hand after it dealt."""
    table = chosen(table, entry)
    hand = table.hand
    if awaits_choice(table):
        raise ImpossibleRow(hand, entry, "no_choice")
    _check_counts(hand, entry)
    scores = (part.scores(entry.counts_of(at)) for at, part in enumerate(hand.terms.parts))
    hand = hand._replace(phase="over", points=tuple(map(sum, zip(*scores, strict=True))))
    row = Row.of(hand._replace(points=auction.settled(hand)))
    table = table._replace(rows=(*table.rows, row), hand=hand)
    return table if table.is_complete else _dealt(table.game, table.first, table.rows)


def _check_counts(hand: Hand, entry: Entry) -> None:
    parts = hand.terms.parts
    if len(entry.counts) != len(SEATS) * len(parts):
        raise ImpossibleRow(hand, entry, "no_such_count")
    for at, part in enumerate(parts):
        counts = entry.counts_of(at)
        are_possible = all(0 <= count <= part.units for count in counts)
        if rule := part.miscount(counts, hand.dealer) if are_possible else "no_such_count":
            raise ImpossibleRow(hand, entry, rule, (at,))
    for inner, outer in permutations(range(len(parts)), 2):
        if overfull_seat(hand.terms, entry, inner, outer) is not None:
            raise ImpossibleRow(hand, entry, "parts_disagree", (inner, outer))


def overfull_seat(contract: Contract, entry: Entry, inner: int, outer: int) -> Seat | None:
    """A player with more of one part than another has room for, such as a queen and no trick."""
    room = _room(contract.parts[inner], contract.parts[outer])
    counts, limits = entry.counts_of(inner), entry.counts_of(outer)
    return next((seat for seat in SEATS if room and counts[seat] > room * limits[seat]), None)


def _room(inner: Contract, outer: Contract) -> int:
    """How many of the inner's units one of the outer's can bring. 0 if they come without it."""
    if not outer.penalty_cards and outer.units == outer.holding_size:
        return len(SEATS) if inner.penalty_cards else 1
    return int(bool(inner.penalty_cards) and not inner.penalty_cards & ~outer.penalty_cards)


def _dealt(game: Game, first: Seat, rows: tuple[Row, ...]) -> Table:
    return Table(game, first, rows, None, referee.new_hand(game, first, len(rows)))
