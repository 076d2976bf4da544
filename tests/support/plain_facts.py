"""What each fact says, and when each principle applies, checked in the engine with the real deal.

Nothing here uses the coach's own helpers.
"""

from functools import cache, cached_property

from king import moves
from king.cards import BIT, RANKS, SEATS, SUITS, cards_in
from king.events import Taken
from king.play import picks
from king.play.domino import ROW
from king.play.tricks import broken_by, legal_cards
from king.rules.clauses import NoTrumps, Nulls, Offers, Sale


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


def _is_free_trick(p):
    return not p.contract.penalty_cards and p.contract.scoring_tricks[0] > sum(p.hand.tricks) + 1


def _nothing_scores(p):
    return _is_free_trick(p) and p.number == p.contract.scoring_tricks[0]


def _is_long_suit(p):
    sides = [len(p.suit(suit)) for suit in SUITS if suit != p.hand.trump]
    return len(p.suit(p.move)) == max(sides) >= 3 and not p.trick


def _counts_trumps(p, card):
    counts = len(p.suit(card)), p.out_in(card)
    return card[0] == p.hand.trump and not p.trick and (p.number, p.total) == counts


def _can_trump_after(p, rounds):
    has_trumps = p.hand.trump not in (None, p.move[0]) and p.suit(p.hand.trump)
    return has_trumps and len(p.suit(p.move)) == rounds < p.out_in(p.move)


def _guards(p):
    return p.holds_cards and is_above(p.named, p.other) and p.move[0] != p.other[0]


