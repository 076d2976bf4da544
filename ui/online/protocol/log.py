"""A match as its public log: the host writes it, and each seat reads it with its own cards.

An entry is a move, ``deal:DEALER:OPENER:REDEALS`` for a new hand, or ``void:PICK`` for a misdeal.
The last two bring each seat new cards.
"""

from collections.abc import Iterable, Sequence
from hashlib import sha256

from king.cards import BIT, Seat, cards_in, checked_seat
from king.events import Dealt, Voided
from king.match import Match
from king.moves import Move
from king.play import spectator
from king.play.deals import Deal
from king.play.game import Game
from king.play.table import Table
from king.view import View

_DEAL, _VOID = "deal:", "void:"
_LONGEST_LOG = 3000
_PART_ENTRIES, _PART_DEALS = 200, 5
"""The most in one part of the log, so that a part fits a relay's event."""


def commitment_to(secret: str) -> str:
    return sha256(f"king:commitment:{secret}".encode()).hexdigest()


def seed_from(secrets: Iterable[str]) -> int:
    return int.from_bytes(sha256(":".join(("king:seed", *secrets)).encode()).digest())


def brings_cards(entry: str) -> bool:
    return entry.startswith((_DEAL, _VOID))


class HostLog:
    """The match with all its cards, and the public log of it."""

    def __init__(self, game: Game, secrets: Iterable[str], log: Iterable[str] = ()) -> None:
        """Plays the moves of ``log`` again. Raises ValueError."""
        self.match = Match.new(game.rules, seed_from(secrets), options=game.options)
        self.log: list[str] = []
        self._deals: dict[int, Deal] = {}
        self._note_hand()
        for entry in log:
            if not entry.startswith(_DEAL):
                self.play(entry.removeprefix(_VOID))

    def play(self, move: Move, seat: Seat | None = None) -> None:
        before = self.match.table.hand
        self.match = self.match.play(move, seat)
        hand, move = self.match.table.hand, self.match.moves[-1]
        if isinstance(hand.events[-1], Voided):
            self._note_cards(_VOID + move)
            return
        self.log.append(move)
        if hand.number != before.number:
            self._note_hand()

    def part_from(self, start: int) -> range:
        later_deals = [position for position in self._deals if position >= start]
        ends = (len(self.log), start + _PART_ENTRIES, *later_deals[_PART_DEALS:])
        return range(start, min(ends))

    def holdings(self, seat: Seat, part: range) -> list[str]:
        deals = (deal for position, deal in self._deals.items() if position in part)
        return ["".join(cards_in(deal[seat])) for deal in deals]

    def _note_hand(self) -> None:
        dealt = self.match.table.hand.events[0]
        assert isinstance(dealt, Dealt)
        self._note_cards(f"{_DEAL}{dealt.dealer}:{dealt.opener}:{dealt.redeals}")

    def _note_cards(self, entry: str) -> None:
        self._deals[len(self.log)] = self.match.deal
        self.log.append(entry)


class SeatLog:
    """One seat's view after each entry, with every entry judged as far as that seat can."""

    def __init__(self, game: Game, seat: Seat) -> None:
        self.game, self.seat = game, seat
        self.log: list[str] = []
        self.holdings: list[str] = []
        self.views: list[View] = []

    def extend(self, start: int, entries: Sequence[str], holdings: Sequence[str]) -> None:
        """Add the entries that are new: all of them or, with a ValueError, none."""
        known = self.log[start : start + len(entries)]
        if start > len(self.log) or start + len(entries) > _LONGEST_LOG:
            raise ValueError("the part leaves a gap, or makes the log too long")
        if list(entries[: len(known)]) != known:
            raise ValueError("the part contradicts the log")
        if sum(map(brings_cards, entries)) != len(holdings):
            raise ValueError("each deal must bring one holding")
        entries, holdings = entries[len(known) :], holdings[sum(map(brings_cards, known)) :]
        dealt = iter(holdings)
        views = self.views[-1:]
        for entry in entries:
            if entry.startswith(_DEAL):
                table = self._new_hand(views[-1].table if views else None, entry)
                views.append(self._with_cards(table, next(dealt)))
            elif not views:
                raise ValueError("the log must begin with a deal")
            elif entry.startswith(_VOID):
                table = spectator.after_misdeal(views[-1].table, entry.removeprefix(_VOID))
                views.append(self._with_cards(table, next(dealt)))
            else:
                views.append(after(views[-1], entry))
        self.views += views[len(views) - len(entries) :]
        self.log += entries
        self.holdings += holdings

    def checked_match(self, secrets: Sequence[str], commitments: Sequence[str]) -> Match | None:
        """The match that the secrets deal, if it is the very one that this seat has seen."""
        if list(map(commitment_to, secrets)) != list(commitments):
            return None
        try:
            host_log = HostLog(self.game, secrets, self.log)
        except ValueError:
            return None
        seen = host_log.log, host_log.holdings(self.seat, range(len(host_log.log)))
        return host_log.match if seen == (self.log, self.holdings) else None

    def _new_hand(self, table: Table | None, entry: str) -> Table:
        dealer, opener, redeals = map(int, entry.removeprefix(_DEAL).split(":"))
        first, rows = (table.first, table.rows) if table else (checked_seat(dealer), ())
        previous = table.hand if table else None
        table = spectator.after_deal(self.game, first, rows, previous, opener, redeals)
        if table.hand.dealer != dealer:
            raise ValueError(f"it is not the turn of seat {dealer} to deal")
        return table

    def _with_cards(self, table: Table, text: str) -> View:
        cards = [text[start : start + 2] for start in range(0, len(text), 2)]
        return View(table, self.seat, spectator.checked_holding(table, self.seat, cards))


def after(view: View, move: Move) -> View:
    table = spectator.after_move(view.table, move, view.seat, view.holding)
    return View(table, view.seat, view.holding & ~BIT.get(move, 0))
