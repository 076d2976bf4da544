"""Reasons for a card where tricks or penalty cards cost. ``this`` is advised, and ``that`` not."""

from collections.abc import Iterator

from king.bots.appraisal import risky_cards
from king.cards import ABOVE, BIT, OF_SUIT, RANKS, Card, Cards, cards_in, set_of
from king.coach.card_facts import Candidate, Situation, are_equivalent
from king.coach.reasons import Reason
from king.play.tricks import broken_by, legal_cards

_SHORT_SUIT = 2
_GUARDS = 3
"""A high card with more low cards than this beside it can spare one of them."""
_SPARE_CARDS = 3
"""With this many more cards of a suit out than players to come, all of them probably follow."""


def reasons(now: Situation, this: Candidate, that: Candidate) -> Iterator[Reason]:
    if not now.hand.trick:
        yield from _leading(now, this, that)
    elif not now.follows(this):
        yield from _discarding(now, this, that)
    elif this.beats:
        yield from _going_over(now, this, that)
    else:
        yield from _ducking(now, this, that)
    if that.beats and that.worth and not this.worth and that.height > 0:
        is_free = this.is_over(that) and not now.stake
        yield Reason("avoid_penalty", "is_no_penalty" if is_free else "own_penalty")
    if this.beats and this.worth > that.worth and now.may_come(this.above):
        yield Reason("shed", "may_pass_on" if this.below or now.hand.trick else "lowest_card")
    yield from _keeping_low(now, this, that)


def _ducking(now: Situation, this: Candidate, that: Candidate) -> Iterator[Reason]:
    if this.worth > that.worth:
        yield Reason("shed", "goes_under", now.best)
    if not _is_highest(now, this, set_of(each.card for each in now.legal if not each.beats)):
        return
    if not that.beats:
        yield Reason("duck", "still_loses", now.best)
    elif now.stake:
        yield Reason("duck", "trick_costs", now.best, now.stake)
    elif now.may_come(now.hand.contract.penalty_cards):
        yield Reason("duck", "penalty_may_fall", now.best)
    elif now.free_tricks <= 2:
        yield Reason("duck", "off_lead", now.best)


def _going_over(now: Situation, this: Candidate, that: Candidate) -> Iterator[Reason]:
    if that.is_over(this):
        yield from _staying_under(now, this, that)
        if not this.must_win and not now.free_tricks:
            yield Reason("play_low", "may_be_beaten")
    elif _is_highest_to_spend(now, this):
        yield from _spending(now, this, that)


def _spending(now: Situation, this: Candidate, that: Candidate) -> Iterator[Reason]:
    if this.worth <= that.worth and all(each.must_win for each in now.legal):
        yield Reason("spend_high", "win_anyway")
    elif now.free_tricks:
        yield _while_free(now, this, that)
    elif not (now.to_come or now.stake or this.worth):
        yield Reason("spend_high", "clean_trick")
    elif (caught := _caught_by(now, this)) and _is_safe(now, this):
        yield Reason("spend_high", "cannot_fall", caught)
    elif _is_fairly_safe(now, this):
        yield Reason("spend_high", "all_may_follow", (this.card,))
    elif this.worth <= that.worth and all(each.beats for each in now.legal):
        yield Reason("spend_high", "cannot_duck", now.best)
    elif this.worth <= that.worth and that.must_win:
        yield Reason("spend_high", "other_wins_too")


def _discarding(now: Situation, this: Candidate, that: Candidate) -> Iterator[Reason]:
    if this.worth > that.worth:
        yield Reason("shed", "cannot_follow")
    if not _is_highest(now, this, this.own):
        return
    kept = now.penalty_kept(this)
    for reason in _emptying(this, that):
        yield Reason("void", "before_penalty", kept) if kept else reason
    if not this.below:
        return
    if (caught := _caught_by(now, this)) and not (_caught_by(now, that) or that.worth):
        yield Reason("discard", "could_catch", caught)
    if this.is_high:
        yield from _throwing_high(this, that)
    if this.is_over(that):
        yield Reason("discard", "wins_sooner")


def _throwing_high(this: Candidate, that: Candidate) -> Iterator[Reason]:
    if not that.out:
        yield Reason("discard", "other_is_safe", (that.card,))
    elif this.height > that.height or this.length < that.length:
        if not this.above:
            yield Reason("discard", "top_card")
        else:
            yield Reason("discard", "beats_most", (this.card,), this.below.bit_count(), this.out)
    if this.guards < that.guards:
        yield Reason("discard", "less_guarded")


