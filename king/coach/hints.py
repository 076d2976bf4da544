"""A hint is what ``master`` would do in a player's place, with the reason for it."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from king import moves
from king.bots import choose, natural
from king.bots.appraisal import largest_total, rank
from king.bots.forecast import Estimate
from king.bots.rules_of_thumb import sound_moves
from king.bots.sampler import best_move, is_last_hand, lead, master_forecast
from king.coach.card_facts import are_equivalent
from king.coach.explanations import hinted_reason, is_favoured
from king.coach.reasons import Reason
from king.moves import Move
from king.view import View

_SEED = 0
_SECOND_LOOK = 1
"""A card is measured with another seed, so the luck that chose it cannot also justify it."""
_SECOND_LOOK_EFFORT = 0.5
_PLACE_ERRORS = 3
_TEMPTING_MOVES = 2
"""A reason against one of the first few rivals is preferred to any against the rest."""
_LEAST_GAIN = 0.001
"""A gain below this share of the game's largest contract is none."""
_NATURAL_ALLOWANCE = 2
"""The most natural card may be advised if it is behind by this many such shares at most."""


class Hint(NamedTuple):
    """A hint crosses from the worker to the page as a JSON list."""

    move: Move
    other: Move | None = None
    """The move is compared with this one, unless all moves are equal."""
    gain: float = 0
    """The move is better by this many points. With neither a gain nor a reason, they are equal."""
    reason: Reason | None = None

    @classmethod
    def from_plain(cls, values: Sequence[Any]) -> "Hint":
        move, other, gain, reason = values
        if reason:
            principle, fact, cards, number, total = reason
            reason = Reason(principle, fact, tuple(cards), number, total)
        return cls(move, other, gain, reason)


def hint(view: View, *, for_points: bool = False) -> Hint:
    """With ``for_points``, the last hand is played for its points, and not for a place."""
    if len(view.legal_moves()) <= 1:
        return Hint(choose(view, "master"))
    return with_reason(view, *_weigh(view, for_points=for_points))


def hinted_card(view: View) -> Move:
    """Return the hint's card. That is quicker where ``master`` plays the most natural one."""
    card = choose(view, "master", _SEED)
    if are_equivalent(view, card, sound_moves(view)[0]):
        return card
    return with_reason(view, card, _leads_of_card(view, card)).move


def _weigh(view: View, *, for_points: bool) -> tuple[Move, dict[Move, Estimate]]:
    """Return the best move, and its lead over each other move, the most tempting first."""
    is_card, ignores_place = view.table.hand.is_playing, for_points and is_last_hand(view)
    if is_card and not ignores_place:
        card = choose(view, "master", _SEED)
        return card, _leads_of_card(view, card)
    sound, legal = sound_moves(view), view.legal_moves()
    tried = _distinct(view, [*sound, *legal]) if is_card else list(legal)
    forecast = master_forecast(view, tried, _SEED, effort=1)
    forecast = forecast._replace(points=cache(forecast.points))
    if ignores_place:
        candidates = (each for each in tried if each in sound)
        move = max(candidates, key=lambda each: lead(view, each, tried[0], forecast).points)
    else:
        move = best_move(view, tried, forecast)
    leads = {other: lead(view, move, other, forecast) for other in tried if other != move}
    # Whether to bid at all matters more than how much.
    order = sorted(leads, key=lambda other: (moves.are_alike(move, other), leads[other].points))
    return move, {other: leads[other] for other in order}


def _leads_of_card(view: View, card: Move) -> dict[Move, Estimate]:
    tried = _distinct(view, [card, *natural.ranked(view)])
    forecast = master_forecast(view, tried, _SECOND_LOOK, _SECOND_LOOK_EFFORT)
    return {other: lead(view, card, other, forecast) for other in tried[1:]}


