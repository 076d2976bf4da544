"""The levels that think: deal the hidden cards many times, and try every move in each deal."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from king.bots import (
    club,
    inference,
    making_king,
    natural,
    offer_forecast,
    offers,
    picking,
    playouts,
    trading,
)
from king.bots.appraisal import largest_total
from king.bots.dealing import possible_deals
from king.bots.forecast import Estimate, Forecast
from king.bots.policy import learned
from king.cards import SEATS, Seat
from king.moves import Move
from king.view import View


class Skill(NamedTuple):
    playouts: int
    """For one card to play, shared among the candidates."""
    opening: float
    """The share of a hand in which the policy plays on its own."""
    infers: bool
    """Whether deals are weighed by the others' play."""
    plays_for_rank: bool
    """In the last hand, rather than for points."""


SKILLS = {
    "expert": Skill(playouts=768, opening=5 / 13, infers=False, plays_for_rank=False),
    "master": Skill(playouts=6144, opening=0, infers=True, plays_for_rank=True),
}

_CANDIDATE_CARDS = 4
_DEALS_BEFORE_PLAY = 384
_FEWEST_DEALS = 16
_SURE_POINTS_BONUS = 0.25
"""To pass up a trick's sure points, playouts must promise this share of them on top."""


def choose(view: View, level: str, seed: int, effort: float) -> Move:
    skill, table = SKILLS[level], view.table
    candidates: Sequence[Move] = view.legal_moves()
    if table.hand.is_playing:
        if natural.share_played(table.hand) < skill.opening:
            return club.by_policy(view)
        candidates = club.best_cards(view, _CANDIDATE_CARDS)
    if len(candidates) == 1:
        return candidates[0]
    return best_move(view, candidates, skill, _forecast(view, candidates, skill, seed, effort))


def best_move(view: View, candidates: Sequence[Move], skill: Skill, forecast: Forecast) -> Move:
    table = view.table
    is_last_hand = table.hand.number == len(table.game.schedule) - 1
    sure_card = natural.sure_card(view)
    most_at_stake = largest_total(table.game)

    def worth(move: Move) -> float:
        points = forecast.mean(forecast.points(move, view.seat))
        points += making_king.prize(view, forecast, move)
        if move == sure_card:
            points += abs(natural.stake(table.hand)) * _SURE_POINTS_BONUS
        if is_last_hand and skill.plays_for_rank:
            return _rivals_beaten(view, forecast, move) + points / max(1, most_at_stake)
        return points - picking.value_if_kept(view, move) if table.hand.phase == "pick" else points

    return max(candidates, key=worth)


def expected_points(view: View, seed: int, effort: float) -> dict[Move, Estimate]:
    forecast = master_forecast(view, view.legal_moves(), seed, effort)
    return {move: forecast.estimate(move, view.seat) for move in view.legal_moves()}


def master_forecast(view: View, moves: Sequence[Move], seed: int, effort: float) -> Forecast:
    return _forecast(view, moves, SKILLS["master"], seed, effort)


def _forecast(
    view: View, candidates: Sequence[Move], skill: Skill, seed: int, effort: float
) -> Forecast:
    hand = view.table.hand
    wanted = skill.playouts // max(3, len(candidates)) if hand.is_playing else _DEALS_BEFORE_PLAY
    deals = possible_deals(view, max(_FEWEST_DEALS, int(wanted * effort)), Random(seed))
    if offers.applies(hand):
        return offer_forecast.forecast(view, deals)
    if not hand.is_playing:
        return (picking.forecast if hand.phase == "pick" else trading.forecast)(view, deals)
    weights = inference.weights(view, deals) if skill.infers else [1] * deals.size
    return playouts.of_cards(hand, candidates, deals, weights, learned(hand.terms))


def _rivals_beaten(view: View, forecast: Forecast, move: Move) -> float:
    """Expected at the end of the match, in halves: two for a rival beaten, one for a tie."""
    kings, totals = making_king.made(view, forecast, move), view.table.totals

    def ranks(seat: Seat) -> list[tuple[bool, int]]:
        is_chooser, total = seat == view.table.hand.dealer, totals[seat]
        ends = zip(kings, forecast.points(move, seat), strict=True)
        return [(is_chooser and king, total + points) for king, points in ends]

    own = ranks(view.seat)
    halves = [0] * len(own)
    for rival in (seat for seat in SEATS if seat != view.seat):
        pairs = zip(halves, own, ranks(rival), strict=True)
        halves = [h + (mine > theirs) + (mine >= theirs) for h, mine, theirs in pairs]
    return forecast.mean(halves)
