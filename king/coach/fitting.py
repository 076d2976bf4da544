"""A true fact still misleads under a principle that points at some other card.

So a reason is given only if it tells ``this``, the advised card, from ``that``, and does not
suit another legal card plainly better.
"""

from king.bots.appraisal import rank
from king.cards import BIT, SEATS, cards_in, of_ranks
from king.coach.card_facts import Candidate, Situation, are_equivalent
from king.coach.reasons import Reason

_HONOURS = of_ranks("TJQKA")
"""A learner takes these for high cards and the rest for low ones, whatever is still out."""


def fits(now: Situation, this: Candidate, that: Candidate, reason: Reason) -> bool:
    fits_aim = _fits_taking if now.hand.contract.total > 0 else _fits_avoiding
    return fits_aim(now, this, that, reason)


def _fits_avoiding(now: Situation, this: Candidate, that: Candidate, reason: Reason) -> bool:
    match reason.principle, reason.fact:
        case "partners_trick", "side_takes_anyway":
            return not _has_higher_for_no_more(now, this)
        case "shed", "may_pass_on":
            return not now.is_likely_to_win(this)
        case "keep_low", _ if now.risks_a_loss(this) or now.penalty_kept(this):
            return False
        case "keep_low", "needed_to_duck":
            return _is_only_low_card(now, that)
        case "keep_low", "exit_kept" | "duck_kept":
            return not now.has_higher_to_spare(this)
        case "void", _:
            is_costly = now.risks_a_loss(this) and now.is_likely_to_win(this)
            return not (is_costly or _has_quicker_void(now, this))
        case "duck", "off_lead":
            return not that.worth
        case "avoid_penalty", "forces_penalty":
            return that.height > this.height
        case "avoid_penalty", "other_could_catch":
            return bool(now.hand.trick or this.above)
        case "avoid_penalty", "own_penalty" | "is_no_penalty":
            return not (this.must_win or _could_catch(now, this))
        case "spend_high", "all_may_follow" | "free_trick" | "nothing_scores":
            return _looks_high(this) and rank(this.card) >= rank(that.card)
        case "spend_high", "other_wins_too" | "win_anyway":
            return this.worth == that.worth
        case "discard", _ if that.worth > this.worth or now.penalty_kept(this):
            return False
        case "discard", "less_guarded":
            return now.candidate(cards_in(that.own)[0]).is_low
        case "discard", "top_card" | "beats_most":
            return this.height > that.height and not _has_more_dangerous(now, this)
        case "play_low", "other_must_win" | "other_is_alone" | "may_be_beaten":
            return not (now.next_lower(this) or _looks_high(this) or this.is_high)
        case "play_low", _:
            return not now.next_lower(this)
    return True


def _fits_taking(now: Situation, this: Candidate, that: Candidate, reason: Reason) -> bool:
    match reason.principle, reason.fact:
        case "win_cheaply", _:
            has_cheaper = any(now.candidate(card).beats for card in now.next_lower(this))
            return now.is_likely_to_win(this) and not has_cheaper
        case ("trump", "trump_next" | "trump_after_one") | ("save_high", "keeps_trump") if (
            now.declines_to_trump(this)
        ):
            return False
        case "cash", _ if now.free_tricks:
            return False
        case "cash", "top_card" | "before_trumped" | "no_trumps_left":
            return not (now.is_likely_trumped(this) or _is_as_urgent(now, this, that))
        case "set_up", "long_suit":
            return this.length * (len(SEATS) - 1) > this.out
        case "set_up", "forces_higher":
            return not that.beats
        case "save_high", _ if this.worth and not now.hand.trick:
            return False
        case "save_high", "nothing_scores" if that.is_low:
            return False
        case "save_high", "other_could_lose":
            return _is_cheap(now, this) and not this.beats
        case "save_high", "no_loss" | "loses_to_most":
            return _is_cheap(now, this) and not _has_weaker(now, this)
        case "save_high", _:
            return _is_cheap(now, this)
    return True


def _looks_high(this: Candidate) -> bool:
    return bool(BIT[this.card] & _HONOURS)


def _could_catch(now: Situation, this: Candidate) -> bool:
    return this.beats and now.may_come(this.below & now.hand.contract.penalty_cards)


def _has_higher_for_no_more(now: Situation, this: Candidate) -> bool:
    higher = (each for each in now.legal if each.is_over(this) and each.worth <= this.worth)
    return not all(are_equivalent(now.view, each.card, this.card) for each in higher)


def _is_only_low_card(now: Situation, that: Candidate) -> bool:
    return sum(now.candidate(card).is_low for card in cards_in(that.own)) == 1


def _has_quicker_void(now: Situation, this: Candidate) -> bool:
    """Return whether another card would empty a suit at once, while this one does not."""
    return this.length > 1 and any(each.length == 1 and each.out > 1 for each in now.legal)


def _has_more_dangerous(now: Situation, this: Candidate) -> bool:
    exposed = (each for each in now.legal if each.out and each.guards <= this.guards)
    return any(each.outranks(this) for each in exposed)


def _has_weaker(now: Situation, this: Candidate) -> bool:
    return any(each.suit != now.hand.trump and this.outranks(each) for each in now.legal)


def _is_as_urgent(now: Situation, this: Candidate, that: Candidate) -> bool:
    """Return whether the other card is a winner too, and as much at risk if it waits."""
    can_wait = that.suit == now.hand.trump != this.suit
    return that.beats and not that.above and not can_wait


def _is_cheap(now: Situation, this: Candidate) -> bool:
    """Return whether the card is the lowest of its suit, and a trump only if trumps were led."""
    return not now.next_lower(this) and (this.suit != now.hand.trump or now.follows(this))
