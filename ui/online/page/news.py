"""This module tells the player what has changed in a match beside the play: who went, and why."""

from collections.abc import Iterator

from king.cards import Seat
from king.i18n import N_, _
from king.words.narration import sentences
from ui.online.match.position import MissingSecret, Phase, Position
from ui.online.page.company import Company

_OFFENCES = {
    "shuffle": N_("{name}’s browser doctored the shuffle."),
    "declaration": N_("{name}’s browser lied about its cards."),
    "halves": N_("{name}’s browser passed on false cards."),
    "move": N_("{name}’s browser played a card that it did not hold or was not allowed to play."),
    "claim": N_("{name}’s browser claimed with cards that it did not hold."),
    "challenge": N_("{name}’s browser stopped a hand with no cause."),
}
_OFFENCES["reveal"] = _OFFENCES["declaration"]


def reports(before: Position, after: Position, company: Company, own_key: str) -> Iterator[str]:
    """Yield what is worth a notice, of all that has happened between two positions."""
    for seat, person in after.people.items():
        was, name = before.people.get(seat), company.names[seat]
        if person.key == own_key or person == was:
            continue
        if person.standing == "cheat":
            yield sentences(
                _(_OFFENCES[person.offence]).format(name=name),
                _("A bot takes the seat, and the hand is dealt again."),
            )
        elif not was or was.key != person.key:
            yield _("{name} sits down at the next hand.").format(name=name)
    for missing in after.missing_secrets[len(before.missing_secrets) :]:
        if missing.person.key != own_key:
            yield unchecked_hand(missing, after, company)


def return_to_the_seat(position: Position, seat: Seat, company: Company) -> str:
    """Return what to tell a player who has their own cards back from another's browser."""
    seen = position.deal.seen if position.deal else ()
    others = [person for person, seats in enumerate(seen) if person != seat and seat in seats]
    if not (others and seat in seen[seat]):
        return ""
    text = _("{name}’s browser played for you, and has seen your cards.")
    return sentences(*(text.format(name=company.names[person]) for person in others))


def has_lost_its_deal(before: Position, after: Position) -> bool:
    """Return whether one entry threw away a hand in play, other than by naming a cheat."""
    is_dropped = before.deal and before.deal.table and not after.deal
    is_naming = _count_cheats(after) > _count_cheats(before)
    return bool(is_dropped and after.record is before.record and not is_naming)


def unchecked_hand(missing: MissingSecret, position: Position, company: Company) -> str:
    is_seated = position.seat_of(missing.person.key) == missing.seat
    name = company.names[missing.seat] if is_seated else missing.person.name or _("Someone")
    text = _("Hand {number} could not be checked: {name}’s part of the shuffle never came.")
    return text.format(number=missing.hand + 1, name=name)


def hands_found_fair(positions: tuple[Position, ...], own_key: str) -> int:
    """Return how many hands this browser helped to shuffle, and could check with every secret."""
    is_fair = {
        position.hands_checked: position.seat_of(own_key) in deal.secrets
        and all(deal.secrets.get(person) for person in deal.dealers)
        for position in positions
        if position.phase == Phase.CHECKING and (deal := position.deal)
    }
    return sum(is_fair.values())


def _count_cheats(position: Position) -> int:
    return sum(person.standing == "cheat" for person in position.people.values())