def with_reason(view: View, move: Move, leads: Mapping[Move, Estimate]) -> Hint:
    """Explain the move against one that is really worse, or else say which are as good."""
    if not leads:
        return _equal(view, move)
    least = _LEAST_GAIN * largest_total(view.table.game)
    closest = min(leads, key=lambda other: leads[other].points)
    points, error = leads[closest]
    if is_last_hand(view) and points < -max(least, _PLACE_ERRORS * error):
        return Hint(move, closest, points, Reason("match", "for_the_place"))
    if (plainest := _plainest(view, move, leads, least)) != move:
        move, leads = plainest, _measured_from(plainest, {move: Estimate(0, 0), **leads})
    return _explained(view, move, leads, least)


def _explained(view: View, move: Move, leads: Mapping[Move, Estimate], least: float) -> Hint:
    closest = min(leads, key=lambda other: leads[other].points)
    worse = [each for each, gap in leads.items() if gap.points > max(least, gap.error)]
    is_settled = closest in worse or is_favoured(view, move, worse)
    if not is_settled and (favoured := _by_principle(view, {move: Estimate(0, 0), **leads}, least)):
        return favoured
    found = hinted_reason(view, move, worse[:_TEMPTING_MOVES])
    if not (found and found[1].principle):
        found = hinted_reason(view, move, worse)
    if found and is_settled:
        other, reason = found
        return Hint(move, other, leads[other].points, reason)
    if closest in worse:
        return Hint(move, closest, leads[closest].points)
    return Hint(move, closest) if worse else _equal(view, move)


def _plainest(view: View, move: Move, leads: Mapping[Move, Estimate], least: float) -> Move:
    """Of the losing cards of a suit that the playouts cannot tell apart, return the most natural.

    That is the lowest when a card is given up, and the highest when a danger is thrown away.
    """
    hand = view.table.hand
    if hand.phase != "tricks" or natural.beats_trick(hand, move):
        return move
    if are_equivalent(view, move, sound_moves(view)[0]):
        return move
    close = [each for each, gap in leads.items() if gap.points <= max(least, gap.error)]
    alike = [
        each
        for each in close
        if each[0] == move[0]
        and natural.worth(hand, each) == natural.worth(hand, move)
        and not natural.beats_trick(hand, each)
    ]
    return (min if hand.contract.total > 0 else max)([move, *alike], key=rank)


def _measured_from(move: Move, leads: Mapping[Move, Estimate]) -> dict[Move, Estimate]:
    """Return the leads of one of the moves over the rest, given another's leads over them all."""
    own = leads[move]
    return {
        other: Estimate(gap.points - own.points, max(gap.error, own.error))
        for other, gap in leads.items()
        if other != move
    }


def _by_principle(view: View, leads: Mapping[Move, Estimate], least: float) -> Hint | None:
    """Where the playouts cannot tell cards apart, return a hint for the most natural one.

    Between two sound cards, or cards that score the same in every deal, nothing is worth saying.
    """
    if not view.table.hand.is_playing:
        return None
    sound = sound_moves(view)
    card = next(each for each in leads if are_equivalent(view, each, sound[0]))
    if leads[card].points > _NATURAL_ALLOWANCE * least:
        return None
    rivals = [each for each in leads if leads[each] != leads[card]]
    is_toss_up = len(view.legal_moves()) == len(sound) == 2
    if is_toss_up or not is_favoured(view, card, rivals):
        return None
    nearest = min(rivals, key=lambda each: abs(leads[each].points - leads[card].points))
    found = hinted_reason(view, card, rivals)
    if found and found[1].principle:
        return Hint(card, found[0], reason=found[1])
    return Hint(card, nearest)


def _equal(view: View, move: Move) -> Hint:
    """Return the hint for a decision in which every move is as good as any other."""
    others = [other for other in view.legal_moves() if other != move]
    return Hint(move, others[0] if len(others) == 1 else None)


def _distinct(view: View, cards: list[Move]) -> list[Move]:
    """Return the cards without those that come to the same as an earlier one."""
    kept: list[Move] = []
    for card in cards:
        if not any(are_equivalent(view, card, earlier) for earlier in kept):
            kept.append(card)
    return kept
