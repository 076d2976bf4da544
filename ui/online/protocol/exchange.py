"""This module keeps the browsers' logs and packs alike, by what they send and how they answer."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ui.online import timings
from ui.online.match.log import entries_in, entry_text
from ui.online.match.position import Phase
from ui.online.protocol import branches, duties, presence, stating
from ui.online.protocol.events import Event, Offline
from ui.online.protocol.messages import EVERYONE, Message, Passed, Status, Trail, short
from ui.online.protocol.pacing import has_passed, paced, repeat_interval
from ui.online.protocol.states import NEVER, Peer, Playing, with_early_pack
from ui.online.sealing.shuffle import Pack

_OVERLAP = 6
"""So many entries are sent again, so that one lost message needs no request."""

Sending = tuple[Playing, list[Message]]


def after_status(state: Playing, key: str, status: Status, now: float) -> Playing:
    state = _with_entries_of(state, key, status, now)
    if (seat := state.position.seat_of(key)) is None:
        return state
    state = replace(state, peers={**state.peers, key: _peer_after(state, key, status, now)})
    if not state.log.has(status.length, status.head):
        return state
    if not status.activity.has_left:
        # The table goes on, whatever somebody else has said.
        state = replace(state, farewell=None)
    if status.is_back and seat in presence.owing(state) and not state.next_entry.was_restarted:
        state = replace(state, next_entry=replace(state.next_entry, began=now, was_restarted=True))
    if status.length == state.log.length:
        state = _with_contact(state, catching_up_until=NEVER)
        with suppress(ValueError):
            offered = next(iter(entries_in(status.statements)), ())
            state = stating.with_statements_of(state, seat, offered)
    return state


def after_pack(state: Playing, step: int, pack: Pack) -> Playing:
    known = state.known(state.shuffle.id)
    shuffle = state.shuffle.with_pack(step, pack, known)
    return replace(state, shuffle=shuffle).knowing(shuffle.id, shuffle.noted(known))


def after_passed(state: Playing, key: str, passed: Passed) -> Playing:
    early_packs = with_early_pack(state.early_packs, key, passed)
    return with_early_packs(replace(state, early_packs=early_packs))


def with_early_packs(state: Playing) -> Playing:
    """Return the state with those packs taken in that are of the shuffle now under way."""
    due = [(key, passed) for key, passed in state.early_packs if passed.deal == state.shuffle.id]
    for key, passed in due:
        if state.is_present and state.shuffle.author_of(passed.step) == state.position.seat_of(key):
            state = after_pack(state, passed.step, passed.pack)
    later = tuple(each for each in state.early_packs if each not in due)
    return replace(state, early_packs=later) if due else state


def sending_packs(state: Playing, steps: Sequence[int], now: float) -> Sending:
    """Send those of these steps' packs that we have made."""
    shuffle = state.shuffle
    own = [s for s in shuffle.packs if s in steps and shuffle.author_of(s) == state.seat]
    if not own or len(shuffle.dealers) == 1:
        return state, []
    packs: list[Message] = [Passed.of(shuffle.id, step, shuffle.packs[step]) for step in own]
    return _with_contact(state, pack_sent_at=now), packs


def answering_status(state: Playing, key: str, status: Status, now: float) -> Sending:
    log, contact = state.log, state.contact
    if status.length > log.length:
        if not has_passed(timings.ANSWER_GAP, contact.asked_at, now):
            return state, []
        return sending_status(state, now, asks=[short(key)])
    if state.position.seat_of(key) is None:
        return state, []
    if not log.has(status.length, status.head):
        return _disputing(state, branches.trail_to(state, log.length, "latest"), now)
    packs: list[Message] = []
    is_same_shuffle = log.positions[status.length].next_deal == state.shuffle.id
    if is_same_shuffle and has_passed(paced(state.me, timings.REPEAT), contact.pack_sent_at, now):
        state, packs = sending_packs(state, status.lacking, now)
    state, answer = _answering_request(state, key, status, now)
    return state, packs + answer


def answering_trail(state: Playing, trail: Trail, now: float) -> Sending:
    """Send our branch from the fork on, and show its sender the fork, or else look further back."""
    fork = branches.fork_in(state.log, trail)
    if trail.start and fork <= trail.start:
        return state, [branches.trail_to(state, trail.start + 1, "earlier")]
    reply = branches.trail_to(state, fork + 1, "reply")
    trails: list[Message] = [reply] if trail.kind == "earlier" else []
    if trail.kind == "latest":
        state, trails = _disputing(state, reply, now)
    state, part = sending_status(state, now, start=fork)
    return state, part + trails


