"""What the marks on the table mean: a name plate's numbers and badge, and the chips."""

from typing import NamedTuple

from king.cards import SEATS, Seat, Suit, cards_in
from king.rules.clauses import Offers, Sale
from ui.core.i18n import _, ngettext, pgettext
from ui.words import answers, cards, numbers, prices
from ui.words.aims import goal
from ui.words.narration import Narrator, is_without_trumps, sentences
from ui.words.options import option_effect, option_in_force, options_in_force

CHIPS = "about:chips"
TRUMPS = "about:trumps"


class Chip(NamedTuple):
    topic: str
    text: str
    meaning: str
    suit: Suit | None = None


def plate_topic(seat: Seat) -> str:
    return f"about:seat:{seat}"


def is_topic(question: str) -> bool:
    return question.startswith("about:")


def marker(narrator: Narrator) -> str:
    if narrator.table.game.tradition.players_pick:
        # NOTE: The one letter that marks the player who chooses the contract.
        return _("C")
    # NOTE: The one letter that marks the dealer.
    return pgettext("dealer", "D")


def explanation(narrator: Narrator, topic: str) -> str:
    """Empty once the mark has gone from the table."""
    plates = (_plate(narrator, seat) for seat in SEATS if topic == plate_topic(seat))
    return sentences(*plates, *(c.meaning for c in chips(narrator) if topic in (CHIPS, c.topic)))


def chips(narrator: Narrator) -> list[Chip]:
    """What bears on this hand beside its contract: trumps, a sale and the options."""
    hand, rules = narrator.table.hand, narrator.view.rules
    found, options = _trumps(narrator), options_in_force(narrator.table)
    if prices.is_sold(hand):
        if (sale := hand.terms.clause(Sale) or hand.terms.clause(Offers)) and sale.when:
            del options[sale.when[0]]
        found.append(_sale(narrator))
    for option, value in options.items():
        name = option_in_force(option, value, rules)
        meaning = f"{name}. {option_effect(option, rules)}"
        found.append(Chip(f"about:option:{option}", name, meaning))
    return found


def _trumps(narrator: Narrator) -> list[Chip]:
    hand = narrator.table.hand
    if hand.trump:
        text = _("Trumps: {suit}").format(suit=cards.suit_name(hand.trump))
        meaning = sentences(narrator.trumps(), _("Any trump beats every card of another suit."))
        return [Chip(TRUMPS, text, meaning, hand.trump)]
    meaning = _("With no trumps, the highest card of the suit led takes the trick.")
    if hand.nulls and not hand.is_being_settled:
        return [Chip(TRUMPS, _("Nulls"), sentences(goal(hand.terms), meaning))]
    return [Chip(TRUMPS, _("No trumps"), meaning)] if is_without_trumps(hand) else []


def _sale(narrator: Narrator) -> Chip:
    rule = _("The buyer names the game and, at the end, pays the dealer {points} however it went.")
    sale, points = narrator.sale(), numbers.points(narrator.table.hand.price_worth)
    return Chip("about:sale", sale, sentences(sale, rule.format(points=points)))


def _plate(narrator: Narrator, seat: Seat) -> str:
    table = narrator.table
    total = _("The gold number is the total of the finished hands: {points}.")
    return sentences(
        f"{narrator.names[seat]}:",
        *_tally(narrator, seat),
        total.format(points=numbers.signed(table.totals[seat])),
        _role(narrator) if seat == table.hand.dealer else "",
    )


def _tally(narrator: Narrator, seat: Seat) -> list[str]:
    hand = narrator.table.hand
    if hand.contract is None:
        key = _("A triangle is a penalty to pick, and a ring is trumps.")
        return [answers.picks(narrator.table, seat), key]
    if hand.is_being_settled:
        return []
    if not hand.contract.has_tricks:
        count = hand.cards_left(seat)
        held = ngettext("{count} card still to lay.", "{count} cards still to lay.", count)
        return [held.format(count=count)]
    so_far = _("{tricks} and {points} in this hand.").format(
        tricks=numbers.tricks(hand.tricks[seat]),
        points=numbers.points(hand.points[seat], for_eye=True),
    )
    taken = cards_in(hand.taken[seat] & hand.contract.penalty_cards)
    return [so_far, _("Took {cards}.").format(cards=cards.each_of(taken)) if taken else ""]


def _role(narrator: Narrator) -> str:
    if narrator.table.game.tradition.players_pick:
        pattern = _("{marker} marks the player who chooses this hand’s contract.")
    else:
        pattern = _("{marker} marks the dealer of this hand.")
    return pattern.format(marker=marker(narrator))
