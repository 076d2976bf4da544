"""Reasons for the moves before the first card: picks, trumps, prices and bids."""

from collections.abc import Iterator

from king import moves
from king.bots.appraisal import length, rank, risky_cards, usual_length
from king.cards import BELOW, BIT, OF_SUIT, SUITS, Card, Cards, Suit, cards_in, of_ranks, set_of
from king.coach.reasons import Reason
from king.moves import Move
from king.play import picks
from king.rules.clauses import NoTrumps, Nulls
from king.rules.contracts import Contract
from king.view import View

_HONOURS = of_ranks("JQKA")
_KINGS_AND_ACES = of_ranks("KA")
_GUARDS = 2
"""A high card with this many low cards of its suit can usually wait to be thrown away."""
_CARDS_NAMED = 3


def reasons(view: View, move: Move, other: Move) -> Iterator[Reason]:
    match moves.parse(move):
        case moves.Trumps(suit) if isinstance(moves.parse(other), moves.Pick):
            return _spending_a_pick(view.holding, suit)
        case moves.Trumps(suit):
            return _naming(view.holding, suit, moves.trump_of(other))
        case moves.Pick():
            return _picking(view, move, other)
        case moves.Sell(price):
            return _selling(view.holding, price, other)
        case moves.Bid() if moves.are_alike(move, other):
            return _how_much(view, move, other)
        case moves.Bid(nulls=True) | moves.Plain(moves.NULLS):
            return _for_nulls(view)
        case moves.Plain(moves.NO_TRUMPS):
            return _for_no_trumps(view.holding)
        case moves.Bid():
            return _bidding(view.holding)
        case moves.Plain(moves.ACCEPT | moves.REFUSE):
            return _answering(view, move)
    return _passing(view, other)


def _strength(holding: Cards, suit: Suit) -> tuple[int, int]:
    return length(holding, suit), sum(map(rank, cards_in(holding & OF_SUIT[suit])))


def _best_suit(holding: Cards) -> tuple[Card, ...]:
    suit = max(SUITS, key=lambda suit: _strength(holding, suit))
    return cards_in(holding & OF_SUIT[suit])


def _highest(cards: Cards) -> tuple[Card, ...]:
    """Return as many of the highest cards as a sentence has room for."""
    return tuple(sorted(cards_in(cards), key=rank, reverse=True)[:_CARDS_NAMED])


def _top_cards(holding: Cards) -> tuple[Card, ...]:
    """Return the highest aces and kings, if there are enough to make a hand strong."""
    tops = _highest(holding & _KINGS_AND_ACES)
    return tops if len(tops) == _CARDS_NAMED else ()


def _has_long_suit(holding: Cards) -> bool:
    return len(_best_suit(holding)) > usual_length(holding.bit_count()) + 1


def _low_cards(holding: Cards, pack: Cards) -> list[Card]:
    """Return the cards in the lowest third of their suits, the lowest first."""
    third = length(pack, SUITS[0]) / 3
    below = {card: (pack & BELOW[card]).bit_count() for card in cards_in(holding)}
    return sorted((card for card in below if below[card] + 1 <= third), key=below.__getitem__)


def _naming(holding: Cards, suit: Suit, rival: Suit | None) -> Iterator[Reason]:
    own = holding & OF_SUIT[suit]
    count = own.bit_count()
    if count < len(_best_suit(holding)):
        if rival and length(holding, rival) < count:
            yield Reason(None, "longer_suit", cards_in(own)[-1:], count, length(holding, rival))
    elif rival is None or length(holding, rival) < count:
        yield Reason("longest", "suit_held", cards_in(own)[-1:], count)
    elif holding & BIT[rival + "A"] and not holding & BIT[suit + "A"]:
        yield Reason("longest", "ace_wins_anyway", (rival + "A",))
    elif own & _HONOURS and _looks_stronger(own, holding & OF_SUIT[rival]):
        yield Reason("longest", "stronger_suit", _highest(own & _HONOURS)[:2])


def _looks_stronger(cards: Cards, others: Cards) -> bool:
    """Return whether the two highest cards are each as high as the others', and one is higher."""
    ours, theirs = ([rank(card) for card in _highest(each)[:2]] for each in (cards, others))
    return ours != theirs and all(our >= their for our, their in zip(ours, theirs, strict=True))


def _spending_a_pick(holding: Cards, suit: Suit) -> Iterator[Reason]:
    own = cards_in(holding & OF_SUIT[suit])
    if _has_long_suit(holding) and len(own) == len(_best_suit(holding)):
        yield Reason("strong_trumps", "suit_held", own[-1:], len(own))
    elif tops := _top_cards(holding):
        yield Reason("suitable_game", "high_cards", tops)
    else:
        yield from _naming(holding, suit, None)


def _flat(holding: Cards) -> Reason:
    return Reason("strong_trumps", "no_long_suit", number=len(_best_suit(holding)))


def _selling(holding: Cards, price: int, other: Move) -> Iterator[Reason]:
    other_price, suit = moves.price_of(other), moves.trump_of(other)
    if other_price > price:
        yield Reason("price", "finds_a_buyer")
    elif _has_long_suit(holding):
        best = _best_suit(holding)
        named_shorter = suit and length(holding, suit) < len(best)
        yield Reason("longest" if named_shorter else "price", "may_still_name", best[-1:])
    elif other_price:
        yield Reason("price", "too_cheap", number=other_price)
    else:
        yield _flat(holding)


