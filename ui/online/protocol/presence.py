"""This module tells, from when each person was last heard, who is there and whose time is up."""

from math import inf

from king.cards import Seat
from ui.online import timings
from ui.online.match.position import Phase
from ui.online.protocol.messages import Activity
from ui.online.protocol.pacing import paced
from ui.online.protocol.states import NEVER, Peer, Playing

TIMEOUTS_IN_A_ROW = 2
"""After so many, a bot moves for the player at once, until they are back."""


def peer_at(state: Playing, seat: Seat) -> Peer | None:
    return state.peers.get(state.position.people[seat].key)


def activity_of(state: Playing, seat: Seat) -> Activity:
    if seat == state.seat:
        return state.activity
    peer = peer_at(state, seat)
    return peer.status.activity if peer else Activity()


def has_left(state: Playing, seat: Seat) -> bool:
    return activity_of(state, seat).has_left


def is_resting(state: Playing, seat: Seat) -> bool:
    """Return whether the person's own browser moves for them. It does not while nobody watches."""
    return _has_timed_out(state, seat) and is_watched(state, seat)


def is_watched(state: Playing, seat: Seat) -> bool:
    """Return whether this person's turn keeps another person waiting."""
    others = (other for other in state.position.present if other != seat)
    return not all(_has_timed_out(state, other) or has_left(state, other) for other in others)


def has_company(state: Playing) -> bool:
    """Return whether anyone else is at the table, or may come back to it."""
    return any(
        seat != state.seat and person.standing != "cheat" and not has_left(state, seat)
        for seat, person in state.position.people.items()
    )


def host(state: Playing, now: float) -> Seat | None:
    """Return who answers latecomers, and can close the table or start another match."""
    absent = silent(state, now)
    if here := [seat for seat in state.position.present if seat not in absent]:
        return here[0]
    return None if state.seat is None else min([state.seat, *returning(state, now)])


def timer_start(state: Playing) -> float | None:
    """Return when the turn timer starts, which waits a while for someone who reads a result."""
    seat, began = state.position.person_on_turn, state.next_entry.began
    if seat is None or not (state.lobby.terms.timed and is_watched(state, seat)):
        return None
    activity, peer = activity_of(state, seat), peer_at(state, seat)
    if activity.timeouts:
        return began
    if activity.seen < state.position.live_table.hand.number:
        return began + timings.READING
    saw_hand_at = peer.saw_hand_at if peer else state.saw_hand_at
    return min(max(began, saw_hand_at), began + timings.READING)


def deadline(state: Playing) -> float:
    """Return when a bot moves for the person on turn."""
    seat, start = state.position.person_on_turn, timer_start(state)
    if seat is None or start is None:
        return inf
    if is_resting(state, seat):
        return start
    return start + (timings.ASSISTED_TURN if activity_of(state, seat).assisted else timings.TURN)


def seconds_left(state: Playing, now: float) -> float | None:
    """Return what the turn timer shows, if it is running."""
    start, end = timer_start(state), deadline(state)
    if start is None or start == end or holding_up(state, now):
        return None
    return max(0, end - max(now, start))


def owing(state: Playing) -> list[Seat]:
    """Return the people whose statement, or whose pack, we are waiting for."""
    position, shuffle = state.position, state.shuffle
    if position.phase == Phase.DEALING and state.is_present and not shuffle.is_complete:
        return [shuffle.author_of(shuffle.next_step)]
    return [seat for seat in position.awaited if seat not in state.next_entry.said]


def silence_of(state: Playing, seat: Seat, now: float) -> float:
    """Return for how long this person has been silent while they had cause to speak.

    While a person thinks, only their browser speaks. Someone who answers and does not move counts
    as silent from when their time was up.
    """
    if seat == state.seat:
        return 0
    peer, mover = peer_at(state, seat), state.position.person_on_turn
    heard_at = max(peer.heard_at if peer else NEVER, state.next_entry.began)
    if mover is not None and mover != seat:
        return min(now - heard_at, silence_of(state, mover, now))
    return now - (min(heard_at, _overdue_at(state)) if seat in owing(state) else heard_at)


def silent(state: Playing, now: float) -> set[Seat]:
    """Return those who are taken to be gone. Once a match is over, only a rematch needs them."""
    position, limit = state.position, paced(state.me, timings.SILENT)
    is_idle = position.phase == Phase.OVER and not state.activity.is_ready
    is_long = not is_idle and now - state.next_entry.began > limit
    return {
        seat
        for seat in position.present
        if seat != state.seat
        if has_left(state, seat) or (is_long and silence_of(state, seat, now) > limit)
    }


def holding_up(state: Playing, now: float) -> list[Seat]:
    """Return the silent people without whom the match cannot go on."""
    absent = silent(state, now)
    return [seat for seat in state.position.awaited if seat in absent]


def returning(state: Playing, now: float) -> list[Seat]:
    """Return the people who are away by the log, but have been heard since they were voted so."""
    position = state.position
    return [
        seat
        for seat, person in position.people.items()
        if person.standing == "away" and (peer := peer_at(state, seat))
        if peer.status.last_vote == position.last_vote and not has_left(state, seat)
        if now - peer.heard_at <= timings.QUIET + timings.REPEAT
    ]


def _overdue_at(state: Playing) -> float:
    """Return when the statement or the pack that we wait for should have come at the latest."""
    entry, is_persons_turn = state.next_entry, state.position.person_on_turn is not None
    due_at = deadline(state) if is_persons_turn else max(entry.began, entry.progress_at)
    return due_at + paced(state.me, timings.WORK)


def _has_timed_out(state: Playing, seat: Seat) -> bool:
    return activity_of(state, seat).timeouts >= TIMEOUTS_IN_A_ROW
