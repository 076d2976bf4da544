"""Turkish King: the players pick the contracts in turn."""

from king.cards import BIT, OF_SUIT, of_ranks
from king.i18n import N_
from king.rules.clauses import Beat, Discard, Drop, Follow, LeadBar, Overtrump, Trump
from king.rules.contracts import Contract, each_trick
from king.rules.house_rules import (
    FirstChooser,
    HeldBare,
    MakeKing,
    NoneHeld,
    OneEach,
    OneRound,
    Partners,
    PenaltiesFirst,
)
from king.rules.options import ONE_ROUND, PARTNERS, Choice, Preset
from king.rules.tradition import Quota, RatingScale, Tradition, UpOrDown

_HEARTS = OF_SUIT["H"]
_MEN = of_ranks("KJ")
_QUEENS = of_ranks("Q")
_RIFKI = BIT["HK"]
_MISDEALS = ("misdeals", True)
_TRUMP_TRICK = 50
_KING_AT = (10, 11, 12, 13)

_CONTRACTS = (
    Contract("no_tricks", (Follow(),), name=N_("No tricks"), trick_points=each_trick(-50)),
    Contract(
        "no_hearts",
        (Follow(), LeadBar("H"), Discard(_HEARTS)),
        name=N_("No hearts"),
        penalty_cards=_HEARTS,
        card_points=-30,
    ),
    Contract(
        "no_kings_jacks",
        (Follow(), Drop(_MEN), Discard(_MEN)),
        name=N_("No kings or jacks"),
        penalty_cards=_MEN,
        card_points=-60,
    ),
    Contract(
        "no_queens",
        (
            Follow(),
            Drop(_QUEENS),
            Discard(_QUEENS),
            OneEach(
                _QUEENS, rule="queen_each", reason=N_("everyone holds one queen"), when=_MISDEALS
            ),
        ),
        name=N_("No queens"),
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
            HeldBare(
                _RIFKI | BIT["HA"],
                "H",
                rule="bare_heart",
                reason=N_("someone’s only heart is the king or the ace"),
                when=_MISDEALS,
            ),
        ),
        name=N_("Rıfkı"),
        penalty_cards=_RIFKI,
        card_points=-320,
    ),
    Contract("last_two", (Follow(),), name=N_("Last two"), trick_points=each_trick(-180, last=2)),
    Contract(
        "trumps",
        (
            Follow(),
            LeadBar(),
            Trump(),
            Overtrump(),
            Beat(trump_leads_only=True, when=("must_beat", "trumps")),
            Beat(trump_leads_only=False, when=("must_beat", "always")),
            NoneHeld(
                of_ranks("JQKA"),
                rule="no_high_card",
                reason=N_("someone holds no card above a ten"),
                when=_MISDEALS,
            ),
            *(MakeKing(tricks, when=("king_at", tricks)) for tricks in _KING_AT),
        ),
        name=N_("Trumps"),
        trick_points=each_trick(_TRUMP_TRICK),
        has_trumps=True,
    ),
)

_OPTIONS = (
    Choice(
        "rifki_force_heart",
        False,
        title=N_("Must throw hearts"),
        effect=N_("In Rıfkı, if you cannot follow suit and lack the king, you must throw a heart."),
    ),
    Choice(
        "must_beat",
        "off",
        ("off", "trumps", "always"),
        title=N_("Must play higher"),
        effect=N_("Whether, in trump hands, you must try to win the trick when you follow suit."),
        value_names=(N_("Never"), N_("In trumps"), N_("In any suit")),
        value_effects={
            "trumps": N_("When trumps are led, you must beat the highest if you can."),
            "always": N_(
                "Following suit, you must beat the highest card if you can, unless the trick has "
                "been trumped."
            ),
        },
    ),
    Choice(
        "king_at",
        0,
        (0, *_KING_AT),
        title=N_("Tricks to make King"),
        effect=N_(
            "A chooser who takes this many tricks in their own trump hand wins the match at once."
        ),
    ),
    Choice(
        "two_of_diamonds_chooses",
        False,
        title=N_("Two of diamonds chooses"),
        effect=N_("Whoever holds the two of diamonds in the first deal chooses first."),
    ),
    Choice(
        "penalties_first",
        False,
        title=N_("Penalties first"),
        effect=N_("Nobody may choose trumps in the first four hands."),
    ),
    Choice(
        "misdeals",
        False,
        title=N_("Misdeals"),
        effect=N_(
            "The cards are dealt again, and the same player chooses again, if: in trumps, someone "
            "has nothing above a ten; in Rıfkı, someone’s only heart is the king or the ace; in No "
            "queens, everyone has one queen."
        ),
    ),
    Choice(
        PARTNERS,
        False,
        title=N_("Partners"),
        effect=N_(
            "You and the player opposite add up your points, and win or lose together. Every duty "
            "holds on a partner’s trick too."
        ),
        is_late=True,
    ),
)

_COFFEE_HOUSE = Preset(
    "coffee-house",
    N_("Coffee-house rules"),
    {"king_at": 11, "must_beat": "trumps", "misdeals": True, "two_of_diamonds_chooses": True},
)

FULL = Tradition(
    name="turkish",
    title=N_("Turkish King"),
    summary=N_("Take turns to choose: three penalties and two trumps each."),
    family="turkish",
    language="tr",
    contracts=_CONTRACTS,
    options=_OPTIONS,
    leader_offset=0,
    players_pick=True,
    quota=Quota(penalties=3, trumps=2, repeats=2),
    clauses=(
        FirstChooser("D2", when=("two_of_diamonds_chooses", True)),
        PenaltiesFirst(when=("penalties_first", True)),
        Partners(when=(PARTNERS, True)),
    ),
    up_or_down=UpOrDown(line=0, trick_points=_TRUMP_TRICK),
    presets=(_COFFEE_HOUSE,),
    rating_scale=RatingScale((57, 67, 78, 93, 100), 0.018),
    cast=(
        *("Elif", "Can", "Zeynep"),
        *("Cem", "Ayşe", "Murat"),
        *("Kemal", "Nermin", "Hasan"),
        *("Leyla", "Orhan", "Sevim"),
        *("Rıza", "Müjgan", "Hikmet"),
    ),
    notes=N_(
        "These rules follow the usual game, not the code of a federation. Two things are house "
        "rules, on which tables differ: that a suit is broken only by playing it on another suit, "
        "and which options start switched on."
    ),
)
_ONE_ROUND = Choice(
    ONE_ROUND,
    False,
    title=N_("One round"),
    effect=N_("The match has four hands: each player chooses once, a penalty or trumps."),
    is_late=True,
)
QUICK = FULL._replace(
    name="turkish-quick",
    title=N_("Quick Turkish King"),
    summary=N_("The short game: one penalty and one trump each."),
    options=(*_OPTIONS, _ONE_ROUND),
    quota=Quota(penalties=1, trumps=1, repeats=1),
    clauses=(*FULL.clauses, OneRound(when=(ONE_ROUND, True))),
    up_or_down=UpOrDown(line=None, trick_points=_TRUMP_TRICK),
)
