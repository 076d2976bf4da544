"""This module decides what an online match leaves among the saves."""

import os
from contextlib import suppress
from dataclasses import replace
from random import Random

from king.cards import Seat
from king.formats.documents import NewerRecord
from king.match import Match, drawn_deal, with_deal
from king.saves import Player, Save
from ui.core.platform import Clock, milliseconds
from ui.online.match.position import Position
from ui.online.match.text import digest
from ui.online.page.company import company_at
from ui.online.page.old_seats import old_seat
from ui.online.protocol.messages import Lobby
from ui.online.protocol.records import Records, SeatRecord
from ui.online.sealing.declaring import holdings_known
from ui.online.sealing.making_up import made_up_deal
from ui.online.sealing.shuffle import Knowledge
from ui.storage.kinds import MATCH, ROOM, UNKNOWN_TIME, saved_at
from ui.storage.matches import SaveStore
from ui.storage.rooms import STALE_SECONDS, is_old_seat
from ui.storage.store import Store


def as_save(match: Match, players: tuple[Player, ...], log: str) -> Save:
    """``log`` is any text that tells this state of the match from all others."""
    id = "online-" + digest("save", log, *(player.kind for player in players))[:12]
    return Save(id, 0, 0, players, match, None, len(match.scores), purpose="online")


def stored(save: Save, saves: SaveStore) -> Save:
    return (saves.open(save.id) or saves.create(save)).value


def keep_unfinished(record: SeatRecord, saves: SaveStore) -> Save | None:
    """Save the match to be finished against bots. Return None if no hand has been scored."""
    if not record.lobby or record.seat is None or record.over:
        return None
    position = record.read_log().position
    known = record.read_knowledge().get(position.deal.id) if position.deal else None
    match = _with_unknown_cards_made_up(position, record.seat, known)
    if not (match and match.scores):
        return None
    players = company_at(record.lobby, record.seat, later=position.people).players
    return stored(as_save(match, _as_bots(players, record.lobby), position.head), saves)


def forget(records: Records, saves: SaveStore) -> None:
    """Give up a stored seat without going online."""
    with suppress(NewerRecord):
        _keep_stored_seat(records, saves)
    records.remove()


def retire_expired(store: Store, clock: Clock, saves: SaveStore) -> None:
    """Turn the seats that nobody can return to into saves, and remove their keys.

    A seat stays until its save has been written, and so does that of a newer release.
    """
    for code in _expired_codes(store, clock):
        records = Records(code, store, clock)
        with suppress(NewerRecord):
            if save := _keep_stored_seat(records, saves):
                store.flush()
                if MATCH + save.id in store.refused:
                    continue
                saves.expired.append(save.id)
            records.remove()


def _with_unknown_cards_made_up(
    position: Position, seat: Seat, known: Knowledge | None
) -> Match | None:
    """Return the match as far as it got, with a new seed for the cards to come."""
    deal, match, random = position.deal, position.record, Random(os.urandom(16))
    if deal and deal.result:
        match = deal.result
    elif deal and deal.table and deal.seen[seat] and known and known.holdings:
        held = holdings_known(deal, seat, known)
        if cards := made_up_deal(deal.table, held, position.replayed_with, random):
            match = position.replayed_with(cards)
            if deal.ending not in ("played", "misdeal"):
                return replace(match, seed=random.getrandbits(128))
    if not match or match.turn is None:
        return match
    seed = random.getrandbits(128)
    return with_deal(replace(match, seed=seed), drawn_deal(match.table, seed))


def _as_bots(players: tuple[Player, ...], lobby: Lobby) -> tuple[Player, ...]:
    level = lobby.terms.level
    return tuple(Player("bot", p.name, level) if p.kind == "remote" else p for p in players)


def _keep_stored_seat(records: Records, saves: SaveStore) -> Save | None:
    if record := records.read():
        return keep_unfinished(record, saves)
    document = records.document()
    if not (document and (old := old_seat(document, Random(os.urandom(16))))):
        return None
    players = _as_bots(company_at(old.lobby, old.seat).players, old.lobby)
    return stored(as_save(old.match, players, document["log"]), saves)


def _expired_codes(store: Store, clock: Clock) -> set[str]:
    """A record that gives no time is damaged. One of an older version cannot be returned to."""
    oldest = milliseconds(clock) - 1000 * STALE_SECONDS
    codes = {name.split(":")[1] for name in store.names(ROOM)}
    return {
        code
        for code in codes
        if not oldest < (store.look(ROOM + code, saved_at) or 0) < UNKNOWN_TIME
        or store.look(ROOM + code, is_old_seat)
    }
