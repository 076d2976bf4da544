"""Italian King: thirteen hands in a fixed order."""

from king.cards import BIT, OF_SUIT, of_ranks
from king.i18n import N_
from king.rules.clauses import Discard, Follow, LeadBar, Opening, Redeal, Sale, Trump
from king.rules.contracts import Contract, Domino, each_trick
from king.rules.options import Choice, hands_option
from king.rules.tradition import RatingScale, Tradition

_BAR_PENALTY_LEAD = ("bar_penalty_lead", True)
_FORCE_DISCARD = ("force_discard", True)
_REDEAL = N_("Domino is dealt again while anyone holds four or more aces and kings.")


def _declaration(number: int, name: str) -> Contract:
    clauses = (
        Sale(when=("auction", True)),
        Follow(),
        LeadBar(when=("bar_trump_lead", True)),
        Trump(when=("force_trump", True)),
    )
    return Contract(
        f"declaration_{number}", clauses, name=name, trick_points=each_trick(1), has_trumps=True
    )


_CONTRACTS = (
    Contract(
        "no_kings_jacks",
        (Follow(),),
        name=N_("Kings and jacks"),
        penalty_cards=of_ranks("KJ"),
        card_points=-2,
    ),
    Contract(
        "no_queens", (Follow(),), name=N_("Queens"), penalty_cards=of_ranks("Q"), card_points=-3
    ),
    Contract(
        "eight_of_diamonds",
        (Follow(), LeadBar("D", when=_BAR_PENALTY_LEAD), Discard(BIT["D8"], when=_FORCE_DISCARD)),
        name=N_("Eight of diamonds"),
        penalty_cards=BIT["D8"],
        card_points=-8,
    ),
    Contract(
        "king_of_hearts",
        (Follow(), LeadBar("H", when=_BAR_PENALTY_LEAD), Discard(BIT["HK"], when=_FORCE_DISCARD)),
        name=N_("King of hearts"),
        penalty_cards=BIT["HK"],
        card_points=-8,
    ),
    Contract(
        "no_hearts",
        (Follow(), LeadBar("H", when=_BAR_PENALTY_LEAD)),
        name=N_("Hearts"),
        penalty_cards=OF_SUIT["H"],
        card_points=-1,
    ),
    Contract("last_two", (Follow(),), name=N_("Last two"), trick_points=each_trick(-4, last=2)),
    Contract("no_tricks", (Follow(),), name=N_("Fewest tricks"), trick_points=each_trick(-1)),
    Domino(
        "domino",
        (
            Opening("D7", when=("domino_seven_of_diamonds", True)),
            Redeal(
                of_ranks("AK"),
                4,
                text=_REDEAL,
                notice=N_("Dealt again: someone held four or more aces and kings."),
                when=("domino_redeal", True),
            ),
        ),
        name=N_("Domino"),
        card_points=-1,
    ),
    _declaration(1, N_("Declaration I")),
    _declaration(2, N_("Declaration II")),
    _declaration(3, N_("Declaration III")),
    _declaration(4, N_("Declaration IV")),
    Contract("most_tricks", (Follow(),), name=N_("Most tricks"), trick_points=each_trick(2)),
)

_OPTIONS = (
    hands_option(contract.id for contract in _CONTRACTS),
    Choice(
        "auction",
        True,
        title=N_("Trumps for sale"),
        effect=N_("The dealer may sell the right to name trumps."),
    ),
    Choice(
        "force_discard",
        True,
        title=N_("Must throw the penalty"),
        effect=N_(
            "If you cannot follow suit, you must throw the king of hearts or the eight of "
            "diamonds in the hand named after it."
        ),
    ),
    Choice(
        "bar_penalty_lead",
        True,
        title=N_("Hearts can’t be led yet"),
        effect=N_(
            "Hearts may not be led until broken in Hearts and King of hearts, nor diamonds in "
            "Eight of diamonds."
        ),
    ),
    Choice(
        "force_trump",
        False,
        title=N_("Must trump"),
        effect=N_("If you cannot follow suit, you must play a trump if you have one."),
    ),
    Choice(
        "bar_trump_lead",
        False,
        title=N_("Trumps can’t be led yet"),
        effect=N_("Trumps may not be led until broken."),
    ),
    Choice(
        "domino_seven_of_diamonds",
        False,
        title=N_("Seven of diamonds opens"),
        effect=N_("Whoever holds the seven of diamonds starts Domino with it."),
    ),
    Choice(
        "domino_redeal",
        False,
        title=N_("Deal again in Domino"),
        effect=_REDEAL,
    ),
)

ITALIAN = Tradition(
    name="italian",
    title=N_("Italian King"),
    summary=N_("Penalties first, then Domino and trumps for sale."),
    family="italian",
    language="it",
    contracts=_CONTRACTS,
    options=_OPTIONS,
    leader_offset=1,
    rating_scale=RatingScale((57, 68, 81, 94, 100), 0.01),
    cast=(
        *("Giulia", "Luca", "Sofia"),
        *("Ada", "Bruno", "Carla"),
        *("Marco", "Elena", "Paolo"),
        *("Rosa", "Enzo", "Lucia"),
        *("Aldo", "Franca", "Nino"),
    ),
    notes=N_(
        "These rules follow common club play, as in Genoa and Lucca, not the code of a federation. "
        "Three things are house rules, on which tables differ: that a suit is broken only by "
        "playing it on another suit, that a hand ends with its last penalty card, and which "
        "options start switched on."
    ),
)
