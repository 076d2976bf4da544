"""This module deals afresh the cards that nobody here knows, so that they fit the play so far."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from operator import or_
from random import Random

from king.bots.dealing import possible_deals
from king.cards import SEATS, Cards, Seat
from king.play.deals import Deal
from king.play.table import Table
from king.rules.clauses import Redeal
from king.view import View
from ui.online.sealing.declaring import fits_the_play

_TRIES = 256


def made_up_deal(
    table: Table, known: Mapping[Seat, Cards], replay: Callable[[Deal], object], random: Random
) -> Deal | None:
    """Return a deal that has the known holdings, and that ``replay`` takes without a ValueError."""
    if all(fits_the_play(table, seat, holding) for seat, holding in known.items()):
        for deal in _candidates(table, known, random):
            with suppress(ValueError):
                replay(deal)
                return deal
    return None


def _candidates(table: Table, known: Mapping[Seat, Cards], random: Random) -> Iterator[Deal]:
    """The sampler knows one holding only, so it is shown the other known ones as if played."""
    hand, (viewer, *others) = table.hand, known
    placed = tuple(known[seat] if seat in others else hand.played[seat] for seat in SEATS)
    shown = hand._replace(
        played=placed, phase=hand.contract.play_phase if hand.phase == "over" else hand.phase
    )
    holding = known[viewer] & ~hand.played[viewer]
    if sum(known.values()).bit_count() != len(known) * table.game.holding_size:
        return
    redeal = hand.contract_or_none.clause(Redeal) if hand.contract_or_none else None
    # With no way to share out the rest, the sampler divides by their number.
    with suppress(ZeroDivisionError):
        view = View(table._replace(hand=shown), viewer, holding)
        sample = possible_deals(view, _TRIES, random).as_list()
        for rests in random.sample(sample, len(sample)):
            deal = tuple(map(or_, rests, placed))
            if not (redeal and redeal.is_called_for(deal)):
                yield deal