FACTS = {
    "for_the_place": lambda p: p.hand.number == len(p.match.table.game.schedule) - 1,
    "stops_king": lambda p: p.contract.makes_king(p.hand.points[p.hand.dealer] + p.stake),
    "partner_wins": lambda p: (
        p.cards == (p.best,) and not p.tops(p.move) and p.beats(p.other, p.move)
    ),
    "adds_penalty": lambda p: p.side_wins(p.other) and p.worth(p.other) > p.worth(p.move),
    "side_takes_anyway": lambda p: all(map(p.side_wins, p.legal)) and is_above(p.move, p.other),
    "partner_may_trump": lambda p: p.partner_lacks_suit and p.out_in(p.hand.trump),
    "partner_can_discard": lambda p: p.partner_lacks_suit and p.above(p.move),
    "goes_under": lambda p: p.stays_under and p.worth(p.move),
    "cannot_follow": lambda p: not p.suit(p.trick[0]) and p.worth(p.move),
    "may_pass_on": lambda p: p.worth(p.move) and p.above(p.move) and not p.is_last,
    "own_penalty": lambda p: p.worth(p.other) and p.tops(p.other),
    "is_no_penalty": lambda p: p.worth(p.other) and not p.worth(p.move),
    "still_loses": lambda p: p.stays_under and is_above(p.move, p.other),
    "trick_costs": lambda p: p.stays_under and p.number == p.stake > 0,
    "penalty_may_fall": lambda p: p.stays_under and not p.is_last and any(map(p.worth, p.out)),
    "off_lead": lambda p: p.stays_under and len(p.own) > 1,
    "forces_penalty": lambda p: (
        not p.trick
        and p.worth(p.named)
        and all(p.named in p.above(card) for card in p.suit(p.move))
    ),
    "other_could_catch": lambda p: p.worth(p.named) and p.named in p.below(p.other),
    "win_anyway": lambda p: all(map(p.wins, p.legal)) and is_above(p.move, p.other),
    "nothing_scores": _nothing_scores,
    "free_trick": _nothing_scores,
    "top_while_free": lambda p: _is_free_trick(p) and not p.above(p.move),
    "clean_trick": lambda p: p.is_last and p.wins(p.move) and not (p.stake or p.worth(p.move)),
    "all_may_follow": lambda p: (
        p.out_in(p.move) > len(SEATS) - len(p.trick) + 1
        and not (p.stake or any(map(p.worth, [p.move, *p.below(p.move)])))
    ),
    "cannot_duck": lambda p: p.goes_over and all(map(p.tops, p.legal)),
    "other_wins_too": lambda p: p.wins(p.other) and is_above(p.move, p.other),
    "could_catch": lambda p: p.worth(p.named) and p.named in p.below(p.move),
    "top_card": lambda p: not p.above(p.move),
    "beats_most": lambda p: (p.number, p.total) == (len(p.below(p.move)), p.out_in(p.move)),
    "wins_sooner": lambda p: len(p.below(p.move)) >= len(p.below(p.other)),
    "last_of_suit": lambda p: p.suit(p.move) == [p.move] and p.out_in(p.move),
    "last_and_beatable": lambda p: p.suit(p.move) == [p.move] and p.above(p.move),
    "one_left": lambda p: set(p.suit(p.move)) == {p.move, p.named} and p.out_in(p.move),
    "may_be_beaten": lambda p: not p.is_last and p.above(p.move),
    "lowest_card": lambda p: p.above(p.move) and not p.below(p.move),
    "loses_to_most": lambda p: (p.number, p.total) == (len(p.above(p.move)), p.out_in(p.move)),
    "other_must_win": lambda p: p.wins(p.other) and p.above(p.move),
    "guards": _guards,
    "needed_to_duck": lambda p: _guards(p) and p.above(p.other),
    "low_enough": lambda p: (
        p.named in p.guards_of(p.move) and len(p.above(p.move)) > len(p.below(p.move))
    ),
    "wins_with_exit": lambda p: p.wins(p.move) and p.above(p.other) and p.could_lead_next(p.other),
    "exit_kept": lambda p: p.above(p.other) and p.could_lead_next(p.other),
    "duck_kept": lambda p: p.above(p.other),
    "many_trumps": lambda p: _counts_trumps(p, p.move) and 3 * p.number > p.total,
    "few_trumps": lambda p: _counts_trumps(p, p.other) and p.number <= p.total,
    "enough": lambda p: p.goes_over and is_above(p.other, p.move),
    "scores_itself": lambda p: p.wins(p.move) and p.number == p.worth(p.move) > 0,
    "top_unlike_other": lambda p: not p.above(p.move) and p.named in p.above(p.other),
    "before_trumped": lambda p: not p.above(p.move) and p.out_in(p.hand.trump),
    "plays_last": lambda p: p.is_last and p.goes_over,
    "trumps_it": lambda p: not p.suit(p.trick[0]) and p.goes_over,
    "trump_next": lambda p: _can_trump_after(p, 1),
    "trump_after_one": lambda p: _can_trump_after(p, 2),
    "keeps_trump": lambda p: p.other[0] == p.hand.trump != p.move[0],
    "may_be_overtrumped": lambda p: p.other[0] == p.hand.trump and p.above(p.other) and p.trick,
    "drives_out": lambda p: (
        set(p.cards) == set(p.above(p.move))
        and any(p.are_touching(p.move, card) for card in p.suit(p.move) if card != p.move)
    ),
    "forces_trump": lambda p: not p.above(p.move) and p.out_in(p.hand.trump),
    "long_suit": _is_long_suit,
    "forces_card": lambda p: not p.hand.trump and list(p.cards) == p.above(p.move),
    "forces_higher": lambda p: p.tops(p.move) and not p.is_last,
    "cannot_beat": lambda p: p.cards == (p.best,) and not any(map(p.tops, p.legal)),
    "keeps_points": lambda p: p.worth(p.other) > p.worth(p.move),
    "empty_trick": lambda p: p.trick and not p.stake,
    "other_could_lose": lambda p: not p.is_last and p.named in p.above(p.other),
    "no_loss": lambda p: p.above(p.move) and not p.below(p.move),
    "keeps_for_points": lambda p: not p.above(p.other),
    "keeps_top": lambda p: not p.above(p.other),
    "leads_to": lambda p: p.holds_cards and p.named in p.beyond(p.move),
    "frees_own": lambda p: p.holds_cards and set(p.cards) == set(p.next_in_row(p.move)),
    "ends_row": lambda p: not p.beyond(p.move),
    "keeps_waiting": lambda p: p.number == len(set(p.beyond(p.other)) - set(p.own)) > 0,
    "suit_held": lambda p: p.counts_best_suit and moves.trump_of(p.move),
    "suit_to_name": lambda p: p.counts_best_suit and p.is_long,
    "stronger_suit": lambda p: p.are_equally_long and set(p.cards) <= set(p.suit(p.move[-1])),
    "ace_wins_anyway": lambda p: (
        p.are_equally_long and p.holds_cards and p.named == p.other[-1] + "A"
    ),
    "no_long_suit": lambda p: p.number == p.longest and not p.is_long,
    "too_short": lambda p: p.named[0] == p.other[-1] and len(p.suit(p.named)) <= len(p.own) // 4,
    "weak_suit": lambda p: any(
        len(p.suit(suit)) == p.longest and not {suit + "K", suit + "A"} & set(p.own)
        for suit in SUITS
    ),
    "finds_a_buyer": lambda p: 0 < p.prices[0] < p.prices[1],
    "too_cheap": lambda p: p.prices[0] > p.prices[1] == p.number > 0,
    "may_still_name": lambda p: p.is_long and len(p.suit(p.named)) == p.longest,
    "offer_too_small": lambda p: p.move == moves.REFUSE,
    "good_offer": lambda p: p.move == moves.ACCEPT and p.counts_best_suit,
    "worth_the_price": lambda p: p.prices[0] and p.counts_best_suit,
    "too_dear": lambda p: p.counts_best_suit and p.total == p.prices[1] > 0,
    "too_high_for_nulls": lambda p: p.holds_cards and moves.parse(p.other).nulls,
    "lower_bid": lambda p: 0 < p.prices[0] < p.prices[1],
    "higher_bid": lambda p: p.prices[0] > p.prices[1] > 0,
    "high_cards": lambda p: p.holds_cards and all(card[1] in "KA" for card in p.cards),
    "many_low": lambda p: p.number == len(p.low) > 1,
    "low_for_the_end": lambda p: set(p.cards) <= set(p.low) and p.picked.scoring_tricks[0] > 1,
    "no_catchers": lambda p: p.picked.penalty_cards and not p.catchers,
    "can_duck": lambda p: set(p.cards) <= set(p.low) & set(p.catchers),
    "well_guarded": lambda p: all(len(p.guards_of(card)) > 1 for card in p.catchers),
    "short_suit": lambda p: len(p.suit(p.named)) <= 1,
    "harmless_there": lambda p: p.holds_cards and p.named not in p.catchers,
}
"""A fact about a price is the playouts' judgment, so only its cards and figures are checked."""


