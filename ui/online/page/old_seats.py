"""This module reads the match in a seat that an older version stored, to keep it as a save.

Its log has ``deal:DEALER:OPENER:REDEALS`` for a new hand, ``void:PICK`` for a misdeal, and moves,
of which a claim's first follows ``claim:``. From version 2, a hand's last move has ``|DEALS|``.
"""

from contextlib import suppress
from functools import partial
from hashlib import sha256
from random import Random
from typing import NamedTuple

from king.cards import SEATS, Seat, set_of
from king.events import Moved
from king.formats.documents import Document
from king.match import Match
from king.play import spectator
from king.play.deals import Deal, deal_from, parse_deal
from king.play.game import Game
from ui.online.match.position import replayed
from ui.online.protocol.messages import Lobby, Seated, TableSetup
from ui.online.sealing.making_up import made_up_deal

_MOST_TRIES = 10_000


class OldSeat(NamedTuple):
    lobby: Lobby
    seat: Seat
    match: Match
    """The cards that the seat never saw are made up."""


def old_seat(document: Document, random: Random) -> OldSeat | None:
    """Return None if the record is damaged, or has no match in play."""
    with suppress(AttributeError, LookupError, StopIteration, TypeError, ValueError):
        if document["log"] and not (document.get("over") or document.get("secrets")):
            stored = document["lobby"]
            people = [Seated(each["key"], each["name"]) for each in stored["people"]]
            lobby, seat = Lobby(TableSetup(**stored["terms"]), people), _own_seat(document)
            return OldSeat(lobby, seat, _match_in(document, lobby.terms.game, seat, random))
    return None


def _own_seat(document: Document) -> Seat:
    """Version 1 does not say, so there it is the seat that has our commitment."""
    if "seat" in document:
        return SEATS.index(document["seat"])
    lobby = document["lobby"]
    secret = sha256(f"{document['root']}:{lobby['round']}".encode()).hexdigest()
    commitment = sha256(f"king:commitment:{secret}".encode()).hexdigest()
    return [each["commitment"] for each in lobby["people"]].index(commitment)


def _match_in(document: Document, game: Game, seat: Seat, random: Random) -> Match:
    hands = [text.split() for text in document["log"].split("deal:")[1:]]
    first = [game.dealer(each, 0) for each in SEATS].index(int(hands[0][0].split(":")[0]))
    match = Match.new(game.rules, random.getrandbits(128), first, game.options)
    holdings = iter(document["holdings"])
    for header, *entries in hands:
        _, opener, redeals = map(int, header.split(":"))
        table = spectator.after_deal(game, first, match.table.rows, None, opener, redeals)
        revealed = iter(_revealed_deals(entries, game))
        moves: list[Moved] = []
        for entry in entries:
            move = entry.partition("|")[0].removeprefix("void:").removeprefix("claim:")
            if entry.startswith("void:"):
                match = _after_misdeal(match, Moved(opener, move), next(revealed, None), random)
                next(holdings)
            else:
                moves.append(Moved(table.hand.turn, move))
                table = spectator.after_move(table, move)
        text = next(holdings)
        known = {seat: set_of(text[start : start + 2] for start in range(0, len(text), 2))}
        replay = partial(replayed, match, opener=opener, moves=moves, is_misdeal=False)
        if not (cards := next(revealed, None) or made_up_deal(table, known, replay, random)):
            raise ValueError("no deal fits the log")
        match = replay(cards)
    return match


def _revealed_deals(entries: list[str], game: Game) -> list[Deal]:
    texts = (text for entry in entries if "|" in entry for text in entry.split("|")[1].split("/"))
    return [parse_deal(text.replace(",", " "), game.pack) for text in texts]


def _after_misdeal(match: Match, pick: Moved, revealed: Deal | None, random: Random) -> Match:
    """Nobody played the deal, so any that the same pick voids can stand in for it."""
    for _ in range(_MOST_TRIES):
        cards = revealed or deal_from(random.getrandbits(128), 0, 0, match.table.game.pack)
        with suppress(ValueError):
            return replayed(match, cards, pick.seat, [pick], is_misdeal=True)
    raise ValueError("the pick voids no deal")
