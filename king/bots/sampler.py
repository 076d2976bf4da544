"""The levels that think: deal the hidden cards many times, and try every move in each deal."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from king.bots import club, inference, picking, playouts, trading
from king.bots.dealing import possible_deals
from king.bots.forecast import Estimate, Forecast
from king.bots.policy import learned
from king.cards import SEATS
from king.moves import Move
from king.view import View


class Skill(NamedTuple):
    playouts: int
    """For one card to play, shared among the candidates."""
    from_trick: int
    """Before this trick, counted from 0, the policy plays on its own."""
    reads_play: bool
    plays_for_place: bool


SKILLS = {
    "expert": Skill(playouts=768, from_trick=5, reads_play=False, plays_for_place=False),
    "master": Skill(playouts=6144, from_trick=0, reads_play=True, plays_for_place=True),
}

_CANDIDATE_CARDS = 4
_DEALS_BEFORE_PLAY = 384
_FEWEST_DEALS = 16


def choose(view: View, level: str, seed: int, effort: float) -> Move:
    skill, table = SKILLS[level], view.table
    candidates: Sequence[Move] = view.legal_moves()
    if _plays_card(view):
        looks_ahead = table.hand.gone.bit_count() // len(SEATS) >= skill.from_trick
        candidates = club.favourites(view, _CANDIDATE_CARDS if looks_ahead else 1)
    if len(candidates) == 1:
        return candidates[0]
    outlook = _forecast(view, candidates, skill, seed, effort)
    is_last_hand = table.hand.number == len(table.game.schedule) - 1

    def worth(move: Move) -> float:
        if is_last_hand and skill.plays_for_place:
            return _standing(view, outlook, move)
        points = outlook.mean(outlook.points(move, view.seat))
        return points - picking.given_up(view, move) if table.hand.phase == "pick" else points

    return max(candidates, key=worth)


def expected_points(view: View, seed: int, effort: float) -> dict[Move, Estimate]:
    outlook = _forecast(view, view.legal_moves(), SKILLS["master"], seed, effort)
    return {move: outlook.estimate(move, view.seat) for move in view.legal_moves()}


def _plays_card(view: View) -> bool:
    return view.table.hand.phase in ("tricks", "domino")


def _forecast(
    view: View, candidates: Sequence[Move], skill: Skill, seed: int, effort: float
) -> Forecast:
    hand = view.table.hand
    wanted = skill.playouts // max(3, len(candidates)) if _plays_card(view) else _DEALS_BEFORE_PLAY
    deals = possible_deals(view, max(_FEWEST_DEALS, int(wanted * effort)), Random(seed))
    if not _plays_card(view):
        return (picking.forecast if hand.phase == "pick" else trading.forecast)(view, deals)
    weights = inference.weights(view, deals) if skill.reads_play else [1] * deals.size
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
