"""The screens before and around an online match. The table itself is the usual one."""

from collections.abc import Mapping, Sequence
from typing import Any

from king.play.table import Table
from ui.core.actions import Action
from ui.core.i18n import _
from ui.core.markup import Child, Node, h
from ui.online.page.actions import OnlineAction
from ui.online.page.words import Problem
from ui.online.protocol.codes import grouped
from ui.online.protocol.messages import Lobby
from ui.screens.score_sheet import score_sheet
from ui.screens.standings import standings
from ui.screens.widgets import button, for_ear, icon, text_field, tool
from ui.words.contracts import game_name


def frame(title: str, *content: Child, wide: bool = False, **attributes: Any) -> Node:
    heading = h(
        "header",
        tool(_("Back"), Action.NEW_MATCH, "arrow-left"),
        h("h1", title, tabindex=-1),
        tool(_("Settings"), Action.SETTINGS, "settings"),
    )
    panel = h(".panel", heading, h(".online-body", *content), data_wide=wide)
    return h("main.online", panel, key=title, **attributes)


def waiting(text: str) -> Node:
    return h("p.waiting", h("span.spinner", aria_hidden=True), h("span", text))


def shown_code(code: str) -> Node:
    """A screen reader would make thousands of the groups, and drop a leading zero."""
    by_digit = ", ".join(" ".join(group) for group in grouped(code).split())
    return h(
        "p.code", h("span", grouped(code), aria_hidden=True), for_ear(by_digit), translate="no"
    )


def connecting_screen() -> Node:
    return frame(_("Online play"), waiting(_("Connecting…")))


def problem_screen(problem: Problem, code: str, *remedies: Node) -> Node:
    return frame(
        problem.title,
        h("p", problem.text),
        shown_code(code) if code else None,
        h(".links", remedies) if remedies else None,
    )


def join_screen(typed: str, mistake: str, earlier: Mapping[str, Lobby]) -> Node:
    returns = [
        button(f"{game_name(lobby.terms.rules)} · {grouped(code)}", OnlineAction.ENTER_ROOM, code)
        for code, lobby in earlier.items()
    ]
    return frame(
        _("Join a table"),
        text_field(
            "code",
            _("Code or link"),
            typed,
            mistake or _("Ask the host for the code: it has 12 digits."),
            inputmode="numeric",
            enterkeyhint="go",
            placeholder="0000 0000 0000",
            data_enter=OnlineAction.ENTER_ROOM,
            aria_invalid=bool(mistake),
        ),
        button(_("Take a seat"), OnlineAction.ENTER_ROOM, look=".primary"),
        h("section", h("h2", _("Return to your table")), h(".menu", returns)) if returns else None,
    )


def scores_so_far(table: Table, names: Sequence[str]) -> Node:
    return h(
        "main.result",
        h(
            "section.outcome",
            h(
                "header",
                icon("clipboard-list"),
                h("h1", _("The scores so far"), tabindex=-1),
                h("p", _("This match was not finished.")),
            ),
            standings(table, names),
            h(".links", button(_("New match"), OnlineAction.LEAVE_ROOM, look=".primary")),
        ),
        score_sheet(table, names),
        key="unfinished",
    )


def menu(code: str) -> list[Node]:
    items = (
        button(_("Settings"), Action.SETTINGS, symbol="settings"),
        button(_("How to play"), Action.HELP, symbol="circle-question-mark"),
        button(_("Leave the table"), Action.NEW_MATCH, symbol="house"),
    )
    hint = _("This table’s code is {code}.").format(code=grouped(code))
    return [h(".menu", items), h("p.hint", hint)]


def leaving(*, is_host: bool) -> list[Node]:
    if is_host:
        text = _("You are the host, so the match ends for everyone.")
    else:
        text = _("A bot takes your seat. You can return to it from Join.")
    stay = button(_("Stay"), Action.CLOSE, look=".primary")
    return [
        h("p", text),
        h(".links", stay, button(_("Leave"), OnlineAction.LEAVE_ROOM, look=".danger")),
    ]


def timer_chip(seconds: int | None, *, is_ours: bool) -> Node:
    """It stays while nobody is timed, so that the table does not shift."""
    if seconds is None:
        return h("li.timer", icon("timer"), h("span", "–:––"), key="timer", aria_hidden=True)
    clock = h(
        "span", f"{seconds // 60}:{seconds % 60:02}", role="timer", aria_label=_("Turn timer")
    )
    return h("li.timer", icon("timer"), clock, key="timer", data_ours=is_ours)


def stand_in_chip(names: str) -> Node:
    return h("li", icon("bot"), h("span", _("Bot for {names}").format(names=names)), key="away")
