"""A view as a document: the score sheet's older rows, and the moves of the last two hands."""

from types import NoneType
from typing import Any

from king.cards import (
    BIT,
    EVERY_CARD,
    SEATS,
    SUITS,
    Cards,
    Seat,
    cards_in,
    checked_seat,
    seat_after,
    set_of,
)
from king.events import Dealt, Moved, Voided
from king.faults import quoted
from king.formats.documents import Document, Format, check_fields, faults_as_bad_record
from king.moves import PRICES, tidy
from king.play import referee
from king.play.game import Game
from king.play.refusals import IllegalMove
from king.play.table import Hand, Row, Table
from king.rules.clauses import Opening
from king.rules.house_rules import Misdeal

FORMAT = Format(
    "king-view",
    2,
    {
        "rules": (str,),
        "options": (dict,),
        "first": (int,),
        "seat": (int,),
        "cards": (list,),
        "rows": (list,),
        "hands": (list,),
        "misdeals": (list,),
    },
    added={2: {"misdeals": []}},
)
_ROW = {
    "contract": (str,),
    "dealer": (int,),
    "trump": (str, NoneType),
    "buyer": (int, NoneType),
    "price": (int,),
    "points": (list,),
}
_HAND = {"opener": (int,), "redeals": (int,), "moves": (list,)}
_MISDEAL = {"hand": (int,), "move": (str,)}


def write(table: Table, seat: Seat, holding: Cards) -> Document:
    hands = [hand for hand in (table.previous, table.hand) if hand]
    return FORMAT.document(
        rules=table.game.rules,
        options=table.game.options,
        first=table.first,
        seat=seat,
        cards=cards_in(holding),
        rows=[row._asdict() for row in table.rows[: hands[0].number]],
        hands=[_write_hand(hand) for hand in hands],
        misdeals=[
            {"hand": hand.number, "move": event.move}
            for hand in hands
            for event in hand.events
            if isinstance(event, Voided)
        ],
    )


def _write_hand(hand: Hand) -> Document:
    dealt = hand.events[0]
    assert isinstance(dealt, Dealt)
    moves = [event.move for event in hand.events if isinstance(event, Moved)]
    return {"opener": dealt.opener, "redeals": dealt.redeals, "moves": moves}


def read(document: Document) -> tuple[Table, Seat, Cards]:
    document = FORMAT.check(document)
    with faults_as_bad_record():
        game = Game.new(document["rules"], document["options"])
        first, seat = checked_seat(document["first"]), checked_seat(document["seat"])
        rows = tuple(_read_row(game, first, *row) for row in enumerate(document["rows"]))
        misdeals = [check_fields(fields, _MISDEAL) for fields in document["misdeals"]]
        table = _replay(game, first, rows, document["hands"], misdeals)
        return table, seat, _read_holding(table.hand, seat, document["cards"])


def _read_row(game: Game, first: Seat, number: int, fields: object) -> Row:
    row = Row(**check_fields(fields, _ROW))
    if not (
        row.contract in game.contracts
        and row.dealer == seat_after(first, number)
        and row.trump in (None, *SUITS)
        and row.buyer in (None, *SEATS)
        and row.price in (0, *PRICES)
        and [type(points) for points in row.points] == [int] * len(SEATS)
        and game.contracts[row.contract].adds_up(row.points, row.dealer)
    ):
        raise ValueError(f"row {number + 1} of the score sheet is impossible")
    return row._replace(points=tuple(row.points))


def _replay(
    game: Game, first: Seat, rows: tuple[Row, ...], hands: list[Any], misdeals: list[Document]
) -> Table:
    if len(hands) not in ((2,) if rows else (1, 2)) or len(rows) + len(hands) > len(game.schedule):
        raise ValueError("its rows and hands do not make up a match")
    previous = None
    for fields in hands:
        if previous and previous.phase != "over":
            raise ValueError("the previous hand is unfinished")
        check_fields(fields, _HAND)
        contract = game.schedule[len(rows)]
        opener = checked_seat(fields["opener"]) if contract and contract.clause(Opening) else None
        hand = referee.new_hand(game, first, len(rows), opener, fields["redeals"])
        table = Table(game, first, rows, previous, hand)
        if table.king is not None:
            raise ValueError("a hand follows the end of the match")
        for misdeal in misdeals:
            if misdeal["hand"] == hand.number:
                table = _after_misdeal(table, tidy(misdeal["move"]))
        for move in fields["moves"]:
            table = _after_seen(table, tidy(str(move)))
        rows, previous = table.rows, table.hand
    if referee.awaits_deal(table):
        raise ValueError("the next hand is missing")
    return table


def _after_seen(table: Table, move: str) -> Table:
    """Judge a move as a spectator can: as if its card were the player's only one."""
    holding = BIT.get(move, 0) & (EVERY_CARD ^ table.hand.gone)
    if refusal := referee.refusal(table, table.turn, holding, move):
        raise IllegalMove(move, refusal)
    return referee.after(table, move)


def _after_misdeal(table: Table, move: str) -> Table:
    contract = _after_seen(table, move).hand.contract
    if not (contract and (misdeal := contract.clause(Misdeal))):
        raise ValueError(f"{quoted(move)} cannot have been a misdeal")
    return referee.voided(table, move, misdeal.rule)


def _read_holding(hand: Hand, seat: Seat, texts: list[Any]) -> Cards:
    cards = [tidy(str(text)) for text in texts]
    for card in cards:
        if card not in BIT or BIT[card] & hand.gone:
            raise ValueError(f"seat {seat} cannot hold {quoted(card)}")
    expected = hand.cards_left(seat)
    if not len(cards) == len(set(cards)) == expected:
        raise ValueError(f"seat {seat} must hold {expected} different cards")
    return set_of(cards)
