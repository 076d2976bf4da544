"""Who plays whom, for each figure on the bots' strength."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from benchmarks._bots_peer import Peer
from benchmarks._bots_released import PLAIN, Released
from king import moves
from king.arena.duplicate import Contest
from king.arena.players import Bot, Named
from king.bots import LEVELS
from king.bots.sampler import is_last_hand
from king.moves import PASS, Move
from king.play.game import Game
from king.play.table import Phase
from king.traditions import TRADITIONS
from king.view import View

CASUAL, MASTER = Named("casual"), Named("master")
_SALE: tuple[Phase, ...] = ("declare", "bid")
_LADDERS: dict[str, tuple[str, dict[str, object]]] = {
    **{t.name: (t.name, {}) for t in TRADITIONS.values() if t.name == t.family},
    "turkish-house": (
        "turkish",
        {
            "rifki_force_heart": True,
            "must_beat": "always",
            "king_at": 11,
            "two_of_diamonds_chooses": True,
            "penalties_first": True,
            "misdeals": True,
        },
    ),
    "italian-house": ("italian", {"force_trump": True, "bar_trump_lead": True}),
}


class Figure(NamedTuple):
    contest: Contest
    matches: int
    """How many would make it sharp."""


@dataclass(frozen=True)
class Shared:
    """The four seatings of a deal share many positions, and the bot thinks about each once."""

    bot: Bot

    def __call__(self, view: View) -> Move:
        table = view.table
        if table.hand.phase == "pick" or is_last_hand(view):
            return self.bot(view)
        return _remembered(self.bot, replace(view, table=table._replace(rows=(), previous=None)))


@lru_cache(maxsize=16384)
def _remembered(bot: Bot, view: View) -> Move:
    return bot(view)


@dataclass(frozen=True)
class Only:
    """The bot in these phases, and ``casual`` in the others. It never plays for its place."""

    bot: Bot
    phases: tuple[Phase, ...]

    def __call__(self, view: View) -> Move:
        table, hand = view.table, view.table.hand
        if hand.phase != "pick" and is_last_hand(view):
            earlier = hand._replace(number=hand.number - 1)
            view = replace(view, table=table._replace(hand=earlier))
        return Shared(self.bot if hand.phase in self.phases else CASUAL)(view)


@dataclass(frozen=True)
class Habit:
    """``master``, but for one fixed habit in sales."""

    name: str

    def __call__(self, view: View) -> Move:
        legal = view.legal_moves()
        if view.table.hand.phase == "bid" and self.name.endswith("buy"):
            return PASS if self.name == "never-buy" else legal[:2][-1]
        if moves.sell(1) in legal and self.name == "never-sell":
            unsold = view.table.hand._replace(price=len(view.cards))
            return MASTER(replace(view, table=view.table._replace(hand=unsold)))
        if moves.sell(1) in legal and self.name.startswith("ask-"):
            return moves.sell(int(self.name.removeprefix("ask-")))
        return Shared(MASTER)(view)


def figures() -> dict[str, Figure]:
    cards = Only(MASTER, ("tricks",))
    two_hands = {"hands": ["no_kings_jacks", "declaration_1"], "auction": False}
    found = {
        "plain": Figure(Contest(cards, Only(Released(PLAIN), ("tricks",)), "turkish"), 90),
        "peer": Figure(Contest(Only(Peer(), ("tricks",)), cards, "italian", two_hands), 12),
    }
    for rules in ("turkish", "italian"):
        for level in LEVELS:
            contest = Contest(Shared(Named(level)), Shared(Released(level)), rules)
            found[f"release-{level}-{rules}"] = Figure(contest, 100)
    for name, (rules, options) in _LADDERS.items():
        for lower, upper in pairwise(LEVELS):
            contest = Contest(Shared(Named(upper)), Shared(Named(lower)), rules, options)
            found[f"ladder-{upper}-{name}"] = Figure(contest, 60)
    sales = {"hands": [c.id for c in Game.new("italian").contracts.values() if c.has_trumps]}
    habits = ("never-sell", "never-buy", "always-buy", "ask-2", "ask-3", "ask-4")
    rivals: dict[str, Bot] = {"release": Released("master"), **{h: Habit(h) for h in habits}}
    for name, rival in rivals.items():
        contest = Contest(Only(MASTER, _SALE), Only(rival, _SALE), "italian", sales)
        found[f"sales-{name}"] = Figure(contest, 600 if name == "release" else 100)
    return found
