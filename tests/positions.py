"""Ways to write a position, or reach one, in a line."""

from random import Random

from king import Match, View
from king.cards import OF_SUIT, set_of
from king.game import Game
from king.table import Hand, Table

DEAL = "96.AQT965.2.T842 AK7.KJ74.A9.AJ97 QJT82..KQJT763.Q 543.832.854.K653"
ONE_SUIT_EACH = "AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"


def position(rules, contract, trick, holding, trump=None, broken="", **options):
    """The view of the seat to play, with ``trick`` on the table."""
    game, trick = Game.new(rules, options), tuple(trick.split())
    hand = Hand(0, 0, 0, len(trick), "tricks", game.contracts[contract], (), trump, trick=trick)
    hand = hand._replace(broken=sum(OF_SUIT[suit] for suit in broken))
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
