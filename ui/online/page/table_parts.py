"""What online play adds to the usual table: its chips, reactions and dialogs."""

from collections.abc import Sequence

from king.i18n import _
from ui.core.actions import Action, ShowHelp, ShowReview
from ui.core.markup import Node, h
from ui.online.page import words
from ui.online.page.actions import OnlineAction, React, RoomAction, SwitchRoom
from ui.online.protocol.codes import grouped
from ui.online.protocol.messages import REACTIONS
from ui.online.protocol.reactions import Remark
from ui.screens.dialogs import sound_switch
from ui.screens.widgets import button, icon, player_name, switch, tool

_SYMBOLS = {
    "hello": "hand",
    "well_played": "thumbs-up",
    "oops": "frown",
    "close": "zap",
    "thanks": "heart",
    "good_game": "handshake",
}


def timer_chip(seconds: int | None, *, is_ours: bool) -> Node:
    """Return the turn timer. It keeps its place when idle, so that the table does not shift."""
    if seconds is None:
        return h("li.timer", icon("timer"), h("span", "–:––"), key="timer", aria_hidden=True)
    clock = h(
        "span", f"{seconds // 60}:{seconds % 60:02}", role="timer", aria_label=_("Turn timer")
    )
    return h("li.timer", icon("timer"), clock, key="timer", data_ours=is_ours)


def stand_in_chip(names: str) -> Node:
    return h("li", icon("bot"), h("span", _("Bot for {names}").format(names=names)), key="away")


def reactions_tool() -> Node:
    return tool(_("Say something"), RoomAction.REACTIONS, "message-circle")


def reactions_button() -> Node:
    return button(_("Say something"), RoomAction.REACTIONS, look=".small", symbol="message-circle")


def reactions(*, are_shown: object) -> list[Node]:
    choices = (button(words.reaction(id), React(id), symbol=_SYMBOLS[id]) for id in REACTIONS)
    return [h(".reactions", choices), switch("reactions", _("Show what the others say"), are_shown)]


def bubble(reaction: Remark) -> Node:
    text = words.reaction(reaction.id)
    return h("span.remark.reaction", text, key=f"reaction {reaction.at}", aria_hidden=True)


def overheard(said: Sequence[tuple[str, Remark]]) -> Node:
    """Return the reactions with their speakers' names, for a screen that has no seats in view."""
    lines = (
        h("p.panel", player_name(name), h("span", words.reaction(reaction.id)))
        for name, reaction in said
    )
    return h(".overheard", lines, aria_hidden=True)


def menu(
    code: str, *, may_go_on: bool, is_stuck: bool, may_review: bool, has_sound: bool
) -> list[Node]:
    go_on = button(_("Go on without them"), RoomAction.TAKE_OVER, symbol="play")
    items = (
        go_on if may_go_on else None,
        button(_("Review"), ShowReview(), symbol="search") if may_review else None,
        button(_("Invite"), RoomAction.INVITE, symbol="share-2") if code else None,
        button(_("Settings"), Action.SETTINGS, symbol="settings"),
        button(_("How to play"), ShowHelp(), symbol="circle-question-mark"),
        button(_("Connection check"), OnlineAction.CHECK, symbol="globe"),
        button(_("End here"), OnlineAction.GIVE_UP, symbol="x") if is_stuck else None,
        button(_("Leave the table"), Action.NEW_MATCH, symbol="house"),
    )
    hint = _("This table’s code is {code}.").format(code=grouped(code))
    return [sound_switch(has_sound), h(".menu", items), *[h("p.hint", hint)] * bool(code)]


def leaving(*, is_host: bool, others_go_on: bool, destination: str) -> list[Node]:
    """Ask whether to leave. ``destination`` is the link of the table to go to, if any."""
    if is_host and not others_go_on:
        text = _("You are the host, so the table closes. Finished hands stay in your saves.")
    elif is_host:
        text = _("Another player becomes the host, and a bot takes your seat until you return.")
    else:
        text = _("A bot takes your seat. You can return to it from Join.")
    action = SwitchRoom(destination) if destination else OnlineAction.LEAVE_ROOM
    may_end = is_host and others_go_on and not destination
    controls = (
        button(_("Stay"), Action.CLOSE, look=".primary"),
        button(_("Leave"), action, look="" if may_end else ".danger"),
        button(_("End it for everyone"), OnlineAction.GIVE_UP, look=".danger") if may_end else None,
    )
    return [h("p", text), h(".links", controls)]
