"""Hints and mistakes in words: a principle, its fact, and the figure behind them."""

from collections.abc import Iterable
from typing import NamedTuple

from king.cards import Suit
from king.coach import hints
from king.coach.card_facts import are_equivalent
from king.coach.explanations import best_reason
from king.coach.hints import Hint
from king.coach.reasons import Reason
from king.faults import quoted
from king.i18n import _, ngettext
from king.moves import Move, trump_of
from king.view import View
from king.words import cards, numbers
from king.words.coaching.facts import FACTS
from king.words.coaching.moves import rounded_points, typed_move
from king.words.coaching.principles import PRINCIPLES
from king.words.explanation import Explanation

_PLURAL_OF_FRACTIONS = 2
"""In all our languages, a fraction takes the plural form that this number does."""


class WordedHint(NamedTuple):
    move: Move
    text: str
    """This is a principle, and the fact that makes it apply."""
    why: str
    """This compares the move with another."""


def worded_hint(view: View) -> WordedHint:
    if not isinstance(view, View):
        raise TypeError(f"view is a View, such as match.view(match.turn), not {quoted(view)}")
    found = hints.hint(view)
    explanation = explain_hint(view, found)
    return WordedHint(found.move, explanation.text, explanation.why)


def explain_hint(view: View, hint: Hint) -> Explanation:
    move = typed_move(view.rules, hint.move)
    if len(view.legal_moves()) == 1:
        return Explanation("", _("{move} is your only move.").format(move=move))
    if hint.other is None:
        example = _("{move}, for example.").format(move=move)
        return Explanation(
            _("Any will do."), example, _why_equal(view, hint.move, view.legal_moves())
        )
    other = typed_move(view.rules, hint.other)
    if not (hint.reason or hint.gain):
        either = f"{numbers.one_of([move, other])}."
        return Explanation(_("Either will do."), either, _why_equal(view, hint.move, [hint.other]))
    why = _why(view, other, hint.gain)
    if not hint.reason:
        fact = _("No simple rule applies: {move} does best when played out.").format(move=move)
        return Explanation("", fact, why)
    principle = _(PRINCIPLES[hint.reason.principle]) if hint.reason.principle else ""
    return Explanation(principle, _fact(hint.reason, move, other, trump_of(hint.other)), why)


def explain_mistake(view: View, made: Move, better: Move, loss: float) -> Explanation:
    """Return why the better move beats the one that was made, by ``loss`` points."""
    _made, reason = best_reason(view, better, [made]) or (made, None)
    return explain_hint(view, Hint(better, made, loss, reason))


def _fact(reason: Reason, move: str, other: str, other_suit: Suit | None) -> str:
    return _(FACTS[reason.fact]).format(
        move=move,
        other=other,
        cards=numbers.all_of([cards.typed(card) for card in reason.cards]),
        suit=cards.suit_name(reason.cards[0][0]) if reason.cards else "",
        other_suit=cards.suit_name(other_suit) if other_suit else "",
        number=reason.number,
        total=reason.total,
    )


def _why(view: View, other: str, gain: float) -> str:
    if not gain:
        pattern = _("The alternative is {other}. It seldom makes much difference here.")
        return pattern.format(other=other)
    points = rounded_points(view.table.game, abs(gain)) or round(abs(gain), 2)
    count = int(points) if points == int(points) else _PLURAL_OF_FRACTIONS
    if gain < 0:
        pattern = ngettext(
            "In this hand alone, {other} would gain {points} point.",
            "In this hand alone, {other} would gain {points} points.",
            count,
        )
    else:
        pattern = ngettext(
            "On average, {other} would cost you {points} point.",
            "On average, {other} would cost you {points} points.",
            count,
        )
    return pattern.format(other=other, points=numbers.spoken(points))


def _why_equal(view: View, move: Move, others: Iterable[Move]) -> str:
    if view.table.hand.is_playing and all(are_equivalent(view, move, other) for other in others):
        return _("No other player holds a card between them.")
    return _("Played out in many deals, they score about the same.")