def _how_much(view: View, bid: Move, other: Move) -> Iterator[Reason]:
    """Yield the reasons for one bid, against the same bid at another price."""
    best, price = _best_suit(view.holding), moves.price_of(other)
    is_lower = moves.price_of(bid) < price
    if not _is_for_nulls(bid):
        yield Reason(
            "price", "not_worth" if is_lower else "worth_more", best[-1:], len(best), price
        )
    elif is_lower:
        yield Reason("price", "nulls_not_worth", _highest(view.holding)[:2], total=price)
    else:
        yield from _for_nulls(view)


def _is_for_nulls(move: Move) -> bool:
    parsed = moves.parse(move)
    return isinstance(parsed, moves.Bid) and parsed.nulls


def _many_low(view: View) -> int:
    """Return how many low cards the player holds, or 0 if they are too few for nulls."""
    count = len(_low_cards(view.holding, view.table.hand.pack))
    return count if count * 3 >= len(view.cards) else 0


def _for_nulls(view: View) -> Iterator[Reason]:
    if low := _many_low(view):
        yield Reason("suitable_game", "many_low", number=low)


def _for_no_trumps(holding: Cards) -> Iterator[Reason]:
    if tops := _top_cards(holding):
        yield Reason("suitable_game", "high_cards", tops)


def _bidding(holding: Cards) -> Iterator[Reason]:
    best = _best_suit(holding)
    if not _has_long_suit(holding) and (tops := _top_cards(holding)):
        yield Reason("price", "high_cards", tops)
    else:
        yield Reason("price", "worth_the_price", best[-1:], len(best))


def _answering(view: View, move: Move) -> Iterator[Reason]:
    """Yield the reasons that weigh an offer against a game that the player could name instead."""
    hand, best = view.table.hand, _best_suit(view.holding)
    if move == moves.ACCEPT:
        yield Reason("price", "good_offer", best[-1:], len(best), hand.price)
    elif _has_long_suit(view.holding):
        yield Reason("price", "rather_trumps", best[-1:], len(best), hand.price)
    else:
        if hand.contract.clause(Nulls) and (low := _many_low(view)):
            yield Reason("price", "rather_nulls", (), low, hand.price)
        if hand.contract.clause(NoTrumps) and (tops := _top_cards(view.holding)):
            yield Reason("price", "rather_no_trumps", tops, total=hand.price)
        yield Reason("price", "offer_too_small", total=hand.price)


def _passing(view: View, other: Move) -> Iterator[Reason]:
    best = _best_suit(view.holding)
    if _is_for_nulls(other):
        if honours := _highest(view.holding & _HONOURS):
            yield Reason("price", "too_high_for_nulls", honours)
    elif not _has_long_suit(view.holding):
        yield _flat(view.holding)
    else:
        bids = (each for each in view.legal_moves() if moves.are_alike(each, other))
        yield Reason("price", "too_dear", best[-1:], len(best), min(map(moves.price_of, bids)))


def _picking(view: View, move: Move, other: Move) -> Iterator[Reason]:
    holding, game = view.holding, view.table.game
    ours, theirs = picks.contract_of(game, move), picks.contract_of(game, other)
    if theirs.has_trumps and not _has_long_suit(holding):
        yield _flat(holding)
        return
    if (suit := moves.trump_of(other)) and length(holding, suit) <= usual_length(len(view.cards)):
        yield Reason("strong_trumps", "too_short", (suit + "A",))
        return
    shared = {reason.fact for reason in _dodges(holding, theirs)}
    yield from (reason for reason in _dodges(holding, ours) if reason.fact not in shared)
    if exposed := cards_in(_HONOURS & _exposed(holding, theirs) & ~risky_cards(ours)):
        yield Reason("suitable_game", "harmless_there", exposed[-1:])
    if theirs.has_trumps:
        missing = OF_SUIT[suit or _best_suit(holding)[0][0]] & of_ranks("QKA") & ~holding
        if missing.bit_count() > 1:
            yield Reason("strong_trumps", "weak_suit", _highest(missing)[:2])


def _dodges(holding: Cards, contract: Contract) -> Iterator[Reason]:
    """Yield each way in which the holding suits a penalty."""
    if not contract.has_tricks or contract.total > 0:
        return
    penalties, low = contract.penalty_cards, _low_cards(holding, contract.pack)
    if not penalties:
        if not all(contract.trick_points) and len(low) >= _GUARDS:
            yield Reason("suitable_game", "low_for_the_end", tuple(low[:_GUARDS]))
        elif len(low) * 3 >= holding.bit_count():
            yield Reason("suitable_game", "many_low", number=len(low))
        return
    catchers = holding & risky_cards(contract)
    low_penalties = [card for card in low if BIT[card] & penalties]
    if not catchers:
        yield Reason("suitable_game", "no_catchers")
    elif not holding & penalties and penalties.bit_count() > 1:
        yield Reason("suitable_game", "no_penalty_held")
    elif len(low_penalties) >= _GUARDS:
        yield Reason("suitable_game", "can_duck", tuple(low_penalties[:_CARDS_NAMED]))
    elif not _exposed(holding, contract):
        yield Reason("suitable_game", "well_guarded", _highest(catchers))
    for suit in SUITS:
        if length(holding, suit) <= 1 and not catchers & OF_SUIT[suit]:
            yield Reason("suitable_game", "short_suit", (suit + "A",))


def _exposed(holding: Cards, contract: Contract) -> Cards:
    """Return the cards that could catch a penalty card, and have too few below them to duck."""
    risky = risky_cards(contract) if contract.penalty_cards else 0

    def is_guarded(card: Card) -> bool:
        return (holding & ~risky & BELOW[card]).bit_count() >= _GUARDS

    return set_of(card for card in cards_in(holding & risky) if not is_guarded(card))
