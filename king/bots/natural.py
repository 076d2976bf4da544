"""Ranks cards by how natural they are: what a sensible player lays without calculating."""

from king.bots.appraisal import exposure, length, rank, risky_cards
from king.cards import ABOVE, BIT, OF_SUIT, SEATS, Card, Cards, cards_in, seat_after, set_of
from king.play.table import Hand
from king.play.tricks import winning_card
from king.view import View

Preference = tuple[int, ...]
"""A preference is a card's sort key. The greater it is, the more natural the card."""


def ranked(view: View) -> list[Card]:
    """Return the legal cards, the most natural first."""
    hand = view.table.hand
    if not hand.contract.has_tricks:
        preference = _to_go_out
    elif must_stop_chooser(hand):
        preference = _to_stop_chooser
    elif hand.contract.total > 0:
        preference = _to_take if hand.trick else _lead_to_take
    else:
        preference = _to_avoid if hand.trick else _lead_to_avoid
    return sorted(view.legal_moves(), key=lambda c: preference(hand, view.holding, c), reverse=True)


def sensible(view: View) -> list[Card]:
    """Return the ranked cards, without those that another card of their suit dominates."""
    cards = ranked(view)
    if not view.table.hand.contract.has_tricks:
        return cards
    kept: list[Card] = []
    for card in cards:
        if not any(other[0] == card[0] and _dominates(view, other, card) for other in kept):
            kept.append(card)
    return kept


def must_stop_chooser(hand: Hand) -> bool:
    """Return whether a rival of the chooser follows to a trick that could decide the match."""
    partner = seat_after(hand.turn, 2) if hand.contract.has_partners else None
    return hand.dealer not in (hand.turn, partner) and _decides_match(hand)


def _decides_match(hand: Hand) -> bool:
    """Return whether the chooser would win the match by taking the trick under way."""
    if not (hand.trick and hand.contract.can_end_match):
        return False
    return hand.contract.is_over(gone=0, chooser_points=hand.points[hand.dealer] + stake(hand))


def partner_is_winning(hand: Hand) -> bool:
    """Return whether the partner of the seat to move has played the best card of the trick."""
    has_played = hand.contract.has_partners and len(hand.trick) >= 2
    return has_played and hand.trick[-2] == winning_card(hand.trick, hand.trump)


def partner_holds_trick(hand: Hand, holding: Cards) -> bool:
    """Return whether the partner is winning, and no rival can follow with a higher card."""
    return partner_is_winning(hand) and (is_last(hand) or is_top(hand, holding, hand.trick[-2]))


def overtakes_for_nothing(hand: Hand, holding: Cards, card: Card) -> bool:
    """Return whether the card beats the partner's, and makes the trick no safer for the side."""
    if not (partner_is_winning(hand) and beats_trick(hand, card)):
        return False
    if hand.turn == hand.dealer and _decides_match(hand):
        return False
    between = ABOVE[hand.trick[-2]] & ~ABOVE[card]
    return is_last(hand) or not unseen(hand, holding) & between


def wins_own_penalty(view: View, card: Card) -> bool:
    """Return whether the card is a penalty that is all but sure to take its own trick."""
    hand = view.table.hand
    costs = worth(hand, card) < 0 and matters(hand, worth(hand, card))
    return costs and is_top(hand, view.holding, card) and beats_trick(hand, card)


def _dominates(view: View, first: Card, second: Card) -> bool:
    """Return whether the first of two cards of a suit is at least as good to play as the second."""
    hand = view.table.hand
    live = unseen(hand, view.holding) | set_of(hand.trick)
    touching = not live & (ABOVE[first] ^ ABOVE[second])
    wins = beats_trick(hand, first)
    if wins != beats_trick(hand, second):
        return False
    # A high card may be worth keeping, to get the lead while tricks are free, or from a partner.
    if (wins and not is_last(hand)) or nothing_scores_for(hand, 1) or hand.contract.has_partners:
        return touching and worth(hand, first) == worth(hand, second)
    return touching or (rank(first) < rank(second)) == (hand.contract.total > 0)


def beats_trick(hand: Hand, card: Card) -> bool:
    return winning_card((*hand.trick, card), hand.trump) == card


def is_last(hand: Hand) -> bool:
    return len(hand.trick) == len(SEATS) - 1


def unseen(hand: Hand, holding: Cards) -> Cards:
    return hand.unplayed ^ holding


def share_played(hand: Hand) -> float:
    return hand.gone.bit_count() / hand.pack.bit_count()


