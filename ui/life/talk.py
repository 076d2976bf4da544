"""What the bots say now and then. It is kind, and tells nothing of anybody's cards."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from king.cards import SEATS, Seat
from king.play.table import Table
from king.saves import Player
from ui.core.i18n import N_
from ui.life.beats import Beat
from ui.life.moods import GREAT, luck

CHANCE = 0.6
HANDS_APART = 2

_GREETING = (N_("Good luck, all!"), N_("Let’s have a good game."), N_("Nice to be playing again."))
_OUCH = (N_("It had to be me."), N_("Ouch!"), N_("Somebody had to take it."))
_SYMPATHY = (N_("Bad luck."), N_("It happens to us all."), N_("You’ll make it back."))
_CAUGHT = (N_("Got it!"), N_("Just what I needed."))
_BOUGHT = (N_("Worth a try."), N_("Wish me luck."), N_("It’s a deal!"))
_KEPT = (N_("Thanks, but I’ll keep it."), N_("I’ll play this one myself."))
_PRAISE = (N_("Well played!"), N_("Nicely done."), N_("Hats off!"))
_PLEASED = (N_("The cards were kind."), N_("My lucky day."), N_("That went well."))
_RESIGNED = (N_("Not my hand, that one."), N_("On to the next."), N_("That one hurt."))
_KING = (N_("A King! Bravo!"), N_("What a hand!"))
_THANKS = (N_("Thanks for the game."), N_("That was fun."), N_("Same time tomorrow?"))


class Remark(NamedTuple):
    seat: Seat
    line: str
    """Not yet translated."""


class TableTalk:
    """For one match, in which no line is said twice."""

    def __init__(self, players: Sequence[Player], chance: Random) -> None:
        self._bots = [seat for seat in SEATS if players[seat].kind == "bot"]
        self._chance = chance
        self._said: set[str] = set()
        self._quiet_until = 0

    def remark(self, beat: Beat, table: Table) -> Remark | None:
        if table.hand.number < self._quiet_until:
            return None
        speakers, lines = self._occasion(beat, table)
        unsaid = [line for line in lines if line not in self._said]
        if not (speakers and unsaid) or self._chance.random() >= CHANCE:
            return None
        remark = Remark(self._chance.choice(speakers), self._chance.choice(unsaid))
        self._said.add(remark.line)
        self._quiet_until = table.hand.number + HANDS_APART
        return remark

    def _occasion(self, beat: Beat, table: Table) -> tuple[list[Seat], Sequence[str]]:
        """Who might speak, and what they might say."""
        hand, bots = table.hand, self._bots
        itself = [seat for seat in bots if seat == beat.seat]
        match beat.kind:
            case "gather" if hand.number == 0 and sum(hand.tricks) == 1 and hand.is_playing:
                return bots, _GREETING
            case "blow":
                return (itself, _OUCH) if itself else (bots, _SYMPATHY)
            case "prize":
                return (itself, _CAUGHT) if itself else (bots, _PRAISE)
            case "sale":
                return itself, _BOUGHT
            case "refusal":
                return itself, _KEPT
            case "king":
                return [seat for seat in bots if seat != beat.seat], _KING
            case "score":
                return (bots, _THANKS) if table.is_complete else self._after_hand(table)
        return [], ()

    def _after_hand(self, table: Table) -> tuple[list[Seat], Sequence[str]]:
        leads = [luck(table.hand, seat) for seat in SEATS]
        if max(leads) < GREAT:
            return [seat for seat in self._bots if leads[seat] <= -GREAT], _RESIGNED
        best = leads.index(max(leads))
        return ([best], _PLEASED) if best in self._bots else (self._bots, _PRAISE)
