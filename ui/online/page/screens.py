"""The screens before and around an online match. The table itself is the usual one."""

from collections.abc import Callable, Mapping
from typing import Any

from king.i18n import _
from king.play.game import Game
from king.words.contracts import game_name
from ui.core.actions import Action
from ui.core.markup import Child, Node, h
from ui.online.page.actions import EnterRoom, ForgetRoom, OnlineAction
from ui.online.page.round_table import card_fan, empty_table
from ui.online.page.words import Problem
from ui.online.protocol.codes import grouped
from ui.online.protocol.records import SeatRecord
from ui.screens.settings import options_dialog
from ui.screens.widgets import button, for_ear, icon, text_field, tool

_SYMBOLS = {
    **dict.fromkeys(("invited", "pending", "host_silent"), "hourglass"),
    **dict.fromkeys(("full", "started", "refused"), "users"),
    **dict.fromkeys(("relays", "off", "unloaded"), "wifi-off"),
    "no_table": "search",
}
"""What lies on the felt for each kind of problem. The others get a warning sign."""


def frame(title: str, table: Node, *content: Child, **attributes: Any) -> Node:
    heading = h(
        "header",
        tool(_("Back"), Action.NEW_MATCH, "arrow-left"),
        h("h1", title, tabindex=-1),
        tool(_("Settings"), Action.SETTINGS, "settings"),
    )
    return h("main.online", heading, table, h(".panel", *content), key=title, **attributes)


def waiting(text: str) -> Node:
    return h("p.waiting", h("span.spinner", aria_hidden=True), h("span", text))


def shown_code(code: str) -> Node:
    """Show the code so that a screen reader says its digits, and not large numbers."""
    by_digit = ", ".join(" ".join(group) for group in grouped(code).split())
    return h(
        "p.code", h("span", grouped(code), aria_hidden=True), for_ear(by_digit), translate="no"
    )


def connecting_screen() -> Node:
    return frame(_("Online play"), empty_table(card_fan()), waiting(_("Connecting…")))


def problem_screen(problem: Problem, detail: Node | None, *remedies: Node) -> Node:
    return frame(
        problem.title,
        empty_table(icon(_SYMBOLS.get(problem.kind, "triangle-alert"))),
        h("p", problem.text),
        detail,
        h(".links", remedies) if remedies else None,
    )


def check_button() -> Node:
    return button(_("Connection check"), OnlineAction.CHECK, look=".small", symbol="globe")


def join_screen(
    typed: str, mistake: str, earlier: Mapping[str, SeatRecord], date: Callable[[int], str]
) -> Node:
    returns = [_return_to(code, seat, date(seat.saved_at)) for code, seat in earlier.items()]
    return frame(
        _("Join a table"),
        empty_table(card_fan()),
        text_field(
            "code",
            _("Code or link"),
            typed,
            mistake or _("Ask the host for the code: it has 12 digits."),
            inputmode="numeric",
            enterkeyhint="go",
            placeholder="0000 0000 0000",
            data_enter=EnterRoom.name,
            aria_invalid=bool(mistake),
        ),
        button(_("Take a seat"), EnterRoom(), look=".primary"),
        h("section", h("h2", _("Return to your table")), h("ul.returns", returns))
        if returns
        else None,
        check_button(),
    )


def _return_to(code: str, seat: SeatRecord, date: str) -> Node:
    assert seat.lobby
    title = f"{game_name(seat.lobby.terms.rules)} · {grouped(code)}"
    return h(
        "li",
        button(game_name(seat.lobby.terms.rules), EnterRoom(code)),
        tool(_("Remove {table}").format(table=title), ForgetRoom(code), "x"),
        h("span.hint", grouped(code), translate="no"),
        h("span.hint", _("Last heard from: {date}").format(date=date)),
        key=code,
    )


def options(game: Game) -> tuple[str, list[Node]]:
    return options_dialog(game, button(_("Done"), Action.CLOSE, look=".primary"))
