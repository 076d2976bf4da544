"""Finds the sound moves: those that nobody at the table would call silly.

A bot from ``casual`` up keeps to them, unless its playouts clearly prefer another move. Each test
below is true of a move that passes over a sure thing, given the other moves on offer, and its
docstring says when.
"""

from collections.abc import Callable, Sequence
from math import ceil

from king import moves
from king.bots import natural
from king.bots.appraisal import length, rank, usual_length
from king.bots.natural import beats_trick, is_last, is_top, matters, stake, unseen, worth
from king.cards import ABOVE, BELOW, BIT, OF_SUIT, SEATS, SUITS, Card, Cards, Suit, cards_in, set_of
from king.events import Taken
from king.moves import PASS, Move
from king.play.table import Hand
from king.rules.clauses import Sale
from king.view import View

Test = Callable[[View, Move, Sequence[Move]], bool]


def sound_moves(view: View) -> list[Move]:
    """Return the legal moves that are not silly. Cards come with the most natural first."""
    playing = view.table.hand.is_playing
    left = natural.sensible(view) if playing else list(view.legal_moves())
    for is_silly in _tests(view):
        if len(left) > 1:
            left = [move for move in left if not is_silly(view, move, left)] or left
    return left


def _tests(view: View) -> tuple[Test, ...]:
    hand = view.table.hand
    if not hand.is_playing:
        return _names_a_lesser_suit, _overpays, _gives_up_a_long_suit
    if not hand.contract.has_tricks:
        return (_opens_a_row_for_nothing,)
    if natural.must_stop_chooser(hand):
        return ()
    if hand.contract.total > 0 and natural.partner_is_winning(hand):
        return _overtakes_the_partner, _throws_a_winner
    if natural.partner_holds_trick(hand, view.holding):
        return (_adds_a_penalty,)
    if hand.contract.total > 0:
        return (_lets_the_trick_go, _gives_points_away, _throws_a_winner) if hand.trick else ()
    if hand.trick:
        return _fails_to_cash, _takes_a_loss, _keeps_a_penalty
    return _fails_to_cash, _leads_into_a_loss


def _overtakes_the_partner(view: View, card: Card, _: Sequence[Card]) -> bool:
    return natural.overtakes_for_nothing(view.table.hand, view.holding, card)


def _adds_a_penalty(view: View, card: Card, cards: Sequence[Card]) -> bool:
    """The side takes the trick anyway, and another card would make it cost less."""
    hand = view.table.hand
    return any(worth(hand, other) > worth(hand, card) for other in cards)


def _lets_the_trick_go(view: View, card: Card, cards: Sequence[Card]) -> bool:
    hand = view.table.hand
    gains = [stake(hand) + worth(hand, other) for other in cards if beats_trick(hand, other)]
    could_gain = is_last(hand) and any(matters(hand, gain) for gain in gains)
    return could_gain and not beats_trick(hand, card)


def _gives_points_away(view: View, card: Card, cards: Sequence[Card]) -> bool:
    """The card scores and loses the trick, while a losing card that is worth less is on offer."""
    hand, gift = view.table.hand, worth(view.table.hand, card)
    losers = [other for other in cards if not beats_trick(hand, other)]
    return card in losers and matters(hand, gift) and any(worth(hand, c) < gift for c in losers)


def _throws_a_winner(view: View, card: Card, cards: Sequence[Card]) -> bool:
    """The card is a winner thrown away, while a plain loser is on offer.

    That is no waste if the suit has more winners than the others have cards to lead to them.
    """
    hand, holding = view.table.hand, view.holding
    if beats_trick(hand, card) or not (
        is_top(hand, holding, card) and all(hand.contract.trick_points)
    ):
        return False
    tops = sum(is_top(hand, holding, own) for own in cards_in(holding & OF_SUIT[card[0]]))
    plain = (c for c in cards if c[0] != hand.trump and not worth(hand, c))
    has_loser = any(not is_top(hand, holding, c) for c in plain)
    return has_loser and tops <= length(unseen(hand, holding), card[0])


def _fails_to_cash(view: View, card: Card, cards: Sequence[Card]) -> bool:
    """The player has only winners and one exit, and keeps a winner that can hardly be escaped.

    Half of the others' cards would lead to it, and the player would be left to run a long suit.
    """
    hand, holding = view.table.hand, view.holding
    if hand.contract.penalty_cards or not stake(hand):
        return False
    out = unseen(hand, holding)
    low = [own for own in view.cards if not is_top(hand, holding, own)]
    if not all(_is_exit(out, own) for own in low) or len(_exits(view)) != 1:
        return False
    winners = [c for c in cards if c not in low and length(out, c[0]) and beats_trick(hand, c)]
    if not hand.trick:
        winners = [winner for winner in winners if winner[0] != low[0][0]]
    leads_to_them = sum(length(out, suit) for suit in {winner[0] for winner in winners})
    has_long_suit = any(length(holding, suit) > length(out, suit) for suit in SUITS)
    return card not in winners and has_long_suit and 2 * leads_to_them >= out.bit_count()


