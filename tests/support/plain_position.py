"""A turn as the engine and the real deal show it, for checking what the coach says.

Nothing here uses the coach's own helpers.
"""

from functools import cache, cached_property

from king import moves
from king.cards import BIT, RANKS, SEATS, SUITS, cards_in
from king.events import Taken
from king.play import picks
from king.play.domino import ROW
from king.play.tricks import broken_by, legal_cards


def is_above(card, other):
    return card[0] == other[0] and RANKS.index(card[1]) > RANKS.index(other[1])


def endings(match, move):
    """The trick as it is taken, in each way that it can go on."""
    after = match.play(move)
    hand = after.table.at_last_row.hand if after.scores != match.scores else after.table.hand
    if taken := [e for e in hand.events[len(match.table.hand.events) :] if isinstance(e, Taken)]:
        return taken
    # The lowest and highest of each suit are enough to decide who takes it, and keep this quick.
    legal = after.legal_moves()
    telling = {card[0]: card for card in legal}.values(), {c[0]: c for c in legal[::-1]}.values()
    return [end for card in {*telling[0], *telling[1]} for end in endings(after, card)]


class Position:
    """One turn. ``says`` sets the two moves and the reason that the other methods speak of."""

    def __init__(self, match):
        self.match, self.view = match, match.view(match.turn)
        self.seat, self.hand, self.legal = match.turn, match.table.hand, match.legal_moves()
        self.own, self.trick = self.view.cards, self.hand.trick
        self.contract = self.hand.contract_or_none
        self.endings = cache(lambda move: endings(match, move))

    def says(self, move, other, reason):
        self.move, self.other = move, other
        self.cards, self.number, self.total = reason.cards, reason.number, reason.total
        self.named = next(iter(self.cards), None)
        return self

    @cached_property
    def out(self):
        return [card for s in SEATS if s != self.seat for card in self.match.view(s).cards]

    def wins(self, card):
        return all(end.seat == self.seat for end in self.endings(card))

    def side_wins(self, card):
        return all(end.seat in self.view.side for end in self.endings(card))

    @property
    def partner_lacks_suit(self):
        partner = self.match.view(self.match.table.game.partner_of(self.seat))
        return not self.trick and all(card[0] != self.move[0] for card in partner.cards)

    def beats(self, card, other):
        return is_above(card, other) or card[0] == self.hand.trump != other[0]

    @cached_property
    def best(self):
        best = self.trick[0]
        for card in self.trick:
            best = card if self.beats(card, best) else best
        return best

    def tops(self, card):
        return not self.trick or self.beats(card, self.best)

    def above(self, card):
        return [each for each in self.out if is_above(each, card)]

    def below(self, card):
        return [each for each in self.out if is_above(card, each)]

    def suit(self, card):
        return [each for each in self.own if each[0] == card[0]]

    def out_in(self, card):
        return sum(each[0] == card[0] for each in self.out)

    def worth(self, card):
        return abs(self.contract.worth_of(BIT[card]))

    @property
    def stake(self):
        cards = sum(BIT[card] for card in self.trick)
        return abs(self.contract.points(sum(self.hand.tricks), cards))

    @property
    def is_last(self):
        return len(self.trick) == len(SEATS) - 1

    @property
    def follows(self):
        return bool(self.trick) and self.move[0] == self.trick[0][0]

    @property
    def stays_under(self):
        return self.follows and self.cards == (self.best,) and is_above(self.best, self.move)

    @property
    def goes_over(self):
        return self.cards == (self.best,) and self.tops(self.move)

    def are_touching(self, card, other):
        low, high = sorted((card, other), key=BIT.get)
        between = (c for c in (*self.out, *self.trick) if is_above(c, low) and is_above(high, c))
        return card[0] == other[0] and not any(between)

    def could_lead_next(self, card):
        broken = self.hand.broken | broken_by((*self.trick, self.move))
        after = self.hand._replace(trick=(), broken=broken)
        return card in cards_in(legal_cards(after, self.view.holding ^ BIT[self.move]))

    def beyond(self, card):
        """The cards of a Domino row that wait for this one."""
        at, seven = ROW.index(card[1]), ROW.index("7")
        ranks = (ROW[:at] if at <= seven else "") + (ROW[at + 1 :] if at >= seven else "")
        return [card[0] + rank for rank in ranks]

    def next_in_row(self, card):
        return [c for c in self.beyond(card) if abs(ROW.index(c[1]) - ROW.index(card[1])) == 1]

    @property
    def longest(self):
        return max(len(self.suit(suit)) for suit in SUITS)

    @property
    def is_long(self):
        return self.longest >= len(self.own) // len(SUITS) + 2

    @property
    def counts_best_suit(self):
        is_named = moves.trump_of(self.move) in (None, self.named[0])
        return is_named and self.number == len(self.suit(self.named)) == self.longest

    @property
    def holds_cards(self):
        return bool(self.cards) and set(self.cards) <= set(self.own)

    @property
    def are_equally_long(self):
        return len(self.suit(self.move[-1])) == len(self.suit(self.other[-1])) == self.longest

    @property
    def low(self):
        ranks = [card[1] for card in cards_in(self.hand.pack) if card[0] == "S"]
        return [card for card in self.own if card[1] in ranks[: len(ranks) // 3]]

    @property
    def picked(self):
        return picks.contract_of(self.match.table.game, self.move)

    @property
    def catchers(self):
        penalties = cards_in(self.picked.penalty_cards)
        return [c for c in self.own if any(c == p or is_above(c, p) for p in penalties)]

    def guards_of(self, card):
        return [c for c in self.own if is_above(card, c)]

    @property
    def prices(self):
        return moves.price_of(self.move), moves.price_of(self.other)

    def height(self, card):
        return len(self.below(card)) / self.out_in(card) if self.out_in(card) else 1

    def outranks(self, card, other):
        is_higher = RANKS.index(card[1]) > RANKS.index(other[1])
        return is_higher and self.height(card) > self.height(other)

    @property
    def lower_cards(self):
        """The legal cards below the move that do not come to the same."""
        lower = (card for card in self.legal if is_above(self.move, card))
        return [card for card in lower if not self.are_touching(card, self.move)]
