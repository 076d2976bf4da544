"""In the state ``Hosting``, a browser keeps the lobby, and starts the match from it."""

from dataclasses import replace

from ui.online import timings
from ui.online.protocol import latecomers, seating
from ui.online.protocol.events import (
    ChangeSetup,
    ChoosePartner,
    Connected,
    Event,
    FreeSeat,
    GetReady,
    Heard,
    Introduce,
    Leave,
    Offline,
    Start,
)
from ui.online.protocol.messages import Closed, Hello, Lobby, OtherVersion, Seated, Status
from ui.online.protocol.pacing import has_passed
from ui.online.protocol.states import Hosting, Playing, Step


def step(state: Hosting, event: Event, now: float) -> Step:
    if isinstance(event, Leave):
        is_missed = _has_company(state.lobby) or not state.me.is_public
        return state, [Closed(state.lobby.round, None)] if is_missed else []
    before, state = state.lobby, _after(state, event, now)
    if state.lobby.is_open:
        state = _gathering(state, now)
    if not state.lobby.is_open:
        state = _starting(state, now)
    if state.lobby.stage == "started":
        match = Playing.new(state.me, state.lobby, now)
        return match, [latecomers.under_way(match)]
    if _is_lobby_due(state, before, event, now):
        return replace(state, is_asked=False, said_at=now), [state.lobby]
    return state, []


def _after(state: Hosting, event: Event, now: float) -> Hosting:
    lobby = state.lobby
    match event:
        case Heard(key, Hello() as hello):
            return _after_hello(state, key, hello, now)
        case Heard(_, Status() | OtherVersion(is_hello=True)):
            return replace(state, is_asked=True)
        case Connected() | Offline():
            return replace(state, since=now, heard_at={})
        case Start() if lobby.is_open:
            return _begin_start(state, now)
        case Introduce() | GetReady() if lobby.is_open:
            is_ready = lobby.host.ready or isinstance(event, GetReady)
            own = Hello(state.me.name, state.me.face, lobby.round, is_ready=is_ready)
            lobby = seating.greeted(lobby, state.me.key, own)
        case ChoosePartner(key):
            lobby = seating.paired(lobby, 0, key)
        case ChangeSetup(setup) if lobby.is_open:
            lobby = seating.keeping(replace(lobby, terms=setup), lambda _: True)
        case FreeSeat(key) if lobby.is_open:
            lobby = seating.keeping(lobby, lambda each: each.key != key)
    return replace(state, lobby=lobby)


def _after_hello(state: Hosting, key: str, hello: Hello, now: float) -> Hosting:
    lobby = seating.greeted(state.lobby, key, hello)
    if state.me.is_public and not lobby.is_open and lobby != state.lobby:
        return _opened_again(state, lobby, now)
    heard_at = {each.key: state.heard_at.get(each.key, state.since) for each in lobby.people}
    state = replace(state, lobby=lobby, is_asked=state.is_asked or not hello.is_leaving)
    if key not in heard_at:
        return state
    is_starter = hello.is_starting and hello.round == lobby.round
    starters = state.starters | {key} if is_starter else state.starters
    return replace(state, heard_at=heard_at | {key: now}, starters=starters)


def _gathering(state: Hosting, now: float) -> Hosting:
    """A silent friend is marked as away. A silent stranger loses the seat."""

    def silence(person: Seated) -> float:
        return now - state.heard_at.get(person.key, state.since)

    if not state.me.is_public:
        lobby = seating.marking(state.lobby, lambda p: p.away or silence(p) > timings.FRIEND_AWAY)
        return replace(state, lobby=lobby)
    lobby = seating.keeping(state.lobby, lambda each: silence(each) <= timings.SILENT)
    proposed_at = (state.proposed_at or now) if any(each.ready for each in lobby.people) else None
    if lobby.host.ready and now - (proposed_at or now) > timings.AGREE_TO_BOTS:
        lobby = seating.keeping(lobby, lambda each: each.ready)
    state = replace(state, lobby=lobby, proposed_at=proposed_at)
    is_agreed = lobby.is_full or all(each.ready for each in lobby.people)
    return _begin_start(state, now) if is_agreed else state


def _begin_start(state: Hosting, now: float) -> Hosting:
    return replace(state, lobby=replace(state.lobby, stage="starting"), since=now)


def _starting(state: Hosting, now: float) -> Hosting:
    """Friends start without whoever does not answer. Strangers open the table again instead."""
    lobby, is_public = state.lobby, state.me.is_public

    def is_absent(person: Seated) -> bool:
        return person.key not in state.starters

    is_awaited = any(is_absent(each) and not each.away for each in _guests(lobby))
    patience = timings.STRANGERS_START if is_public else timings.FRIENDS_START
    if is_awaited and now - state.since <= patience:
        return state
    if is_awaited and is_public:
        return _opened_again(state, seating.keeping(lobby, lambda each: not is_absent(each)), now)
    return replace(state, lobby=replace(seating.marking(lobby, is_absent), stage="started"))


def _opened_again(state: Hosting, lobby: Lobby, now: float) -> Hosting:
    """Strangers who agreed to a full table have not agreed to one with a bot."""
    people = [replace(each, ready=False) for each in lobby.people]
    return Hosting(state.me, Lobby(lobby.terms, people, lobby.round + 1), now)


def _guests(lobby: Lobby) -> list[Seated]:
    return [each for each in lobby.seated.values() if each != lobby.host]


def _has_company(lobby: Lobby) -> bool:
    return len(lobby.seated) > 1


def _is_lobby_due(state: Hosting, before: Lobby, event: Event, now: float) -> bool:
    """However many ask, and however often, the answers are some seconds apart."""
    lobby = state.lobby
    # A friend may have come while we were away, and be waiting for the lobby.
    is_listened_to = _has_company(lobby) or _has_company(before) or not state.me.is_public
    if is_listened_to and (lobby != before or isinstance(event, Connected)):
        return True
    if state.is_asked or not lobby.is_open:
        return has_passed(timings.ANSWER_GAP, state.said_at, now)
    # Only sending shows that our connection is dead, rather than the guests silent.
    needs_reminder = not state.me.is_public or isinstance(event, Offline)
    return needs_reminder and has_passed(timings.REMINDER, state.said_at, now)
