"""A contract's clauses in words, with examples whose answers the engine works out."""

from typing import NamedTuple

from king.cards import BIT, OF_SUIT, Card, Cards, Suit, cards_in, set_of
from king.play.table import Hand
from king.play.tricks import legal_cards
from king.rules.clauses import Beat, Clause, Discard, Drop, Duty, LeadBar, Opening, Redeal, Sale
from king.rules.contracts import Contract
from king.rules.house_rules import MakeKing, Misdeal
from ui.core.i18n import N_, _
from ui.words import cards, numbers
from ui.words.narration import misdeal_reason, sentences

_DUTIES = {
    "follow_suit": N_("Play a card of the suit led if you have one."),
    "drop": N_(
        "If you hold a penalty card of the suit led and a higher card of that suit is already "
        "in the trick, you must play the penalty card."
    ),
    "discard": N_("If you cannot follow suit, you must throw a penalty card if you have one."),
    "discard_heart": N_("If you can neither follow suit nor throw the king, throw a heart."),
    "trump": N_("If you cannot follow suit, you must play a trump if you have one."),
    "overtrump": N_("When you trump, you must beat every trump in the trick if you can."),
}
_TRUMP = "S"
_POSITIONS = {
    "follow_suit": ("CA", "D4 C3 CT"),
    "trump": ("D6", "S4 H9 C7"),
    "overtrump": ("D6 S8", "S4 SQ C7"),
    "must_beat": ("S9", "S4 SQ C7"),
}


class Example(NamedTuple):
    trump: Suit | None
    trick: tuple[Card, ...]
    holding: Cards
    legal: Cards


def clause_text(clause: Clause) -> str:
    match clause:
        case Sale():
            return _(
                "Instead of naming trumps, the dealer may ask a price for that right. The others "
                "answer once each: the first to accept bids the asking price, and later bids must "
                "be higher. The buyer names trumps and pays the dealer at the end of the hand. If "
                "all pass, the dealer names trumps."
            )
        case Opening(card):
            return _("Whoever holds {card} starts, with that card.").format(card=cards.phrase(card))
        case Redeal():
            return _("Domino is dealt again while anyone holds four or more aces and kings.")
        case MakeKing(tricks):
            return _(
                "A chooser who takes {tricks} makes King: they win the match at once, whatever the "
                "totals."
            ).format(tricks=numbers.tricks(tricks))
        case Misdeal(rule=rule):
            return _("The cards are dealt again, and the pick is given back, if {reason}.").format(
                reason=misdeal_reason(rule)
            )
        case LeadBar(suit):
            return _(
                "You may not lead {suit} until one has been played on another suit, unless you "
                "hold nothing else."
            ).format(suit=cards.suit_name(suit) if suit else _("trumps"))
        case Beat(trump_leads_only=True):
            return _("When trumps are led, you must beat the highest if you can.")
        case Beat():
            return _(
                "Following suit, you must beat the highest card if you can, unless the trick has "
                "been trumped."
            )
    assert isinstance(clause, Duty)
    return _(_DUTIES[clause.rule])


def example(contract: Contract, duty: Duty) -> Example:
    """A position in which this duty decides, played under the whole contract."""
    trick, holding = _position(duty)
    trump = _TRUMP if contract.has_trumps else None
    hand = Hand(0, 0, 0, 0, "tricks", contract, (), trump=trump, trick=trick)
    return Example(trump, trick, holding, legal_cards(hand, holding))


def _position(duty: Duty) -> tuple[tuple[Card, ...], Cards]:
    match duty:
        case LeadBar(suit):
            return (), set_of(((suit or _TRUMP) + "5", "C4", "C9"))
        case Drop(penalties):
            card = cards_in(penalties)[0]
            return (card[0] + "A",), set_of((card, card[0] + "3", "C6"))
        case Discard(penalties):
            card = cards_in(penalties & ~OF_SUIT["C"])[0]
            return ("C5",), BIT[card] | set_of(("S7", "D3"))
    trick, holding = _POSITIONS[duty.rule]
    return tuple(trick.split()), set_of(holding.split())


def example_text(shown: Example) -> str:
    trumps = (
        _("Trumps are {suit}.").format(suit=cards.suit_name(shown.trump)) if shown.trump else ""
    )
    trick = _("On the table: {cards}.").format(cards=cards.each_of(shown.trick))
    return sentences(
        trumps,
        trick if shown.trick else _("Your lead."),
        _("You hold {cards}.").format(cards=cards.each_of(cards_in(shown.holding))),
        _("You must play {cards}.").format(cards=cards.any_of(shown.legal)),
    )
