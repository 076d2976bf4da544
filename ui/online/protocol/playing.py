"""In the state ``Playing``, a browser follows the match's log and makes its own statements in it.

A step takes in the event, states whatever has become due, and then sends what the others need.
"""

from dataclasses import replace
from typing import Any

from ui.online import timings
from ui.online.match.position import Phase
from ui.online.match.statements import Answer, Claim, Play
from ui.online.protocol import duties, endings, exchange, latecomers, presence, stating
from ui.online.protocol.events import (
    AnswerLatecomer,
    Audit,
    ChooseMove,
    ComeBack,
    Connected,
    Done,
    Event,
    GetReady,
    GoOn,
    Heard,
    Introduce,
    JudgeClaim,
    Leave,
    MakeClaim,
    MakeMove,
    Offline,
    ReadCards,
    SawHand,
    ShuffleStep,
    Start,
)
from ui.online.protocol.exchange import Sending
from ui.online.protocol.messages import (
    EVERYONE,
    Closed,
    Hello,
    Lobby,
    Message,
    OtherVersion,
    Passed,
    Status,
    Trail,
    UnderWay,
)
from ui.online.protocol.states import Playing, Step
from ui.online.sealing import audit


def step(state: Playing, event: Event, now: float) -> Step:
    if leaving := _leaving(state, event, now):
        return leaving
    before, state = state, _after(state, event, now)
    state = exchange.with_early_packs(stating.advanced(_noting_progress(before, state, now), now))
    if ended := endings.ended(state, now):
        return ended, []
    is_agreed = state.activity.is_ready and not endings.awaited_for_rematch(state)
    if (is_agreed or isinstance(event, Start)) and (rematch := endings.rematch(state, now)):
        return rematch
    state, news = _telling_news(before, state, event, now)
    state, answers = _answering(state, event, now)
    state, reminder = (state, []) if news or answers else exchange.reminding(state, event, now)
    state, under_way = latecomers.answering(state, now)
    return state, [*under_way, *news, *answers, *reminder]


def _leaving(state: Playing, event: Event, now: float) -> Step | None:
    match event:
        case Leave(closes_table=True):
            return state, [Closed(state.lobby.round, endings.result_of(state))]
        case Leave():
            return exchange.sending_status(_with_activity(state, has_left=True), now)
        case Heard(key, Lobby() | UnderWay() as news) if _round_of(news) > state.lobby.round:
            return endings.joining_next(state, key, news, now)
    return None


def _after(state: Playing, event: Event, now: float) -> Playing:
    next_entry = state.next_entry
    match event:
        case Heard(key, message):
            return _after_message(state, key, message, now)
        case Done():
            return _after_job(state, event, now)
        case Connected() | Offline():
            until = now + timings.REPEAT
            contact = replace(state.contact, connected_at=now, catching_up_until=until)
            return replace(state, contact=contact, next_entry=replace(next_entry, began=now))
        case MakeMove(move) if duties.may_move(state, now):
            if move in duties.view_on_turn(state).legal_moves():
                return stating.stated(_with_activity(state, timeouts=0), Play(move))
        case MakeClaim() if duties.may_move(state, now) and not state.position.live_deal.claim:
            if state.position.live_table.hand.is_playing:
                return stating.stated(state, Claim(duties.view_on_turn(state).holding))
        case SawHand(number):
            return replace(_with_activity(state, seen=number), saw_hand_at=now)
        case ComeBack():
            return _with_activity(state, timeouts=0)
        case Introduce():
            return _with_activity(state, assisted=event.assisted)
        case GetReady() if state.position.phase == Phase.OVER:
            state = replace(state, next_entry=replace(next_entry, began=now))
            return _with_activity(state, is_ready=True)
        case GoOn() if presence.holding_up(state, now):
            return replace(state, next_entry=replace(next_entry, goes_on=True))
        case AnswerLatecomer(key):
            return latecomers.after_answer(state, key, is_welcome=event.is_welcome)
    return state


