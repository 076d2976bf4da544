"""Logs part when some people go on without others. This module decides which branch is followed.

The branch with more people on it wins. So one person can neither take a table from the others by
calling them silent, nor keep them from going on.
"""

from ui.online import timings
from ui.online.match.log import Entry, Log, entries_in, unsigned
from ui.online.match.position import Position
from ui.online.match.statements import Vote
from ui.online.protocol import presence
from ui.online.protocol.messages import Status, Trail
from ui.online.protocol.states import Playing

_TRAIL_HEADS = 300
"""So many heads fit in a message."""
_TRAIL_DIGITS = 6


def log_after(state: Playing, key: str, status: Status, now: float) -> Log:
    """Return our log with the entries that a status brings, or raise ValueError."""
    log = state.log
    if not log.has(status.start, status.head_at_start):
        return log
    entries, fork = entries_in(status.entries), status.start
    while entries and fork < log.length and unsigned(entries[0]) == unsigned(log.entries[fork]):
        entries, fork = entries[1:], fork + 1
    if not entries:
        return log
    theirs = log.cut(fork).extended(entries, state.me.keys.verify)
    contested = (
        index
        for index in range(fork, theirs.length)
        if index == fork < log.length or _votes_us_out(state, theirs, index)
    )
    is_followed = all(_gives_way(state, key, status, theirs, index, now) for index in contested)
    return theirs if is_followed else log


def trail_to(state: Playing, stop: int, kind: str) -> Trail:
    """Return the trail of our last entries before ``stop``."""
    stop = min(stop, state.log.length)
    start = max(0, stop - _TRAIL_HEADS)
    positions = state.log.positions[start + 1 : stop + 1]
    heads = "".join(each.head[:_TRAIL_DIGITS] for each in positions)
    return Trail(state.lobby.round, start, heads, kind)


def fork_in(log: Log, trail: Trail) -> int:
    """Return the first of our entries that the trail does not have."""
    fork, heads = min(trail.start, log.length), trail.heads
    while fork < log.length and heads.startswith(log.positions[fork + 1].head[:_TRAIL_DIGITS]):
        fork, heads = fork + 1, heads[_TRAIL_DIGITS:]
    return fork


def _votes_us_out(state: Playing, log: Log, index: int) -> bool:
    before, after = log.positions[index : index + 2]
    seat = before.seat_of(state.me.key)
    return seat in before.present and seat not in after.present


def _gives_way(
    state: Playing, key: str, status: Status, theirs: Log, index: int, now: float
) -> bool:
    """Return whether to follow a log that parts from ours at this entry."""
    log, entry = state.log, theirs.entries[index]
    signers = {theirs.positions[index].people[each.seat].key for each in entry}
    turncoats = {signer for signer in signers if _has_gone_on_with_us(state, signer, index)}
    followers = {key, *signers - turncoats, *_beside(state, status, now)}
    with_them = followers & _others_in_good_standing(state, theirs.positions[index])
    with_us = _on_our_branch(state, now) - with_them
    if len(with_them) != len(with_us):
        return len(with_them) > len(with_us)
    # Nobody can undo play in which they took part, or name us on their word alone.
    if signers <= {*turncoats, state.me.key} or _names_us_falsely(state, entry):
        return False
    return index >= log.length or _rank(entry) > _rank(log.entries[index])


def _has_gone_on_with_us(state: Playing, key: str, index: int) -> bool:
    log, said = state.log, state.peers[key].status if key in state.peers else None
    was_heard_later = said and said.length > index and log.has(said.length, said.head)
    return bool(was_heard_later or log.has_spoken_after(key, index))


def _beside(state: Playing, status: Status, now: float) -> set[str]:
    """Return who else has lately been heard on the branch that this status comes from."""
    return {
        key
        for key, peer in state.peers.items()
        if peer.status.last_vote == status.last_vote and now - peer.spoke_at <= timings.SILENT
        if not state.log.has(peer.status.length, peer.status.head)
    }


def _others_in_good_standing(state: Playing, position: Position) -> set[str]:
    """Return the other people of a position, without any whom it or our own log calls a cheat."""
    known = (*position.people.values(), *state.position.people.values())
    cheats = {person.key for person in known if person.standing == "cheat"}
    return {person.key for person in position.people.values()} - cheats - {state.me.key}


def _names_us_falsely(state: Playing, entry: Entry) -> bool:
    vote, culprit = entry[0].statement, state.next_entry.culprit
    is_named = isinstance(vote, Vote) and state.seat in vote.cheats
    return is_named and not (culprit and culprit.person == state.seat)


def _on_our_branch(state: Playing, now: float) -> set[str]:
    position, log = state.position, state.log
    here = {*position.present, *presence.returning(state, now)} - presence.silent(state, now)
    found = {state.me.key}
    for seat in here:
        said = peer.status if (peer := presence.peer_at(state, seat)) else None
        if not said or log.has(said.length, said.head) or said.last_vote == position.last_vote:
            found.add(position.people[seat].key)
    return found


def _rank(entry: Entry) -> tuple[int, ...]:
    """Between as many people, a vote beats play, a larger vote a smaller, and then a lower seat."""
    if not isinstance(entry[0].statement, Vote):
        return (0,)
    return len(entry), *(-each.seat for each in entry)
