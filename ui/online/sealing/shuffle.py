"""The pack goes twice round the people, in public.

First each of them locks every card and reorders the pack. Then each takes their lock off every
place that their browser does not play, which leaves each holding under its owner's lock alone.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from king.cards import BIT, SEATS, Cards, Seat, cards_in, holding_size
from ui.online.match.referee import fingerprint
from ui.online.sealing import secret as secrets
from ui.online.sealing.secret import GENERATOR, GROUP_ORDER

Point = str
"""A point is written as 64 hexadecimal digits, or as a name that is hashed to the curve."""
Pack = tuple[Point, ...]
"""On its first round, a pack is followed by its sender's public key for the deal."""


class Product(NamedTuple):
    point: Point
    scalar: int


@dataclass(frozen=True)
class Knowledge:
    """This is what one browser knows of one deal and cannot read in the log, so it is stored."""

    fingerprints: tuple[str, ...] = ()
    """These are of the packs so far. No step is ever taken again on another pack."""
    holdings: tuple[int, ...] = ()
    """There is one for each seat once the cards are read, which is empty for another's."""
    shared_keys: tuple[str, ...] = ()
    """There is one for each person who shuffled, known only to them and to this browser."""
    made_up_at: str = ""
    made_up: tuple[int, ...] = ()
    """Left alone at that head of the log, the browser went on with this deal."""


@dataclass(frozen=True)
class Shuffle:
    id: str
    cards: Cards
    owners: tuple[Seat, ...]
    packs: Mapping[int, Pack] = field(default_factory=dict)

    @cached_property
    def dealers(self) -> tuple[Seat, ...]:
        return tuple(sorted({*self.owners}))

    @property
    def steps(self) -> range:
        return range(2 * len(self.dealers))

    @property
    def next_step(self) -> int:
        """Return the first step whose pack we lack, or the number of steps if we have them all."""
        return next((step for step in self.steps if step not in self.packs), len(self.steps))

    @property
    def is_complete(self) -> bool:
        return self.next_step not in self.steps

    def author_of(self, step: int) -> Seat:
        return self.dealers[step % len(self.dealers)]

    def with_pack(self, step: int, pack: Pack, known: Knowledge) -> "Shuffle":
        """Return the shuffle with this pack, unless it cannot be that step's."""
        size = self.cards.bit_count() + (step < len(self.dealers))
        if step not in self.steps or step in self.packs or len(pack) != size:
            return self
        if step < len(known.fingerprints) and fingerprint(*pack) != known.fingerprints[step]:
            return self
        return replace(self, packs={**self.packs, step: pack})

    def noted(self, known: Knowledge) -> Knowledge:
        """Return the knowledge with the fingerprints of the packs that are new to it."""
        new = range(len(known.fingerprints), self.next_step)
        added = tuple(fingerprint(*self.packs[step]) for step in new)
        return replace(known, fingerprints=known.fingerprints + added) if added else known

    def work_of(self, step: int, secret: str) -> list[Product]:
        """Return the products that make a step's pack from the pack before it."""
        before = self.packs[step - 1] if step else cards_in(self.cards)
        return self.after_step(step, secret, [Product(point, 1) for point in before])

    def after_step(self, step: int, secret: str, before: Sequence[Product]) -> list[Product]:
        places = before[: self.cards.bit_count()]
        if step < len(self.dealers):
            locked = [_times(each, secrets.lock(secret)) for each in places]
            key = Product(GENERATOR, secrets.private_key(secret))
            return [*secrets.reordered(secret, locked), key]
        person, unlock = self.author_of(step), secrets.unlock(secret)
        return [
            each if self.owners[self.seat_at(place)] == person else _times(each, unlock)
            for place, each in enumerate(places)
        ]

    def reading(self, secret: str) -> list[Product]:
        """Return what ``read`` needs: each card under our lock, and then the shared keys."""
        lock, key = secrets.lock(secret), secrets.private_key(secret)
        public_keys = (self.packs[step][-1] for step in range(len(self.dealers)))
        return [
            *(Product(card, lock) for card in cards_in(self.cards)),
            *(Product(public_key, key) for public_key in public_keys),
        ]

    def read(self, person: Seat, points: Sequence[Point], known: Knowledge) -> Knowledge:
        """Return the knowledge with our holdings. A doctored pack leaves them short of cards."""
        cards = dict(zip(points, cards_in(self.cards), strict=False))
        holdings = [0 for _ in SEATS]
        for place, point in enumerate(self.packs[self.steps[-1]]):
            if self.owners[seat := self.seat_at(place)] == person and point in cards:
                holdings[seat] |= BIT[cards[point]]
        shared_keys = tuple(map(fingerprint, points[self.cards.bit_count() :]))
        return replace(known, holdings=tuple(holdings), shared_keys=shared_keys)

    def seat_at(self, place: int) -> Seat:
        return place // holding_size(self.cards)


def _times(product: Product, scalar: int) -> Product:
    return Product(product.point, product.scalar * scalar % GROUP_ORDER)
