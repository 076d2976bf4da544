"""The lobby: the table with whoever is seated, and beside it the next step and the rules."""

from typing import NamedTuple

from king.bots import LEVELS
from king.cards import Seat
from king.formats.typed import NAME
from king.i18n import _
from king.rules.options import PARTNERS
from king.traditions import full_length
from king.words.contracts import game_title
from ui.core.actions import ShowOptions
from ui.core.markup import Child, Node, h
from ui.online import timings
from ui.online.page import words
from ui.online.page.actions import RoomAction
from ui.online.page.company import company_at
from ui.online.page.round_table import card_fan, round_table, seats_alone, seats_of
from ui.online.page.screens import check_button, frame, shown_code, waiting
from ui.online.protocol.messages import BOT, Lobby, TableSetup
from ui.online.protocol.search import Search
from ui.screens.settings import length_field, partners_field
from ui.screens.settings_dialog import face_picker
from ui.screens.widgets import (
    button,
    choice,
    family_names,
    games_in_order,
    icon,
    player_name,
    switch,
    text_field,
)
from ui.storage.settings import Settings
from ui.words.options import level_name


class Invitation(NamedTuple):
    code: str
    qr_code: str
    """Empty where there is no link to give."""


def friends_lobby(
    lobby: Lobby, seat: Seat, wanted_partner: str | None, invitation: Invitation, settings: Settings
) -> Node:
    is_host, is_alone = lobby.people[seat] == lobby.host, len(lobby.seated) == 1
    if not lobby.is_open:
        step = waiting(_("Shuffling the cards…"))
    elif is_host:
        label = _("Start the match") if lobby.is_full else _("Start with bots")
        step = button(label, RoomAction.START, look="" if is_alone else ".primary")
    else:
        step = waiting(_("Waiting for the host to start."))
    seats = seats_of(lobby, seat, str(settings["face"]))
    return frame(
        _("Your table") if is_host else _("At the table"),
        round_table(seats, _invitation(invitation, is_next_step=is_alone)),
        step,
        _partner_field(lobby, seat, wanted_partner),
        text_field("name", _("Your name"), settings["name"], maxlength=NAME.limit),
        face_picker(settings),
        _choices(lobby.terms) if is_host and lobby.is_open else _setup_summary(lobby.terms),
        _trust(),
        check_button(),
        data_room=invitation.code,
        data_seated=len(lobby.seated),
    )


def strangers_lobby(
    search: Search, lobby: Lobby | None, seat: Seat | None, settings: Settings
) -> Node:
    """Return a seeker's screen. Between two tables, it shows only their own seat."""
    lobby = lobby if seat is not None else None
    names = company_at(lobby, seat).names if lobby else ()
    keen = [name for name, p in zip(names, lobby.people if lobby else (), strict=False) if p.ready]
    if lobby and not lobby.is_open:
        status = _("Shuffling the cards…")
    elif search.has_taken_bots:
        status = _("Asking the others whether to start with bots…")
    elif keen:
        status = words.proposal(keen)
    elif search.offers_bots and not search.has_heard_others and not (lobby and lobby.people[1:]):
        status = _("Nobody else is looking for this game right now.")
    else:
        status = _("Looking for players…")
    is_offered = (search.offers_bots or keen) and not search.has_taken_bots
    face = str(settings["face"])
    seats = seats_of(lobby, seat or 0, face) if lobby else seats_alone(face)
    return frame(
        _("Find a table"),
        round_table(seats, card_fan()),
        waiting(status),
        button(_("Start with bots"), RoomAction.START, look=".primary") if is_offered else None,
        _game_switch(search.setup),
        length_field(search.setup.game, "length"),
        h("p.hint", _("The usual rules, with the turn timer. Everyone gets an animal’s name.")),
        face_picker(settings),
        _trust(),
        data_room=search.room.code,
        data_seated=len(lobby.people) if lobby else 1,
    )


def _invitation(invitation: Invitation, *, is_next_step: bool) -> list[Node | None]:
    code, qr_code = invitation
    image = h("img.qr", src=qr_code, alt=_("QR code of the link to this table"))
    look = ".primary" if is_next_step else ""
    return [
        image if qr_code else None,
        h("", h("h2", _("Table code")), shown_code(code)),
        button(_("Invite"), RoomAction.INVITE, look=look, symbol="share-2"),
    ]


def _partner_field(lobby: Lobby, seat: Seat, wanted: str | None) -> Node | None:
    names = company_at(lobby, seat).names
    known = {each.key: names[at] for at, each in lobby.seated.items()} | {BOT: _("A bot")}
    labels = {key: player_name(known[key]) for key in lobby.partners_for(seat)}
    chosen = lobby.partner_of(seat) if wanted is None else wanted
    hint = _("Anyone at the table can change the sides until the match starts.")
    return choice("partner", _("Your partner"), labels, chosen, hint) if len(labels) > 1 else None


def _game_switch(setup: TableSetup, *more: Child) -> Node:
    games, family = family_names(games_in_order()), full_length(setup.rules)
    return h(
        "details.game-switch",
        h("summary", h("strong", games[family]), h("span", _("Change game"))),
        h(".fold", choice("rules", _("Game"), games, family), *more),
    )


def _choices(setup: TableSetup) -> Node:
    levels = {level: level_name(level) for level in LEVELS}
    options = button(_("Options"), ShowOptions(setup.rules), symbol="sliders-horizontal")
    return h(
        "section.table-terms",
        _game_switch(setup, choice("level", _("Bots"), levels, setup.level), options),
        partners_field(setup.game, f"{PARTNERS}:lobby"),
        length_field(setup.game, "length"),
        _rule_list(setup),
        switch("timed", _("Turn timer"), setup.timed, _timer_rule()),
    )


def _setup_summary(setup: TableSetup) -> Node:
    timer = _timer_rule() if setup.timed else _("No turn timer")
    return h("section.table-terms", h("h2", game_title(setup.game)), _rule_list(setup, timer))


def _rule_list(setup: TableSetup, *more: str) -> Node:
    rules = words.rule_lines(setup.game) or [_("The usual rules")]
    bots = _("Bots: {level}").format(level=level_name(setup.level))
    return h("ul.rules", (h("li", line) for line in (*rules, bots, *more)))


def _timer_rule() -> str:
    return _(
        "A bot makes your move after {seconds} seconds, or {assisted} with assisted controls. "
        "The timer waits up to {reading} seconds while you read a hand’s result."
    ).format(seconds=timings.TURN, assisted=timings.ASSISTED_TURN, reading=timings.READING)


def _trust() -> Node:
    return h("p.trust.hint", icon("eye"), h("span", words.who_knows_what()))