def _avoids(p):
    return p.hand.phase == "tricks" and p.contract.total < 0


def _takes(p):
    return p.hand.phase == "tricks" and p.contract.total > 0


def _is_highest_duck(p):
    ducks = [card for card in p.legal if not p.tops(card) and is_above(card, p.move)]
    return all(p.are_touching(card, p.move) for card in ducks)


def _is_highest_to_spend(p):
    higher = [c for c in p.legal if is_above(c, p.move) and p.worth(c) <= p.worth(p.move)]
    return all(p.are_touching(card, p.move) for card in higher)


def _is_cheapest_winner(p):
    lower = [card for card in p.legal if p.tops(card) and is_above(p.move, card)]
    return all(p.are_touching(card, p.move) for card in lower)


def _risks_less(p):
    catches = any(map(p.worth, p.below(p.move)))
    return not p.worth(p.move) and (p.worth(p.other) or not catches)


def _side_may_trump(p):
    return p.suit(p.hand.trump) or (len(p.view.side) == 2 and p.partner_lacks_suit)


def _is_a_game_on_offer(p):
    return p.hand.phase == "pick" or p.contract.clause(NoTrumps) or p.contract.clause(Nulls)


def _may_leave_trumps(p):
    if p.hand.phase == "pick":
        return moves.trump_of(p.move) or moves.trump_of(p.other)
    return _trades(p) and not p.is_long


def _trades(p):
    return p.contract and (p.contract.clause(Sale) or p.contract.clause(Offers))


APPLIES = {
    "match": lambda p: p.contract.can_end_match or FACTS["for_the_place"](p),
    "partners_trick": lambda p: len(p.view.side) == 2 and p.trick[-2] == p.best,
    "shed": lambda p: _avoids(p) and p.contract.penalty_cards,
    "avoid_penalty": lambda p: _avoids(p) and _risks_less(p),
    "duck": lambda p: _avoids(p) and not p.tops(p.move) and _is_highest_duck(p),
    "spend_high": lambda p: _avoids(p) and p.tops(p.move) and _is_highest_to_spend(p),
    "discard": lambda p: _avoids(p) and p.trick and not p.follows and p.below(p.move),
    "void": lambda p: _avoids(p) and len(p.suit(p.move)) < len(p.suit(p.other)),
    "play_low": lambda p: _avoids(p) and p.above(p.move),
    "keep_low": _avoids,
    "win_cheaply": lambda p: _takes(p) and p.tops(p.other) and _is_cheapest_winner(p),
    "cash": lambda p: _takes(p) and p.tops(p.move),
    "trump": lambda p: _takes(p) and p.hand.trump and _side_may_trump(p),
    "set_up": lambda p: _takes(p) and p.tops(p.move) and not p.is_last,
    "draw_trumps": lambda p: _takes(p) and p.hand.trump in (p.move[0], p.other[0]),
    "save_high": _takes,
    "open_rows": lambda p: p.hand.phase == "domino",
    "block": lambda p: p.hand.phase == "domino",
    "suitable_game": _is_a_game_on_offer,
    "strong_trumps": _may_leave_trumps,
    "price": lambda p: _trades(p) and not p.hand.is_playing,
    "longest": lambda p: p.hand.phase in ("pick", "declare", "answer"),
}
"""These say whether a principle applies to the position, under the rules in force."""
