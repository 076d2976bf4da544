"""A position is all that everyone knows of an online match, after some entries of its log."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import Any, Literal, NamedTuple, assert_never

from king.cards import SEATS, Card, Cards, Seat
from king.events import Moved
from king.match import Match, with_deal
from king.moves import Move
from king.play.deals import Deal
from king.play.game import Game
from king.play.table import Table
from king.rules.clauses import Opening, Redeal, of_kind
from king.rules.house_rules import FirstChooser
from ui.online.match.people import Person, owners_among


class Phase(StrEnum):
    DEALING = auto()
    """Everyone shuffles, reads their cards, and declares what those cards decide."""
    PLAYING = auto()
    ANSWERING = auto()
    """A contract has been picked, and the seats answer in turn whether it is a misdeal."""
    JUDGING = auto()
    """The others say whether a claim holds."""
    REQUESTING = auto()
    """Those who take an absent person's seats ask for the cards, which shows that they are here."""
    HELPING = auto()
    """Another person gives each of them the half that they lack."""
    CONFIRMING = auto()
    """Cards are still hidden, so all confirm that the deal is over before anyone reveals it."""
    REVEALING = auto()
    CHECKING = auto()
    """Everyone repeats the deal from the revealed secrets, and finds it fair or names a cheat."""
    OVER = auto()


Ending = Literal["played", "claimed", "misdeal", "thrown_in", "challenged"]


class Transfer(NamedTuple):
    seat: Seat
    taker: Seat
    helper: Seat


@dataclass(frozen=True)
class SealedDeal:
    """This is a deal in play. A person goes by the number of their own seat."""

    id: str
    people: Mapping[Seat, Person]
    """These people were at the table when it was dealt."""
    owners: tuple[Seat, ...]
    """Each seat's cards were dealt to this person's browser."""
    players: tuple[Seat, ...]
    """Each seat is now played by this person's browser."""
    seen: tuple[frozenset[Seat], ...]
    """Each person's browser may know the cards of these seats."""
    splits: Mapping[Seat, tuple[int, ...]]
    table: Table | None = None
    """There is no table if the deal ended before its first move was due."""
    moves: tuple[Moved, ...] = ()
    pick: Move = ""
    unanswered: tuple[Seat, ...] = ()
    """The pick waits until these seats have said whether it finds a misdeal."""
    claim: Cards = 0
    """The seat on turn has shown these cards. They stay here if the claim is rejected."""
    transfers: tuple[Transfer, ...] = ()
    interrupted: Phase = Phase.PLAYING
    """This phase goes on once the transfers have been made."""
    halves: Mapping[Transfer, int] = field(default_factory=dict)
    dealt_afresh_at: str = ""
    """At this head of the log, the one person left made up the cards that they did not know."""
    ending: Ending | None = None
    secrets: Mapping[Seat, str] = field(default_factory=dict)
    result: Match | None = None
    """This is the match with this deal in it, if the revealed cards fit the play."""

    @property
    def dealers(self) -> tuple[Seat, ...]:
        """Return the people who shuffled it."""
        return tuple(sorted({*self.owners}))

    def played_by(self, person: Seat) -> list[Seat]:
        return [seat for seat in SEATS if self.players[seat] == person]


class MissingSecret(NamedTuple):
    hand: int
    seat: Seat
    person: Person


