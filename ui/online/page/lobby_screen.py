"""The lobby: the invitation, who is seated, and the rules."""

from typing import NamedTuple

from king.bots import LEVELS
from king.cards import SEATS, Seat
from king.formats.typed import NAME
from king.saves import Player
from king.traditions import TRADITIONS
from ui.core.actions import Action
from ui.core.i18n import _
from ui.core.markup import Node, h
from ui.online.page import words
from ui.online.page.actions import OnlineAction
from ui.online.page.screens import check_button, frame, shown_code, waiting
from ui.online.protocol.messages import Lobby, Terms
from ui.online.protocol.search import Search
from ui.online.protocol.turns import ASSISTED_TURN_SECONDS, READING_SECONDS, TURN_SECONDS
from ui.screens.portrait import portrait
from ui.screens.widgets import button, choice, icon, player_name, switch, text_field, tool
from ui.words.contracts import game_name
from ui.words.options import level_name


class Invitation(NamedTuple):
    code: str
    qr_code: str
    """Empty where there is no link to give."""


def friends_lobby(lobby: Lobby, seat: Seat, invitation: Invitation, own_name: str) -> Node:
    is_host = seat == lobby.host
    if not lobby.is_open:
        step = waiting(_("Shuffling the cards…"))
    elif is_host:
        is_full = len(lobby.people) == len(SEATS)
        step = button(
            _("Start the match") if is_full else _("Start with bots"),
            OnlineAction.START,
            look=".primary",
        )
    else:
        step = waiting(_("Waiting for the host to start."))
    return frame(
        _("Your table") if is_host else _("At the table"),
        h(
            ".side",
            _invitation(invitation),
            _seats(lobby, seat, _("Bot, unless someone joins"), public=False),
            step,
        ),
        h(
            ".side",
            text_field("name", _("Your name"), own_name, maxlength=NAME.limit),
            _choices(lobby.terms) if is_host and lobby.is_open else _terms(lobby.terms),
            _trust(),
            check_button(),
        ),
        wide=True,
        data_room=invitation.code,
        data_seated=len(lobby.people),
    )


def strangers_lobby(search: Search, lobby: Lobby | None, seat: Seat | None) -> Node:
    """Between two tables there is no lobby, and only our own seat shows."""
    lobby = lobby if seat is not None else None
    names = words.names(lobby, public=True) if lobby else []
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
    offer = (
        button(_("Start with bots"), OnlineAction.START, look=".primary")
        if (search.offers_bots or keen) and not search.has_taken_bots
        else None
    )
    return frame(
        _("Find a table"),
        _games(search.terms),
        _seats(lobby, seat or 0, _("Free seat"), public=True),
        waiting(status),
        offer,
        h("p.hint", _("The usual rules, with the turn timer. Everyone gets an animal’s name.")),
        _trust(),
        data_room=search.room.code,
        data_seated=len(lobby.people) if lobby else 1,
    )


def _invitation(invitation: Invitation) -> Node:
    code, qr_code = invitation
    picture = h("img.qr", src=qr_code, alt=_("QR code of the link to this table"))
    return h(
        "section.invitation",
        h(
            ".side",
            h("h2", _("Table code")),
            shown_code(code),
            button(_("Invite"), OnlineAction.INVITE, symbol="share-2"),
        ),
        picture if qr_code else None,
    )


def _seats(lobby: Lobby | None, own: Seat, vacancy: str, *, public: bool) -> Node:
    rows = [h("li", icon("user"), player_name(_("You")))]
    if lobby:
        names = words.names(lobby, public=public)
        rows = [_seat(lobby, seat, own, names[seat]) for seat in range(len(lobby.people))]
    vacant = h("li.vacant", icon("user" if public else "bot"), h("span", vacancy))
    rows += [vacant] * (len(SEATS) - len(rows))
    return h("section", h("h2", _("Players")), h("ul.seats", rows))


def _seat(lobby: Lobby, seat: Seat, own: Seat, name: str) -> Node:
    person = lobby.people[seat]
    # NOTE: Said of a player who keeps their seat, but whose page is closed or in the background.
    roles = {_("You"): seat == own, _("Host"): seat == lobby.host, _("Away"): person.away}
    role = " · ".join(title for title, applies in roles.items() if applies)
    unseat = tool(
        _("Free the seat of {name}").format(name=name), OnlineAction.UNSEAT, "x", person.key
    )
    return h(
        "li",
        portrait(Player("remote", name), seat=seat),
        player_name(name),
        h("span.hint", role) if role else None,
        unseat if person.away and own == lobby.host and lobby.is_open else None,
        data_away=person.away,
    )


def _games(terms: Terms) -> Node:
    return choice(
        "rules", _("Game"), {rules: game_name(rules) for rules in TRADITIONS}, terms.rules
    )


def _choices(terms: Terms) -> list[Node]:
    return [
        _games(terms),
        h(
            ".house-rules",
            _rule_list(words.house_rules(terms.game) or [_("The usual rules")]),
            button(
                _("Options"),
                Action.OPTIONS,
                terms.rules,
                look=".small",
                symbol="sliders-horizontal",
            ),
        ),
        choice("level", _("Bots"), {level: level_name(level) for level in LEVELS}, terms.level),
        switch("timed", _("Turn timer"), terms.timed, _timer_rule()),
    ]


def _terms(terms: Terms) -> Node:
    lines = [
        *(words.house_rules(terms.game) or [_("The usual rules")]),
        _("Bots: {level}").format(level=level_name(terms.level)),
        _timer_rule() if terms.timed else _("No turn timer"),
    ]
    return h("section", h("h2", game_name(terms.rules)), _rule_list(lines))


def _rule_list(lines: list[str]) -> Node:
    return h("ul.rules", (h("li", line) for line in lines))


def _timer_rule() -> str:
    return _(
        "A bot makes your move after {seconds} seconds, or {assisted} with assisted controls. "
        "The timer waits up to {reading} seconds while you read a hand’s result."
    ).format(seconds=TURN_SECONDS, assisted=ASSISTED_TURN_SECONDS, reading=READING_SECONDS)


def _trust() -> Node:
    return h("p.trust.hint", icon("eye"), h("span", words.what_the_host_knows()))
