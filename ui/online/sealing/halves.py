"""Any two people can rebuild a third one's holding, and no one alone can.

For each such pair, the owner publishes the holding XORed with two halves. Each half comes from the
key that the owner shares with one of the pair, and a helper passes theirs on in the same way.
"""

from collections.abc import Sequence

from king.cards import EVERY_CARD, SEATS, Cards, Seat
from ui.online.match.position import SealedDeal, Transfer
from ui.online.match.roster import pairs_besides
from ui.online.match.text import digest
from ui.online.sealing.shuffle import Knowledge

Pair = tuple[Seat, Seat]


def splits_of(owners: Sequence[Seat], owner: Seat, known: Knowledge) -> tuple[int, ...]:
    return tuple(
        known.holdings[seat]
        ^ _half(owners, known, pair[0], seat, pair)
        ^ _half(owners, known, pair[1], seat, pair)
        for seat, pair in _split_for(owners, owner)
    )


def sealed_half(deal: SealedDeal, transfer: Transfer, known: Knowledge) -> int:
    """Return the helper's half, sealed for the taker. ``known`` is the helper's knowledge."""
    seat, pair, owners = transfer.seat, _pair_in(transfer), deal.owners
    seal = _pad(owners, known, transfer.taker, "seal", *transfer)
    return _half(owners, known, owners[seat], seat, pair) ^ seal


def rebuilt(deal: SealedDeal, transfer: Transfer, known: Knowledge) -> Cards:
    """Return the holding of a seat that has been passed on. ``known`` is the taker's knowledge."""
    seat, pair, owners = transfer.seat, _pair_in(transfer), deal.owners
    split = deal.splits[owners[seat]][_split_for(owners, owners[seat]).index((seat, pair))]
    helpers = deal.halves[transfer] ^ _pad(owners, known, transfer.helper, "seal", *transfer)
    return split ^ helpers ^ _half(owners, known, owners[seat], seat, pair)


def _split_for(owners: Sequence[Seat], owner: Seat) -> list[tuple[Seat, Pair]]:
    """Return the seat and the pair that each of an owner's splits is for."""
    pairs = pairs_besides(sorted({*owners}), owner)
    return [(seat, pair) for seat in SEATS if owners[seat] == owner for pair in pairs]


def _pair_in(transfer: Transfer) -> Pair:
    return min(transfer.taker, transfer.helper), max(transfer.taker, transfer.helper)


def _half(owners: Sequence[Seat], known: Knowledge, other: Seat, seat: Seat, pair: Pair) -> int:
    return _pad(owners, known, other, "half", seat, *pair)


def _pad(owners: Sequence[Seat], known: Knowledge, other: Seat, *use: object) -> int:
    """Return random bits for one use, which only we and the other person can work out."""
    shared_key = known.shared_keys[sorted({*owners}).index(other)]
    return int(digest("pad", shared_key, *use), 16) & EVERY_CARD
