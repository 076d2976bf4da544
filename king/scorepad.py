"""A match played with real cards: the counts entered for each hand, and the score sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from king import moves
from king.cards import SEATS, Seat
from king.moves import PASS, Move
from king.play import auction, referee
from king.play.game import Game
from king.play.table import Hand, Row, Table
from king.rules.clauses import Sale
from king.rules.house_rules import MakeKing, PenaltiesFirst
from king.rules.options import Selection


class Entry(NamedTuple):
    """What is written down for a finished hand."""

    choice: Move | None = None
    """The pick or the trump suit, in a hand that has one."""
    counts: tuple[int, ...] = ()
    """By seat: how many of the contract's units, such as queens or tricks."""
    buyer: Seat | None = None
    price: int = 0


class ImpossibleRow(ValueError):
    """``rule`` is the id of one of the referee's refusals, or of one in this module."""

    def __init__(self, hand: Hand, entry: Entry, rule: str) -> None:
        super().__init__(rule)
        self.hand = hand
        self.entry = entry
        self.rule = rule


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


_SHEET_CLAUSES = (Sale, MakeKing, PenaltiesFirst)


def awaits_choice(table: Table) -> bool:
    return table.hand.phase in ("pick", "declare")


def choice_refusal(table: Table, move: Move) -> str | None:
    refusal = referee.refusal(table, table.turn, 0, move)
    return refusal.rule if refusal else None


def chosen(table: Table, entry: Entry) -> Table:
    """The table after the entry's sale and choice, which the referee judges as moves."""

    def after(table: Table, move: Move) -> Table:
        if rule := choice_refusal(table, move):
            raise ImpossibleRow(table.hand, entry, rule)
        return referee.after(table, move)

    if entry.buyer is not None or entry.price:
        table = after(table, moves.sell(entry.price))
        while table.hand.phase == "bid":
            table = after(table, moves.bid(entry.price) if table.turn == entry.buyer else PASS)
        if table.hand.buyer is None:
            raise ImpossibleRow(table.hand, entry, "no_buyer")
    return after(table, entry.choice) if entry.choice else table


def scored(table: Table, entry: Entry) -> Table:
    """The table with the entry as its next row, and the hand after it dealt."""
    table = chosen(table, entry)
    hand = table.hand
    if rule := "no_choice" if awaits_choice(table) else _miscount(hand, entry.counts):
        raise ImpossibleRow(hand, entry, rule)
    hand = hand._replace(phase="over", points=hand.terms.scores(entry.counts))
    row = Row(hand.terms.id, hand.dealer, hand.trump, hand.buyer, hand.price, auction.settled(hand))
    table = table._replace(rows=(*table.rows, row), hand=hand)
    return table if table.is_complete else _dealt(table.game, table.first, table.rows)


def _miscount(hand: Hand, counts: tuple[int, ...]) -> str | None:
    contract = hand.terms
    if len(counts) != len(SEATS) or not all(0 <= count <= contract.units for count in counts):
        return "no_such_count"
    return contract.miscount(counts, hand.dealer)


def _dealt(game: Game, first: Seat, rows: tuple[Row, ...]) -> Table:
    return Table(game, first, rows, None, referee.new_hand(game, first, len(rows)))
