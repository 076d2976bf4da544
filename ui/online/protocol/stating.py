"""This module makes a browser's statements, and turns everyone's into entries of the log."""

from contextlib import suppress
from dataclasses import replace

from king.cards import Seat
from ui.online.match import referee, statements
from ui.online.match.log import Entry, Signed
from ui.online.match.statements import Dealt, Statement, Vote
from ui.online.protocol import duties, voting
from ui.online.protocol.states import Playing
from ui.online.sealing import declaring


def advanced(state: Playing, now: float) -> Playing:
    """Return the state once we have stated all that we can, and made every entry that is ready."""
    while True:
        state = duties.with_cards_made_up(state)
        after = _with_entry(state, now) or _with_statement(state, now) or _with_vote(state, now)
        if not after:
            return state
        state = after


def stated(state: Playing, statement: Statement) -> Playing:
    assert state.seat is not None
    unsigned = Signed(state.seat, statements.written(statement))
    signature = state.me.keys.sign(unsigned.what_is_signed(state.position))
    state = replace(state, statements_made=state.statements_made + 1)
    return _noted(state, unsigned._replace(signature=signature))


def own_statements(state: Playing) -> Entry:
    made = (state.next_entry.said, state.next_entry.votes)
    return tuple(each[state.seat] for each in made if state.seat is not None and state.seat in each)


def with_statements_of(state: Playing, seat: Seat, offered: Entry) -> Playing:
    """Return the state with another person's statements. A vote not among them is withdrawn."""
    state = _without_vote(state, seat)
    for signed in offered[:2]:
        with suppress(ValueError):
            statement = signed.statement
            is_wanted = isinstance(statement, Vote) or _is_part_of_a_round(state, seat, statement)
            is_own = signed.seat == seat
            if is_wanted and is_own and signed.is_genuine(state.position, state.me.keys.verify):
                state = _noted(state, signed)
    return _without_other_packs(state)


def _is_part_of_a_round(state: Playing, seat: Seat, statement: Statement) -> bool:
    """Someone who is awaited alone makes the entry themselves, and sends that instead."""
    position = state.position
    is_missing = len(position.awaited) > 1 and seat not in state.next_entry.said
    return is_missing and referee.is_in_order(position, seat, statement)


def _noted(state: Playing, signed: Signed) -> Playing:
    entry = state.next_entry
    if isinstance(signed.statement, Vote):
        entry = replace(entry, votes={**entry.votes, signed.seat: signed})
    else:
        entry = replace(entry, said={**entry.said, signed.seat: signed})
    return replace(state, next_entry=entry)


def _without_vote(state: Playing, voter: Seat | None) -> Playing:
    votes = {seat: vote for seat, vote in state.next_entry.votes.items() if seat != voter}
    return replace(state, next_entry=replace(state.next_entry, votes=votes))


def _without_other_packs(state: Playing) -> Playing:
    """Drop the word of anyone who tells of other packs, for which the audit would blame us."""
    position, entry = state.position, state.next_entry
    known = state.known(position.next_deal)

    def agrees(seat: Seat, said: Statement) -> bool:
        if not (isinstance(said, Dealt) and known.holdings):
            return True
        packs = said.shuffled, said.unlocked, said.all_packs
        return packs == declaring.fingerprints_of(position, seat, known)

    said = {seat: each for seat, each in entry.said.items() if agrees(seat, each.statement)}
    return replace(state, next_entry=replace(entry, said=said))


def _with_entry(state: Playing, now: float) -> Playing | None:
    """Make the next entry if all who are awaited have spoken, or else if our vote is carried."""
    said, votes = state.next_entry.said, state.next_entry.votes
    candidates = [(said, state.position.awaited)]
    if vote := voting.cast_vote(state):
        candidates.append((votes, vote.stayers))
    for signed, seats in candidates:
        if seats and all(seat in signed for seat in seats):
            with suppress(ValueError):
                log = state.log.followed_by([tuple(signed[seat] for seat in seats)])
                return state.with_log(log, now)
    return None


def _with_statement(state: Playing, now: float) -> Playing | None:
    statement = duties.statement_due(state, now)
    return _without_other_packs(stated(state, statement)) if statement else None


def _with_vote(state: Playing, now: float) -> Playing | None:
    if (vote := voting.own_vote(state, now)) == voting.cast_vote(state):
        return None
    if vote:
        return stated(state, vote)
    return replace(_without_vote(state, state.seat), statements_made=state.statements_made + 1)
