"""This module gives the statements that follow from a browser's cards, with no choice left.

A browser makes its own with it, and the audit repeats everyone's.
"""

from collections.abc import Mapping, Sequence
from functools import reduce
from itertools import combinations
from operator import or_

from king.cards import BIT, SEATS, Cards, Seat
from king.play.knowledge import possible_holdings
from king.play.table import Table
from king.view import View
from ui.online.match.position import Position, SealedDeal
from ui.online.match.referee import fingerprint, misdeal_of
from ui.online.match.statements import Answer, Dealt, Halves, Reveal
from ui.online.sealing import halves
from ui.online.sealing.shuffle import Knowledge

_GROUPS = [group for size in (1, 2, 3) for group in combinations(SEATS, size)]


def holdings_known(deal: SealedDeal, person: Seat, known: Knowledge) -> dict[Seat, Cards]:
    """Return the cards that were dealt to each seat whose cards this person has been given."""
    if deal.dealt_afresh_at and deal.dealt_afresh_at == known.made_up_at:
        return dict(enumerate(known.made_up))
    own = {seat: known.holdings[seat] for seat in SEATS if deal.owners[seat] == person}
    taken = (transfer for transfer in deal.halves if transfer.taker == person)
    return own | {transfer.seat: halves.rebuilt(deal, transfer, known) for transfer in taken}


def view_of(table: Table, seat: Seat, holding: Cards) -> View:
    return View(table, seat, holding & ~table.hand.played[seat])


def fingerprints_of(position: Position, person: Seat, known: Knowledge) -> tuple[str, str, str]:
    """Return the fingerprints in this person's ``Dealt``, if they saw the packs that we did."""
    shuffled, unlocked = known.fingerprints[position.present.index(person) :: len(position.present)]
    return shuffled, unlocked, fingerprint(*known.fingerprints)


def dealt(position: Position, person: Seat, known: Knowledge) -> Dealt:
    owners, card, redeal = position.next_owners, position.opening_card, position.redeal_clause
    own = {seat: known.holdings[seat] for seat in SEATS if owners[seat] == person}
    return Dealt(
        *fingerprints_of(position, person, known),
        is_readable=all(held.bit_count() == position.game.holding_size for held in own.values()),
        openers=tuple(seat for seat, held in own.items() if card and held & BIT[card]),
        wants_redeal=bool(redeal and redeal.is_called_for(tuple(own.values()))),
        splits=halves.splits_of(owners, person, known),
    )


def misdeal_answer(position: Position, person: Seat, holdings: Mapping[Seat, Cards]) -> Answer:
    deal = position.live_deal
    misdeal = misdeal_of(position.live_table, deal.pick)
    assert misdeal
    asked = (seat for seat in deal.played_by(person) if seat in deal.unanswered)
    return Answer(misdeal.voids(tuple(holdings[seat] for seat in asked)))


def help_given(deal: SealedDeal, person: Seat, known: Knowledge) -> Halves:
    asked = (transfer for transfer in deal.transfers if transfer.helper == person)
    return Halves(tuple(halves.sealed_half(deal, transfer, known) for transfer in asked))


def reveal(position: Position, person: Seat, holdings: Mapping[Seat, Cards], secret: str) -> Reveal:
    """Someone who is left alone keeps their secret, since the others may still be using it."""
    shown = tuple(holdings[seat] for seat in position.live_deal.played_by(person))
    return Reveal(secret if len(position.awaited) > 1 else "", shown)


def fits_the_play(table: Table, seat: Seat, holding: Cards) -> bool:
    """Return whether a seat can have been dealt these cards, if everyone has kept to the rules."""
    hand, game = table.hand, table.game
    if holding & ~game.pack or holding.bit_count() != game.holding_size:
        return False
    if holding & hand.gone != hand.played[seat]:
        return False
    possible = possible_holdings(table, seat, holding & ~hand.gone)
    return _can_be_shared_out(possible, [hand.cards_left(each) for each in SEATS])


def _can_be_shared_out(possible: Sequence[Cards], needed: Sequence[int]) -> bool:
    """Apply Hall's condition, which is that no group of seats is short of cards."""
    return all(
        reduce(or_, (possible[seat] for seat in group)).bit_count()
        >= sum(needed[seat] for seat in group)
        for group in _GROUPS
    )
