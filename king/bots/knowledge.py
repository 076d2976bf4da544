"""What the play so far proves about the hidden cards."""

from collections.abc import Iterator

from king import domino, tricks
from king.cards import BIT, EVERY_CARD, SEATS, Cards
from king.events import Moved
from king.moves import PASS, Move
from king.table import Hand, Table


def turns(table: Table) -> Iterator[tuple[Hand, Move]]:
    """Each turn of the hand's card play so far: the hand as it stood, and the move made."""
    now = table.hand
    if now.phase not in ("tricks", "domino"):
        return
    rules = domino if now.phase == "domino" else tricks
    moved = [event for event in now.events if isinstance(event, Moved)]
    while moved and moved[0].move not in BIT and rules is tricks:
        del moved[0]
    if moved:
        first = moved[0].seat
        hand = Hand(now.number, now.dealer, first, first, now.phase, now.terms, (), now.trump)
        for _, move in moved:
            yield hand, move
            hand = rules.after(table, hand, move)


def ruled_out(table: Table) -> list[Cards]:
    """For each seat, the cards that it would have had to play, had it held one."""
    lacking = [0 for _ in SEATS]
    for hand, move in turns(table):
        if move == PASS:
            lacking[hand.turn] |= domino.fitting(hand)
            continue
        allowed = EVERY_CARD
        for duty in hand.terms.duties:
            demanded = allowed & duty.demands(hand.trick, hand.trump, hand.broken)
            if demanded & BIT[move]:
                allowed = demanded
            else:
                lacking[hand.turn] |= demanded
    return lacking
