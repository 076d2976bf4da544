"""What a contract is about, worked out from its values, and the words for its goal and count."""

from king.cards import BIT, OF_SUIT, SUITS, cards_in, of_ranks
from king.rules.contracts import Contract
from ui.core.i18n import N_, _, ngettext
from ui.words import cards, numbers

_WELL_KNOWN_CARDS = {
    "kings_and_jacks": of_ranks("KJ"),
    "queens": of_ranks("Q"),
    "hearts": OF_SUIT["H"],
    "king_of_hearts": BIT["HK"],
    "eight_of_diamonds": BIT["D8"],
}
_TO_AVOID = {
    "kings_and_jacks": N_("Avoid kings and jacks: each costs {points}."),
    "queens": N_("Avoid queens: each costs {points}."),
    "hearts": N_("Avoid hearts: each costs {points}."),
    "king_of_hearts": N_("Avoid the king of hearts: it costs {points}."),
    "eight_of_diamonds": N_("Avoid the eight of diamonds: it costs {points}."),
    "one_card": N_("Avoid {cards}: it costs {points}."),
    "cards": N_("Avoid {cards}: each costs {points}."),
    "last_two": N_("Avoid the last two tricks: each costs {points}."),
    "last_tricks": N_("Avoid the tricks from number {first} on: each costs {points}."),
    "tricks": N_("Avoid tricks: each costs {points}."),
    "cards_left": N_("Go out first: each card left costs {points}."),
}


def subject(contract: Contract) -> str:
    """What scores in a contract. Tables of wording use it as their key, never a contract's id."""
    if not contract.has_tricks:
        return "cards_left"
    if not contract.penalty_cards:
        return {contract.holding_size: "tricks", 2: "last_two"}.get(contract.units, "last_tricks")
    for name, known in _WELL_KNOWN_CARDS.items():
        if contract.penalty_cards == known & contract.pack:
            return name
    return "one_card" if contract.units == 1 else "cards"


def goal(contract: Contract) -> str:
    if contract.unit_points < 0:
        pattern = _(_TO_AVOID[subject(contract)])
    elif contract.penalty_cards:
        pattern = _("Take {cards}: each scores {points}.")
    elif subject(contract) == "tricks":
        pattern = _("Take tricks: each scores {points}.")
    else:
        pattern = _("Take the tricks from number {first} on: each scores {points}.")
    return pattern.format(
        points=abs(contract.unit_points),
        first=contract.holding_size - contract.units + 1,
        cards=_scoring_cards(contract) if "{cards}" in pattern else "",
    )


def _scoring_cards(contract: Contract) -> str:
    for suit in SUITS:
        if contract.penalty_cards == OF_SUIT[suit] & contract.pack:
            return cards.suit_name(suit)
    return cards.each_of(cards_in(contract.penalty_cards))


def counted(contract: Contract, count: int) -> str:
    """So many of the things that score, such as "3 queens"."""
    match subject(contract):
        case "cards_left":
            pattern = ngettext("{count} card left", "{count} cards left", count)
        case "hearts":
            pattern = ngettext("{count} heart", "{count} hearts", count)
        case "queens":
            pattern = ngettext("{count} queen", "{count} queens", count)
        case "kings_and_jacks":
            pattern = ngettext("{count} king or jack", "{count} kings and jacks", count)
        case "king_of_hearts":
            pattern = ngettext("{count} king of hearts", "{count} kings of hearts", count)
        case "eight_of_diamonds":
            pattern = ngettext("{count} eight of diamonds", "{count} eights of diamonds", count)
        case "one_card" | "cards":
            pattern = ngettext("{count} card", "{count} cards", count)
        case _:
            return numbers.tricks(count)
    return pattern.format(count=count)
