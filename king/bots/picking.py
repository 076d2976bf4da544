"""Picking a contract: what each would bring, and what picking it gives up."""

from collections.abc import Sequence

from king import moves, picks
from king.bots import playouts
from king.bots.forecast import Forecast
from king.bots.lanes.deals import Deals
from king.cards import SEATS, Seat
from king.moves import Move
from king.view import View

_TRUMP_THRESHOLD = 0.043
_THRIFT = 0.165
"""Shares of the trump contract's total: a line through the thresholds of optimal stopping."""


def forecast(view: View, deals: Deals) -> Forecast:
    weights = [1] * deals.size
    by_contract: dict[str, Forecast] = {}
    by_move = {}
    for move in view.legal_moves():
        hand = picks.after(view.table, view.table.hand, move)
        if hand.terms.id not in by_contract:
            play = playouts.of_trumps if hand.trump else playouts.of_contract
            by_contract[hand.terms.id] = play(hand, deals, weights)
        by_move[move] = by_contract[hand.terms.id]

    def points(move: Move, seat: Seat) -> Sequence[int]:
        return by_move[move].points(moves.parts(move)[1], seat)

    return Forecast(weights, points)


def given_up(view: View, move: Move) -> float:
    """The points that a pick would be worth if it were left for later.

    A penalty that is left is played anyway, if the table has enough picks, at a fair share of its
    cost. A trump pick is better kept for a strong holding, the more so the scarcer it is.
    """
    table = view.table
    contract = picks.after(table, table.hand, move).terms
    share = contract.total / len(SEATS)
    penalties = [c for c in table.game.contracts.values() if not c.has_trumps]
    on_offer = sum(picks.repeats_left(table, penalty.id) for penalty in penalties)
    to_pick = sum(picks.picks_left(table, seat).penalties for seat in SEATS)
    if contract.has_trumps:
        left = picks.picks_left(table, view.seat)
        scarcity = (left.penalties - left.trumps) / (left.penalties + left.trumps)
        return share + contract.total * (_TRUMP_THRESHOLD + _THRIFT * scarcity)
    usual = (
        sum(c.total * picks.repeats_left(table, c.id) for c in penalties) / on_offer / len(SEATS)
    )
    return usual + (share - usual) * to_pick / on_offer
