"""A plain fact that speaks for a move, and holds wherever the hidden cards lie."""

from collections.abc import Iterator

from king import moves
from king.bots.appraisal import length
from king.bots.natural import beats_trick, is_last, stake, unseen
from king.cards import ABOVE, BELOW, BIT, OF_SUIT, SUITS, Card, cards_in
from king.coach.findings import Reason
from king.moves import Move
from king.play.domino import ROW
from king.play.tricks import winning_card
from king.view import View


def reason_for(view: View, move: Move) -> Reason | None:
    """The most telling fact, if there is any."""
    hand = view.table.hand
    verb, argument = moves.parts(move)
    if len(view.legal_moves()) == 1:
        return Reason("only_move")
    if verb == "trump":
        count = length(view.holding, argument)
        is_longest = all(length(view.holding, suit) <= count for suit in SUITS)
        return Reason("longest_suit", number=count) if is_longest else None
    if verb != "card":
        return None
    facts = _in_domino if hand.terms.is_domino else _to_take if hand.terms.total > 0 else _to_avoid
    return next(facts(view, move), None)


def _to_avoid(view: View, card: Card) -> Iterator[Reason]:
    hand, suit = view.table.hand, card[0]
    is_penalty = bool(BIT[card] & hand.terms.penalty_cards)
    is_last_of_suit = length(view.holding, suit) == 1
    out = unseen(hand, view.holding) & OF_SUIT[suit]
    is_free = not stake(hand) and not is_penalty
    if is_free and not hand.terms.penalty_cards and out & BELOW[card]:
        yield Reason("free_trick")
    if not hand.trick:
        if out and not out & BELOW[card]:
            yield Reason("lowest_lead")
    elif suit not in (hand.trick[0][0], hand.trump):
        if is_penalty:
            yield Reason("thrown_penalty")
        yield Reason("last_of_suit" if is_last_of_suit and out else "discard")
    elif not beats_trick(hand, card):
        best = winning_card(hand.trick, hand.trump)
        is_highest = all(beats_trick(hand, c) for c in view.legal_moves() if BIT[c] & ABOVE[card])
        kind = "penalty_under" if is_penalty else "highest_under" if is_highest else "under"
        yield Reason(kind, best)
    elif is_last(hand) and is_free:
        yield Reason("free_trick")
    elif is_last(hand) and all(beats_trick(hand, other) for other in view.legal_moves()):
        yield Reason("must_take")
    if is_last_of_suit and out:
        yield Reason("last_of_suit")


def _to_take(view: View, card: Card) -> Iterator[Reason]:
    hand, suit = view.table.hand, card[0]
    out = unseen(hand, view.holding)
    trumps_out = out & OF_SUIT[hand.trump] if hand.trump else 0
    if not beats_trick(hand, card):
        if not any(beats_trick(hand, other) for other in view.legal_moves()):
            yield Reason("cannot_beat", winning_card(hand.trick, hand.trump))
        return
    if is_last(hand):
        yield Reason("takes_last")
    if not out & ABOVE[card]:
        yield Reason("unbeatable" if suit == hand.trump or not trumps_out else "top_of_suit")
    if suit == hand.trump and hand.trick and hand.trick[0][0] != suit:
        yield Reason("trumps_it", winning_card(hand.trick, hand.trump))
    if suit == hand.trump and not hand.trick and trumps_out:
        yield Reason("draws_trumps", number=trumps_out.bit_count())


def _in_domino(view: View, card: Card) -> Iterator[Reason]:
    index, middle = ROW.index(card[1]), ROW.index("7")
    inward_out = (ROW[:index][::-1] * (index <= middle), ROW[index + 1 :] * (index >= middle))
    arms = [[card[0] + rank for rank in arm] for arm in inward_out if arm]
    held = cards_in(view.holding)
    if not arms:
        yield Reason("ends_row")
    elif len(arms) == 1 and arms[0][0] in held:
        yield Reason("next_is_own", arms[0][0])
    beyond = [(steps, other) for arm in arms for steps, other in enumerate(arm) if other in held]
    if beyond:
        yield Reason("opens_way", max(beyond)[1])
