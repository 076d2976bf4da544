"""This module gives the four players at an online table their names and faces."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from king.cards import SEATS, Seat
from king.formats.typed import NAME
from king.i18n import N_, _
from king.saves import BOTS, Player, bots
from king.words import numbers
from ui.online.match.people import Person
from ui.online.protocol.messages import Lobby, Seated
from ui.storage.settings import FACES

_STRANGERS = (
    *(N_("Badger"), N_("Falcon"), N_("Fox"), N_("Hare"), N_("Heron"), N_("Lynx")),
    *(N_("Owl"), N_("Panda"), N_("Robin"), N_("Seal"), N_("Swan"), N_("Wolf")),
)


class Company(NamedTuple):
    names: tuple[str, ...]
    players: tuple[Player, ...]
    faces: tuple[str, ...]
    """A bot's is empty, since it goes with its name."""

    def listed(self, seats: Iterable[Seat]) -> str:
        return numbers.all_of([self.names[seat] for seat in seats])


def company_at(
    lobby: Lobby, own: Seat | None, own_face: str = "", later: Mapping[Seat, Person] | None = None
) -> Company:
    """Return the players of a lobby, or of its match, where ``later`` has the people by now."""
    people: Mapping[Seat, Person | Seated] = later or lobby.seated
    names = _names_at_the_start(lobby)
    for seat, person in people.items():
        if lobby.seat_of(person.key) != seat:
            names[seat] = _name_for(person, seat, [*names[:seat], *names[seat + 1 :]], lobby)
    players = tuple(
        Player("remote", name) if seat in people else Player("bot", name, lobby.terms.level)
        for seat, name in enumerate(names)
    )
    players = tuple(Player("person") if seat == own else players[seat] for seat in SEATS)
    return Company(tuple(names), players, _faces(people, own, own_face))


def _names_at_the_start(lobby: Lobby) -> list[str]:
    found: list[str] = []
    for seat, person in lobby.seated.items():
        found.append(_name_for(person, seat, found, lobby))
    game = lobby.terms.game
    usual = (bot.name for bot in bots(game, [lobby.terms.level] * BOTS))
    spare = dict.fromkeys((*usual, *game.tradition.cast))
    of_people, of_bots = iter(found), (name for name in spare if name not in found)
    return [next(of_people if seat in lobby.seated else of_bots) for seat in SEATS]


def _name_for(person: Person | Seated, seat: Seat, taken: list[str], lobby: Lobby) -> str:
    """Return a name that nobody else has. A stranger's is made from their key."""
    if lobby.terms.public:
        first = int(person.key, 16) % len(_STRANGERS)
        choices = [_(animal) for animal in _STRANGERS[first:] + _STRANGERS[:first]]
    else:
        name = person.name or _("Player {number}").format(number=seat + 1)
        choices = [name, *(f"{name[: NAME.limit - 2].strip()} {number}" for number in range(2, 9))]
    return next(each for each in choices if each not in (*taken, _("You")))


def _faces(
    people: Mapping[Seat, Person | Seated], own: Seat | None, own_face: str
) -> tuple[str, ...]:
    """The player keeps their face. Anyone whose face is taken gets one that nobody has chosen."""
    shown = {own: own_face} if own is not None and own_face else {}
    chosen = {seat: person.face for seat, person in people.items()} | shown
    spare = (face for face in FACES if face not in chosen.values())
    for seat, face in chosen.items():
        if seat not in shown:
            shown[seat] = face if face and face not in shown.values() else next(spare)
    return tuple(shown.get(seat, "") for seat in SEATS)
