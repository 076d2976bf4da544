"""Italian King: thirteen hands in a fixed order."""

from king.cards import BIT, OF_SUIT, of_ranks
from king.rules.clauses import Discard, Follow, LeadBar, Opening, Redeal, Sale, Trump
from king.rules.contracts import Contract, each_trick
from king.rules.options import Choice, Selection
from king.rules.tradition import Tradition

_BAR_PENALTY_LEAD = ("bar_penalty_lead", True)
_FORCE_DISCARD = ("force_discard", True)

_DECLARATION = (
    Sale(when=("auction", True)),
    Follow(),
    LeadBar(when=("bar_trump_lead", True)),
    Trump(when=("force_trump", True)),
)

_CONTRACTS = (
    Contract("no_kings_jacks", (Follow(),), penalty_cards=of_ranks("KJ"), card_points=-2),
    Contract("no_queens", (Follow(),), penalty_cards=of_ranks("Q"), card_points=-3),
    Contract(
        "eight_of_diamonds",
        (Follow(), LeadBar("D", when=_BAR_PENALTY_LEAD), Discard(BIT["D8"], when=_FORCE_DISCARD)),
        penalty_cards=BIT["D8"],
        card_points=-8,
    ),
    Contract(
        "king_of_hearts",
        (Follow(), LeadBar("H", when=_BAR_PENALTY_LEAD), Discard(BIT["HK"], when=_FORCE_DISCARD)),
        penalty_cards=BIT["HK"],
        card_points=-8,
    ),
    Contract(
        "no_hearts",
        (Follow(), LeadBar("H", when=_BAR_PENALTY_LEAD)),
        penalty_cards=OF_SUIT["H"],
        card_points=-1,
    ),
    Contract("last_two", (Follow(),), trick_points=each_trick(-4, last=2)),
    Contract("no_tricks", (Follow(),), trick_points=each_trick(-1)),
    Contract(
        "domino",
        (
            Opening("D7", when=("domino_seven_of_diamonds", True)),
            Redeal(of_ranks("AK"), 4, when=("domino_redeal", True)),
        ),
        card_points=-1,
        is_domino=True,
    ),
    Contract("declaration_1", _DECLARATION, trick_points=each_trick(1), has_trumps=True),
    Contract("declaration_2", _DECLARATION, trick_points=each_trick(1), has_trumps=True),
    Contract("declaration_3", _DECLARATION, trick_points=each_trick(1), has_trumps=True),
    Contract("declaration_4", _DECLARATION, trick_points=each_trick(1), has_trumps=True),
    Contract("most_tricks", (Follow(),), trick_points=each_trick(2)),
)

ITALIAN = Tradition(
    name="italian",
    family="italian",
    language="it",
    contracts=_CONTRACTS,
    options=(
        Selection("hands", tuple(contract.id for contract in _CONTRACTS)),
        Choice("auction", True),
        Choice("force_discard", True),
        Choice("bar_penalty_lead", True),
        Choice("force_trump", False),
        Choice("bar_trump_lead", False),
        Choice("domino_seven_of_diamonds", False),
        Choice("domino_redeal", False),
    ),
    leader_offset=1,
)
