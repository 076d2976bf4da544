"""The audit repeats a deal from the revealed secrets, and finds the first statement that was false.

The first is the one that counts, since a cheat can make honest people's later statements wrong.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

from king.cards import BIT, SEATS, Cards, Seat, cards_in
from ui.online.match.log import Log
from ui.online.match.position import Phase, Position, SealedDeal
from ui.online.match.referee import fingerprint
from ui.online.match.statements import (
    Answer,
    Challenge,
    Claim,
    Dealt,
    Halves,
    Play,
    Reveal,
    Statement,
)
from ui.online.sealing import declaring
from ui.online.sealing.secret import GENERATOR, GROUP_ORDER, private_key
from ui.online.sealing.shuffle import Knowledge, Point, Product, Shuffle


class Culprit(NamedTuple):
    person: Seat
    offence: str


def products_needed(position: Position) -> list[Product]:
    """Return the multiplications that repeat the deal. There are none if a secret is missing."""
    if not _has_all_secrets(deal := position.live_deal):
        return []
    in_packs = (product for pack in _honest_packs(position) for product in pack)
    return list(dict.fromkeys((*in_packs, *_shared_keys(deal).values())))


def culprit(log: Log, points: Mapping[Product, Point]) -> Culprit | None:
    """Return who cheated in the deal that is being checked, given the products that it needs."""
    position, said = log.position, list(_statements_of_the_deal(log))
    if not _has_all_secrets(deal := position.live_deal):
        return _self_convicted(said)
    packs = _honest_packs(position)
    fingerprints = tuple(fingerprint(*(points[each] for each in pack)) for pack in packs)
    dealt = [(person, each) for _, person, each in said if isinstance(each, Dealt)]
    passed_on = [(person, each.shuffled) for person, each in dealt]
    passed_on += ((person, each.unlocked) for person, each in dealt)
    for (person, stated), honest in zip(passed_on, fingerprints, strict=True):
        if stated != honest:
            return Culprit(person, "shuffle")
    cards, keys = _cards_in(position, packs[-1]), _shared_keys(deal)
    for before, person, statement in said:
        pairs = ((min(person, other), max(person, other)) for other in deal.dealers)
        shared_keys = tuple(fingerprint(points[keys[pair]]) for pair in pairs if pair in keys)
        if offence := _offence(
            before, person, statement, Knowledge(fingerprints, cards, shared_keys)
        ):
            return Culprit(person, offence)
    return None


def _has_all_secrets(deal: SealedDeal) -> bool:
    """One who deals alone has nobody to cheat, so their deal is not repeated."""
    return len(deal.dealers) > 1 and all(deal.secrets.get(person) for person in deal.dealers)


def _statements_of_the_deal(log: Log) -> Iterator[tuple[Position, Seat, Statement]]:
    """Yield each statement since the deal, with the position in which it was made."""
    start = next(index for index in reversed(range(log.length)) if not log.positions[index].deal)
    for index in range(start, log.length):
        for signed in log.entries[index]:
            yield log.positions[index], signed.seat, signed.statement


def _shuffle_of(position: Position) -> Shuffle:
    return Shuffle(position.live_deal.id, position.game.pack, position.live_deal.owners)


def _honest_packs(position: Position) -> list[list[Product]]:
    shuffle, secrets = _shuffle_of(position), position.live_deal.secrets
    packs = [[Product(card, 1) for card in cards_in(shuffle.cards)]]
    for step in shuffle.steps:
        packs.append(shuffle.after_step(step, secrets[shuffle.author_of(step)], packs[-1]))
    return packs[1:]


def _cards_in(position: Position, pack: Sequence[Product]) -> tuple[Cards, ...]:
    shuffle, holdings = _shuffle_of(position), [0 for _ in SEATS]
    for place, (card, _) in enumerate(pack):
        holdings[shuffle.seat_at(place)] |= BIT[card]
    return tuple(holdings)


def _shared_keys(deal: SealedDeal) -> dict[tuple[Seat, Seat], Product]:
    keys = {person: private_key(deal.secrets[person]) for person in deal.dealers}
    return {
        (first, second): Product(GENERATOR, keys[first] * keys[second] % GROUP_ORDER)
        for first, second in combinations_with_replacement(deal.dealers, 2)
    }


def _offence(position: Position, person: Seat, statement: Statement, truth: Knowledge) -> str:
    """Return what is wrong with a statement, if anything. ``truth`` has all four holdings."""
    holdings = dict(enumerate(truth.holdings))
    match statement:
        case Dealt() if statement != declaring.dealt(position, person, truth):
            return "declaration"
        case Answer() if position.phase == Phase.ANSWERING:
            is_true = statement == declaring.misdeal_answer(position, person, holdings)
            return "" if is_true else "declaration"
        case Halves() if statement != declaring.help_given(position.live_deal, person, truth):
            return "halves"
        case Play() | Claim():
            return _offence_in_play(position, statement, holdings[position.live_table.hand.turn])
        case Challenge():
            # Any false move that could have given cause for it has been found by now.
            return "challenge"
        case Reveal():
            is_true = statement == declaring.reveal(position, person, holdings, statement.secret)
            return "" if is_true else "reveal"
    return ""


def _offence_in_play(position: Position, statement: Play | Claim, holding: Cards) -> str:
    table = position.live_table
    view = declaring.view_of(table, table.hand.turn, holding)
    if isinstance(statement, Claim):
        return "" if statement.holding == view.holding else "claim"
    return "move" if view.refusal(statement.move) else ""


def _self_convicted(said: Sequence[tuple[Position, Seat, Statement]]) -> Culprit | None:
    """Return whoever is at fault by their own reveal, or has challenged and would not reveal."""
    shown = {
        (person, seat): holding
        for before, person, statement in said
        if isinstance(statement, Reveal)
        for seat, holding in zip(
            before.live_deal.played_by(person), statement.holdings, strict=True
        )
    }
    for before, person, statement in said:
        if not isinstance(statement, Play | Claim | Challenge) or before.live_deal.dealt_afresh_at:
            continue
        seat = before.live_table.hand.turn
        holding = shown.get((person, seat))
        if isinstance(statement, Challenge):
            is_withheld = all(revealer != person for revealer, _ in shown)
            if is_withheld or declaring.fits_the_play(before.live_table, seat, holding or 0):
                return Culprit(person, "challenge")
        elif holding is not None and (offence := _offence_in_play(before, statement, holding)):
            return Culprit(person, offence)
    return None
