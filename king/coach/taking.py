"""Reasons for a card where tricks or cards score. ``this`` is advised, and ``that`` is not."""

from collections.abc import Iterator

from king.bots.appraisal import length, usual_length
from king.bots.natural import must_stop_chooser
from king.cards import BIT, SEATS, SUITS, Card, cards_in
from king.coach.card_facts import Candidate, Situation, are_equivalent
from king.coach.reasons import Reason

_SHORT_SUIT = 2
_LONG_SUIT = 3
"""However few cards are left, a shorter suit is never called long."""
_STOPPERS = 2
"""A card with no more than this many out above it may yet become a winner."""


def reasons(now: Situation, this: Candidate, that: Candidate) -> Iterator[Reason]:
    if must_stop_chooser(now.hand) and this.beats:
        yield Reason("match", "stops_king")
    if this.must_win and this.worth and (this.worth > that.worth or not that.must_win):
        yield Reason("cash", "scores_itself", number=this.worth)
    if not now.hand.trick:
        yield from _leading(now, this, that)
    elif this.beats:
        yield from _going_over(now, this, that)
    elif that.is_over(this) and now.follows(this) and not any(each.beats for each in now.legal):
        yield Reason("save_high", "cannot_beat", now.best)
    yield from _keeping(now, this, that)


def _leading(now: Situation, this: Candidate, that: Candidate) -> Iterator[Reason]:
    trump = now.hand.trump
    is_trump = this.suit == trump
    has_plenty = is_trump and this.length >= _LONG_SUIT and _has_many(this)
    if has_plenty and (this.suit != that.suit or not this.above):
        yield Reason("draw_trumps", "many_trumps", number=this.length, total=this.out)
        return
    if that.suit == trump != this.suit and that.above and that.out > 1 and not _has_many(that):
        yield Reason("draw_trumps", "few_trumps", number=that.length, total=that.out)
    if not this.above:
        yield from _cashing(now, this)
    if not (this.above and now.stake):
        return
    others = cards_in(this.own ^ BIT[this.card])
    has_sequence = any(are_equivalent(now.view, this.card, card) for card in others)
    if has_sequence and this.above.bit_count() <= _STOPPERS:
        yield Reason("set_up", "drives_out", cards_in(this.above))
    elif not is_trump and this.length > that.length and _is_long(now, this):
        yield Reason("set_up", "long_suit", (this.card,))


def _cashing(now: Situation, this: Candidate) -> Iterator[Reason]:
    if now.is_likely_trumped(this):
        yield Reason("set_up", "forces_trump")
    elif caught := cards_in(this.below & now.hand.contract.penalty_cards)[-1:]:
        yield Reason("cash", "could_catch", caught)
    elif now.hand.trump and not length(now.out, now.hand.trump):
        yield Reason("cash", "no_trumps_left")
    elif not this.must_win:
        yield Reason("cash", "before_trumped")
    else:
        yield Reason("cash", "top_card")


def _going_over(now: Situation, this: Candidate, that: Candidate) -> Iterator[Reason]:
    if now.free_tricks:
        return
    if that.beats and that.is_over(this):
        yield Reason("win_cheaply", "enough", now.best)
    elif not now.follows(this) and not that.beats:
        yield Reason("trump", "trumps_it", now.best)
    elif not now.to_come:
        yield Reason("cash", "plays_last", now.best)
    elif not this.above:
        yield Reason("cash", "top_card")
    elif this.above.bit_count() == 1 and not now.hand.trump:
        yield Reason("set_up", "forces_card", cards_in(this.above))
    else:
        yield Reason("set_up", "forces_higher")


def _keeping(now: Situation, this: Candidate, that: Candidate) -> Iterator[Reason]:
    """Yield the reasons that come from what the player still holds afterwards."""
    trump = now.hand.trump
    if this.suit != trump and now.holds_trumps and (not this.beats or not now.hand.trick):
        rest = cards_in(this.own ^ BIT[this.card])
        is_shorter = this.length < that.length or that.suit == trump
        if is_shorter and this.length <= _SHORT_SUIT and this.out > this.length:
            yield Reason("trump", "trump_after_one" if rest else "trump_next", (this.card, *rest))
        if that.suit == trump and now.hand.trick:
            is_at_risk = that.beats and now.may_come(that.above)
            yield Reason("save_high", "may_be_overtrumped" if is_at_risk else "keeps_trump")
    if that.worth > this.worth and not that.must_win:
        yield Reason("save_high", "keeps_points")
    if this.suit != that.suit and (guarded := _guarded_by(now, that)):
        yield Reason("save_high", "guards", guarded)
    if this.height >= that.height:
        return
    if now.free_tricks:
        yield Reason("save_high", "nothing_scores", number=now.first_scoring_trick)
    elif that.beats and now.hand.trick and not now.stake:
        yield Reason("save_high", "empty_trick")
    elif that.beats and now.may_come(that.above) and that.above.bit_count() <= _STOPPERS:
        yield Reason("save_high", "other_could_lose", cards_in(that.above)[-1:])
    elif not that.above and that.below:
        each_trick_scores = all(now.hand.contract.trick_points)
        yield Reason("save_high", "keeps_top" if each_trick_scores else "keeps_for_points")
    elif not this.below:
        yield Reason("save_high", "no_loss")
    elif this.is_low:
        yield Reason("save_high", "loses_to_most", (this.card,), this.above.bit_count(), this.out)


def _has_many(trump: Candidate) -> bool:
    """Return whether the player has more trumps than the others have on average."""
    return trump.length > 1 and trump.length * (len(SEATS) - 1) > trump.out > 0


def _is_long(now: Situation, this: Candidate) -> bool:
    holding = now.view.holding
    longest = max(length(holding, suit) for suit in SUITS if suit != now.hand.trump)
    least = max(_LONG_SUIT, usual_length(holding.bit_count()) + 1)
    is_headed = now.highest_of_suit(this).is_high
    return is_headed and this.length == longest >= least


def _guarded_by(now: Situation, low: Candidate) -> tuple[Card, ...]:
    """Return the player's highest card if it needs this low one, to outlast the cards above it."""
    highest = now.highest_of_suit(low)
    needs_all = highest.guards == highest.above.bit_count() <= _STOPPERS
    is_guarded = needs_all and not are_equivalent(now.view, highest.card, low.card)
    return (highest.card,) if is_guarded else ()
