"""This module decides when a browser votes to go on without the silent, or without a cheat."""

from typing import Literal

from ui.online import timings
from ui.online.match import roster
from ui.online.match.position import Phase, Position
from ui.online.match.statements import Vote
from ui.online.protocol import presence
from ui.online.protocol.pacing import paced
from ui.online.protocol.states import Playing


def possible_vote(state: Playing, now: float) -> Vote | None:
    """Return the vote that would let the match go on, if it is held up."""
    position, seat, culprit = state.position, state.seat, state.next_entry.culprit
    if seat is None or position.people[seat].standing == "cheat":
        return None
    if culprit and culprit.person == seat:
        culprit = None
    if not (culprit or presence.holding_up(state, now)):
        return None
    here = {*position.present, *presence.returning(state, now), seat} - presence.silent(state, now)
    if culprit:
        return Vote(tuple(sorted(here - {culprit.person})), (culprit.person,), culprit.offence)
    return Vote(tuple(sorted(here)))


def own_vote(state: Playing, now: float) -> Vote | None:
    """Return our vote. One that costs something waits until a player has asked for it."""
    vote, next_entry = possible_vote(state, now), state.next_entry
    if not vote:
        return None
    is_proposed = any(each.statement == vote for each in next_entry.votes.values())
    is_asked_for = is_proposed or next_entry.goes_on
    return vote if vote.cheats or is_asked_for or _needs_no_asking(state, vote, now) else None


def cast_vote(state: Playing) -> Vote | None:
    cast = (each.statement for seat, each in state.next_entry.votes.items() if seat == state.seat)
    return next((vote for vote in cast if isinstance(vote, Vote)), None)


def fate_of_the_cards(position: Position, vote: Vote) -> Literal["kept", "made_up", "dealt_again"]:
    """Return what the vote would do to the deal in play."""
    if position.phase in (Phase.DEALING, Phase.CHECKING):
        return "kept"
    if not (deal := roster.after_vote(position, vote).deal):
        return "dealt_again"
    return "kept" if deal.seen == position.live_deal.seen else "made_up"


def is_opposed(state: Playing, now: float) -> bool:
    """Return whether we have voted, and somebody who is here still hears those whom we do not."""
    absent = presence.holding_up(state, now)
    silence = max((presence.silence_of(state, seat, now) for seat in absent), default=0)
    return state.seat in state.next_entry.votes and silence > paced(
        state.me, timings.SILENT + timings.QUIET
    )


def _needs_no_asking(state: Playing, vote: Vote, now: float) -> bool:
    position = state.position
    gone = [seat for seat in position.present if seat not in vote.stayers]
    may_return = [seat for seat in gone if not presence.has_left(state, seat)]
    is_majority = len(position.present) - len(gone) > len(may_return)
    is_harmless = is_majority and fate_of_the_cards(position, vote) == "kept"
    has_waited_for_strangers = state.me.is_public and all(
        presence.silence_of(state, seat, now) > timings.STRANGER_GONE for seat in may_return
    )
    return not may_return or is_harmless or has_waited_for_strangers
