"""Finds what is worth marking between two glances at the table. All of it is public."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from king.cards import OF_SUIT, SEATS, Seat, set_of
from king.events import Taken
from king.play.table import Hand, Table
from king.rules.contracts import Contract
from ui.table.session import Session, Stage

Kind = Literal[
    "deal",
    "contract",
    "offer",
    "refusal",
    "sale",
    "declaration",
    "card",
    "first-trump",
    "points",
    "blow",
    "gather",
    "score",
    "king",
    "win",
]


class Beat(NamedTuple):
    kind: Kind
    seat: Seat
    """Whose doing, or whose luck, it is."""
    points: int = 0


class Glance(NamedTuple):
    table: Table
    held: Taken | None
    stage: Stage

    @classmethod
    def of(cls, session: Session) -> "Glance":
        return cls(session.view.table, session.held, session.stage)


def is_blow(contract: Contract, trick: Taken) -> bool:
    """Whether the trick holds the contract's one costly card, such as the king of hearts."""
    costly = contract.penalty_cards
    return costly.bit_count() == 1 and trick.points < 0 and bool(costly & set_of(trick.cards))


def opening(hand: Hand) -> Iterator[Beat]:
    """Of a deal that is seen for the first time, which may be in a match that is resumed."""
    if not hand.gone:
        yield Beat("deal", hand.dealer)
    if hand.contract and hand.phase != "over":
        yield Beat("contract", hand.dealer)


def beats_between(before: Glance, now: Glance) -> Iterator[Beat]:
    old, hand = before.table.hand, now.table.hand
    if (old.number, old.misdeals) != (hand.number, hand.misdeals):
        yield from opening(hand)
        return
    yield from _terms(old, hand)
    yield from _cards(old, hand)
    if now.table.king is not None and before.table.king is None:
        yield Beat("king", now.table.king)
    elif (trick := now.held) and trick != before.held and trick.points:
        yield Beat("blow" if is_blow(hand.terms, trick) else "points", trick.seat, trick.points)
    if before.held and not now.held:
        yield Beat("gather", before.held.seat)
    if now.stage != before.stage and now.stage == "summary":
        yield Beat("score", hand.dealer)
    if now.stage != before.stage and now.stage == "result" and now.table.is_complete:
        yield from (Beat("win", seat) for seat in SEATS if now.table.places[seat] == 1)


def _terms(old: Hand, hand: Hand) -> Iterator[Beat]:
    if hand.contract and not old.contract:
        yield Beat("contract", hand.dealer)
    elif old.phase == "declare" and hand.is_playing:
        yield Beat("declaration", hand.dealer if hand.buyer is None else hand.buyer)
    elif hand.buyer is None:
        if old.buyer is not None:
            yield Beat("refusal", hand.dealer)
    elif hand.phase == "declare" != old.phase:
        yield Beat("sale", hand.buyer)
    elif hand.buyer != old.buyer:
        yield Beat("offer", hand.buyer)


def _cards(old: Hand, hand: Hand) -> Iterator[Beat]:
    trumps = OF_SUIT[hand.trump] if hand.trump else 0
    # A claim plays many cards at once, and one of them will do.
    for seat in [seat for seat in SEATS if hand.played[seat] != old.played[seat]][:1]:
        yield Beat("card", seat)
        if hand.played[seat] & trumps and not old.gone & trumps:
            yield Beat("first-trump", seat)
