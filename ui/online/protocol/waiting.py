"""In the state ``Waiting``, a guest keeps the host's lobby up to date until the match starts."""

from dataclasses import replace

from ui.online import timings
from ui.online.protocol import asking, exchange
from ui.online.protocol.events import (
    ChoosePartner,
    Connected,
    Event,
    GetReady,
    Heard,
    Introduce,
    Leave,
    Offline,
)
from ui.online.protocol.messages import Closed, Hello, Lobby, OtherVersion, Passed, UnderWay, short
from ui.online.protocol.pacing import has_passed, repeat_interval
from ui.online.protocol.states import Asking, Playing, Step, Waiting, with_early_pack


def step(state: Waiting, event: Event, now: float) -> Step:
    host = state.lobby.host.key
    match event:
        case Heard(key, Lobby() as lobby) if key == host == lobby.host.key:
            if lobby.seat_of(state.me.key) is None:
                return _without_seat(state, event, now)
            state = _in_lobby(replace(state, heard_at=now), lobby)
        case Heard(key, UnderWay() as match) if _is_believed(state, key, match):
            if short(state.me.key) not in match.seated:
                return _without_seat(state, event, now)
            playing = Playing.new(state.me, match.lobby, now)
            return exchange.with_early_packs(replace(playing, early_packs=state.early_packs)), []
        case Heard(key, Passed() as passed):
            state = replace(state, early_packs=with_early_pack(state.early_packs, key, passed))
        case Heard(key, Closed() | OtherVersion(is_hello=False)) if key == host:
            return _without_seat(state, event, now)
        case GetReady():
            state = replace(state, is_ready=True)
        case ChoosePartner(key):
            state = _in_lobby(replace(state, wanted_partner=key), state.lobby)
        case Introduce():
            # The name is being typed, so it goes out with the next tick and not with each letter.
            return state, []
        case Connected():
            return saying_hello(replace(state, heard_at=now), now)
        case Offline():
            state = replace(state, heard_at=now)
        case Leave():
            return state, [replace(_hello(state), is_leaving=True)]
    has_news = not _is_shown(state) and _hello(state) != state.said
    is_due = has_passed(_hello_interval(state, event, now), state.said_at, now)
    return saying_hello(state, now) if has_news or is_due else (state, [])


def saying_hello(state: Waiting, now: float) -> Step:
    hello = _hello(state)
    return replace(state, said=hello, said_at=now), [hello]


def _without_seat(state: Waiting, event: Event, now: float) -> Step:
    host = state.lobby.host.key if state.me.is_public else ""
    return asking.step(Asking(state.me, now, host, said_at=state.said_at), event, now)


def _is_believed(state: Waiting, key: str, match: UnderWay) -> bool:
    """The host may have gone since the start, so another guest can tell us of it too.

    We cannot tell a true start from a false one by such a guest, unless we saw it coming or no
    longer hear the host.
    """
    known, lobby = state.lobby, match.lobby
    if lobby.round < known.round:
        return False
    is_expected = not known.is_open or state.said_at - state.heard_at > timings.QUIET
    return key == known.host.key or (known.seat_of(key) is not None and is_expected)


def _in_lobby(state: Waiting, lobby: Lobby) -> Waiting:
    """Return the state with this lobby, and without the wishes that it has met or ruled out."""
    seat, wanted = lobby.seat_of(state.me.key), state.wanted_partner
    assert seat is not None
    if wanted == lobby.partner_of(seat) or wanted not in lobby.partners_for(seat):
        wanted = None
    is_ready = state.is_ready and lobby.round == state.lobby.round
    return replace(state, lobby=lobby, wanted_partner=wanted, is_ready=is_ready)


def _hello(state: Waiting) -> Hello:
    return Hello(
        state.me.name,
        state.me.face,
        state.lobby.round,
        is_ready=state.is_ready,
        is_starting=not state.lobby.is_open,
        partner=state.wanted_partner,
    )


def _is_shown(state: Waiting) -> bool:
    """Return whether the lobby has all that we have to say. A start is answered by the match."""
    me, lobby = state.me, state.lobby
    shown = next(each for each in lobby.people if each.key == me.key)
    is_same = (shown.name, shown.face, shown.ready) == (me.name, me.face, state.is_ready)
    return lobby.is_open and is_same and not shown.away and state.wanted_partner is None


def _hello_interval(state: Waiting, event: Event, now: float) -> float:
    silence = now - state.heard_at
    if silence >= timings.QUIET or not _is_shown(state) or isinstance(event, Offline):
        return repeat_interval(state.me, silence)
    return timings.STRANGER_HELLO if state.me.is_public else timings.FRIEND_HELLO
