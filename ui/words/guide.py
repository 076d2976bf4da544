"""The prose of the help: how the games go, advice for each contract, and common questions."""

from typing import NamedTuple

from king.cards import EVERY_CARD
from king.play.game import Game
from king.rules.contracts import Contract
from ui.core.i18n import N_, _, pgettext
from ui.words.aims import subject
from ui.words.narration import sentences


class Advice(NamedTuple):
    intro: str
    tip: str
    mistake: str


_SINGLE_CARD = Advice(
    N_("One card carries the whole penalty. The hand ends when it is taken."),
    N_(
        "If you hold it, run out of another suit so that you can throw it away. If you do not, "
        "get rid of the higher cards of its suit."
    ),
    N_("Winning a late trick in a suit that the holder may have run out of."),
)
_TRUMPS = Advice(
    N_("Now tricks are good. Any trump beats every card of another suit."),
    N_(
        "Choose your longest suit, even without its ace. With many trumps, lead them when you "
        "may; with few, use them on suits that you have run out of."
    ),
    N_("Saving an ace for so long that someone trumps it."),
)
_ADVICE = {
    "kings_and_jacks": Advice(
        N_("Only tricks with a king or jack in them cost you. Other tricks are free."),
        N_("Play a king or jack under a higher card as soon as you get the chance."),
        N_("Forgetting the jacks: they fall under your queens as well as your aces and kings."),
    ),
    "queens": Advice(
        N_("Only tricks with a queen in them cost you. Other tricks are free."),
        N_("Keep low cards beside a queen, and spend aces and kings when you play last."),
        N_("Playing an ace or king while the queen of that suit can still fall under it."),
    ),
    "eight_of_diamonds": _SINGLE_CARD,
    "king_of_hearts": _SINGLE_CARD,
    "one_card": _SINGLE_CARD,
    "cards": Advice(
        N_("Only tricks with a penalty card in them cost you. Other tricks are free."),
        N_("Play a penalty card under a higher card as soon as you get the chance."),
        N_("Winning a late trick in a suit that the others have run out of."),
    ),
    "hearts": Advice(
        N_("Every heart in your tricks costs you, whatever its rank."),
        N_("Play high cards of other suits early, while everyone can follow. Keep low hearts."),
        N_("Winning the third round of a suit, when others are ready to throw hearts on it."),
    ),
    "last_two": Advice(
        N_("The first eleven tricks are free. Use them to shed your high cards."),
        N_("Keep two low cards, in suits that the others still hold, and lose the eleventh trick."),
        N_("Being on lead at the end with a suit that nobody else has: even a two wins."),
    ),
    "last_tricks": Advice(
        N_("The early tricks are free. Use them to shed your high cards."),
        N_("Keep low cards for the end, in suits that the others still hold."),
        N_("Being on lead at the end with a suit that nobody else has."),
    ),
    "tricks": Advice(
        N_("Every trick costs you, so stay below the highest card."),
        N_("Play the highest card that still loses. If you must win, win with your highest."),
        N_("Using up low cards first, which leaves no way to lose the lead."),
    ),
    "cards_left": Advice(
        N_("No tricks: lay a seven, or extend a row up to the king or down to the ace."),
        N_("Open the rows where you hold end cards, and hold back cards that only help others."),
        N_("Forgetting that the ace is low here: it comes after the two."),
    ),
}
_NO_TRUMPS = Advice(
    N_("Now tricks are good, and there are no trumps: the suit led decides."),
    N_("Lead your longest suit until its low cards win, and keep an ace to get back in."),
    N_("Cashing every ace at once, which turns the others’ kings into winners."),
)


def advice(contract: Contract) -> Advice:
    about = subject(contract)
    if contract.unit_points > 0:
        found = _TRUMPS if contract.has_trumps else _NO_TRUMPS
    elif about == "last_two" and contract.pack != EVERY_CARD:
        # The advice for the last two counts the tricks of a full pack.
        found = _ADVICE["last_tricks"]
    else:
        found = _ADVICE[about]
    return Advice(*map(_, found))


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
            "One player leads a card, and the others add one each, {direction}. These four "
            "cards are a trick. The highest trump takes it or, with no trump in it, the highest "
            "card of the suit led. Aces are high. Whoever takes a trick leads the next."
        ).format(direction=_("clockwise") if clockwise else _("anticlockwise")),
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
            _(
                "Penalty picks for each player: {penalties}. Trump picks for each player: "
                "{trumps}. Times that the table may play each penalty: {repeats}."
            ).format(**game.quota._asdict()),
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


def how_to_play(contract: Contract) -> list[str]:
    """What the basics leave out about a contract that is not played in tricks."""
    return [] if contract.has_tricks else [_domino()]


def _domino() -> str:
    return _(
        "In Domino, each turn lays one card: a seven, or the next card at either end of its "
        "suit’s row, from the ace up to the king. You pass only if nothing fits. The first player "
        "out wins what the others lose for the cards that they still hold."
    )


def questions() -> list[tuple[str, str]]:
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
        (
            _("When is it worth selling a declaration?"),
            _(
                "When you have no long suit. As a buyer, pay less than the extra tricks that "
                "your own trumps would bring."
            ),
        ),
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
