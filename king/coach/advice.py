"""What ``master`` would do in a player's place, and how their own move compares."""

from collections.abc import Sequence

from king.bots import choose, making_king, picking
from king.bots.appraisal import largest_total
from king.bots.forecast import Forecast
from king.bots.sampler import SKILLS, best_move, master_forecast
from king.coach.findings import Hint, Verdict
from king.coach.reasons import reason_for
from king.moves import Move
from king.view import View

_SEED = 0
_STANDARD_ERRORS = 3
_WORTH_MENTIONING = 0.01
"""As a share of the game's largest contract."""


def hint(view: View) -> Hint:
    legal, forecast = view.legal_moves(), None
    if len(legal) > 1 and not view.table.hand.is_playing:
        forecast = master_forecast(view, legal, _SEED, 1)
    move = _masters_move(view, forecast)
    if reason := reason_for(view, move):
        return Hint(move, reason, None)
    forecast = forecast or master_forecast(view, [move], _SEED, 1)
    return Hint(move, None, forecast.estimate(move, view.seat).points)


def verdict(view: View, move: Move) -> Verdict:
    """The picks left for later and the chance of King count too, so the best may not score most."""
    legal, seat = view.legal_moves(), view.seat
    forecast = master_forecast(view, legal, _SEED, 1)
    points = {each: forecast.points(each, seat) for each in legal}
    expected = {each: forecast.mean(points[each]) for each in legal}
    is_pick = view.table.hand.phase == "pick"
    outcomes = {each: _with_king(view, forecast, each, points[each]) for each in legal}
    worth = {
        m: forecast.mean(outcomes[m]) - (picking.value_if_kept(view, m) if is_pick else 0)
        for m in legal
    }
    best = max((move, *legal), key=worth.__getitem__)
    loss = worth[best] - worth[move]
    # Both moves were tried in the same deals, so the error that counts is that of the difference.
    gaps = [b - m for b, m in zip(outcomes[best], outcomes[move], strict=True)]
    error = Forecast(forecast.weights, lambda move, seat: gaps).estimate(move, seat).error
    is_clear = loss > max(
        _STANDARD_ERRORS * error, _WORTH_MENTIONING * largest_total(view.table.game)
    )
    # A hint may give up points for a better rank in the match. Following it is never a mistake.
    return Verdict(expected, best, loss, is_clear and move != _masters_move(view, forecast))


def _masters_move(view: View, forecast: Forecast | None) -> Move:
    """Before the cards, ``master`` would only make the same forecast again."""
    if forecast is None or view.table.hand.is_playing:
        return choose(view, "master", _SEED)
    return best_move(view, view.legal_moves(), SKILLS["master"], forecast)


def _with_king(view: View, forecast: Forecast, move: Move, points: Sequence[int]) -> Sequence[int]:
    """In each deal: the seat's points, and the worth of King where it is made."""
    if not (king := round(making_king.worth(view, move))):
        return points
    made = making_king.made(view, forecast, move)
    return [score + king * is_made for score, is_made in zip(points, made, strict=True)]
