"""The player's cards as they lie: their order, the gaps between them, and the cursor."""

from collections.abc import Sequence

from king.cards import BIT, OF_SUIT, SUITS, Card, Cards, Suit, cards_in
from ui.core.platform import Cancel, Clock
from ui.storage.settings import Settings
from ui.table.session import Session

GAP_SECONDS = 0.7
"""How long a played card's slot stays open, so that nothing slides under the finger."""
_ALL_SUITS = "SHCD"
_WITHOUT = {"S": "HCD", "H": "SDC", "C": "HSD", "D": "SHC"}


class Holding:
    def __init__(self, session: Session, settings: Settings, clock: Clock) -> None:
        self._session, self._settings, self._clock = session, settings, clock
        self._cursor: Card | None = None
        self._gaps: Cards = 0
        self._timer: Cancel | None = None

    @property
    def slots(self) -> tuple[Card, ...]:
        falling = self._settings["rank_order"] == "falling"
        return arranged(self._session.view.holding | self._gaps, falling=falling)

    @property
    def cursor(self) -> Card | None:
        held = self._cards
        return self._cursor if self._cursor in held else next(iter(held), None)

    @property
    def _cards(self) -> tuple[Card, ...]:
        holding = self._session.view.holding
        return tuple(card for card in self.slots if holding & BIT[card])

    def reset(self) -> None:
        self._gaps, self._cursor = 0, None

    def point_at(self, card: Card) -> None:
        self._cursor = card

    def step(self, start: Card, key: str) -> Card:
        self._cursor = _reached(self._cards, start, key) or start
        return self._cursor

    def leave_gap(self, card: Card) -> None:
        """Call before the card is played. The cursor goes on to its neighbour."""
        held = self._cards
        self._cursor = (held[held.index(card) + 1 :] or held[-2:])[0]
        if self._timer:
            self._timer()
        self._gaps |= BIT[card]
        self._timer = self._clock.after(GAP_SECONDS, self._close_gaps)

    def _close_gaps(self) -> None:
        self._gaps = 0


def _suit_order(holding: Cards) -> tuple[Suit, ...]:
    """Black and red by turns, as far as the suits held allow."""
    held = "".join(suit for suit in _ALL_SUITS if holding & OF_SUIT[suit])
    missing = [suit for suit in _ALL_SUITS if suit not in held]
    return tuple(_WITHOUT[missing[0]] if len(missing) == 1 else held)


def arranged(holding: Cards, *, falling: bool) -> tuple[Card, ...]:
    step = -1 if falling else 1
    return tuple(
        card for suit in _suit_order(holding) for card in cards_in(holding & OF_SUIT[suit])[::step]
    )


def _reached(held: Sequence[Card], start: Card, key: str) -> Card | None:
    """Where an arrow, Home, End or a suit's number leads. None if that suit is not held."""
    if key in ("Home", "End"):
        return held[0 if key == "Home" else -1]
    firsts: dict[Suit, Card] = {}
    for card in held:
        firsts.setdefault(card[0], card)
    if key.isdigit():
        return firsts.get(SUITS[int(key) - 1])
    if key in ("ArrowUp", "ArrowDown"):
        held, start = [*firsts.values()], firsts[start[0]]
    step = 1 if key in ("ArrowRight", "ArrowDown") else -1
    return held[(held.index(start) + step) % len(held)]
