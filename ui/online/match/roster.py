"""This module says what becomes of a match, and of the deal in play, as people go and come."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from king.cards import SEATS, Seat
from ui.online.match.people import MOST_SEATS_SEEN, Person, shared_out
from ui.online.match.position import Phase, Position, SealedDeal, Transfer
from ui.online.match.statements import Halves, Vote, Welcome


def pairs_besides(dealers: Sequence[Seat], owner: Seat) -> list[tuple[Seat, Seat]]:
    """Return the pairs of people who can each rebuild one of the owner's holdings."""
    return list(combinations((person for person in dealers if person != owner), 2))


def after_vote(position: Position, vote: Vote) -> Position:
    people = position.people
    may_stay = {seat for seat, person in people.items() if person.standing != "cheat"}
    if position.phase == Phase.OVER or not {*vote.stayers, *vote.cheats} <= may_stay:
        raise ValueError("these people cannot vote")
    if vote.cheats and position.phase != Phase.CHECKING:
        raise ValueError("a cheat is named only once the deal is revealed")
    people = {seat: _as_voted(seat, person, vote) for seat, person in people.items()}
    position = replace(position, people=people, next_deal=position.head, last_vote=position.head)
    if vote.cheats:
        return _dealt_again(position)
    if position.phase in (Phase.DEALING, Phase.CHECKING):
        return position
    return _with_seats_passed_on(position)


def may_welcome(position: Position, person: Seat, welcome: Welcome) -> bool:
    """Anyone may welcome a person back. Only the host may seat a newcomer, among friends."""
    if welcome.seat in position.present:
        return False
    if position.seat_of(welcome.key) is None:
        return position.takes_newcomers and person == position.present[0]
    back = Person(welcome.key, welcome.name, welcome.face, "away")
    return position.people.get(welcome.seat) == back


def after_welcome(position: Position, welcome: Welcome) -> Position:
    seat, deal = welcome.seat, position.live_deal
    is_back = position.seat_of(welcome.key) == seat
    people = {**position.people, seat: Person(welcome.key, welcome.name, welcome.face)}
    position = replace(position, people=people, next_deal=position.head)
    if not is_back:
        seen = tuple(frozenset() if person == seat else deal.seen[person] for person in SEATS)
        deal = replace(deal, seen=seen)
    return replace(position, deal=_given_back(deal, position.present))


def after_request(position: Position) -> Position:
    deal = position.live_deal
    seen = tuple(
        deal.seen[person] | {each.seat for each in deal.transfers if each.taker == person}
        for person in SEATS
    )
    return position.in_phase(Phase.HELPING, seen=seen)


def after_helping(position: Position, said: Mapping[Seat, Halves]) -> Position:
    deal, given = position.live_deal, {helper: iter(each.halves) for helper, each in said.items()}
    halves = {**deal.halves, **{each: next(given[each.helper]) for each in deal.transfers}}
    takers = {each.seat: each.taker for each in deal.transfers}
    players = tuple(takers.get(seat, deal.players[seat]) for seat in SEATS)
    return position.in_phase(deal.interrupted, halves=halves, players=players, transfers=())


def _as_voted(seat: Seat, person: Person, vote: Vote) -> Person:
    if seat in vote.cheats:
        return replace(person, standing="cheat", offence=vote.offence)
    if person.standing == "cheat":
        return person
    return replace(person, standing="present" if seat in vote.stayers else "away")


def _dealt_again(position: Position) -> Position:
    return replace(position, phase=Phase.DEALING, deal=None)


def _given_back(deal: SealedDeal, present: Sequence[Seat]) -> SealedDeal:
    """Return the deal with each seat played by its owner, if they are here and know its cards."""
    players = tuple(
        owner if owner in present and seat in deal.seen[owner] else deal.players[seat]
        for seat, owner in enumerate(deal.owners)
    )
    return replace(deal, players=players)


def _with_seats_passed_on(position: Position) -> Position:
    deal = _given_back(position.live_deal, position.present)
    phase = deal.interrupted if deal.transfers else position.phase
    # The vote itself shows that all who stay have seen the deal end.
    phase = Phase.REVEALING if phase == Phase.CONFIRMING else phase
    position = replace(position, deal=replace(deal, transfers=()))
    orphans = [seat for seat in SEATS if deal.players[seat] not in position.present]
    able = {person: deal.seen[person] for person in position.present if deal.seen[person]}
    if not able:
        return _dealt_again(position)
    if not orphans or deal.ending in ("misdeal", "thrown_in", "challenged"):
        return position.in_phase(phase)
    # Once the last card has been played, there is nothing left to hide.
    is_open = phase == Phase.REVEALING
    if len(able) == 1:
        is_allowed = is_open or len(position.present) == 1
        return _dealt_afresh(position, phase, *able) if is_allowed else _dealt_again(position)
    takers = shared_out(position.game, orphans, able)
    transfers = tuple(
        Transfer(seat, taker, next(person for person in able if person != taker))
        for seat, taker in takers.items()
    )
    position = position.in_phase(Phase.REQUESTING, transfers=transfers, interrupted=phase)
    has_room = max(map(len, after_request(position).live_deal.seen)) <= MOST_SEATS_SEEN
    return position if has_room or is_open else _dealt_again(position)


def _dealt_afresh(position: Position, phase: Phase, person: Seat) -> Position:
    """One person now plays every seat, and nobody else's knowledge of the cards is true.

    Nor are their answers about a misdeal, so a pick that waits for those is asked about anew.
    """
    return position.in_phase(
        phase,
        players=(person,) * len(SEATS),
        seen=tuple(frozenset(SEATS if each == person else ()) for each in SEATS),
        unanswered=tuple(SEATS),
        dealt_afresh_at=position.head,
    )
