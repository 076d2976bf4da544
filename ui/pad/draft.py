"""A hand that is being entered: its choice, its sale and its steppers."""

from typing import NamedTuple

from king import scorepad
from king.cards import SEATS, Seat, added
from king.moves import Move
from king.play.table import Hand, Table
from king.scorepad import Entry, ImpossibleRow

LAST = SEATS[-1]
_USUAL_PRICE = 5


class Draft(NamedTuple):
    dealt: Table
    """As the hand was dealt."""
    entry: Entry

    @classmethod
    def of(cls, dealt: Table, entry: Entry) -> "Draft":
        """Raises ImpossibleRow if the choice or the sale is refused. The counts can be anything."""
        table = scorepad.chosen(dealt, entry)
        if not (entry.counts or scorepad.awaits_choice(table)):
            entry = entry._replace(counts=_even_counts(table.hand))
        return cls(dealt, entry)

    @property
    def table(self) -> Table:
        return scorepad.chosen(self.dealt, self.entry)

    @property
    def hand(self) -> Hand:
        return self.table.hand

    @property
    def objection(self) -> ImpossibleRow | None:
        try:
            scorepad.scored(self.dealt, self.entry)
        except ImpossibleRow as error:
            return error
        return None

    @property
    def fills_last(self) -> bool:
        """The last player gets the rest, unless they have been given some other count."""
        counts, contract = self.entry.counts, self.hand.terms
        return contract.has_tricks and counts == _filled(counts, contract.units)

    def choosing(self, choice: Move | None) -> "Draft":
        """Counts that also suit the new choice stay, so that mending a suit is one tap."""
        draft = Draft.of(self.dealt, self.entry._replace(choice=choice))
        if choice and draft.objection:
            return Draft.of(self.dealt, draft.entry._replace(counts=()))
        return draft

    def stepped(self, seat: Seat, step: int) -> "Draft":
        units = self.hand.terms.units
        counts = tuple(min(max(n, 0), units) for n in added(self.entry.counts, seat, step))
        if seat != LAST and self.fills_last:
            counts = _filled(counts, units)
        return self._replace(entry=self.entry._replace(counts=counts))

    def sold_to(self, buyer: Seat | None) -> "Draft":
        price = 0 if buyer is None else self.entry.price or _USUAL_PRICE
        return Draft.of(self.dealt, self.entry._replace(buyer=buyer, price=price))

    def repriced(self, step: int) -> "Draft":
        price = self.entry.price + step
        if price not in self.dealt.game.prices:
            return self
        return Draft.of(self.dealt, self.entry._replace(price=price))


def _filled(counts: tuple[int, ...], units: int) -> tuple[int, ...]:
    others = counts[:LAST]
    return (*others, max(0, units - sum(others)))


def _even_counts(hand: Hand) -> tuple[int, ...]:
    """From even shares, a match takes about a third fewer taps than from zero."""
    if not hand.terms.has_tricks:
        return (0,) * len(SEATS)
    return _filled((hand.terms.units // len(SEATS),) * len(SEATS), hand.terms.units)