def _leading(now: Situation, this: Candidate, that: Candidate) -> Iterator[Reason]:
    if this.is_high and _is_highest_to_spend(now, this):
        if now.free_tricks and (this.height > that.height or not that.out):
            yield _while_free(now, this, that)
        if this.height > that.height and _is_fairly_safe(now, this):
            yield Reason("spend_high", "all_may_follow", (this.card,))
    yield from _staying_under(now, this, that)
    if this.above and that.above and this.length == 1 < that.length and this.out > 1:
        yield Reason("void", "last_and_beatable")
    elif this.height >= that.height and (this.above or not (this.worth or now.stake)):
        yield from _emptying(this, that)
    if now.free_tricks > 1 or this.height >= that.height:
        return
    if not that.above:
        yield Reason("play_low", "other_must_win" if that.out else "other_is_alone", (that.card,))
        return
    lowest = cards_in(this.own)[0]
    if this.is_low and not are_equivalent(now.view, this.card, lowest):
        yield Reason("keep_low", "low_enough", (lowest,))
    elif not this.below:
        yield Reason("play_low", "lowest_card")
    elif this.is_low:
        yield Reason("play_low", "loses_to_most", (this.card,), this.above.bit_count(), this.out)


def _while_free(now: Situation, spent: Candidate, kept: Candidate) -> Reason:
    """Return why to spend a card now. A lead that has become the highest may not look high."""
    if not (now.hand.trick or spent.above):
        return Reason("spend_high", "top_while_free")
    first = now.first_scoring_trick
    return Reason("spend_high", "nothing_scores" if kept.is_low else "free_trick", number=first)


def _staying_under(now: Situation, this: Candidate, that: Candidate) -> Iterator[Reason]:
    if this.worth or this.below & now.hand.contract.penalty_cards:
        return
    hunted = cards_in(this.above & now.hand.contract.penalty_cards)[:1]
    if hunted and not now.hand.trick and this.suit != that.suit and not this.own & ABOVE[hunted[0]]:
        yield Reason("avoid_penalty", "forces_penalty", hunted)
    if (caught := _caught_by(now, that)) and now.may_come(BIT[caught[0]]):
        yield Reason("avoid_penalty", "other_could_catch", caught)


def _emptying(this: Candidate, that: Candidate) -> Iterator[Reason]:
    if this.out > this.length and this.length <= _SHORT_SUIT and this.length < that.length:
        rest = cards_in(this.own ^ BIT[this.card])
        yield Reason("void", "one_left" if rest else "last_of_suit", rest)


def _keeping_low(now: Situation, this: Candidate, that: Candidate) -> Iterator[Reason]:
    if not that.is_low:
        return
    if this.suit != that.suit and (guarded := _guarded_by(now, that)):
        yield Reason("keep_low", "needed_to_duck", guarded)
    # A learner takes a low card to be one of a low rank, whatever is still out.
    if this.height > that.height and RANKS.index(this.card[1]) > RANKS.index(that.card[1]):
        is_exit = this.beats and _may_lead_next(now, this, that)
        if is_exit and not this.above:
            yield Reason("keep_low", "wins_with_exit")
        else:
            yield Reason("keep_low", "exit_kept" if is_exit and not now.hand.trick else "duck_kept")


def _is_highest(now: Situation, this: Candidate, among: Cards) -> bool:
    higher = cards_in(among & ABOVE[this.card])
    return all(are_equivalent(now.view, this.card, card) for card in higher)


def _is_highest_to_spend(now: Situation, this: Candidate) -> bool:
    """Return whether the player's higher cards of its suit all touch it, or are dearer."""
    no_dearer = (each for each in now.legal if each.worth <= this.worth)
    return _is_highest(now, this, set_of(each.card for each in no_dearer))


def _caught_by(now: Situation, candidate: Candidate) -> tuple[Card, ...]:
    """Return the dearest of the others' penalty cards that could fall under this card."""
    contract = now.hand.contract
    below = cards_in(candidate.below & contract.penalty_cards)
    return (min(reversed(below), key=lambda card: contract.worth_of(BIT[card])),) if below else ()


def _is_safe(now: Situation, this: Candidate) -> bool:
    """Return whether the play has shown that no penalty can fall on this trick."""
    return not (now.stake or this.worth or now.may_come(now.hand.contract.penalty_cards))


def _is_fairly_safe(now: Situation, this: Candidate) -> bool:
    """Return whether a high card can cost only if somebody lacks its suit, which is unlikely."""
    if now.stake or this.worth or _caught_by(now, this):
        return False
    if not (this.is_high and now.hand.contract.penalty_cards):
        return False
    all_may_follow = all(possible & OF_SUIT[this.suit] for possible in now.to_come)
    return all_may_follow and this.out >= len(now.to_come) + _SPARE_CARDS


def _guarded_by(now: Situation, low: Candidate) -> tuple[Card, ...]:
    """Return the player's dangerous card that needs this low one to duck with."""
    contract = now.hand.contract
    highest = now.highest_of_suit(low)
    can_cost = highest.worth or _caught_by(now, highest) or any(contract.trick_points)
    is_dangerous = can_cost and highest.is_high and BIT[highest.card] & risky_cards(contract)
    return (highest.card,) if is_dangerous and low.length - 1 <= _GUARDS else ()


def _may_lead_next(now: Situation, played: Candidate, kept: Candidate) -> bool:
    hand = now.hand
    after = hand._replace(trick=(), broken=hand.broken | broken_by((*hand.trick, played.card)))
    return bool(legal_cards(after, now.view.holding ^ BIT[played.card]) & BIT[kept.card])
