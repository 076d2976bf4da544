"""What the marks on the table mean: a name plate's numbers and badge, and the chips."""

from king.cards import SEATS, Seat, cards_in
from ui.core.i18n import _, ngettext
from ui.words import answers, cards, numbers, prices
from ui.words.narration import Narrator, sentences
from ui.words.options import option_effect, option_in_force, options_in_force

TRUMPS = "about:trumps"
SALE = "about:sale"


def plate_topic(seat: Seat) -> str:
    return f"about:seat:{seat}"


def option_topic(option: str) -> str:
    return f"about:option:{option}"


def is_topic(question: str) -> bool:
    return question.startswith("about:")


def marker(narrator: Narrator) -> str:
    # NOTE: The one letter that marks the player who chooses the contract.
    return _("C") if narrator.table.game.tradition.players_pick else "D"


def explanation(narrator: Narrator, topic: str) -> str:
    """Empty once the mark has gone from the table."""
    table = narrator.table
    if topic == TRUMPS:
        return _trumps(narrator)
    if topic == SALE:
        return _sale(narrator) if prices.is_sold(table.hand) else ""
    for option, value in options_in_force(table).items():
        if topic == option_topic(option):
            name = option_in_force(option, value, table.game.rules)
            return f"{name}. {option_effect(option, table.game.rules)}"
    return next((_plate(narrator, seat) for seat in SEATS if topic == plate_topic(seat)), "")


def _trumps(narrator: Narrator) -> str:
    if narrator.table.hand.trump:
        return sentences(narrator.trumps(), _("Any trump beats every card of another suit."))
    return _("With no trumps, the highest card of the suit led takes the trick.")


def _sale(narrator: Narrator) -> str:
    rule = _("The buyer names the game and, at the end, pays the dealer {points} however it went.")
    return sentences(
        narrator.sale(), rule.format(points=numbers.points(narrator.table.hand.price_worth))
    )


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
