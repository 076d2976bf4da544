"""The referee moves a position on by one entry of the log, as far as public knowledge allows.

Every browser runs it. What only hidden cards can show is left to the audit at the deal's end.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import Any

from king.cards import SEATS, Seat
from king.events import Moved
from king.match import Match
from king.moves import Move
from king.play import referee, spectator
from king.play.deals import Deal, first_seat_from
from king.play.table import Table
from king.rules.house_rules import Misdeal
from ui.online.match import roster
from ui.online.match.position import Ending, MissingSecret, Phase, Position, SealedDeal
from ui.online.match.statements import (
    Answer,
    Challenge,
    Claim,
    Dealt,
    Halves,
    Play,
    Reveal,
    Statement,
    Vote,
    Welcome,
)
from ui.online.match.text import digest

FINGERPRINT_DIGITS = 24


def fingerprint(*parts: str) -> str:
    return digest("fingerprint", *parts)[:FINGERPRINT_DIGITS]


def is_in_order(position: Position, person: Seat, statement: Statement) -> bool:
    """Return whether this person may state this now, as their part of the next entry."""
    if person not in position.awaited:
        return False
    match position.phase, statement:
        case Phase.DEALING, Dealt():
            owners = position.next_owners
            own = [seat for seat in SEATS if owners[seat] == person]
            pairs = roster.pairs_besides(position.present, person)
            return {*statement.openers} <= {*own} and len(statement.splits) == len(own) * len(pairs)
        case Phase.PLAYING, Play() | Challenge():
            return True
        case Phase.PLAYING, Welcome():
            return roster.may_welcome(position, person, statement)
        case Phase.PLAYING, Claim():
            return position.live_table.hand.is_playing and not position.live_deal.claim
        case Phase.ANSWERING | Phase.JUDGING, Answer():
            return True
        case Phase.REQUESTING | Phase.CONFIRMING | Phase.CHECKING, Answer():
            return statement.is_yes
        case Phase.HELPING, Halves():
            transfers = position.live_deal.transfers
            return len(statement.halves) == sum(each.helper == person for each in transfers)
        case Phase.REVEALING, Reveal():
            deal = position.live_deal
            has_secret = bool(statement.secret or len(position.awaited) == 1)
            return has_secret and len(statement.holdings) == len(deal.played_by(person))
    return False


def after(position: Position, said: Mapping[Seat, Any], head: str) -> Position:
    """Return the position after an entry that has this head, or raise ValueError.

    An entry has a statement from each person who is awaited, or one vote from each stayer.
    """
    first = next(iter(said.values()))
    if isinstance(first, Vote):
        if tuple(said) != first.stayers or {*said.values()} != {first}:
            raise ValueError("a vote needs all of its stayers")
        return roster.after_vote(replace(position, head=head), first)
    if tuple(said) != position.awaited:
        raise ValueError("the entry is not from those who are awaited")
    if not all(is_in_order(position, *each) for each in said.items()):
        raise ValueError("a statement is out of order")
    position = replace(position, head=head)
    match position.phase, first:
        case Phase.DEALING, _:
            return _after_deal(position, said)
        case Phase.PLAYING, Play():
            return _after_move(position, first.move)
        case Phase.PLAYING, Claim():
            return position.in_phase(Phase.JUDGING, claim=first.holding)
        case Phase.PLAYING, Challenge():
            return _ended(position, "challenged")
        case Phase.PLAYING, Welcome():
            return roster.after_welcome(position, first)
        case Phase.ANSWERING, _:
            return _after_answer(position, is_yes=first.is_yes)
        case Phase.JUDGING, _ if all(answer.is_yes for answer in said.values()):
            return _ended(position, "claimed")
        case Phase.JUDGING, _:
            return position.in_phase(Phase.PLAYING)
        case Phase.REQUESTING, _:
            return roster.after_request(position)
        case Phase.HELPING, _:
            return roster.after_helping(position, said)
        case Phase.CONFIRMING, _:
            return position.in_phase(Phase.REVEALING)
        case Phase.REVEALING, _:
            return _after_reveal(position, said)
    return _after_check(position)


def misdeal_of(table: Table, pick: Move) -> Misdeal | None:
    """Return the misdeal that this move may find, if it is a pick."""
    is_pick = table.hand.phase == "pick"
    return spectator.after_move(table, pick).hand.contract.clause(Misdeal) if is_pick else None


def _after_deal(position: Position, said: Mapping[Seat, Dealt]) -> Position:
    dealt = said.values()
    all_packs = fingerprint(*(each.shuffled for each in dealt), *(each.unlocked for each in dealt))
    if any(each.all_packs != all_packs for each in dealt):
        raise ValueError("the people have not all seen the same packs")
    owners = position.next_owners
    seen = tuple(frozenset(seat for seat in SEATS if owners[seat] == person) for person in SEATS)
    splits = {person: each.splits for person, each in said.items()}
    deal = SealedDeal(position.next_deal, position.people, owners, owners, seen, splits)
    position = replace(position, deal=deal, next_deal=position.head)
    openers = [seat for each in dealt for seat in each.openers]
    if len(openers) != bool(position.opening_card) or not all(each.is_readable for each in dealt):
        return _ended(position, "challenged")
    if any(each.wants_redeal for each in dealt):
        return _ended(position, "thrown_in")
    table = _first_table(position, next(iter(openers), None), first_seat_from(int(all_packs, 16)))
    return position.in_phase(Phase.PLAYING, table=table)


def _first_table(position: Position, opener: Seat | None, drawn_first: Seat) -> Table:
    """Return the table as a deal begins. ``opener`` holds the opening card, if there is one."""
    game, number = position.game, position.hands_checked
    if position.record and position.record.table.hand.misdeals:
        return position.record.table
    if position.record:
        _, first, rows, previous, _ = position.record.table
    else:
        first, rows, previous = drawn_first, (), None
    if opener is not None and game.tradition.players_pick:
        first, opener = opener, None
    hand = referee.new_hand(game, first, number, opener, position.redeals)
    return Table(game, first, rows, previous, hand)


def _after_move(position: Position, move: Move) -> Position:
    if misdeal_of(position.live_table, move):
        return position.in_phase(Phase.ANSWERING, pick=move, unanswered=tuple(SEATS))
    return _with_move(position, move)


def _with_move(position: Position, move: Move) -> Position:
    before = position.live_table
    table = spectator.after_move(before, move)
    moves = (*position.live_deal.moves, Moved(before.hand.turn, move))
    position = position.in_phase(Phase.PLAYING, table=table, moves=moves, claim=0)
    return _ended(position, "played") if table.turn is None else position


def _after_answer(position: Position, *, is_yes: bool) -> Position:
    """The seats are asked no further than it takes, since each answer tells a little."""
    deal, table = position.live_deal, position.live_table
    misdeal = misdeal_of(table, deal.pick)
    assert misdeal
    answered = deal.played_by(position.awaited[0])
    unanswered = tuple(seat for seat in deal.unanswered if seat not in answered)
    if unanswered and is_yes == misdeal.needs_everyone:
        return position.in_phase(Phase.ANSWERING, unanswered=unanswered)
    if not is_yes:
        return _with_move(position, deal.pick)
    return _ended(position, "misdeal", moves=(*deal.moves, Moved(table.hand.turn, deal.pick)))


def _ended(position: Position, ending: Ending, **changes: Any) -> Position:
    """A cheat could end the deal for one person and not for the next, to have the first reveal."""
    table = position.live_deal.table
    has_hidden_cards = not table or table.hand.unplayed
    phase = Phase.CONFIRMING if has_hidden_cards else Phase.REVEALING
    return position.in_phase(phase, ending=ending, **changes)


def _after_reveal(position: Position, said: Mapping[Seat, Reveal]) -> Position:
    deal = position.live_deal
    shown = {
        seat: holding
        for person, reveal in said.items()
        for seat, holding in zip(deal.played_by(person), reveal.holdings, strict=True)
    }
    result, table = _result(position, tuple(shown.get(seat, 0) for seat in SEATS)), deal.table
    if result and table and deal.ending == "claimed":
        played_out = result.table.at_last_row.hand
        table = result.table.at_last_row._replace(
            previous=table.previous,
            hand=played_out._replace(events=table.hand.events[:1] + played_out.events[1:]),
        )
    secrets = {person: reveal.secret for person, reveal in said.items()}
    return position.in_phase(Phase.CHECKING, secrets=secrets, result=result, table=table)


def _result(position: Position, cards: Deal) -> Match | None:
    """Return the record with this deal in it, unless the deal is void or the cards do not fit."""
    game, ending = position.game, position.live_deal.ending
    is_whole = reduce(or_, cards) == game.pack
    is_even = all(holding.bit_count() == game.holding_size for holding in cards)
    if ending in ("played", "claimed", "misdeal") and is_whole and is_even:
        with suppress(ValueError):
            match = position.replayed_with(cards)
            # Every way to play out a claimed hand scores the same.
            while ending == "claimed" and len(match.scores) == position.hands_checked:
                match = match.play(match.legal_moves()[0])
            return match
    return None


def _after_check(position: Position) -> Position:
    deal, record = position.live_deal, position.live_deal.result or position.record
    missing = (
        MissingSecret(position.hands_checked, seat, deal.people[seat])
        for seat in deal.dealers
        if seat not in deal.secrets
    )
    return replace(
        position,
        phase=Phase.OVER if record and record.turn is None else Phase.DEALING,
        record=record,
        deal=None,
        redeals=position.redeals + 1 if deal.ending == "thrown_in" else 0,
        missing_secrets=(*position.missing_secrets, *missing),
    )
