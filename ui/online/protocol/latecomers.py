"""This module answers those who come to a table whose match has started."""

from dataclasses import replace
from typing import Any, NamedTuple

from king.cards import SEATS, Seat
from ui.online import timings
from ui.online.match.position import Phase
from ui.online.match.roster import may_welcome
from ui.online.match.statements import Welcome
from ui.online.protocol import presence
from ui.online.protocol.messages import Hello, Message, UnderWay, short
from ui.online.protocol.pacing import has_passed
from ui.online.protocol.states import Playing


class Request(NamedTuple):
    key: str
    name: str
    seat: Seat


def first_request(state: Playing, now: float) -> Request | None:
    """Return the request that the host has to answer, with the seat that it would get."""
    waiting = state.latecomers
    if not (waiting.requests and _is_host(state, now)):
        return None
    vacant = _vacant_seats(state)[len(waiting.admitted) :]
    requests = (
        Request(key, hello.name, seat)
        for key, (hello, at) in waiting.requests.items()
        if now - at < timings.SEAT_REQUEST
        for seat in vacant
    )
    return next(requests, None)


def welcome(state: Playing) -> Welcome | None:
    """Return the statement that seats somebody whom we have admitted."""
    admitted = state.latecomers.admitted.items()
    unseated = [(key, hello) for key, hello in admitted if state.position.seat_of(key) is None]
    for (key, hello), seat in zip(unseated, _vacant_seats(state), strict=False):
        statement = Welcome(seat, key, hello.name, hello.face)
        if state.seat is not None and may_welcome(state.position, state.seat, statement):
            return statement
    return None


def after_hello(state: Playing, key: str, hello: Hello | None, now: float) -> Playing:
    """Take in a hello, or None for any other sign of somebody who has yet to hear of this match.

    The host answers newcomers. Anyone answers those who have a seat, in case the host has gone.
    """
    waiting, has_seat = state.latecomers, state.position.seat_of(key) is not None
    requests = {
        other: (said, at)
        for other, (said, at) in waiting.requests.items()
        if now - at < timings.SEAT_REQUEST
    }
    is_open = hello and not hello.is_leaving and hello.request > waiting.refused.get(short(key), -1)
    if hello and is_open and not has_seat and key not in waiting.admitted:
        requests |= {key: (hello, now)} if key in requests or len(requests) < len(SEATS) else {}
    else:
        requests.pop(key, None)
    needs_answer = not (hello and hello.is_leaving) and (has_seat or _is_host(state, now))
    return _with(state, requests=requests, is_asked=waiting.is_asked or needs_answer)


def after_answer(state: Playing, key: str, *, is_welcome: bool) -> Playing:
    waiting = state.latecomers
    if key not in waiting.requests:
        return state
    hello, _ = waiting.requests[key]
    state = _with(state, requests={k: each for k, each in waiting.requests.items() if k != key})
    if is_welcome:
        return _with(state, admitted={**waiting.admitted, key: hello})
    latest = [*waiting.refused.items(), (short(key), hello.request)][-len(SEATS) :]
    return _with(state, refused=dict(latest), is_asked=True)


def answering(state: Playing, now: float) -> tuple[Playing, list[Message]]:
    """Tell of the match if someone has asked, or has just been seated. Answers are spaced out."""
    waiting = state.latecomers
    unseated = {
        k: each for k, each in waiting.admitted.items() if state.position.seat_of(k) is None
    }
    is_due = waiting.is_asked and has_passed(timings.ANSWER_GAP, waiting.said_at, now)
    if not is_due and len(unseated) == len(waiting.admitted):
        return state, []
    state = _with(state, admitted=unseated, is_asked=False, said_at=now)
    return state, [under_way(state)]


def under_way(state: Playing) -> UnderWay:
    seated = [short(person.key) for person in state.position.people.values()]
    has_room = bool(_vacant_seats(state))
    return UnderWay(state.lobby, seated, has_room, dict(state.latecomers.refused))


def _vacant_seats(state: Playing) -> list[Seat]:
    """Return the seats that a latecomer could have, with those that nobody will want back first."""
    position = state.position
    if not position.takes_newcomers or position.phase == Phase.OVER:
        return []

    def how_wanted(seat: Seat) -> tuple[bool, bool]:
        person = position.people.get(seat)
        is_expected = person and person.standing == "away" and not presence.has_left(state, seat)
        return person is not None, bool(is_expected)

    return sorted((seat for seat in SEATS if seat not in position.present), key=how_wanted)


def _is_host(state: Playing, now: float) -> bool:
    return state.seat is not None and presence.host(state, now) == state.seat


def _with(state: Playing, **changes: Any) -> Playing:
    return replace(state, latecomers=replace(state.latecomers, **changes))
