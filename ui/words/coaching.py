"""What the coach says: hints, verdicts, and what the bots of a career table have learnt."""

from king import moves
from king.coach.findings import Hint, Reason, Verdict
from king.moves import Move
from king.play.game import Game
from king.review.hindsight import PastHand
from king.review.review import Review, Spot, steps
from king.rules.contracts import Contract
from king.view import View
from ui.core.i18n import N_, _
from ui.words import cards, numbers
from ui.words.contracts import contract_name, hand_number
from ui.words.narration import sentences

# NOTE: Each of these completes a hint such as "Play the queen of spades: ".
REASONS = {
    "only_move": N_("it is your only move"),
    "longest_suit": N_("you hold {number} of them, and no longer suit"),
    "free_trick": N_("this trick costs nothing, whoever takes it"),
    "lowest_lead": N_("every card of that suit still out is higher, so someone else takes it"),
    "thrown_penalty": N_("you cannot follow suit, so this penalty goes to someone else"),
    "discard": N_("you cannot follow suit, so it cannot take the trick"),
    "last_of_suit": N_("it is your last of that suit, so you can discard when the suit is led"),
    "penalty_under": N_("it goes under {card}, so someone else takes it"),
    "highest_under": N_("it is your highest card that stays under {card}"),
    "under": N_("it stays under {card}, so you lose the trick"),
    "must_take": N_("you take this trick whichever card you play"),
    "cannot_beat": N_("no card that you may play beats {card}"),
    "takes_last": N_("you play last, and it takes the trick"),
    "unbeatable": N_("no card still out can beat it"),
    "top_of_suit": N_("no higher card of that suit is still out"),
    "trumps_it": N_("you cannot follow suit, and this trump beats {card}"),
    "draws_trumps": N_("the others must follow with their trumps, and they hold {number} in all"),
    "ends_row": N_("it ends its row, so it opens nothing for the others"),
    "next_is_own": N_("you hold {card}, which comes next, so it opens nothing for the others"),
    "opens_way": N_("it opens the way to {card}, which you hold"),
}
# NOTE: Each of these completes "One bot has learnt ".
_LEARNT = {
    "casual": N_("to duck, to dump penalties and to draw trumps"),
    "club": N_("to count cards, and to remember who is out of a suit"),
    "expert": N_("to try out each contract, and to think ahead in the later tricks"),
    "master": N_("to think ahead from the first card, and to read your play"),
}


def move_name(rules: str, move: Move) -> str:
    """As a label."""
    verb, argument = moves.parts(move)
    match verb:
        case "card":
            return cards.label(move)
        case "choose":
            return contract_name(rules, argument)
        case "trump":
            return _("{suit} as trumps").format(suit=cards.suit_title(argument))
    names = {"sell": _("Sell for {price}"), "bid": _("Bid {price}"), "pass": _("Pass")}
    return names[verb].format(price=argument)


def kind_name(game: Game, contract: Contract) -> str:
    return _("Trumps") if contract.has_trumps else contract_name(game.rules, contract.id)


def _advice(rules: str, move: Move) -> str:
    verb, argument = moves.parts(move)
    match verb:
        case "card":
            return _("Play {card}").format(card=cards.phrase(move))
        case "choose":
            return _("Choose {contract}").format(contract=contract_name(rules, argument))
        case "trump":
            return _("Make {suit} trumps").format(suit=cards.suit_name(argument))
    return move_name(rules, move)


def _reason(reason: Reason) -> str:
    card = cards.phrase(reason.card) if reason.card else ""
    return _(REASONS[reason.kind]).format(card=card, number=reason.number)


def hint_text(view: View, hint: Hint) -> str:
    if hint.reason:
        why = _reason(hint.reason)
    else:
        assert hint.points is not None
        points = numbers.spoken(estimate(view.table.game, hint.points))
        why = _("your expected score for this hand is then {points}").format(points=points)
    return f"{_advice(view.rules, hint.move)}: {why}."


def estimate(game: Game, points: float) -> float:
    """Whole points where they come in hundreds, and tenths elsewhere."""
    is_coarse = any(abs(contract.total) >= 100 for contract in game.contracts.values())
    return round(points) if is_coarse else round(points, 1)


def verdict_text(game: Game, move: Move, verdict: Verdict) -> str:
    made, best = move_name(game.rules, move), move_name(game.rules, verdict.best)
    if verdict.is_mistake:
        loss = numbers.spoken(estimate(game, verdict.loss))
        pattern = _("{move}: a mistake. Better: {best}. Expected points lost: {loss}.")
        return pattern.format(move=made, best=best, loss=loss)
    if verdict.best == move:
        return _("{move}: nothing was better.").format(move=made)
    return _("{move}: no clear mistake.").format(move=made)


def step_title(hand: PastHand, turn: int) -> str:
    of_cards = [step for step in steps(hand) if hand.turns[step[0]].before.table.hand.is_playing]
    pattern = (
        _("Trick {number} of {count}")
        if hand.end.hand.terms.has_tricks
        else _("Round {number} of {count}")
    )
    for number, step in enumerate(of_cards, 1):
        if turn in step:
            return pattern.format(number=number, count=len(of_cards))
    return _("Before the first card")


def spot_title(review: Review, spot: Spot) -> str:
    hand = review.hands[spot.hand]
    step = step_title(hand, spot.turn)
    return f"{hand_number(hand.end.game, spot.hand)} · {step}" if len(review.hands) > 1 else step


def review_summary(review: Review) -> str:
    judged = len(review.verdicts)
    mistakes = sum(verdict.is_mistake for verdict in review.verdicts.values())
    return sentences(
        _("Decisions judged: {done} of {count}.").format(done=judged, count=len(review.decisions)),
        _("Mistakes: {count}.").format(count=mistakes)
        if mistakes
        else _("No clear mistake.") * bool(judged),
    )


def learnt(levels: tuple[str, ...]) -> str:
    """What sets a career table apart from the one before. Its strongest bots come last."""
    newest = levels[-1]
    if newest not in _LEARNT:
        return _("The bots know the aim of each hand, but think of one trick at a time.")
    patterns = (
        _("One bot has learnt {skill}."),
        _("Two bots have learnt {skill}."),
        _("All three bots have learnt {skill}."),
    )
    return patterns[levels.count(newest) - 1].format(skill=_(_LEARNT[newest]))
