"""Rules of thumb for every decision."""

from king import moves
from king.bots import natural
from king.bots.appraisal import TRICK, best_trump, naming_worth, safety, tricks_with
from king.cards import Cards
from king.moves import PASS, Move
from king.play import picks
from king.view import View

_GOOD_TRUMP_HOLDING = 48
_WORTH_KEEPING = 25


def choose(view: View) -> Move:
    match view.table.hand.phase:
        case "pick":
            return _pick(view)
        case "declare":
            return _declare(view)
        case "bid":
            return _answer(view)
        case _:
            return natural.ranked(view)[0]


def asking_price(holding: Cards) -> int | None:
    """None for a holding too good to sell."""
    return fair_price(holding) if naming_worth(holding) < _WORTH_KEEPING else None


def fair_price(holding: Cards) -> int:
    return naming_worth(holding) // TRICK + 1


def highest_bid(holding: Cards) -> int:
    return (naming_worth(holding) - TRICK // 2) // TRICK


def _pick(view: View) -> Move:
    left, legal = picks.picks_left(view.table, view.seat), view.legal_moves()
    trump = best_trump(view.holding)
    good_enough = _GOOD_TRUMP_HOLDING + 3 * (left.penalties - left.trumps)
    is_strong = tricks_with(view.holding, trump) >= good_enough
    if not left.penalties or (is_strong and moves.trump(trump) in legal):
        return moves.trump(trump)
    penalties = (c for c in view.table.game.contracts.values() if moves.pick(c.id) in legal)
    return moves.pick(max(penalties, key=lambda contract: safety(view.holding, contract)).id)


def _declare(view: View) -> Move:
    price = asking_price(view.holding)
    if price and moves.sell(price) in view.legal_moves():
        return moves.sell(price)
    return moves.trump(best_trump(view.holding))


def _answer(view: View) -> Move:
    hand = view.table.hand
    price = hand.price + (hand.buyer is not None)
    return moves.bid(price) if price <= highest_bid(view.holding) else PASS