def stake(hand: Hand) -> int:
    """Return what the trick is worth so far."""
    return hand.contract.points(hand.gone.bit_count() // len(SEATS), set_of(hand.trick))


def worth(hand: Hand, card: Card) -> int:
    """Return what a card scores for whoever takes it."""
    return hand.contract.worth_of(BIT[card])


def matters(hand: Hand, points: int) -> bool:
    """Return whether the points are not zero, and no single card or trick to come is worth more."""
    to_come = [each for cards, each in hand.contract.card_worths if cards & hand.unplayed]
    return points != 0 and abs(points) >= max(map(abs, (*to_come, hand.contract.trick_points[-1])))


def is_top(hand: Hand, holding: Cards, card: Card) -> bool:
    """Return whether no other player holds a higher card of the suit."""
    return not unseen(hand, holding) & ABOVE[card]


def nothing_scores_for(hand: Hand, tricks: int) -> bool:
    """Return whether nothing can score in the next ``tricks`` tricks, counting this one."""
    number = hand.gone.bit_count() // len(SEATS)
    return not (
        hand.contract.penalty_cards or any(hand.contract.trick_points[number : number + tricks])
    )


def _lead_to_avoid(hand: Hand, holding: Cards, card: Card) -> Preference:
    """Lead low from a short suit that others can win. While tricks are free, shed high cards."""
    others = unseen(hand, holding) & OF_SUIT[card[0]]
    if nothing_scores_for(hand, 3):
        return exposure(holding, card, hand.pack), rank(card)
    return (
        bool(others & ABOVE[card]),
        not worth(hand, card) or not others & (BIT[card] - 1),
        -rank(card) - length(holding, card[0]),
    )


def _to_avoid(hand: Hand, holding: Cards, card: Card) -> Preference:
    """Duck as high as possible, or discard the worst card. If the trick must be won, win high.

    A trick that the partner holds is the side's already, and a chance to be rid of a high card.
    """
    penalty = -worth(hand, card)
    if card[0] != hand.trick[0][0]:
        is_risky = bool(BIT[card] & risky_cards(hand.contract))
        live = bool(OF_SUIT[card[0]] & hand.contract.penalty_cards & ~hand.gone)
        suit = cards_in(holding & OF_SUIT[card[0]])
        danger = max(exposure(holding, other, hand.pack) for other in suit) + 2 * rank(card)
        return card[0] != hand.trump, penalty, is_risky and live, danger
    if nothing_scores_for(hand, 2):
        return (rank(card),)
    if partner_holds_trick(hand, holding):
        return -penalty, rank(card)
    if not beats_trick(hand, card):
        return 1, penalty, rank(card)
    if is_last(hand):
        # Where tricks score, even a free one is unwelcome: its taker leads to one that costs.
        is_free = bool(hand.contract.penalty_cards) and not (penalty or stake(hand))
        return is_free, -penalty, rank(card)
    return 0, -penalty, rank(card) if is_top(hand, holding, card) else 20 - rank(card)


def _lead_to_take(hand: Hand, holding: Cards, card: Card) -> Preference:
    """Draw trumps from length, cash top cards, and otherwise lead low."""
    suit, top = card[0], is_top(hand, holding, card)
    if nothing_scores_for(hand, 2):
        return not top, -rank(card)
    if hand.contract.penalty_cards:
        # A top card is cashed if it scores, and otherwise kept for a card that does.
        gain = worth(hand, card)
        return gain if top else -gain, not top, -length(holding, suit), -rank(card)
    if suit != hand.trump:
        return 2 if top else 0, length(holding, suit), rank(card) if top else -rank(card)
    out = length(unseen(hand, holding), suit)
    if not out or 2 * length(holding, suit) < out:
        return -1, top, -rank(card)
    return (3, rank(card)) if top else (1, -rank(card))


def _to_take(hand: Hand, holding: Cards, card: Card) -> Preference:
    """Win as cheaply as possible where that is sure to pay, and otherwise spend the least."""
    gain, top = worth(hand, card), is_top(hand, holding, card)
    is_wasted = nothing_scores_for(hand, 1) or overtakes_for_nothing(hand, holding, card)
    if not beats_trick(hand, card) or is_wasted:
        return 0, -gain, card[0] != hand.trump, not top, -rank(card)
    is_sure = is_last(hand) or card[0] != hand.trick[0][0] or top
    may_fall = (
        not is_last(hand) and unseen(hand, holding) & OF_SUIT[card[0]] & hand.contract.penalty_cards
    )
    if is_sure and (gain or stake(hand) or may_fall):
        return 2, gain, -rank(card)
    tries = len(hand.trick) > 1 and stake(hand) > 0 and gain <= stake(hand)
    return tries, -gain, True, True, -rank(card)


def _to_stop_chooser(hand: Hand, holding: Cards, card: Card) -> Preference:
    """Go high before the chooser, beat it cheaply after, and spend nothing once it is beaten."""
    chooser, wins = (hand.dealer - hand.leader) % len(SEATS), beats_trick(hand, card)
    usual = _to_take(hand, holding, card)
    if chooser > len(hand.trick):
        return wins, rank(card) if wins else 0, *usual
    chooser_is_winning = hand.trick[chooser] == winning_card(hand.trick, hand.trump)
    return wins == chooser_is_winning, *usual


def _to_go_out(hand: Hand, holding: Cards, card: Card) -> Preference:
    """Open the way to one's own far cards, and keep shut what only helps the others."""
    runs = hand.contract.blocked_by(card)
    steps_to_own_cards = sum(
        max((steps for steps, other in enumerate(run, 1) if holding & BIT[other]), default=0)
        for run in runs
    )
    return steps_to_own_cards, -sum(map(len, runs))
