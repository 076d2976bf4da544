"""Loads what online play needs, and finds out which relays to use."""

from collections.abc import Callable
from typing import NamedTuple

from king.faults import Fault
from king.i18n import _
from ui.core.network import Loaded, Network
from ui.online.page import words
from ui.online.page.words import Problem
from ui.online.transport.addresses import listed_relays, typed_relays
from ui.online.transport.pool import Pool
from ui.storage.settings import Settings
from ui.words.refusals import cause


class Relays(NamedTuple):
    addresses: list[str]
    behind: float
    """By how many seconds this device's clock follows the site's."""


def load_relays(
    settings: Settings, network: Network, done: Callable[[Relays | Problem], None]
) -> None:
    def on_loaded(loaded: Loaded) -> None:
        try:
            own = typed_relays(str(settings["relays"]))
            addresses = [] if loaded.failure else own or listed_relays(loaded.listing)
        except Fault as fault:
            text = _("It has a mistake: {cause}.").format(cause=cause(fault))
            done(Problem("bad_list", _("The list of relays cannot be used"), text))
        else:
            relays = Relays(addresses, _clock_behind(loaded))
            done(relays if addresses else words.problem(loaded.failure or "off"))

    network.load(on_loaded)


def with_refusal(problem: Problem | None, pool: Pool | None) -> Problem | None:
    """Return the problem, in a relay's own words if one was reached and has refused us."""
    if not (problem and problem.kind == "relays" and pool and pool.refusal):
        return problem
    # NOTE: {reason} is the relay's own words, usually English.
    text = _("One refuses with “{reason}”. You can name other relays in Settings.")
    return Problem(problem.kind, _("No relay works"), text.format(reason=pool.refusal))


def _clock_behind(loaded: Loaded) -> float:
    """Return the least correction that puts our clock between ``Date`` and ``Date`` plus ``Age``.

    The true time is at one end or the other: Varnish keeps a cached file's old ``Date``, while
    Netlify and GitHub Pages send a current one, and an ``Age`` of up to weeks all the same.
    """
    earliest, latest = loaded.date_ahead, loaded.date_ahead + loaded.age
    return max(earliest, min(0, latest))
