"""Sets and numbers across lanes. A lane is one deal being played.

A ``Mask`` has four blocks, one for each suit, and each block has a bit for each lane. A yes or no
about a whole lane is repeated in all four blocks. Nothing here uses ``~``: negative integers are
slow.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import and_, or_, xor

from king.cards import RANKS, SUITS, Cards

Mask = int
Pack = Sequence[Mask]
"""A set of cards in every lane: one mask for each rank, from the two up."""
Number = Sequence[Mask]
"""A whole number at every bit of a mask: its binary digits, the lowest first."""

NO_CARDS: Pack = (0,) * len(RANKS)


class Lanes:
    def __init__(self, count: int) -> None:
        self.count = count
        self.block = (1 << count) - 1
        self.full: Mask = (1 << 4 * count) - 1
        self._half = (1 << 2 * count) - 1
        self._constants: dict[Cards, Pack] = {}

    def joined(self, blocks: Iterable[int]) -> Mask:
        return reduce(or_, (block << index * self.count for index, block in enumerate(blocks)))

    def only(self, index: int) -> Mask:
        """Every lane of one block."""
        return self.block << index * self.count

    def folded(self, mask: Mask) -> int:
        """One block: the lanes that are set in any of the four."""
        mask = mask >> 2 * self.count | mask & self._half
        return mask >> self.count | mask & self.block

    def anywhere(self, mask: Mask) -> Mask:
        """The whole of each lane that is set in any block."""
        mask = self.folded(mask)
        mask |= mask << self.count
        return mask | mask << 2 * self.count

    def having(self, cards: Iterable[Mask]) -> Mask:
        return self.anywhere(suits_of(cards))

    def pack(self, blocks: Sequence[int]) -> Pack:
        """From one block for each of the 52 cards."""
        return [self.joined(blocks[rank :: len(RANKS)]) for rank in range(len(RANKS))]

    def constant(self, cards: Cards) -> Pack:
        """The same cards in every lane."""
        if cards not in self._constants:
            places = range(len(SUITS) * len(RANKS))
            self._constants[cards] = self.pack([self.block * (cards >> i & 1) for i in places])
        return self._constants[cards]

    def narrowed(self, cards: Pack, wanted: Iterable[Mask]) -> tuple[Pack, Mask]:
        """Only the wanted cards in the lanes that have any, and which lanes those are."""
        hits = both(cards, wanted)
        found = self.having(hits)
        if not found:
            return cards, 0
        missed = found ^ self.full
        return [hit | held & missed for hit, held in zip(hits, cards, strict=True)], found

    def lowest(self, cards: Pack) -> Pack:
        """One card in each lane that has any: the lowest of the first suit."""
        suits = suits_of(cards)
        earlier = suits << self.count
        earlier |= earlier << self.count | earlier << 2 * self.count
        waiting = suits ^ suits & earlier
        chosen = []
        for held in cards:
            chosen.append(held & waiting)
            waiting ^= chosen[-1]
        return chosen

    def counts(self, blocks: Iterable[int]) -> bytes:
        """For each lane, how many of these blocks have it set; at most 255."""
        ones = int.from_bytes(b"\1" * self.count)
        total = 0
        for place, digit in enumerate(added_up([list(blocks)])):
            total |= (int.from_bytes(format(digit, "b").encode()) & ones) << place
        return total.to_bytes(self.count, "little")


def suits_of(cards: Iterable[Mask]) -> Mask:
    return reduce(or_, cards)


def both(first: Iterable[Mask], second: Iterable[Mask]) -> Pack:
    return list(map(and_, first, second))


def either(first: Iterable[Mask], second: Iterable[Mask]) -> Pack:
    return list(map(or_, first, second))


def without(cards: Iterable[Mask], subset: Iterable[Mask]) -> Pack:
    return list(map(xor, cards, subset))


def within(cards: Iterable[Mask], mask: Mask) -> Pack:
    return [held & mask for held in cards]


def running_counts(masks: Iterable[Mask], depth: int) -> list[list[Mask]]:
    """``[k][i]``: more than ``k`` of the first ``i`` masks are set. ``[k][-1]`` counts them all."""
    masks = list(masks)
    levels = []
    for _ in range(depth):
        seen = 0
        level = [0]
        for mask in masks:
            seen |= mask
            level.append(seen)
        levels.append(level)
        masks = list(map(and_, masks, level))
    return levels


def over(cards: Pack) -> Pack:
    """The cards that have one of these below them in their suit."""
    return running_counts(cards, 1)[0][:-1]


def under(cards: Pack) -> Pack:
    return over(cards[::-1])[::-1]


def added_up(columns: list[list[Mask]]) -> Number:
    """The sum of masks, where those in column ``i`` count ``2**i`` each."""
    digits: list[Mask] = []
    carries: list[Mask] = []
    while carries or len(digits) < len(columns):
        column = carries + columns[len(digits)] if len(digits) < len(columns) else carries
        carries = []
        digit = column.pop() if column else 0
        while column:
            second = column.pop()
            odd = digit ^ second
            carry = digit & second
            if column:
                third = column.pop()
                carry |= odd & third
                odd ^= third
            digit = odd
            if carry:
                carries.append(carry)
        digits.append(digit)
    return digits


def exceeds(first: Number, second: Number) -> Mask:
    greater = 0
    for place in range(max(len(first), len(second))):
        digit = first[place] if place < len(first) else 0
        differs = digit ^ (second[place] if place < len(second) else 0)
        greater ^= (greater ^ digit) & differs
    return greater
