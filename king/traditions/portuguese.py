"""Portuguese King, also played in Brazil: six penalties, then four festas."""

from king.cards import BIT, OF_SUIT, of_ranks
from king.i18n import N_
from king.rules.clauses import Discard, FirstChance, Follow, NoTrumps, Nulls, Offers, StrictBar
from king.rules.contracts import Contract, each_trick
from king.rules.options import Choice, hands_option
from king.rules.tradition import RatingScale, Tradition


def _festa(number: int, name: str) -> Contract:
    clauses = (
        Offers(most=8, most_nulls=4, when=("auction", True)),
        NoTrumps(),
        Nulls(start_points=325, trick_points=-75),
        Follow(),
    )
    return Contract(
        f"festa_{number}", clauses, name=name, trick_points=each_trick(25), has_trumps=True
    )


_CONTRACTS = (
    Contract("no_tricks", (Follow(),), name=N_("No tricks"), trick_points=each_trick(-20)),
    Contract(
        "no_hearts",
        (Follow(), StrictBar("H")),
        name=N_("No hearts"),
        penalty_cards=OF_SUIT["H"],
        card_points=-20,
    ),
    Contract(
        "no_queens", (Follow(),), name=N_("No queens"), penalty_cards=of_ranks("Q"), card_points=-50
    ),
    Contract(
        "no_kings_jacks",
        (Follow(),),
        name=N_("No kings or jacks"),
        penalty_cards=of_ranks("KJ"),
        card_points=-30,
    ),
    Contract(
        "king_of_hearts",
        (
            Follow(),
            StrictBar("H"),
            Discard(BIT["HK"]),
            FirstChance(BIT["HK"], when=("king_first_chance", True)),
        ),
        name=N_("King of hearts"),
        penalty_cards=BIT["HK"],
        card_points=-160,
    ),
    Contract("last_two", (Follow(),), name=N_("Last two"), trick_points=each_trick(-90, last=2)),
    _festa(1, N_("Festa I")),
    _festa(2, N_("Festa II")),
    _festa(3, N_("Festa III")),
    _festa(4, N_("Festa IV")),
)

PORTUGUESE = Tradition(
    name="portuguese",
    title=N_("Portuguese King"),
    summary=N_("Six penalties, then four festas, with an auction for each."),
    family="portuguese",
    language="pt",
    contracts=_CONTRACTS,
    options=(
        hands_option(contract.id for contract in _CONTRACTS),
        Choice(
            "auction",
            True,
            title=N_("Auction"),
            effect=N_("The others may bid for the right to name the game in your festa."),
        ),
        Choice(
            "king_first_chance",
            False,
            title=N_("King at the first chance"),
            effect=N_(
                "In King of hearts, the king must be played as soon as the rules allow, even if "
                "it takes the trick."
            ),
            is_late=True,
        ),
    ),
    leader_offset=0,
    clockwise=True,
    rating_scale=RatingScale((57, 67, 78, 92, 99), 0.039),
    cast=(
        *("Inês", "Tiago", "Rita"),
        *("João", "Marta", "Rui"),
        *("Nuno", "Teresa", "Pedro"),
        *("Fátima", "Jorge", "Graça"),
        *("Manuel", "Amélia", "Artur"),
    ),
    notes=N_(
        "These rules follow the usual game in Portugal, not the code of a federation. Tables "
        "differ most on the auction: here each player bids once, and the dealer may refuse the "
        "best bid at no cost."
    ),
)
