"""Trick play across lanes. After each trick a lane is turned so that its leader comes first."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from king.bots.lanes.bits import (
    NO_CARDS,
    Lanes,
    Mask,
    Pack,
    both,
    either,
    over,
    running_counts,
    suits_of,
    under,
    within,
    without,
)
from king.bots.lanes.position import Award, Facts
from king.bots.lanes.trick_facts import trick_facts
from king.bots.making_king import tricks_needed
from king.cards import BIT, HOLDING_SIZE, RANKS, SEATS, SUITS, seat_after
from king.events import Taken
from king.play.table import Hand
from king.rules.clauses import Beat, Discard, Drop, Duty, Follow, LeadBar, Overtrump, Trump
from king.rules.contracts import Contract

_TRICKS_IN_A_PHASE = 4
_PHASES = 3


class TrickPlay(NamedTuple):
    lanes: Lanes
    contract: Contract
    trump: Mask
    number: int
    """Of the trick, from 0."""
    seats: Sequence[Mask]
    """Like ``holdings`` and ``voids``, in order of play from the leader."""
    holdings: Sequence[Pack]
    voids: Sequence[Mask]
    """The suits that a player was seen not to follow."""
    broken: Mask
    chooser: Mask
    tricks_to_king: int
    """What the chooser needed when the position was set up; 0 where King cannot be made."""
    awarded: tuple[Award, ...] = ()
    led: Mask = 0
    trick: Pack = NO_CARDS
    beating: Pack = NO_CARDS
    """The cards that would take the lead in the trick."""
    overtook: tuple[Mask, ...] = ()
    """For each card of the trick, the lanes where it was the best when played."""
    penalties: tuple[Mask, ...] = ()
    """For each card of the trick, the lanes where it is a penalty card."""

    @classmethod
    def at(cls, hand: Hand, lanes: Lanes, holdings: Sequence[Pack], trump: Mask) -> "TrickPlay":
        order = [seat_after(hand.leader, place) for place in SEATS]
        packs = [holdings[seat] for seat in order]
        for place, card in enumerate(hand.trick):
            packs[place] = either(packs[place], lanes.constant(BIT[card]))
        voids = [0 for _ in SEATS]
        for taken in (event for event in hand.events if isinstance(event, Taken)):
            led = taken.cards[0][0]
            for place, card in enumerate(taken.cards):
                if card[0] != led:
                    voids[order.index(seat_after(taken.leader, place))] |= suit_mask(lanes, led)
        number = hand.gone.bit_count() // len(SEATS)
        seats = [lanes.only(seat) for seat in order]
        broken = lanes.constant(hand.broken)[0]
        king = lanes.only(hand.dealer), tricks_needed(hand)
        position = cls(lanes, hand.terms, trump, number, seats, packs, voids, broken, *king)
        for card in hand.trick:
            position = position.after(lanes.constant(BIT[card]))
        return position

    @property
    def place(self) -> int:
        return len(self.overtook)

    @property
    def mover(self) -> Mask:
        return self.seats[self.place]

    @property
    def stage(self) -> int:
        return min(self.number // _TRICKS_IN_A_PHASE, _PHASES - 1) * len(SEATS) + self.place

    @property
    def stages(self) -> int:
        return _PHASES * len(SEATS)

    @property
    def is_over(self) -> bool:
        return self.number == HOLDING_SIZE

    @property
    def penalty_cards(self) -> Pack:
        return self.lanes.constant(self.contract.penalty_cards)

    def legal(self) -> Pack:
        cards = self.holdings[self.place]
        for duty in self.contract.duties:
            if isinstance(duty, LeadBar) == (not self.place):
                cards, _ = self.lanes.narrowed(cards, self._demanded(duty))
        return cards

    def _demanded(self, duty: Duty) -> Pack:
        lanes, led, trump = self.lanes, self.led, self.trump
        other_suits = led ^ lanes.full
        match duty:
            case Follow():
                return [led] * len(RANKS)
            case LeadBar(suit=suit):
                barred = suit_mask(lanes, suit) if suit else trump
                return [barred ^ lanes.full | self.broken] * len(RANKS)
            case Drop(cards=cards):
                return both(lanes.constant(cards), under(within(self.trick, led)))
            case Discard(cards=cards):
                return within(lanes.constant(cards), other_suits)
            case Trump():
                return [trump & other_suits] * len(RANKS)
            case Overtrump():
                return within(self.beating, suits_of(self.trick) & trump & other_suits)
            case Beat(trump_leads_only=trump_leads_only):
                return within(self.beating, led & trump if trump_leads_only else led)
        raise NotImplementedError(f"the lanes do not know the duty {duty.rule}")

    def facts(self) -> Facts:
        return trick_facts(self)

    def alike(self, cards: Pack) -> Pack:
        own, penalty = self.holdings[self.place], self.penalty_cards
        live = self.trick
        for holding in self.holdings:
            live = either(live, holding)
        is_penalty = suits_of(both(cards, penalty))
        found = list(cards)
        for ranks in (range(len(RANKS)), reversed(range(len(RANKS)))):
            run = 0
            for rank in ranks:
                run = run & (live[rank] ^ own[rank] ^ self.lanes.full) | cards[rank]
                found[rank] |= run & own[rank] & (penalty[rank] ^ is_penalty ^ self.lanes.full)
        return found

    def after(self, cards: Pack) -> "TrickPlay":
        lanes, place, suit = self.lanes, self.place, suits_of(cards)
        led = self.led if place else suit
        overtakes = lanes.having(both(cards, self.beating)) if place else lanes.full
        higher_suit = self.trump ^ self.trump & suit
        beating = [
            old ^ (old ^ (higher | higher_suit)) & overtakes
            for old, higher in zip(self.beating, over(cards), strict=True)
        ]
        holdings, voids = list(self.holdings), list(self.voids)
        holdings[place] = without(holdings[place], cards)
        followed = suit & led
        voids[place] |= led ^ followed
        position = self._replace(
            holdings=holdings,
            voids=voids,
            broken=self.broken | suit ^ followed,
            led=led,
            trick=either(self.trick, cards),
            beating=beating,
            overtook=(*self.overtook, overtakes),
            penalties=(*self.penalties, lanes.having(both(cards, self.penalty_cards))),
        )
        return position._collected() if place == len(SEATS) - 1 else position

    def _collected(self) -> "TrickPlay":
        _, second, third, fourth = self.overtook
        by_one, by_two = fourth | second ^ second & third, third | fourth

        def turned(masks: Iterable[Mask]) -> tuple[Mask, ...]:
            a, b, c, d = masks
            first_pair, second_pair = (a ^ c) & by_two, (b ^ d) & by_two
            a, b, c, d = a ^ first_pair, b ^ second_pair, c ^ first_pair, d ^ second_pair
            ab, bc, cd = (a ^ b) & by_one, (b ^ c) & by_one, (c ^ d) & by_one
            return a ^ ab, b ^ bc, c ^ cd, d ^ ab ^ bc ^ cd

        contract, seats = self.contract, turned(self.seats)
        awards = [(contract.card_points, seats[0] & lanes) for lanes in self.penalties if lanes]
        if worth := contract.trick_points[self.number]:
            awards.append((worth, seats[0]))
        holdings = list(zip(*map(turned, zip(*self.holdings, strict=True)), strict=True))
        return TrickPlay(
            self.lanes,
            contract,
            self.trump,
            self.number + 1,
            seats,
            holdings,
            turned(self.voids),
            self.broken,
            self.chooser,
            self.tricks_to_king,
            (*self.awarded, *awards),
        )

    def awards(self) -> Iterable[Award]:
        """A lane plays on after King is made, for nothing."""
        if not self.tricks_to_king:
            return self.awarded
        lanes = self.lanes
        taken = (lanes.anywhere(takers & self.chooser) for _, takers in self.awarded)
        stopped = running_counts(taken, self.tricks_to_king)[-1]
        return [
            (worth, takers ^ takers & too_late)
            for (worth, takers), too_late in zip(self.awarded, stopped, strict=False)
        ]


def suit_mask(lanes: Lanes, suit: str | None) -> Mask:
    return lanes.only(SUITS.index(suit)) if suit else 0
