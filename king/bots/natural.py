"""The natural card: what a sensible player lays without working anything out."""

from king.bots.appraisal import catchers, exposure, length, rank
from king.bots.making_king import tricks_needed
from king.cards import ABOVE, BIT, EVERY_CARD, OF_SUIT, SEATS, Card, Cards, cards_in, set_of
from king.play.domino import ROW
from king.play.table import Hand
from king.play.tricks import winning_card
from king.view import View

Appeal = tuple[int, ...]


def ranked(view: View) -> list[Card]:
    """The legal cards, the most natural first."""
    hand = view.table.hand
    if hand.terms.is_domino:
        appeal = _in_domino
    elif must_stop_king(hand):
        appeal = _to_stop_king
    elif hand.terms.total > 0:
        appeal = _to_take if hand.trick else _lead_to_take
    else:
        appeal = _to_avoid if hand.trick else _lead_to_avoid
    return sorted(view.legal_moves(), key=lambda c: appeal(hand, view.holding, c), reverse=True)


def sensible(view: View) -> list[Card]:
    """``ranked``, less penalties that would take themselves, and cards outdone in their suit."""
    hand = view.table.hand
    if hand.terms.is_domino:
        return ranked(view)
    cards = ranked(view)
    kept: list[Card] = []
    for card in [card for card in cards if not _takes_itself(view, card)] or cards:
        if not any(other[0] == card[0] and _outdoes(view, other, card) for other in kept):
            kept.append(card)
    return kept


def sure_card(view: View) -> Card | None:
    """The card that gains, or avoids, a trick's points for the last to play, given the choice."""
    hand = view.table.hand
    if not (is_last(hand) and stake(hand)) or must_stop_king(hand):
        return None
    cards = ranked(view)
    return cards[0] if len({beats_trick(hand, card) for card in cards}) > 1 else None


def must_stop_king(hand: Hand) -> bool:
    """Whether the seat to move follows to a trick that would give the chooser King."""
    return bool(hand.trick) and hand.turn != hand.dealer and tricks_needed(hand) == 1


def _takes_itself(view: View, card: Card) -> bool:
    hand = view.table.hand
    is_top = _is_top(hand, view.holding, card)
    return _is_penalty(hand, card) and is_top and beats_trick(hand, card)


def _outdoes(view: View, first: Card, second: Card) -> bool:
    hand = view.table.hand
    live = unseen(hand, view.holding) | set_of(hand.trick)
    touching = not live & (ABOVE[first] ^ ABOVE[second])
    wins = beats_trick(hand, first)
    if wins != beats_trick(hand, second):
        return False
    if wins and not is_last(hand):
        return touching and _is_penalty(hand, first) == _is_penalty(hand, second)
    return touching or (rank(first) < rank(second)) == (hand.terms.total > 0)


def beats_trick(hand: Hand, card: Card) -> bool:
    return winning_card((*hand.trick, card), hand.trump) == card


def is_last(hand: Hand) -> bool:
    return len(hand.trick) == len(SEATS) - 1


def unseen(hand: Hand, holding: Cards) -> Cards:
    return EVERY_CARD ^ hand.gone ^ holding


def stake(hand: Hand) -> int:
    """What the trick is worth so far."""
    return hand.terms.points(hand.gone.bit_count() // len(SEATS), set_of(hand.trick))


def _is_penalty(hand: Hand, card: Card) -> bool:
    return bool(BIT[card] & hand.terms.penalty_cards)


def _is_top(hand: Hand, holding: Cards, card: Card) -> bool:
    return not unseen(hand, holding) & ABOVE[card]


def _nothing_scores_yet(hand: Hand) -> bool:
    return not hand.terms.penalty_cards and not stake(hand)


def _lead_to_avoid(hand: Hand, holding: Cards, card: Card) -> Appeal:
    others = unseen(hand, holding) & OF_SUIT[card[0]]
    if _nothing_scores_yet(hand) and holding.bit_count() > 4:
        return exposure(holding, card), rank(card)
    return (
        bool(others & ABOVE[card]),
        not _is_penalty(hand, card) or not others & (BIT[card] - 1),
        -rank(card) - length(holding, card[0]),
    )


def _to_avoid(hand: Hand, holding: Cards, card: Card) -> Appeal:
    penalty = _is_penalty(hand, card)
    if card[0] != hand.trick[0][0]:
        catches = bool(BIT[card] & catchers(hand.terms))
        live = bool(OF_SUIT[card[0]] & hand.terms.penalty_cards & ~hand.gone)
        suit = cards_in(holding & OF_SUIT[card[0]])
        return penalty, catches and live, max(exposure(holding, c) for c in suit) + 2 * rank(card)
    if _nothing_scores_yet(hand) and holding.bit_count() > 3:
        return (rank(card),)
    if not beats_trick(hand, card):
        return 1, penalty, rank(card)
    if is_last(hand):
        # Without penalty cards, this trick costs or else it wins the lead to one that does.
        is_free = bool(hand.terms.penalty_cards) and not (penalty or stake(hand))
        return is_free, -penalty, rank(card)
    return 0, -penalty, rank(card) if _is_top(hand, holding, card) else 20 - rank(card)


def _lead_to_take(hand: Hand, holding: Cards, card: Card) -> Appeal:
    suit, top = card[0], _is_top(hand, holding, card)
    if suit != hand.trump:
        return 2 * top, length(holding, suit), rank(card) if top else -rank(card)
    out = length(unseen(hand, holding), suit)
    if not out or 2 * length(holding, suit) < out:
        return -1, top, -rank(card)
    return (3, rank(card)) if top else (1, -rank(card))


def _to_take(hand: Hand, holding: Cards, card: Card) -> Appeal:
    if not beats_trick(hand, card):
        return 0, card[0] != hand.trump, not _is_top(hand, holding, card), -rank(card)
    if is_last(hand) or card[0] != hand.trick[0][0] or _is_top(hand, holding, card):
        return 2, -rank(card)
    return len(hand.trick) - 1, 1, 1, -rank(card)


def _to_stop_king(hand: Hand, holding: Cards, card: Card) -> Appeal:
    """Go high before the chooser, beat it cheaply after, and spend nothing once it is beaten."""
    place, wins = (hand.dealer - hand.leader) % len(SEATS), beats_trick(hand, card)
    usual = _to_take(hand, holding, card)
    if place > len(hand.trick):
        return wins, wins * rank(card), *usual
    chooser_is_winning = hand.trick[place] == winning_card(hand.trick, hand.trump)
    return wins == chooser_is_winning, *usual


def _in_domino(hand: Hand, holding: Cards, card: Card) -> Appeal:
    """Open the way to one's own far cards, and keep shut what only helps the others."""
    place, middle = ROW.index(card[1]), ROW.index("7")
    own = [ROW.index(other[1]) for other in cards_in(holding & OF_SUIT[card[0]])]
    needed = (place - min(own)) * (place <= middle) + (max(own) - place) * (place >= middle)
    opened = place * (place <= middle) + (len(ROW) - 1 - place) * (place >= middle)
    return needed, -opened
