"""This one function is the whole protocol, as one browser sees it. It changes nothing itself."""

from dataclasses import replace
from typing import assert_never

from ui.online.protocol import asking, hosting, playing, waiting
from ui.online.protocol.events import Event, Introduce, Tick
from ui.online.protocol.states import Asking, Ended, Hosting, Playing, State, Step, Waiting


def step(state: State, event: Event, now: float) -> Step:
    """Return the state after an event at this time, and the messages to send."""
    if isinstance(event, Introduce):
        name = "" if state.me.is_public else event.name
        me = replace(state.me, name=name, face=event.face, assisted=event.assisted)
        state = replace(state, me=me)
    elif isinstance(event, Tick) and event.is_rate_limited != state.me.is_rate_limited:
        state = replace(state, me=replace(state.me, is_rate_limited=event.is_rate_limited))
    match state:
        case Asking():
            return asking.step(state, event, now)
        case Waiting():
            return waiting.step(state, event, now)
        case Hosting():
            return hosting.step(state, event, now)
        case Playing():
            return playing.step(state, event, now)
        case Ended():
            return state, []
        case _:
            assert_never(state)
