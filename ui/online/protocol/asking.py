"""In the state ``Asking``, a browser says hello until it is given a seat."""

from dataclasses import replace

from ui.online import timings
from ui.online.protocol.events import AskAgain, Connected, Event, Heard, Introduce, Leave, Offline
from ui.online.protocol.messages import VERSION, Closed, Hello, Lobby, OtherVersion, UnderWay, short
from ui.online.protocol.pacing import has_passed, repeat_interval
from ui.online.protocol.states import NEVER, Asking, Playing, Rejection, Step, Waiting

_FINAL = ("refused", "we_are_older", "we_are_newer")


def step(state: Asking, event: Event, now: float) -> Step:
    match event:
        case Heard(key, Lobby() as lobby) if key == lobby.host.key and state.host in ("", key):
            if lobby.seat_of(state.me.key) is not None:
                return Waiting(state.me, lobby, now, said_at=state.said_at), []
            state = _answered(state, "full" if lobby.is_open and lobby.is_full else None, now)
            if lobby.is_open and not lobby.is_full and has_passed(timings.TICK, state.said_at, now):
                return _saying_hello(state, now)
        case Heard(_, UnderWay() as match) if state.host in ("", match.lobby.host.key):
            if short(state.me.key) in match.seated:
                return Playing.new(state.me, match.lobby, now), []
            state = _answered(state, _rejection_by(match, state), now)
        case Heard(key, Closed()) if state.host in ("", key):
            # Anyone who has the code could say so, and a lobby may yet follow.
            state = _answered(state, "closed", now)
        case Heard(key, OtherVersion(version, is_hello=False)) if state.host in ("", key):
            state = _answered(state, "we_are_older" if version > VERSION else "we_are_newer", now)
        case AskAgain() if state.rejection == "refused":
            return _saying_hello(
                replace(state, rejection="pending", request=state.request + 1), now
            )
        case Introduce() if state.rejection == "pending":
            # The name is being typed, so it goes out with the next tick and not with each letter.
            return replace(state, said_at=NEVER), []
        case Connected():
            return _saying_hello(replace(state, heard_at=now), now)
        case Offline():
            state = replace(state, heard_at=now)
        case Leave():
            return state, [replace(_hello(state), is_leaving=True)]
    if state.rejection in _FINAL:
        return state, []
    wait = timings.QUIET if state.rejection else repeat_interval(state.me, now - state.heard_at)
    return _saying_hello(state, now) if has_passed(wait, state.said_at, now) else (state, [])


def _answered(state: Asking, rejection: Rejection | None, now: float) -> Asking:
    return replace(state, rejection=rejection, heard_at=now)


def _rejection_by(match: UnderWay, state: Asking) -> Rejection:
    if match.refused.get(short(state.me.key), -1) >= state.request:
        return "refused"
    return "pending" if match.has_room else "started"


def _hello(state: Asking) -> Hello:
    return Hello(state.me.name, state.me.face, request=state.request)


def _saying_hello(state: Asking, now: float) -> Step:
    return replace(state, said_at=now), [_hello(state)]
