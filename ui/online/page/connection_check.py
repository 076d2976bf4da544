"""The connection check, as a dialog and as text for a bug report."""

from king.i18n import _, ngettext
from ui.app.dialogs import Dialog, Dialogs
from ui.core.markup import Node, h
from ui.core.network import Network
from ui.core.output import Output
from ui.core.platform import Clock
from ui.online import timings
from ui.online.page.actions import OnlineAction
from ui.online.page.relays import Relays, load_relays
from ui.online.page.screens import waiting
from ui.online.page.words import Problem
from ui.online.protocol.messages import VERSION
from ui.online.transport.check import Check, Probe
from ui.screens.dialogs import Content
from ui.screens.widgets import button, icon
from ui.storage.settings import Settings


class ConnectionCheck:
    def __init__(
        self, network: Network, settings: Settings, clock: Clock, dialogs: Dialogs, output: Output
    ) -> None:
        self._network = network
        self._settings = settings
        self._clock = clock
        self._dialogs = dialogs
        self._output = output
        self._check: Check | None = None
        self._problem: Problem | None = None
        self._is_announced = False

    def copy_report(self) -> None:
        self._dialogs.share(self._report())

    def dialog(self, dialog: Dialog) -> Content | None:
        if dialog.name != OnlineAction.CHECK:
            return None
        probes, summary = self._check.probes if self._check else [], self._summary()
        again = button(_("Check again"), OnlineAction.CHECK)
        copy = button(_("Copy for a bug report"), OnlineAction.COPY_CHECK, symbol="clipboard-list")
        return _("Connection check"), [
            h("p.lead", summary) if summary else waiting(_("Asking each relay…")),
            h("ul.probes", map(_row, probes)),
            h(".links", again, copy) if summary else h(".links"),
        ]

    def settle(self) -> None:
        if self._dialogs.name != OnlineAction.CHECK:
            self.close()
        elif not self._is_announced and (summary := self._summary()):
            self._is_announced = True
            self._output.say(summary)

    def close(self) -> None:
        if self._check:
            self._check.close()
        self._check = self._problem = None

    def begin(self) -> None:
        self.close()
        self._is_announced = False
        self._dialogs.open(OnlineAction.CHECK)
        load_relays(self._settings, self._network, self._on_loaded)

    def _on_loaded(self, relays: Relays | Problem) -> None:
        self.close()
        if isinstance(relays, Problem):
            self._problem = relays
        else:
            clock = self._clock
            self._check = Check(relays.addresses, self._network, clock, relays.behind)

    def _summary(self) -> str:
        """Return the check's conclusion, or nothing until it has ended."""
        if self._problem:
            return f"{self._problem.title}. {self._problem.text}"
        if not ((check := self._check) and check.is_done):
            return ""
        working = sum(probe.relay.finding == "echoed" for probe in check.probes)
        count = ngettext(
            "{working} of {total} relays works.", "{working} of {total} relays work.", working
        ).format(working=working, total=len(check.probes))
        lines = [count, _("You can play with anyone who reaches the same relay.")]
        if not working:
            lines = [_("No relay works. Try another network, or name other relays in Settings.")]
        if abs(check.behind) > timings.NOTABLE_CLOCK_ERROR:
            text = _("This device’s clock is off by {seconds} s, and King corrects for that.")
            lines.append(text.format(seconds=round(abs(check.behind))))
        return " ".join(lines)

    def _report(self) -> str:
        probes = self._check.probes if self._check else []
        lines = (
            f"{probe.relay.address} [{probe.relay.finding}] {_finding(probe)}" for probe in probes
        )
        return "\n".join((f"King, protocol {VERSION}", self._summary(), *lines))


def _row(probe: Probe) -> Node:
    relay = probe.relay
    works = relay.finding == "echoed"
    mark = icon("check" if works else "x") if probe.is_done else h("span.spinner", aria_hidden=True)
    address = h("b", relay.address.removeprefix("wss://"), translate="no")
    return h("li", mark, address, h("span", _finding(probe)), data_works=works)


def _finding(probe: Probe) -> str:
    relay = probe.relay
    findings = {
        "untried": _("Connecting…"),
        "unreached": _("Not reached"),
        "reached": _("Reached"),
        "echoed": _("Echoed in {milliseconds} ms"),
        "swallowed": _("Reached, but nothing came back"),
        # NOTE: {reason} is the relay's own words, usually English.
        "limited": _("Refused for now: “{reason}”"),
        "untimely": _("Refused because of this device’s clock: “{reason}”"),
        "barred": _("Refused: “{reason}”"),
        "refused": _("Refused: “{reason}”"),
    }
    milliseconds = round(1000 * relay.echo_seconds)
    return findings[relay.finding].format(reason=relay.reason, milliseconds=milliseconds)
