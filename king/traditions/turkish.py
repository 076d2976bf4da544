"""Turkish King: the players pick the contracts in turn."""

from king.cards import BIT, OF_SUIT, of_ranks
from king.rules.clauses import Beat, Discard, Drop, Follow, LeadBar, Overtrump, Trump
from king.rules.contracts import Contract, each_trick
from king.rules.house_rules import (
    FirstChooser,
    HeldBare,
    MakeKing,
    NoneHeld,
    OneEach,
    PenaltiesFirst,
)
from king.rules.options import Choice
from king.rules.tradition import Quota, Tradition

_HEARTS = OF_SUIT["H"]
_MEN = of_ranks("KJ")
_QUEENS = of_ranks("Q")
_RIFKI = BIT["HK"]
_MISDEALS = ("misdeals", True)
_KING_AT = (10, 11, 12, 13)

_CONTRACTS = (
    Contract("no_tricks", (Follow(),), trick_points=each_trick(-50)),
    Contract(
        "no_hearts",
        (Follow(), LeadBar("H"), Discard(_HEARTS)),
        penalty_cards=_HEARTS,
        card_points=-30,
    ),
    Contract(
        "no_kings_jacks", (Follow(), Drop(_MEN), Discard(_MEN)), penalty_cards=_MEN, card_points=-60
    ),
    Contract(
        "no_queens",
        (
            Follow(),
            Drop(_QUEENS),
            Discard(_QUEENS),
            OneEach(_QUEENS, rule="queen_each", when=_MISDEALS),
        ),
        penalty_cards=_QUEENS,
        card_points=-100,
    ),
    Contract(
        "king_of_hearts",
        (
            Follow(),
            LeadBar("H"),
            Drop(_RIFKI),
            Discard(_RIFKI),
            Discard(_HEARTS, rule="discard_heart", when=("rifki_force_heart", True)),
            HeldBare(_RIFKI | BIT["HA"], "H", rule="bare_heart", when=_MISDEALS),
        ),
        penalty_cards=_RIFKI,
        card_points=-320,
    ),
    Contract("last_two", (Follow(),), trick_points=each_trick(-180, last=2)),
    Contract(
        "trumps",
        (
            Follow(),
            LeadBar(),
            Trump(),
            Overtrump(),
            Beat(trump_leads_only=True, when=("must_beat", "trumps")),
            Beat(trump_leads_only=False, when=("must_beat", "always")),
            NoneHeld(of_ranks("JQKA"), rule="no_high_card", when=_MISDEALS),
            *(MakeKing(tricks, when=("king_at", tricks)) for tricks in _KING_AT),
        ),
        trick_points=each_trick(50),
        has_trumps=True,
    ),
)

_OPTIONS = (
    Choice("rifki_force_heart", False),
    Choice("must_beat", "off", ("off", "trumps", "always")),
    Choice("king_at", 0, (0, *_KING_AT)),
    Choice("two_of_diamonds_chooses", False),
    Choice("penalties_first", False),
    Choice("misdeals", False),
)

FULL = Tradition(
    name="turkish",
    family="turkish",
    language="tr",
    contracts=_CONTRACTS,
    options=_OPTIONS,
    leader_offset=0,
    quota=Quota(penalties=3, trumps=2, repeats=2),
    clauses=(
        FirstChooser("D2", when=("two_of_diamonds_chooses", True)),
        PenaltiesFirst(hands=4, when=("penalties_first", True)),
    ),
    up_from=0,
)
QUICK = FULL._replace(name="turkish-quick", quota=Quota(penalties=1, trumps=1, repeats=1))
