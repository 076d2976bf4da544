"""Ways to write a position, or reach one, in a line."""

from random import Random

from hypothesis import strategies as st

from king import Match, View
from king.cards import OF_SUIT, SEATS, set_of
from king.play.game import Game
from king.play.table import Hand, Table
from king.rules.options import Choice

DEAL = "96.AQT965.2.T842 AK7.KJ74.A9.AJ97 QJT82..KQJT763.Q 543.832.854.K653"
ONE_SUIT_EACH = "AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"


def position(rules, contract, trick, holding, trump=None, broken="", **options):
    """Return the view of the seat to play, with ``trick`` on the table."""
    game, trick = Game.new(rules, options), tuple(trick.split())
    hand = Hand(0, 0, 0, len(trick), "tricks", game.contracts[contract], (), trump, trick=trick)
    hand = hand._replace(broken=sum(OF_SUIT[suit] for suit in broken), pack=game.pack)
    return View(Table(game, 0, (), None, hand), len(trick), set_of(holding.split()))


def played(match, moves):
    for move in moves.split():
        match = match.play(move)
    return match


def played_out(match, seed=0, until=lambda match: False):
    random = Random(seed)
    while match.turn is not None and not until(match):
        match = match.play(random.choice(match.legal_moves()))
    return match


def italian(*hands, deal=None, seed=1, **options):
    """Seat 3 deals the first hand, so seat 0 leads it."""
    deals = [deal] if deal else None
    return Match.new("italian", seed, 3, {"hands": hands, **options}, deals)


@st.composite
def new_matches(draw, tradition):
    options = {
        option.name: draw(
            st.sampled_from(option.values)
            if isinstance(option, Choice)
            else st.just(option.default)
            | st.lists(st.sampled_from(option.default), min_size=1, unique=True)
        )
        for option in tradition.options
    }
    return Match.new(
        tradition.name, draw(st.integers(0, 2**128)), draw(st.sampled_from(SEATS)), options
    )


def with_hidden_cards_shuffled(match, seat, random):
    """Return a match from another seed, which ``seat`` cannot tell from this one."""
    hand = match.table.hand
    hidden = [card for other in SEATS if other != seat for card in match.view(other).cards]
    random.shuffle(hidden)
    deal = list(match.deal)
    for other in set(SEATS) - {seat}:
        deal[other] = hand.played[other] | set_of(
            hidden.pop() for _ in range(hand.cards_left(other))
        )
    return Match(
        match.table, match.seed + 1, (*match.deals[: hand.number], tuple(deal)), tuple(deal)
    )
