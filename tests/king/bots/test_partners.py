"""Every level plays for its side. Seats 0 and 2 are partners, and so are 1 and 3."""

from dataclasses import replace

import pytest

from king import Match
from king.bots import LEVELS, card_reading, choose, natural, picking
from king.bots.lanes.deals import Deals
from king.bots.learned import learned
from king.cards import PACK, SUITS
from king.play.game import Game
from king.puzzles.position import Position
from tests.support.positions import DEAL, played

PARTNERS = {"partners": True}
SIDE_SUITS = ".432.432.432 .765.765.765 .T98.T98.T98 .KQJ.KQJ.KQJ"


def after(contract, spades, trick, **options):
    """Seat 0 has chosen and led. Only the spades differ between these deals of 12 cards each."""
    deal = " ".join(map(str.__add__, spades.split(), SIDE_SUITS.split()))
    start = Position.dealt("turkish", contract, 0, deal, PARTNERS | options)
    position = start.settled(contract, "H" if contract == "trumps" else None).after(trick)
    return position.view(position.hand.turn)


@pytest.mark.parametrize("level", LEVELS[1:])
@pytest.mark.parametrize(
    ("contract", "spades", "trick", "card"),
    [
        pytest.param("trumps", "Q65 KT9 J87 A32", "S5 SK S7", "S2", id="last, leaves a winner"),
        pytest.param("trumps", "KT9 Q65 A32 J87", "SK S5", "S2", id="third, leaves a winner"),
        pytest.param("trumps", "Q65 T98 KJ7 A32", "S5 S8 SK", "SA", id="beats a rival"),
        pytest.param("no_queens", "A65 JT9 K87 Q32", "S5 SJ S7", "S3", id="adds no penalty"),
    ],
)
def test_a_partners_trick_is_left_alone(level, contract, spades, trick, card):
    # The two and the three are all one.
    cards = {"S2", "S3"} if card in ("S2", "S3") else {card}
    assert choose(after(contract, spades, trick), level, effort=0.05) in cards


@pytest.mark.parametrize(("partners", "card"), [(False, "S3"), (True, "SA")])
def test_a_high_card_is_shed_on_a_trick_that_the_side_pays_for_anyway(partners, card):
    view = after("no_tricks", "Q65 JT9 K87 A32", "S5 SJ S7", partners=partners)
    assert choose(view, "casual") == card


@pytest.mark.parametrize(("partners", "cards"), [(False, {"S8"}), (True, {"S8", "S2"})])
def test_a_partner_may_keep_a_high_card_that_could_duck(partners, cards):
    view = after("no_tricks", "AKQ 832 JT9 765", "SA", partners=partners)
    assert {card.replace("3", "2") for card in natural.sensible(view)} == cards


def test_only_the_rivals_try_to_stop_king_and_the_chooser_may_overtake_for_it():
    def one_trick_short(trick, chooser):
        view = after("trumps", "KT9 Q65 A32 J87", trick, king_at=10)
        points = tuple(450 * (seat == chooser) for seat in range(4))
        hand = view.table.hand._replace(dealer=chooser, points=points)
        return replace(view, table=view.table._replace(hand=hand))

    assert natural.must_stop_chooser(one_trick_short("SK", 0).table.hand)
    assert choose(one_trick_short("SK S5", 0), "casual") == "S2"
    assert choose(one_trick_short("SK S5", 2), "casual") == "SA"


@pytest.mark.parametrize("partners", [False, True])
def test_whoever_leaves_a_trick_to_a_partner_may_well_hold_the_ace(partners):
    view = after("trumps", "Q65 KT9 J87 A32", "S5 SK S7 S2", partners=partners)
    assert bool(card_reading.doubts(view)[3][PACK.index("SA")]) != partners


def test_the_lanes_know_who_is_winning_and_who_may_trump():
    match = played(Match.new("turkish", 1, 0, PARTNERS, [DEAL]), "trump:S")

    def facts(moves):
        now = played(match, moves)
        return Deals.of([[now.view(s).holding for s in range(4)]]).position(now.table.hand).facts()

    def suits(mask):
        return "".join(suit for block, suit in enumerate(SUITS) if mask >> block & 1)

    assert facts("HA H4")["partner_winning"]
    assert facts("HA H4")["partner_chose"]
    assert not facts("H5 HK")["partner_winning"]
    assert not facts("H5 HK S2")["partner_winning"]
    later = facts("H5 HK S2 H2 DK D4")
    assert (suits(later["partner_ruffs"]), suits(later["rival_void"])) == ("H", "")
    assert suits(facts("H5 HK S2 H2 DK D4 D2")["next_ruffs"]) == "H"


@pytest.mark.parametrize("options", [{}, {"must_beat": "always", "rifki_force_heart": True}])
def test_partners_add_terms_to_the_solo_policy_of_every_contract(options):
    alone, paired = (Game.new("turkish", options | more).contracts for more in ({}, PARTNERS))
    for id in alone:
        stages = list(zip(learned(alone[id]), learned(paired[id]), strict=True))
        assert all(more[: len(terms)] == terms for terms, more in stages)
        assert sum(len(more) - len(terms) for terms, more in stages) > 0


def test_a_misdeal_is_shared_by_the_side_and_hands_out_the_whole_contract():
    view = Match.new("turkish", 1, 0, PARTNERS | {"misdeals": True}).view(0)
    points = [picking._after_misdeal(view, "trump:S", seat) for seat in range(4)]
    assert points[0] == points[2] > 650 / 4 > points[1] == points[3]
    assert sum(points) == pytest.approx(650, abs=2)
