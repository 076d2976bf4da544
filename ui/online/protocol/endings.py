"""This module leads out of a match: into the next one, or to the news that it is no more."""

from dataclasses import replace

from ui.online import timings
from ui.online.match.position import Phase
from ui.online.protocol import hosting, presence, seating, waiting
from ui.online.protocol.events import Connected
from ui.online.protocol.messages import Closed, Lobby, Result, Seated, UnderWay, short
from ui.online.protocol.states import Ended, Farewell, Hosting, Playing, Step, Waiting


def result_of(state: Playing) -> Result | None:
    record = state.position.record
    return Result.of(record.table) if record else None


def awaited_for_rematch(state: Playing) -> list[int]:
    return [
        seat
        for seat in state.position.present
        if not (presence.activity_of(state, seat).is_ready or presence.has_left(state, seat))
    ]


def rematch(state: Playing, now: float) -> Step | None:
    """Start another match with those who are ready, if this one is over and we are its host."""
    position, me = state.position, state.me
    if position.phase != Phase.OVER or presence.host(state, now) != state.seat:
        return None
    ready = {
        seat: Seated(person.key, person.name, person.face)
        for seat, person in sorted(position.people.items())
        if person.standing != "cheat" and not presence.has_left(state, seat)
        if person.key == me.key or presence.activity_of(state, seat).is_ready
    }
    setup = state.lobby.terms
    people = seating.arranged(setup, ready, me.key)
    lobby = Lobby(setup, people, state.lobby.round + 1, "starting", result_of(state))
    return hosting.step(Hosting(me, lobby, now), Connected(), now)


def joining_next(state: Playing, key: str, news: Lobby | UnderWay, now: float) -> Step | None:
    """Go on to the next match, if we were ready for it and have a seat there."""
    lobby = news if isinstance(news, Lobby) else news.lobby
    is_expected = state.activity.is_ready and state.position.seat_of(key) is not None
    if not is_expected or lobby.seat_of(state.me.key) is None:
        return None
    if isinstance(news, Lobby):
        return waiting.saying_hello(Waiting(state.me, lobby, now), now)
    return (Playing.new(state.me, lobby, now), []) if short(state.me.key) in news.seated else None


def after_farewell(state: Playing, key: str, news: Lobby | UnderWay | Closed) -> Playing:
    """Among friends, the news may come from a latecomer whom we have not met."""
    seat = state.position.seat_of(key)
    if seat is None and state.me.is_public:
        return state
    if seat is not None and state.position.people[seat].standing == "cheat":
        return state
    if isinstance(news, Closed):
        result = news.result if news.round == state.lobby.round else None
        return replace(state, farewell=Farewell(key, result, has_next_match=False))
    lobby = news if isinstance(news, Lobby) else news.lobby
    result = lobby.last_result if lobby.round == state.lobby.round + 1 else None
    return replace(state, farewell=Farewell(key, result, has_next_match=True))


def ended(state: Playing, now: float) -> Ended | None:
    """A farewell is believed from the host, or else once nobody here says otherwise."""
    if not (farewell := state.farewell):
        return None
    seat, connected_at = state.position.seat_of(farewell.key), state.contact.connected_at
    is_over = state.position.phase == Phase.OVER
    is_believed = seat is not None and (is_over or seat == presence.host(state, now))
    others = {*state.position.present} - {state.seat}
    is_unanswered = now - connected_at > timings.NO_ANSWER and not any(
        peer.heard_at >= connected_at for peer in state.peers.values()
    )
    is_deserted = others and (is_unanswered or others <= presence.silent(state, now))
    if is_believed or is_deserted:
        return Ended(state.me, state, farewell.result, farewell.has_next_match)
    return None
