"""Each fact is checked by playing on in the engine, with the hidden cards as they really lie."""

from collections import Counter
from dataclasses import replace
from functools import cache, cached_property
from random import Random

import pytest

from king import Match
from king.cards import RANKS, SEATS, SUITS
from king.coach.reasons import reason_for
from king.events import Taken
from king.play.domino import ROW, fitting
from tests.support.toy import toy  # noqa: F401
from ui.words.coaching import REASONS


def hand_after(match, after):
    return after.table.at_last_row.hand if after.scores != match.scores else after.table.hand


def endings(match, move):
    """The trick as it is taken, in each way that it can go on."""
    after = match.play(move)
    taken = [
        e
        for e in hand_after(match, after).events[len(match.table.hand.events) :]
        if isinstance(e, Taken)
    ]
    if taken:
        return taken
    # One card of each suit and the highest are enough to decide who takes it, and keep this quick.
    legal = after.legal_moves()
    telling = {card[0]: card for card in legal}.values(), {c[0]: c for c in legal[::-1]}.values()
    return [end for card in {*telling[0], *telling[1]} for end in endings(after, card)]


class Position:
    """One turn. ``move`` and ``reason`` are set for each fact that is checked."""

    def __init__(self, match):
        self.match, self.view = match, match.view(match.turn)
        self.seat, self.hand, self.legal = match.turn, match.table.hand, match.legal_moves()
        self.own = self.view.cards
        self.endings = cache(lambda move: endings(match, move))

    @cached_property
    def out(self):
        return [card for s in SEATS if s != self.seat for card in self.match.view(s).cards]

    def takes(self, move=None):
        return {end.seat == self.seat for end in self.endings(move or self.move)}

    def same_suit(self, cards):
        return [card for card in cards if card[0] == self.move[0] and card != self.move]

    def is_above(self, card, other=None):
        other = other or self.move
        return card[0] == other[0] and RANKS.index(card[1]) > RANKS.index(other[1])

    @property
    def is_penalty(self):
        return self.hand.terms.penalty_cards & 1 << (
            13 * SUITS.index(self.move[0]) + RANKS.index(self.move[1])
        )

    @property
    def cannot_follow(self):
        return all(card[0] != self.hand.trick[0][0] for card in self.own)

    @property
    def is_under(self):
        card = self.reason.card
        return card in self.hand.trick and self.is_above(card) and self.takes() == {False}

    def beats(self, card):
        other, trump = self.reason.card, self.hand.trump
        return self.is_above(card, other) or card[0] == trump != other[0]

    @property
    def opened(self):
        after = fitting(hand_after(self.match, self.match.play(self.move))) & ~fitting(self.hand)
        return set(replace(self.match.view(0), holding=after).cards)

    def opens_way(self):
        row = [ROW.index(card[1]) for card in ("S7", self.move, self.reason.card)]
        return self.reason.card in self.same_suit(self.own) and row in (
            sorted(row),
            sorted(row)[::-1],
        )

    def is_longest(self):
        lengths = Counter(card[0] for card in self.own)
        return self.reason.number == lengths[self.move[-1]] == max(lengths.values())


FACTS = {
    "only_move": lambda p: p.legal == (p.move,),
    "longest_suit": Position.is_longest,
    "free_trick": lambda p: {end.points for end in p.endings(p.move)} == {0},
    "lowest_lead": lambda p: all(map(p.is_above, p.same_suit(p.out))) and p.takes() == {False},
    "thrown_penalty": lambda p: p.cannot_follow and p.is_penalty and p.takes() == {False},
    "discard": lambda p: p.cannot_follow and p.takes() == {False},
    "last_of_suit": lambda p: not p.same_suit(p.own) and p.same_suit(p.out),
    "penalty_under": lambda p: p.is_under and p.is_penalty,
    "highest_under": lambda p: (
        p.is_under and not any(p.is_above(c) and p.is_above(p.reason.card, c) for c in p.own)
    ),
    "under": lambda p: p.is_under,
    "must_take": lambda p: all(p.takes(card) == {True} for card in p.legal),
    "cannot_beat": lambda p: p.reason.card in p.hand.trick and not any(map(p.beats, p.legal)),
    "takes_last": lambda p: len(p.hand.trick) == 3 and p.takes() == {True},
    "unbeatable": lambda p: p.takes() == {True} and not any(map(p.is_above, p.out)),
    "top_of_suit": lambda p: not any(map(p.is_above, p.out)),
    "trumps_it": lambda p: (
        p.cannot_follow
        and p.move[0] == p.hand.trump
        and p.reason.card in p.hand.trick
        and p.beats(p.move)
    ),
    "draws_trumps": lambda p: (
        not p.hand.trick
        and p.move[0] == p.hand.trump
        and len(p.same_suit(p.out)) == p.reason.number
    ),
    "ends_row": lambda p: not p.opened,
    "next_is_own": lambda p: p.opened == {p.reason.card} and p.reason.card in p.own,
    "opens_way": Position.opens_way,
}


@pytest.mark.usefixtures("toy")
def test_every_fact_holds_in_the_engine_for_every_legal_move():
    checked, positions = Counter(), 0
    games = [
        ("italian", {}),
        ("italian", {"force_trump": True}),
        ("turkish", {"must_beat": "always"}),
        ("turkish", {}),
        ("toy", {"auction": True}),
    ]
    for seed, (rules, options) in enumerate(games):
        match, random = Match.new(rules, seed, options=options), Random(seed)
        while match.turn is not None:
            position, positions = Position(match), positions + 1
            for move in position.legal:
                if reason := reason_for(position.view, move):
                    position.move, position.reason = move, reason
                    assert FACTS[reason.kind](position), (reason, position.view, move)
                    checked[reason.kind] += 1
            match = match.play(random.choice(position.legal))
    assert positions > 3000
    assert checked.keys() == FACTS.keys() == REASONS.keys()