def _takes_a_loss(view: View, card: Card, cards: Sequence[Card]) -> bool:
    """The player could duck, yet risks a penalty card in the trick or must take a costly one.

    That is no loss if ducking spends the last exit, and leaves a suit that nobody else can follow.
    """
    hand, holding = view.table.hand, view.holding
    if not beats_trick(hand, card) or all(beats_trick(hand, other) for other in cards):
        return False
    if matters(hand, hand.contract.worth_of(set_of(hand.trick))):
        return True
    ducks = [other for other in view.legal_moves() if not beats_trick(hand, other)]
    has_dead_suit = any(not length(unseen(hand, holding), own[0]) for own in view.cards)
    if has_dead_suit and ducks == _exits(view) and len(ducks) == 1:
        return False
    costs = matters(hand, stake(hand) + worth(hand, card))
    return costs and (is_last(hand) or is_top(hand, holding, card))


def _keeps_a_penalty(view: View, card: Card, _: Sequence[Card]) -> bool:
    """The player keeps a penalty card that could safely go now.

    It counts if it is the last penalty, a bare one, or one more dangerous than the card played.
    """
    hand, holding = view.table.hand, view.holding
    penalties = [
        c
        for c in cards_in(hand.unplayed & hand.contract.penalty_cards)
        if matters(hand, worth(hand, c))
    ]
    if card in penalties and not beats_trick(hand, card):
        return False
    out = unseen(hand, holding)
    # Not only the cards on offer: one of them stands for a whole run, whose lowest may be bare.
    for other in view.legal_moves():
        if other in penalties and not beats_trick(hand, other):
            below, above = (out & BELOW[other]).bit_count(), (out & ABOVE[other]).bit_count()
            guards = (holding & BELOW[other]).bit_count()
            is_bare = not guards and below > above
            if penalties == [other] or is_bare or (guards < below and not out & BELOW[card]):
                return True
    return False


def _leads_into_a_loss(view: View, card: Card, cards: Sequence[Card]) -> bool:
    """The player leads a card that must win, at a cost, while holding one that must lose.

    A winner with no low card to guard it may be cashed before the last exit is spent.
    """
    hand, out = view.table.hand, unseen(view.table.hand, view.holding)
    if out & ABOVE[card] or not any(_is_exit(out, other) for other in cards):
        return False
    suit = cards_in(view.holding & OF_SUIT[card[0]])
    is_unguarded = all(is_top(hand, view.holding, own) for own in suit)
    if is_unguarded and len(_exits(view)) == 1 and len(view.cards) > 2:
        return False
    may_fall = out if _someone_lacks(hand, out, card[0]) else out & OF_SUIT[card[0]]
    return stake(hand) < 0 or bool((may_fall | BIT[card]) & hand.contract.penalty_cards)


def _is_exit(out: Cards, card: Card) -> bool:
    """Return whether the card must lose if it is led."""
    return bool(out & ABOVE[card]) and not out & BELOW[card]


def _exits(view: View) -> list[Card]:
    """Return the exits that are sure to last, since each round may draw three of the suit."""
    out, exits = unseen(view.table.hand, view.holding), []
    for suit in SUITS:
        rounds = ceil(length(out, suit) / (len(SEATS) - 1))
        exits += [card for card in view.cards if card[0] == suit and _is_exit(out, card)][:rounds]
    return exits


def _someone_lacks(hand: Hand, out: Cards, suit: Suit) -> bool:
    rounds = (e.cards for e in hand.events if isinstance(e, Taken) and e.cards[0][0] == suit)
    return length(out, suit) < len(SEATS) - 1 or any(c[0] != suit for r in rounds for c in r)


def _opens_a_row_for_nothing(view: View, card: Card, cards: Sequence[Card]) -> bool:
    """The card unblocks only the others' cards, while another card would give them nothing."""
    blocked_by, holding = view.table.hand.contract.blocked_by, view.holding
    runs = blocked_by(card)
    if not runs or any(holding & set_of(run) for run in runs):
        return False
    return any(all(holding & BIT[run[0]] for run in blocked_by(other)) for other in cards)


def _names_a_lesser_suit(view: View, move: Move, _: Sequence[Move]) -> bool:
    """Another suit is two cards longer, or is longer and as high card for card."""
    if not (suit := moves.trump_of(move)):
        return False
    named = _ranks(view.holding, suit)
    return any(
        len(other) > len(named) + any(map(int.__gt__, named, other))
        for other in (_ranks(view.holding, each) for each in SUITS)
    )


def _overpays(view: View, move: Move, offered: Sequence[Move]) -> bool:
    """The bid is a trick or more for each trump held, or a jump with nobody left to outbid."""
    hand, price = view.table.hand, moves.price_of(move)
    if hand.phase != "bid" or move == PASS:
        return False
    most = max(length(view.holding, suit) for suit in SUITS) * hand.contract.unit_points
    speaks_last = (view.seat + 1) % len(SEATS) == hand.dealer
    is_jump = speaks_last and moves.bid(price - 1) in offered
    return is_jump or price * hand.contract.price_points >= most


def _gives_up_a_long_suit(view: View, move: Move, _: Sequence[Move]) -> bool:
    """The player sells, or passes, at a price below what the long trumps alone would bring."""
    hand = view.table.hand
    match moves.parse(move):
        case moves.Sell(price):
            asked = price
        case moves.Plain(moves.PASS) if hand.contract.clause(Sale):
            asked = hand.price + (hand.buyer is not None)
        case _:
            return False
    longest = max(length(view.holding, suit) for suit in SUITS)
    long_cards = longest - usual_length(hand.contract.holding_size) - 1
    return asked * hand.contract.price_points < long_cards * hand.contract.unit_points


def _ranks(holding: Cards, suit: Suit) -> list[int]:
    return [rank(card) for card in reversed(cards_in(holding & OF_SUIT[suit]))]
