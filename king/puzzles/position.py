"""One hand with every card known. Unlike a match, it does not deal on when the hand ends."""

from functools import reduce
from typing import NamedTuple

from king.cards import BIT, Cards, Seat, added
from king.match import Match
from king.moves import Move
from king.play import referee
from king.play.refusals import IllegalMove
from king.play.table import Hand, Table
from king.rules.options import HANDS
from king.traditions import TRADITIONS
from king.view import View


class Position(NamedTuple):
    table: Table
    holdings: tuple[Cards, ...]

    @classmethod
    def dealt(cls, rules: str, contract: str, dealer: Seat, deal: str) -> "Position":
        """Under the default options. Where the players pick, the pick is still to be made."""
        options = None if TRADITIONS[rules].players_pick else {HANDS: [contract]}
        match = Match.new(rules, 0, dealer, options, [deal])
        return cls(match.table, match.deal)

    @property
    def hand(self) -> Hand:
        return self.table.hand

    def view(self, seat: Seat) -> View:
        return View(self.table, seat, self.holdings[seat])

    def legal_moves(self) -> tuple[Move, ...]:
        return referee.legal_moves(self.table, self.holdings[self.hand.turn])

    def play(self, move: Move) -> "Position":
        seat = self.hand.turn
        if refusal := referee.refusal(self.table, seat, self.holdings[seat], move):
            raise IllegalMove(move, refusal)
        holdings = added(self.holdings, seat, -BIT.get(move, 0))
        return Position(referee.after(self.table, move), holdings)

    def after(self, line: str) -> "Position":
        """``line`` is moves with spaces between."""
        return reduce(Position.play, line.split(), self)