def _after_message(
    state: Playing, key: str, message: Message | OtherVersion, now: float
) -> Playing:
    round = state.lobby.round
    match message:
        case Status() if message.round == round:
            return exchange.after_status(state, key, message, now)
        case Passed():
            return exchange.after_passed(state, key, message)
        case Hello():
            return latecomers.after_hello(state, key, message, now)
        case OtherVersion(is_hello=True):
            return latecomers.after_hello(state, key, None, now)
        case Status() if message.round < round:
            return latecomers.after_hello(state, key, None, now)
        case Closed() if message.round >= round:
            return endings.after_farewell(state, key, message)
        case Lobby() | UnderWay() if _round_of(message) > round:
            return endings.after_farewell(state, key, message)
    return state


def _after_job(state: Playing, done: Done, now: float) -> Playing:
    """A job's result counts only if that job is still wanted."""
    job, result, shuffle = done.job, done.result, state.shuffle
    if job not in duties.jobs(state, now):
        return state
    assert state.seat is not None
    match job:
        case ShuffleStep():
            return exchange.after_pack(state, job.step, tuple(result))
        case ReadCards():
            return state.knowing(job.deal, shuffle.read(state.seat, result, state.known(job.deal)))
        case ChooseMove():
            timeouts = state.activity.timeouts + (job.view.seat == state.seat)
            return stating.stated(_with_activity(state, timeouts=timeouts), Play(result))
        case JudgeClaim():
            return stating.stated(state, Answer(result))
        case Audit():
            culprit = audit.culprit(state.log, dict(zip(job.products, result, strict=True)))
            state = replace(state, next_entry=replace(state.next_entry, culprit=culprit))
            # Our own statements can be at fault only by damage, and the others will say so.
            if culprit and culprit.person != state.seat:
                return state
            return stating.stated(state, Answer(is_yes=True))


def _noting_progress(before: Playing, state: Playing, now: float) -> Playing:
    has_more_packs = len(state.shuffle.packs) > len(before.shuffle.packs)
    if has_more_packs or len(state.next_entry.said) > len(before.next_entry.said):
        return replace(state, next_entry=replace(state.next_entry, progress_at=now))
    return state


def _telling_news(before: Playing, state: Playing, event: Event, now: float) -> Sending:
    packs: list[Message] = []
    if isinstance(event, Done) and isinstance(event.job, ShuffleStep):
        state, packs = exchange.sending_packs(state, [event.job.step], now)
    if not (presence.has_company(state) or presence.has_company(before)):
        return state, packs
    if isinstance(event, Connected):
        return exchange.sending_status(state, now, asks=[EVERYONE], is_back=True)
    if not _has_news(before, state):
        return state, packs
    state, status = exchange.sending_status(state, now)
    return state, status + packs


def _has_news(before: Playing, state: Playing) -> bool:
    """Which hand the player has seen can wait for their move, unless it starts the turn timer."""
    is_timed = state.position.person_on_turn == state.seat and state.lobby.terms.timed
    told = before.activity if is_timed else replace(before.activity, seen=state.activity.seen)
    has_been_left_out = (
        not state.is_present and state.position.last_vote != before.position.last_vote
    )
    has_stated = state.statements_made != before.statements_made
    return has_stated or told != state.activity or has_been_left_out


def _answering(state: Playing, event: Event, now: float) -> Sending:
    match event:
        case Heard(key, Status() as status) if status.round == state.lobby.round:
            return exchange.answering_status(state, key, status, now)
        case Heard(key, Trail() as trail) if trail.round == state.lobby.round:
            if state.position.seat_of(key) is not None:
                return exchange.answering_trail(state, trail, now)
    return state, []


def _round_of(news: Lobby | UnderWay) -> int:
    return news.round if isinstance(news, Lobby) else news.lobby.round


def _with_activity(state: Playing, **changes: Any) -> Playing:
    return replace(state, activity=replace(state.activity, **changes))
