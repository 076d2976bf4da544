"""Reasons for a card that come from having a partner. ``this`` is advised, and ``that`` is not."""

from collections.abc import Iterator

from king.bots.natural import partner_is_winning
from king.cards import OF_SUIT
from king.coach.card_facts import Candidate, Situation
from king.coach.reasons import Reason


def reasons(now: Situation, this: Candidate, that: Candidate) -> Iterator[Reason]:
    if partner_is_winning(now.hand):
        yield from _following(now, this, that)
    elif now.hand.contract.has_partners and not now.hand.trick:
        yield from _leading(now, this, that)


def mistakes_the_partner(now: Situation, reason: Reason) -> bool:
    """Return whether a reason of solo play treats the partner's trick as if a rival had it."""
    if not partner_is_winning(now.hand):
        return False
    is_about_trick = reason.cards == now.best or reason.principle == "shed"
    return is_about_trick and (now.hand.contract.total > 0 or _side_takes_trick(now))


def _following(now: Situation, this: Candidate, that: Candidate) -> Iterator[Reason]:
    if now.hand.contract.total > 0:
        if not this.beats and (that.beats or that.is_over(this)):
            yield Reason("partners_trick", "partner_wins", now.best)
    elif _side_takes_trick(now):
        if that.worth > this.worth:
            yield Reason("partners_trick", "adds_penalty")
        elif this.is_over(that) and this.worth == that.worth:
            yield Reason("partners_trick", "side_takes_anyway")


def _leading(now: Situation, this: Candidate, that: Candidate) -> Iterator[Reason]:
    """A suit that the partner lacks is worth leading, if both rivals may still follow it."""
    _, partner, _ = now.to_come
    if not _only_partner_lacks(now, this) or _only_partner_lacks(now, that):
        return
    if (trump := now.hand.trump) and partner & OF_SUIT[trump] and this.above:
        yield Reason("trump", "partner_may_trump", (this.card,))
    elif now.hand.contract.total < 0 and this.is_low:
        yield Reason("play_low", "partner_can_discard", (this.card,))


def _side_takes_trick(now: Situation) -> bool:
    """Return whether the partner's card, which is the best so far, is sure to stay so."""
    partners_card = now.hand.trick[-2]
    return not now.may_come(now.cards_that_beat(partners_card))


def _only_partner_lacks(now: Situation, candidate: Candidate) -> bool:
    may_follow = [bool(possible & OF_SUIT[candidate.suit]) for possible in now.to_come]
    return may_follow == [True, False, True]