def reminding(state: Playing, event: Event, now: float) -> Sending:
    """Ask after those whom we have waited for too long, or else show that we are still there."""
    position, contact = state.position, state.contact
    if not presence.has_company(state) or _is_shut_out(state):
        return state, []
    if (interval := _asking_interval(state, event, now)) is not None:
        is_due = has_passed(interval, contact.asked_at, now)
        return sending_status(state, now, asks=[EVERYONE]) if is_due else (state, [])
    is_anyone_away = len(position.present) < len(position.people)
    if state.seat in position.awaited:
        since = max(contact.said_at, state.next_entry.began)
        is_due = has_passed(paced(state.me, timings.REMINDER), since, now)
    elif not state.is_present and position.phase != Phase.OVER:
        is_due = has_passed(timings.QUIET, contact.said_at, now)
    else:
        # Those who are away may have gone on without us, and have to hear of us.
        is_due = is_anyone_away and has_passed(timings.IDLE_REMINDER, contact.said_at, now)
    return sending_status(state, now) if is_due else (state, [])


def sending_status(
    state: Playing,
    now: float,
    *,
    start: int | None = None,
    asks: Sequence[str] = (),
    is_back: bool = False,
) -> Sending:
    """Send our status, with the log from ``start``, or else with its latest entries."""
    log, position, shuffle = state.log, state.position, state.shuffle
    part = log.latest_part(_OVERLAP) if start is None else log.part_from(start)
    is_dealer = state.is_present and position.phase != Phase.OVER
    status = Status(
        round=state.lobby.round,
        length=log.length,
        head=position.head,
        last_vote=position.last_vote,
        start=part.start,
        head_at_start=log.positions[part.start].head,
        entries=part.text,
        statements=entry_text(stating.own_statements(state)),
        lacking=[step for step in shuffle.steps if is_dealer and step not in shuffle.packs],
        activity=replace(
            state.activity, has_left=state.activity.has_left or duties.has_lost_cards(state)
        ),
        asks=list(asks),
        is_back=is_back,
    )
    asked_at = now if asks else state.contact.asked_at
    return _with_contact(state, said_at=now, asked_at=asked_at), [status]


def _with_entries_of(state: Playing, key: str, status: Status, now: float) -> Playing:
    try:
        log = branches.log_after(state, key, status, now)
    except ValueError:
        return state
    if log is state.log:
        return state
    until = now + timings.REPEAT if log.length < status.length else NEVER
    return _with_contact(state.with_log(log, now), catching_up_until=until, asked_at=NEVER)


def _peer_after(state: Playing, key: str, status: Status, now: float) -> Peer:
    # What is stated on another branch may tell of cards that are still hidden on ours.
    status = replace(status, entries="", statements="")
    known = state.peers.get(key, Peer(status, now, NEVER, now))
    heard_at = now if state.log.has(status.length, status.head) else known.heard_at
    is_same_hand = known.status.activity.seen == status.activity.seen
    return Peer(status, now, heard_at, known.saw_hand_at if is_same_hand else now)


def _answering_request(state: Playing, key: str, status: Status, now: float) -> Sending:
    """Someone who is catching up gets each part at once. Other answers are some seconds apart."""
    contact = state.contact
    if not {EVERYONE, short(state.me.key)} & {*status.asks}:
        return state, []
    is_rested = has_passed(timings.ANSWER_GAP, contact.said_at, now)
    is_new = status.is_back or contact.served != (key, status.length)
    if status.length < state.log.length and (is_rested or is_new):
        state = _with_contact(state, served=(key, status.length))
        return sending_status(state, now, start=status.length)
    is_asking_too = not has_passed(paced(state.me, timings.REPEAT), contact.asked_at, now)
    is_due = status.is_back or (is_rested and not is_asking_too)
    return sending_status(state, now) if is_due else (state, [])


def _disputing(state: Playing, trail: Trail, now: float) -> Sending:
    if not has_passed(timings.DISPUTE_GAP, state.contact.disputed_at, now):
        return state, []
    return _with_contact(state, disputed_at=now), [trail]


def _asking_interval(state: Playing, event: Event, now: float) -> float | None:
    """Return how often to ask after the others, once we have waited longer than is usual."""
    me, position, entry = state.me, state.position, state.next_entry
    if isinstance(event, Offline):
        # Only sending shows that the relays take our messages again.
        return paced(me, timings.REPEAT)
    if position.phase == Phase.OVER:
        awaits_rematch = state.activity.is_ready and now - entry.began >= timings.QUIET
        return timings.QUIET if awaits_rematch else None
    if (mover := position.person_on_turn) is not None:
        silence = presence.silence_of(state, mover, now)
        return repeat_interval(me, silence) if silence >= paced(me, timings.QUIET) else None
    is_stuck = now - max(entry.began, entry.progress_at) >= paced(me, timings.REPEAT)
    return repeat_interval(me, now - entry.began) if is_stuck else None


def _is_shut_out(state: Playing) -> bool:
    return state.seat is not None and state.position.people[state.seat].standing == "cheat"


def _with_contact(state: Playing, **changes: Any) -> Playing:
    return replace(state, contact=replace(state.contact, **changes))
