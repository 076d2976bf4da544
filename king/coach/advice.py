"""A verdict says how a player's move compares with the hint's."""

from collections.abc import Mapping
from functools import cache
from random import Random
from typing import NamedTuple

from king.bots import casual, inference, natural, playouts
from king.bots.appraisal import largest_total
from king.bots.forecast import Estimate, Forecast
from king.bots.learned import learned
from king.bots.sampler import best_move, is_last_hand, lead, master_forecast
from king.coach.card_facts import are_equivalent
from king.coach.findings import Verdict
from king.coach.hints import hint, hinted_card
from king.moves import Move
from king.view import View

_SEED = 0
_SECOND_LOOK = 1
"""A card is measured with another seed, so the luck that chose it cannot also justify it."""
_GLANCE_PLAYOUTS = 640
"""The first look at a card shares these among the legal cards."""
_FEWEST_DEALS = 96
_CLOSE_LOOK_DEALS = 400
_DECIMALS = 2


class _Margin(NamedTuple):
    """A gap counts if it is this many standard errors, and this share of the largest contract."""

    errors: float
    share: float

    def is_passed(self, view: View, gap: Estimate) -> bool:
        least = self.share * largest_total(view.table.game)
        return gap.points > max(self.errors * gap.error, least)


_DOUBTFUL = _Margin(1.5, 0.01)
"""A card that is this far behind at first gets a closer look."""
_WORSE = _Margin(2, 0.01)
_MISTAKEN = _Margin(3, 0.03)


def verdict(view: View, move: Move, *, for_points: bool = False) -> Verdict:
    """Judge a move against the hint's. ``for_points`` means what it does for a hint."""
    hinted = hint(view, for_points=True).move if for_points and is_last_hand(view) else None
    is_card = view.table.hand.is_playing and len(view.legal_moves()) > 1
    return _judge_card(view, move, hinted) if is_card else _judge_other_move(view, move, hinted)


def _judge_card(view: View, card: Move, hinted: Move | None) -> Verdict:
    ranked = [card, *natural.ranked(view)]
    tried_as = {
        each: next(first for first in ranked if first == each or are_equivalent(view, first, each))
        for each in view.legal_moves()
    }
    tried = [each for each in dict.fromkeys(ranked) if tried_as[each] == each]
    hinted = hinted or (hinted_card(view) if len(tried) > 1 else card)
    deals = max(_FEWEST_DEALS, _GLANCE_PLAYOUTS // max(2, len(tried)))
    forecast = _played_out(view, tried, deals)
    if _DOUBTFUL.is_passed(view, lead(view, tried_as[hinted], card, forecast)):
        forecast = _played_out(view, tried, _CLOSE_LOOK_DEALS)
    return _compared(view, card, hinted, tried_as, forecast)


def _judge_other_move(view: View, move: Move, hinted: Move | None) -> Verdict:
    """Judge without a first look, which would cost over half as much as the whole forecast."""
    legal, forecast = view.legal_moves(), _cached_forecast(view)
    hinted = hinted or best_move(view, legal, forecast)
    return _compared(view, move, hinted, {each: each for each in legal}, forecast)


def _compared(
    view: View, made: Move, hinted: Move, tried_as: Mapping[Move, Move], forecast: Forecast
) -> Verdict:
    """Measure each move from the hint's, which rests on more deals and on the state of the match.

    A move that is not clearly worse counts as its equal, even if it looks better in this sample.
    """
    best = tried_as[hinted]
    leads = {each: lead(view, best, each, forecast) for each in set(tried_as.values())}
    gaps = {each: leads[tried] for each, tried in tried_as.items()}
    top = round(forecast.expected(best, view.side), _DECIMALS)
    expected = {
        each: round(top - gap.points, _DECIMALS) if _WORSE.is_passed(view, gap) else top
        for each, gap in gaps.items()
    }
    if loss := round(top - expected[made], _DECIMALS):
        return Verdict(expected, hinted, loss, _MISTAKEN.is_passed(view, gaps[made]))
    is_find = _MISTAKEN.is_passed(view, gaps[casual.choose(view)])
    return Verdict(expected, made, 0, is_mistake=False, is_find=is_find)


def _played_out(view: View, cards: list[Move], count: int) -> Forecast:
    hand = view.table.hand
    deals, weights = inference.likely_deals(view, count, Random(_SECOND_LOOK))
    return playouts.of_cards(hand, cards, deals, weights, learned(hand.contract))


def _cached_forecast(view: View) -> Forecast:
    forecast = master_forecast(view, view.legal_moves(), _SEED, effort=1)
    return forecast._replace(points=cache(forecast.points))
