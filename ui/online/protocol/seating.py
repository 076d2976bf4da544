"""This module decides who sits where in a lobby. The host always has the first seat."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from king.cards import SEATS, Seat
from ui.online.protocol.messages import Hello, Lobby, Seated, TableSetup


def greeted(lobby: Lobby, key: str, hello: Hello) -> Lobby:
    """Return the lobby after a hello. A newcomer gets a seat if it is open and has room."""
    seat = lobby.seat_of(key)
    if hello.is_leaving:
        return keeping(lobby, lambda each: each.key != key)
    if not lobby.is_open or (seat is None and lobby.is_full):
        return lobby
    if seat is None:
        seat = next(each for each in SEATS if each not in lobby.seated)
    name = "" if lobby.terms.public else hello.name
    person = Seated(key, name, hello.face, ready=hello.is_ready and hello.round == lobby.round)
    lobby = replace(lobby, people=[*lobby.people[:seat], person, *lobby.people[seat + 1 :]])
    return lobby if hello.partner is None else paired(lobby, seat, hello.partner)


def paired(lobby: Lobby, seat: Seat, partner: str) -> Lobby:
    """Seat a person opposite the partner whom they ask for. The rest make the other side."""
    if partner not in lobby.partners_for(seat) or partner == lobby.partner_of(seat):
        return lobby
    people = lobby.seated.values()
    side = [each for each in people if each.key in (lobby.people[seat].key, partner)]
    sides = [side, [each for each in people if each not in side]]
    return replace(lobby, people=_by_sides(lobby.terms, sides, lobby.host.key))


def keeping(lobby: Lobby, stays: Callable[[Seated], bool]) -> Lobby:
    """Return the lobby with only the host and the people who stay."""
    kept = {seat: each for seat, each in lobby.seated.items() if each == lobby.host or stays(each)}
    return replace(lobby, people=arranged(lobby.terms, kept, lobby.host.key))


def marking(lobby: Lobby, is_away: Callable[[Seated], bool]) -> Lobby:
    guests = [replace(each, away=bool(each.key) and is_away(each)) for each in lobby.people[1:]]
    return replace(lobby, people=[lobby.host, *guests])


def arranged(setup: TableSetup, people: Mapping[Seat, Seated], host: str) -> list[Seated]:
    """Return these people with the host first and partners together, or else with no gap."""
    game = setup.game
    if not game.has_partners:
        return sorted(people.values(), key=lambda each: each.key != host)
    sides = [[people[seat] for seat in side if seat in people] for side in game.sides]
    return _by_sides(setup, sides, host)


def _by_sides(setup: TableSetup, sides: list[list[Seated]], host: str) -> list[Seated]:
    seated: dict[Seat, Seated] = {}
    groups = sorted(sides, key=lambda group: all(each.key != host for each in group))
    for seats, group in zip(setup.game.sides, groups, strict=True):
        seated |= zip(seats, sorted(group, key=lambda each: each.key != host), strict=False)
    return [seated.get(seat, Seated()) for seat in range(max(seated) + 1)]
