"""Plain facts that tell one card from another in Domino; see ``trick_facts``."""

from collections.abc import Iterator
from typing import NamedTuple

from king.cards import BIT, Card
from king.coach.findings import Reason
from king.play.domino import ROW
from king.view import View


class Option(NamedTuple):
    """What lies beyond a card: those of its row that cannot be laid before it."""

    next: list[Card]
    helps_others: bool
    """Whether one of the next cards is another player's."""
    own: list[Card]
    """The player's that wait for somebody else's card too, the furthest last."""
    others: int

    @classmethod
    def of(cls, view: View, card: Card) -> "Option":
        def is_own(beyond: Card) -> bool:
            return bool(view.holding & BIT[beyond])

        at, middle = ROW.index(card[1]), ROW.index("7")
        outward = (ROW[:at][::-1] * (at <= middle), ROW[at + 1 :] * (at >= middle))
        arms = [[card[0] + rank for rank in arm] for arm in outward if arm]
        waiting = sorted(
            (steps, beyond)
            for arm in arms
            for steps, beyond in enumerate(arm)
            if is_own(beyond) and not all(map(is_own, arm[:steps]))
        )
        next_cards = [arm[0] for arm in arms]
        return cls(
            next_cards,
            not all(map(is_own, next_cards)),
            [beyond for _, beyond in waiting],
            sum(not is_own(beyond) for arm in arms for beyond in arm),
        )


def deciding(view: View, card: Card, other: Card) -> Iterator[Reason]:
    this, that = Option.of(view, card), Option.of(view, other)
    if this.own and not that.own:
        yield Reason("opens_way", other, (this.own[-1],))
    if that.helps_others and not this.helps_others:
        yield Reason("next_is_own" if this.next else "ends_row", other, tuple(this.next))


def leaning(view: View, card: Card, other: Card) -> Iterator[Reason]:
    this, that = Option.of(view, card), Option.of(view, other)
    if len(this.own) > len(that.own):
        yield Reason("frees_more", other, tuple(this.own))
    if this.others < that.others:
        yield Reason("blocks_more", other, numbers=(this.others, that.others))
