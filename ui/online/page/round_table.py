"""The table that people gather round before a match, with its four seats."""

from collections.abc import Sequence

from king.cards import SEATS, Seat
from king.i18n import _
from king.play.game import Game
from ui.core.markup import Child, Node, h
from ui.online.page.actions import Unseat
from ui.online.page.company import Company, company_at
from ui.online.protocol.messages import Lobby
from ui.screens.deck import BACK
from ui.screens.portrait import portrait
from ui.screens.widgets import icon, plate, tool
from ui.table.names import usual_face

_SIDES = ("bottom", "right", "top", "left")
_TOP = h(".table-top.wood", h(".baize"))


def round_table(seats: Sequence[Node], *middle: Child) -> Node:
    chairs = h("ul.chairs", seats, aria_label=_("Players"))
    return h(".round-table", _TOP, h(".centrepiece", *middle), chairs)


def empty_table(middle: Child) -> Node:
    """Return a table with nobody at it, which is only an illustration."""
    chairs = h(".chairs", (h("", h("span.empty-chair"), data_side=side) for side in _SIDES))
    return h(".round-table", _TOP, h(".centrepiece", middle), chairs, aria_hidden=True)


def card_fan() -> Node:
    return h(".card-fan", [BACK] * 5)


def seats_of(lobby: Lobby, own: Seat, own_face: str) -> list[Node]:
    """Return the four seats, where they will be during the match."""
    names, _players, faces = company_at(lobby, own, own_face)
    sides = [_SIDES[lobby.terms.game.position(seat, own)] for seat in SEATS]
    return [
        _taken(names[seat], faces[seat], sides[seat], *_about(lobby, seat, own, names[seat]))
        if seat in lobby.seated
        else _free(sides[seat])
        for seat in SEATS
    ]


def seats_in_match(game: Game, company: Company, own: Seat) -> list[Node]:
    return [
        _taken(name, face or usual_face(player, seat), _SIDES[game.position(seat, own)])
        for seat, (name, player, face) in enumerate(zip(*company, strict=True))
    ]


def seats_alone(own_face: str) -> list[Node]:
    own, *others = _SIDES
    return [_taken(_("You"), own_face, own), *map(_free, others)]


def _about(lobby: Lobby, seat: Seat, own: Seat, name: str) -> list[Node]:
    """Return what stands under a person's name: their roles, and the host's way to unseat them."""
    person = lobby.people[seat]
    # NOTE: Said of a player who keeps their seat, but whose page is closed or in the background.
    roles = {_("You"): seat == own, _("Host"): person == lobby.host, _("Away"): person.away}
    roles[_("Partner")] = seat == lobby.terms.game.partner_of(own)
    role = " · ".join(title for title, applies in roles.items() if applies)
    about = [h("span.role", role, data_away=person.away)] if role else []
    if person.away and lobby.people[own] == lobby.host and lobby.is_open:
        label = _("Free the seat of {name}").format(name=name)
        about.append(tool(label, Unseat(person.key), "x"))
    return about


def _taken(name: str, face: str, side: str, *about: Node) -> Node:
    return h("li", portrait(face), plate(name), about, key=side, data_side=side)


def _free(side: str) -> Node:
    chair = h("span.empty-chair", icon("user"))
    return h("li", chair, h("span.role", _("Free seat")), key=f"free {side}", data_side=side)
