"""The prose of the help: how the games go, what they add up to, and common questions."""

from collections.abc import Sequence
from typing import NamedTuple

from king.cards import SEATS
from king.play.game import Game
from king.play.picks import trump_contract
from king.rules.clauses import Sale, of_kind
from king.rules.contracts import Contract
from ui.core.i18n import _, ngettext, pgettext
from ui.words import numbers
from ui.words.narration import sentences


class Balance(NamedTuple):
    """What a whole match hands out."""

    minus: int | None
    """None if it depends on which penalties are picked."""
    plus: int


def basics(game: Game) -> list[str]:
    size, clockwise = game.holding_size, game.tradition.clockwise
    # NOTE: Fills {count} in "with {count} cards each".
    in_words = {8: pgettext("number", "eight"), 13: pgettext("number", "thirteen")}
    return [
        _(
            "Four people play, each for themselves, with {count} cards each. Every hand has a "
            "contract: something to avoid, or tricks to win. The highest total at the end wins, "
            "and equal totals share the place."
        ).format(count=in_words.get(size, size)),
        _(
            "One player leads a card, and the others add one each, {direction}. You must follow "
            "suit: play a card of the suit led if you have one."
        ).format(direction=_("clockwise") if clockwise else _("anticlockwise")),
        _(
            "These four cards are a trick. The highest trump takes it or, with no trump in it, the "
            "highest card of the suit led. Aces are high. Whoever takes a trick leads the next."
        ),
    ]


def course(game: Game) -> list[str]:
    """How the contracts follow one another, and who leads."""
    contracts = game.contracts.values()
    offset = game.tradition.leader_offset
    if game.tradition.players_pick:
        paragraphs = [
            sentences(
                _("The players take turns to choose the contract, after seeing their cards."),
                _("The player after the chooser leads first.")
                if offset
                else _("The chooser leads first."),
            ),
            _quota(game),
        ]
    else:
        has_trumps = any(contract.has_trumps for contract in contracts)
        paragraphs = [
            sentences(
                _("The hands come in a fixed order."),
                _(
                    "The deal moves one seat on each time, and the player after the dealer "
                    "leads first."
                )
                if offset
                else _("The deal moves one seat on each time, and the dealer leads first."),
                _("In a declaration, the dealer names trumps.") if has_trumps else "",
            )
        ]
    return paragraphs + [text for contract in contracts for text in how_to_play(contract)]


def _quota(game: Game) -> str:
    penalties, trumps, repeats = game.quota
    own = _("Each player picks {penalties} and {trumps}.").format(
        penalties=ngettext("{count} penalty", "{count} penalties", penalties).format(
            count=penalties
        ),
        trumps=ngettext("{count} trump", "{count} trumps", trumps).format(count=trumps),
    )
    shared = ngettext(
        "The table may play each penalty {count} time.",
        "The table may play each penalty {count} times.",
        repeats,
    )
    return sentences(
        own, _("No penalty is played twice.") if repeats == 1 else shared.format(count=repeats)
    )


def spending_picks() -> list[str]:
    return [
        _("Pick trumps with five or more cards of one suit, and some aces and kings beside them."),
        _("Pick a penalty with low cards, and take the one that your cards can best dodge."),
        _(
            "Every pick must be used. If you spend your trumps early, you will have to name a "
            "penalty later whatever you hold, from those that the others have left."
        ),
    ]


def balance(game: Game) -> Balance:
    if not game.tradition.players_pick:
        totals = [contract.total for contract in game.schedule if contract]
        return Balance(sum(t for t in totals if t < 0), sum(t for t in totals if t > 0))
    quota = game.quota
    on_offer = [c.total for c in game.contracts.values() if not c.has_trumps] * quota.repeats
    are_all_played = len(on_offer) == len(SEATS) * quota.penalties
    plus = len(SEATS) * quota.trumps * trump_contract(game).total
    return Balance(sum(on_offer) if are_all_played else None, plus)


def balance_text(balance: Balance) -> str:
    if balance.minus is None:
        return _("Not every penalty is played, so the final totals do not add up to zero.")
    if balance.minus + balance.plus:
        return _("With these hands, the final totals do not add up to zero.")
    return _("The two cancel out, so the four final totals add up to zero.")


def up_and_down(game: Game, final_totals: Sequence[int] = ()) -> str:
    """Empty in a game where nobody is up or down."""
    if not (result := game.tradition.up_or_down):
        return ""
    if result.line is not None:
        pattern = _("Up is a final total of at least {line}. Down is less.")
        return pattern.format(line=numbers.spoken(result.line))
    if not final_totals:
        return _("Up is a final total of at least the table’s average. Down is less.")
    pattern = _("Up is a total of at least {line}, the table’s average. Down is less.")
    return pattern.format(line=numbers.spoken(sum(final_totals) / len(SEATS)))


def how_to_play(contract: Contract) -> list[str]:
    """What the basics leave out about a contract that is not played in tricks."""
    return [] if contract.has_tricks else [_domino()]


def _domino() -> str:
    return _(
        "In Domino, each turn lays one card: a seven, or the next card at either end of its "
        "suit’s row, from the ace up to the king. You pass only if nothing fits. The first player "
        "out wins what the others lose for the cards that they still hold."
    )


def questions(game: Game) -> list[tuple[str, str]]:
    selling = (
        _("When is it worth selling a declaration?"),
        _(
            "When you have no long suit. As a buyer, pay less than the extra tricks that "
            "your own trumps would bring."
        ),
    )
    has_sales = any(of_kind(contract.clauses, Sale) for contract in game.tradition.contracts)
    return [
        (
            _("Why can I not play this card?"),
            _("Try it: the table names the rule that stops it, and nothing is played."),
        ),
        (
            _("Why did the hand end early?"),
            _("Once the last penalty card is taken, nothing can change the score."),
        ),
        (
            _("Is there a bonus for taking every penalty?"),
            _("No. You simply lose all of those points."),
        ),
        *([selling] if has_sales else []),
        (
            _("Can the bots see my cards?"),
            _("No. A bot is given only its own cards and what has been played."),
        ),
        (
            _("Are the deals fair?"),
            _(
                "Every deal follows from one random number drawn when the match starts. Neither "
                "the score nor the bots’ level has any effect on it."
            ),
        ),
        (
            _("Where are my matches kept?"),
            _(
                "In this browser only, after every move. To move one elsewhere, export it from "
                "Saved matches."
            ),
        ),
    ]
