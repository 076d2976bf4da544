"""What ``master`` would do in a player's place, and how their own move compares."""

from functools import cache

from king.bots import choose, natural
from king.bots.appraisal import largest_total
from king.bots.forecast import Estimate, Forecast
from king.bots.sampler import best_move, master_forecast
from king.coach import reasons, trial
from king.coach.findings import Hint, Reason, Verdict
from king.coach.trick_facts import do_the_same
from king.moves import Move
from king.view import View

_SEED = 0
_GLANCE_PLAYOUTS = 640
"""For a first look at a card, shared among the legal ones."""
_FEWEST_DEALS = 96
_CLOSE_LOOK_DEALS = 400
_DOUBTFUL = 1.5
"""Standard errors behind at a glance, from which a move gets a closer look."""
_MISTAKEN = 3
_WORTH_MENTIONING = 0.01
"""As a share of the game's largest contract."""


def hint(view: View) -> Hint:
    legal = view.legal_moves()
    if len(legal) == 1:
        return Hint(legal[0], (Reason("only_move"),))
    if view.table.hand.is_playing:
        card = choose(view, "master", _SEED)
        return Hint(card, reasons.for_card(view, card))
    forecast = _before_the_cards(view)
    move = best_move(view, legal, forecast)
    return Hint(move, reasons.before_the_cards(view, move, forecast))


def verdict(view: View, move: Move) -> Verdict:
    """The picks left for later and the chance of King count too, so the best may not score most."""
    is_card = view.table.hand.is_playing and len(view.legal_moves()) > 1
    return _of_card(view, move) if is_card else _of_other_move(view, move)


def _of_card(view: View, card: Move) -> Verdict:
    ranked = [card, *natural.ranked(view)]
    tried_as = {
        each: next(first for first in ranked if first == each or do_the_same(view, first, each))
        for each in view.legal_moves()
    }
    tried = [each for each in dict.fromkeys(ranked) if tried_as[each] == each]
    found = trial.of_cards(view, tried, max(_FEWEST_DEALS, _GLANCE_PLAYOUTS // max(2, len(tried))))
    best, ahead = _best(view, tried, found.forecast)
    is_mistake = False
    if _is_clear(view, ahead, _DOUBTFUL):
        found = trial.of_cards(view, tried, _CLOSE_LOOK_DEALS)
        best, ahead = _best(view, tried, found.forecast)
        # A hint may give up points for a better place in the match. Following it is no mistake.
        is_mistake = _is_clear(view, ahead, _MISTAKEN) and not do_the_same(
            view, card, choose(view, "master", _SEED)
        )
    expected = {each: reasons.expected(view, to, found.forecast) for each, to in tried_as.items()}
    why = reasons.between_cards(view, best, card, found) if is_mistake else ()
    return Verdict(expected, best, ahead.points, is_mistake, why)


def _of_other_move(view: View, move: Move) -> Verdict:
    """With no first glance, which would cost over half as much as the whole look."""
    legal, forecast = view.legal_moves(), _before_the_cards(view)
    best, ahead = _best(view, [move, *legal], forecast)
    is_mistake = _is_clear(view, ahead, _MISTAKEN) and move != best_move(view, legal, forecast)
    expected = {each: reasons.expected(view, each, forecast) for each in legal}
    why = reasons.between_moves(view, best, move, forecast) if is_mistake else ()
    return Verdict(expected, best, ahead.points, is_mistake, why)


def _best(view: View, moves: list[Move], forecast: Forecast) -> tuple[Move, Estimate]:
    """And its lead over the first of the moves, which wins a tie."""
    leads = {each: reasons.lead(view, each, moves[0], forecast) for each in moves}
    return max(leads.items(), key=lambda each: each[1].points)


def _is_clear(view: View, ahead: Estimate, standard_errors: float) -> bool:
    least = _WORTH_MENTIONING * largest_total(view.table.game)
    return ahead.points > max(standard_errors * ahead.error, least)


def _before_the_cards(view: View) -> Forecast:
    forecast = master_forecast(view, view.legal_moves(), _SEED, effort=1)
    return forecast._replace(points=cache(forecast.points))
