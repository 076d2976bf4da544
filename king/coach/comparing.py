"""Where no principle fits, the coach says plainly how two cards differ, the most telling first.

``this`` is advised, and ``that`` is not.
"""

from collections.abc import Iterator

from king.bots.natural import partner_is_winning
from king.cards import cards_in
from king.coach.card_facts import Candidate, Situation
from king.coach.reasons import Reason


def reasons(now: Situation, this: Candidate, that: Candidate) -> Iterator[Reason]:
    wants_tricks = now.hand.contract.total > 0
    if not partner_is_winning(now.hand):
        yield from (_winning_now if wants_tricks else _losing_now)(now, this, that)
    yield from (_winning_later if wants_tricks else _losing_later)(now, this, that)


def _losing_now(now: Situation, this: Candidate, that: Candidate) -> Iterator[Reason]:
    if not that.beats:
        return
    if not this.beats:
        yield Reason(None, "cannot_win")
    elif that.worth > this.worth:
        yield Reason(None, "both_win" if this.must_win and that.must_win else "other_costs_more")
    elif this.must_win or this.height >= that.height:
        return
    elif that.must_win and now.free_tricks:
        yield Reason(None, "may_lose_lead")
    elif that.must_win:
        lower = now.next_lower(this)
        yield Reason(None, "beatable_and_saves" if lower else "beatable", lower)
    elif this.above.bit_count() > that.above.bit_count() and not now.free_tricks:
        yield Reason(None, "easier_to_beat", (), this.above.bit_count(), that.above.bit_count())


def _losing_later(now: Situation, this: Candidate, that: Candidate) -> Iterator[Reason]:
    if kept := now.penalty_kept(this):
        is_only_top = this.below and not this.above and now.candidate(kept[0]).above
        yield Reason(None, "top_before_penalty" if is_only_top else "sheds_later", kept)
    elif now.risks_a_loss(this):
        if that.above and (that.height < this.height or that.worth < this.worth):
            is_sure = this.must_win and (now.stake or this.worth)
            yield Reason(None, "loss_now" if is_sure else "risk_now")
    elif not now.has_higher_to_spare(this):
        yield from _spending_the_higher(this, that)
    elif this.beats and this.is_over(that) and now.may_come(this.above):
        yield Reason(None, "saves_duck")
    if this.length == 1 < that.length and this.out:
        yield Reason(None, "empties_suit", (this.card,))
    if not (this.beats or this.above or that.above) and this.out > that.out:
        yield Reason(None, "sooner_led", (this.card,))
    if this.length < that.length and this.out > this.length:
        yield Reason(None, "nearer_to_void", (this.card,))
    if now.free_tricks > 1 and that.is_over(this) and that.is_high:
        others = cards_in(now.view.holding ^ that.own)
        if any(now.candidate(card).is_high for card in others):
            yield Reason(None, "keeps_entry")


def _spending_the_higher(this: Candidate, that: Candidate) -> Iterator[Reason]:
    if this.outranks(that):
        yield Reason(None, "keeps_loser")
    elif this.height > that.height and this.is_high:
        yield Reason(None, "higher_than_it_looks", (this.card,), this.below.bit_count(), this.out)


def _winning_now(now: Situation, this: Candidate, that: Candidate) -> Iterator[Reason]:
    if not this.beats:
        return
    if not that.beats:
        if this.must_win:
            yield Reason(None, "takes_lead")
    elif that.is_over(this):
        yield from _trying_lower(now, this)
    elif now.free_tricks:
        if this.must_win and not that.must_win:
            yield Reason(None, "keeps_lead", number=now.first_scoring_trick)
    elif this.height > that.height and not now.is_likely_trumped(this):
        higher, higher_than_other = this.above.bit_count(), that.above.bit_count()
        if higher < higher_than_other and not that.must_win:
            yield Reason(None, "harder_to_beat", (), higher, higher_than_other)


def _trying_lower(now: Situation, this: Candidate) -> Iterator[Reason]:
    lower = now.next_lower(this)
    if this.must_win:
        yield Reason(None, "wins_as_well")
    elif not now.may_come(this.above):
        return
    elif lower and now.candidate(lower[0]).beats:
        yield Reason(None, "middle_card", lower)
    elif now.hand.trick:
        yield Reason(None, "cheap_try")


def _winning_later(now: Situation, this: Candidate, that: Candidate) -> Iterator[Reason]:
    trump, is_lead = now.hand.trump, not now.hand.trick
    if is_lead and this.suit == trump != that.suit and this.out and that.is_high:
        yield Reason(None, "draws_a_round")
    if that.suit == trump and not that.above and (this.above or this.suit != trump):
        yield Reason(None, "top_trump_can_wait")
    if that.suit == trump != this.suit:
        is_declined = that.beats and now.declines_to_trump(this)
        yield Reason(None, "trumps_later" if is_declined else "saves_trump")
    if not now.next_lower(this):
        yield from _keeping_the_higher(this, that)
    if this.length < that.length and now.highest_of_suit(that).is_high:
        yield Reason(None, "keeps_length", (that.card,))
    elif is_lead and this.length > that.length and this.out:
        yield Reason(None, "works_on_length", (this.card,))
    if not (this.beats or that.above) and that.out > this.out:
        yield Reason(None, "likelier_led", (that.card,))


def _keeping_the_higher(this: Candidate, that: Candidate) -> Iterator[Reason]:
    if that.outranks(this) and that.out:
        yield Reason(None, "keeps_winner")
    elif that.height > this.height and that.is_high:
        yield Reason(None, "better_than_it_looks", (that.card,), that.below.bit_count(), that.out)
