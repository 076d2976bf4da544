"""The levels that think: deal the hidden cards many times, and try every move in each deal."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from king.bots import inference, natural, picking, playouts, trading
from king.bots.dealing import possible_deals
from king.bots.forecast import Estimate, Forecast
from king.bots.policy import learned
from king.cards import SEATS
from king.moves import Move
from king.view import View


class Skill(NamedTuple):
    playouts: int
    """For one card to play, shared among the candidates."""
    reads_play: bool
    plays_for_place: bool


SKILLS = {"expert": Skill(384, False, False), "master": Skill(6144, True, True)}

_FEWEST_DEALS = 16
_DEALS_BEFORE_PLAY = 1 / 16
"""For each playout of the skill: these deals are played whole, in up to ten contracts."""


def choose(view: View, level: str, seed: int, effort: float) -> Move:
    skill, table = SKILLS[level], view.table
    plays_card = table.hand.phase in ("tricks", "domino")
    candidates = natural.sensible(view) if plays_card else view.legal_moves()
    if len(candidates) == 1:
        return candidates[0]
    outlook = forecast(view, candidates, skill, seed, effort)
    is_last_hand = table.hand.number == len(table.game.schedule) - 1

    def worth(move: Move) -> float:
        if is_last_hand and skill.plays_for_place:
            return _standing(view, outlook, move)
        points = outlook.mean(outlook.points(move, view.seat))
        return points - picking.given_up(view, move) if table.hand.phase == "pick" else points

    return max(candidates, key=worth)


def expected_points(view: View, seed: int, effort: float) -> dict[Move, Estimate]:
    outlook = forecast(view, view.legal_moves(), SKILLS["master"], seed, effort)
    return {move: outlook.estimate(move, view.seat) for move in view.legal_moves()}


def forecast(
    view: View, candidates: Sequence[Move], skill: Skill, seed: int, effort: float
) -> Forecast:
    hand = view.table.hand
    plays_card = hand.phase in ("tricks", "domino")
    share = 1 / max(3, len(candidates)) if plays_card else _DEALS_BEFORE_PLAY
    count = max(_FEWEST_DEALS, int(skill.playouts * effort * share))
    deals = possible_deals(view, count, Random(seed))
    if not plays_card:
        return (picking.forecast if hand.phase == "pick" else trading.forecast)(view, deals)
    weights = inference.weights(view, deals) if skill.reads_play else [1] * count
    return playouts.of_cards(hand, candidates, deals, weights, learned(hand.terms))


def _standing(view: View, outlook: Forecast, move: Move) -> float:
    """Two for each rival passed and one for each tied. Points count only where that is close."""
    totals = view.table.totals
    own = outlook.points(move, view.seat)
    halves = [0] * len(own)
    for rival in (seat for seat in SEATS if seat != view.seat):
        gap = totals[rival] - totals[view.seat]
        leads = (
            mine - theirs for mine, theirs in zip(own, outlook.points(move, rival), strict=True)
        )
        halves = [h + (lead > gap) + (lead >= gap) for h, lead in zip(halves, leads, strict=True)]
    stake = max(abs(contract.total) for contract in view.table.game.contracts.values())
    return outlook.mean(halves) + outlook.mean(own) / stake
