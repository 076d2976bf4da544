"""This module says what a browser in a match has to state next, and what work that takes."""

from dataclasses import replace
from random import Random

from king.cards import SEATS, Cards, Seat
from king.view import View
from ui.online.match.position import Phase
from ui.online.match.statements import Answer, Challenge, Dealt, Play, Statement, Welcome
from ui.online.protocol import latecomers, presence
from ui.online.protocol.events import Audit, ChooseMove, Job, JudgeClaim, ReadCards, ShuffleStep
from ui.online.protocol.states import Playing
from ui.online.sealing import audit, declaring
from ui.online.sealing.making_up import made_up_deal


def is_awaited(state: Playing, now: float) -> bool:
    """Return whether the next entry needs a statement from us, and we are fit to make it."""
    is_due = state.seat in state.position.awaited and state.seat not in state.next_entry.said
    return is_due and not is_catching_up(state, now) and not has_lost_cards(state)


def is_catching_up(state: Playing, now: float) -> bool:
    has_others = any(seat != state.seat for seat in state.position.present)
    return has_others and now < state.contact.catching_up_until


def has_lost_cards(state: Playing) -> bool:
    """Return whether we were dealt cards and do not have them, as after a failure to store them."""
    deal, seat = state.position.deal, state.seat
    return bool(deal and seat is not None and deal.seen[seat] and not state.known(deal.id).holdings)


def holdings(state: Playing) -> dict[Seat, Cards]:
    deal = state.position.live_deal
    assert state.seat is not None
    return declaring.holdings_known(deal, state.seat, state.known(deal.id))


def view_on_turn(state: Playing) -> View:
    table = state.position.live_table
    return declaring.view_of(table, table.hand.turn, holdings(state)[table.hand.turn])


def may_move(state: Playing, now: float) -> bool:
    """Return whether it is the player's own turn."""
    return state.position.person_on_turn == state.seat and is_awaited(state, now)


def with_cards_made_up(state: Playing) -> Playing:
    """Return the state with all four holdings, if we have been left to play on alone.

    If no cards fit the play, the unknown holdings stay empty, and we will challenge the deal.
    """
    position, deal = state.position, state.position.deal
    if not (deal and deal.table and deal.dealt_afresh_at and deal.players[0] == state.seat):
        return state
    known = state.known(deal.id)
    if known.made_up_at == deal.dealt_afresh_at or has_lost_cards(state):
        return state
    held, hand = holdings(state), deal.table.hand
    if deal.claim:
        held.setdefault(hand.turn, deal.claim | hand.played[hand.turn])
    random = Random(state.secret(deal.dealt_afresh_at))
    cards = made_up_deal(deal.table, held, position.replayed_with, random)
    made_up = cards or tuple(held.get(seat, 0) for seat in SEATS)
    return state.knowing(deal.id, replace(known, made_up_at=deal.dealt_afresh_at, made_up=made_up))


def statement_due(state: Playing, now: float) -> Statement | None:
    """Return what we can state at once. The rest comes from the player, or from a job."""
    position, seat = state.position, state.seat
    if seat is None or not is_awaited(state, now):
        return None
    if position.phase == Phase.DEALING:
        known = state.known(position.next_deal)
        return declaring.dealt(position, seat, known) if known.holdings else None
    deal = position.live_deal
    match position.phase:
        case Phase.PLAYING:
            return _challenge(state) or _welcome(state, now)
        case Phase.ANSWERING:
            return declaring.misdeal_answer(position, seat, holdings(state))
        case Phase.JUDGING if not _may_be_held(state, deal.claim):
            return Answer(is_yes=False)
        case Phase.REQUESTING | Phase.CONFIRMING:
            return Answer(is_yes=True)
        case Phase.HELPING:
            return declaring.help_given(deal, seat, state.known(deal.id))
        case Phase.REVEALING:
            return declaring.reveal(position, seat, holdings(state), state.secret(deal.id))
    return None


def jobs(state: Playing, now: float) -> list[Job]:
    """Return the work that is wanted now. The next deal is shuffled while this one is played."""
    return [job for job in (_job_for_next_entry(state, now), _job_for_next_deal(state)) if job]


def _challenge(state: Playing) -> Challenge | None:
    table = state.position.live_table
    seat = table.hand.turn
    return None if declaring.fits_the_play(table, seat, holdings(state)[seat]) else Challenge()


def _welcome(state: Playing, now: float) -> Welcome | None:
    """Whoever is on turn welcomes people, so that no move can cross with the welcome."""
    people = state.position.people
    # Someone who stalls each time they return must not keep the match from moving at all.
    if not isinstance(state.log.entries[-1][0].statement, Play | Dealt | Welcome):
        return None
    for seat in presence.returning(state, now):
        return Welcome(seat, people[seat].key, people[seat].name, people[seat].face)
    return latecomers.welcome(state)


def _may_be_held(state: Playing, claim: Cards) -> bool:
    table = state.position.live_table
    seat = table.hand.turn
    ours = (held for each, held in holdings(state).items() if each != seat)
    is_apart = not any(claim & held for held in (*ours, table.hand.gone))
    return is_apart and declaring.fits_the_play(table, seat, claim | table.hand.played[seat])


def _job_for_next_entry(state: Playing, now: float) -> Job | None:
    position = state.position
    if not is_awaited(state, now):
        return None
    match position.phase:
        case Phase.PLAYING if position.person_on_turn is None or now >= presence.deadline(state):
            # The entry's number is the bot's seed, since it tells nothing of the deal.
            level, seed = state.lobby.terms.level, state.log.length
            return ChooseMove(position.head, view_on_turn(state), level, seed)
        case Phase.JUDGING:
            table = position.live_table
            return JudgeClaim(position.head, View(table, table.hand.turn, position.live_deal.claim))
        case Phase.CHECKING if not state.next_entry.culprit:
            return Audit(position.head, audit.products_needed(position))
    return None


def _job_for_next_deal(state: Playing) -> Job | None:
    shuffle = state.shuffle
    if not state.is_present or state.position.phase == Phase.OVER:
        return None
    if shuffle.is_complete:
        if state.known(shuffle.id).holdings:
            return None
        return ReadCards(shuffle.id, shuffle.reading(state.secret(shuffle.id)))
    if shuffle.author_of(step := shuffle.next_step) != state.seat:
        return None
    return ShuffleStep(shuffle.id, step, shuffle.work_of(step, state.secret(shuffle.id)))
