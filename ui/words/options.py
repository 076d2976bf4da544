"""The options of the games, and the bots' levels."""

from king.play.table import Table
from king.rules.clauses import Duty, OptionValue
from king.rules.house_rules import AtTheStart
from ui.core.i18n import N_, _

_OPTIONS = {
    "hands": (N_("Hands to play"), N_("Leave some out for a shorter match.")),
    "auction": (N_("Sales"), N_("The dealer may sell the right to name trumps.")),
    "force_discard": (
        N_("Forced discard"),
        N_(
            "If you cannot follow suit, you must throw the king of hearts or the eight of "
            "diamonds in the hand named after it."
        ),
    ),
    "bar_penalty_lead": (
        N_("Penalty suit barred"),
        N_(
            "Hearts may not be led until broken in Hearts and King of hearts, nor diamonds in "
            "Eight of diamonds."
        ),
    ),
    "force_trump": (
        N_("Must trump"),
        N_("If you cannot follow suit, you must play a trump if you have one."),
    ),
    "bar_trump_lead": (N_("Trump lead barred"), N_("Trumps may not be led until broken.")),
    "domino_seven_of_diamonds": (
        N_("Seven of diamonds opens"),
        N_("Whoever holds the seven of diamonds starts Domino with it."),
    ),
    "domino_redeal": (
        N_("Domino redeal"),
        N_("Domino is dealt again while anyone holds four or more aces and kings."),
    ),
    "rifki_force_heart": (
        N_("Must throw hearts"),
        N_("In Rıfkı, if you cannot follow suit and lack the king, you must throw a heart."),
    ),
    "must_beat": (
        N_("Must beat"),
        N_("In trump hands, when you follow suit you must beat the highest card if you can."),
    ),
    "king_at": (
        N_("Tricks to make King"),
        N_("A chooser who takes this many tricks in their own trump hand wins the match at once."),
    ),
    "two_of_diamonds_chooses": (
        N_("Two of diamonds chooses"),
        N_("Whoever holds the two of diamonds in the first deal chooses first."),
    ),
    "penalties_first": (
        N_("Penalties first"),
        N_("Nobody may choose trumps in the first four hands."),
    ),
    "misdeals": (
        N_("Misdeals"),
        N_(
            "The cards are dealt again, and the same player chooses again, if: in trumps, someone "
            "has nothing above a ten; in Rıfkı, someone’s only heart is the king or the ace; in No "
            "queens, everyone has one queen."
        ),
    ),
}
_VALUES = {"off": N_("Never"), "trumps": N_("Trump leads"), "always": N_("Any lead")}
_LEVELS = {
    "beginner": (N_("Beginner"), N_("Knows the aim of each hand, and makes a learner’s mistakes.")),
    "casual": (N_("Casual"), N_("Ducks, dumps penalties and draws trumps.")),
    "club": (N_("Club"), N_("Counts the cards, and remembers who is out of a suit.")),
    "expert": (N_("Expert"), N_("Tries out each contract, and thinks ahead in the later tricks.")),
    "master": (N_("Master"), N_("Thinks ahead from the first card, and reads your play.")),
}


def option_name(option: str) -> str:
    return _(_OPTIONS[option][0])


def option_effect(option: str) -> str:
    return _(_OPTIONS[option][1])


def value_name(value: OptionValue) -> str:
    if isinstance(value, bool):
        return _("On") if value else _("Off")
    if isinstance(value, int):
        return str(value) if value else _("Off")
    return _(_VALUES[str(value)])


def option_in_force(option: str, value: OptionValue) -> str:
    return option_name(option) if value is True else f"{option_name(option)}: {value_name(value)}"


def options_in_force(table: Table) -> dict[str, OptionValue]:
    """Those that bear on the hand in play or, before it is picked, on the pick."""
    if contract := table.hand.contract:
        return contract.options
    game, number = table.game, table.hand.number
    ours = [c for c in game.clauses if isinstance(c, AtTheStart) and number < c.hands]
    theirs = [
        c for each in game.contracts.values() for c in each.clauses if not isinstance(c, Duty)
    ]
    return dict(clause.when for clause in (*ours, *theirs) if clause.when)


def level_name(level: str) -> str:
    return _(_LEVELS[level][0])


def level_summary(level: str) -> str:
    return _(_LEVELS[level][1])
