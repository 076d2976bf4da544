"""The learned policy on its own, with no look ahead."""

from king.bots import casual, natural
from king.bots.lanes.bits import both
from king.bots.lanes.deals import Deals
from king.bots.policy import highest, learned, scores
from king.cards import BIT, SEATS, seat_after, set_of
from king.moves import Move
from king.view import View


def choose(view: View) -> Move:
    hand = view.table.hand
    if hand.phase not in ("tricks", "domino"):
        return casual.choose(view)
    # The policy never asks who holds a hidden card, so one seat can hold them all.
    holdings = [0 for _ in SEATS]
    holdings[view.seat] = view.holding
    holdings[seat_after(view.seat)] = natural.unseen(hand, view.holding)
    position = Deals.of([holdings]).position(hand)
    lanes, candidates = position.lanes, natural.sensible(view)
    cards = lanes.constant(set_of(candidates))
    top, _ = highest(lanes, scores(learned(hand.terms), position, cards), cards)
    return next(card for card in candidates if any(both(top, lanes.constant(BIT[card]))))