@dataclass(frozen=True)
class Position:
    game: Game
    takes_newcomers: bool
    seed: int
    """The seed deals no card, and only tells records apart."""
    people: Mapping[Seat, Person]
    head: str
    """This is the hash of the log so far."""
    next_deal: str
    """This is the id of the deal to come. It changes whenever the people do."""
    last_vote: str
    """This is the head after the latest vote, by which people tell that they are on one branch."""
    phase: Phase = Phase.DEALING
    record: Match | None = None
    """The record has every deal that has been checked. Its cards for the next are a placeholder."""
    deal: SealedDeal | None = None
    redeals: int = 0
    missing_secrets: tuple[MissingSecret, ...] = ()

    @cached_property
    def present(self) -> tuple[Seat, ...]:
        people = self.people
        return tuple(seat for seat in sorted(people) if people[seat].standing == "present")

    @cached_property
    def awaited(self) -> tuple[Seat, ...]:
        """Return the people whose statements make the next entry."""
        match self.phase:
            case Phase.DEALING | Phase.CHECKING:
                found = {*self.present}
            case Phase.PLAYING:
                found = {self.live_deal.players[self.live_table.hand.turn]}
            case Phase.ANSWERING:
                found = {self.live_deal.players[self.live_deal.unanswered[0]]}
            case Phase.JUDGING:
                players = self.live_deal.players
                found = {*players} - {players[self.live_table.hand.turn]}
            case Phase.REQUESTING:
                found = {transfer.taker for transfer in self.live_deal.transfers}
            case Phase.HELPING:
                found = {transfer.helper for transfer in self.live_deal.transfers}
            case Phase.CONFIRMING | Phase.REVEALING:
                found = {*self.live_deal.players} & {*self.present}
            case Phase.OVER:
                found = set()
            case _:
                assert_never(self.phase)
        return tuple(sorted(found))

    @property
    def live_deal(self) -> SealedDeal:
        """Return the deal to a caller who knows from the phase that there is one."""
        assert self.deal
        return self.deal

    @property
    def live_table(self) -> Table:
        assert self.live_deal.table
        return self.live_deal.table

    @cached_property
    def person_on_turn(self) -> Seat | None:
        """Return the seat whose move is due, if it is a person's and not a bot's."""
        if self.phase != Phase.PLAYING:
            return None
        turn = self.live_table.hand.turn
        return turn if self.live_deal.players[turn] == turn else None

    @property
    def next_owners(self) -> tuple[Seat, ...]:
        return owners_among(self.game, self.present)

    @property
    def hands_checked(self) -> int:
        return len(self.record.table.rows) if self.record else 0

    @property
    def opening_card(self) -> Card | None:
        """Return the card whose holder begins the deal to come, if the cards decide that."""
        chooser = None if self.record else of_kind(self.game.clauses, FirstChooser)
        contract = self.game.schedule[self.hands_checked]
        clause = contract.clause(Opening) if contract else chooser
        return clause.card if clause else None

    @property
    def redeal_clause(self) -> Redeal | None:
        contract = self.game.schedule[self.hands_checked]
        return contract.clause(Redeal) if contract else None

    def seat_of(self, key: str) -> Seat | None:
        return next((seat for seat, person in self.people.items() if person.key == key), None)

    def in_phase(self, phase: Phase, **changes: Any) -> "Position":
        """Return the position in this phase, with these changes to its deal."""
        position = replace(self, phase=phase, deal=replace(self.live_deal, **changes))
        if phase == Phase.JUDGING and not position.awaited:
            return position.in_phase(Phase.REVEALING, ending="claimed")
        return position

    def replayed_with(self, cards: Deal) -> Match:
        """Return the record with the deal's moves so far, if these cards allow them.

        Raise ValueError if they do not.
        """
        game, deal = self.game, self.live_deal
        start = self.record or Match.new(game.rules, self.seed, self.live_table.first, game.options)
        opener = deal.moves[0].seat if deal.moves else self.live_table.hand.turn
        return replayed(start, cards, opener, deal.moves, is_misdeal=deal.ending == "misdeal")


def replayed(
    start: Match, cards: Deal, opener: Seat, moves: Sequence[Moved], *, is_misdeal: bool
) -> Match:
    """Return the match after one deal's moves with these cards, or raise ValueError."""
    match = with_deal(start, cards)
    if match.turn != opener:
        raise ValueError("with these cards, another seat begins")
    for seat, move in moves:
        match = match.play(move, seat)
    if len(match.misdeals) != len(start.misdeals) + is_misdeal:
        raise ValueError("these cards and the log differ about a misdeal")
    return match
