"""What online play says."""

from typing import NamedTuple

from king.cards import Seat
from king.i18n import N_, _
from king.play.game import Game
from king.words import numbers
from king.words.contracts import contract_name
from ui.online.page.company import company_at
from ui.online.protocol.messages import Lobby
from ui.words.options import house_rules, option_name, value_name


class Problem(NamedTuple):
    kind: str
    title: str
    text: str


_PROBLEMS = {
    "insecure": (
        N_("Online play needs HTTPS"),
        N_("Browsers keep their encryption from a site with a plain http address."),
    ),
    "unloaded": (
        N_("Online play could not be loaded"),
        N_("You may be offline, or a new version of King may be waiting on the start screen."),
    ),
    "off": (
        N_("Online play is off"),
        N_("This site lists no relays. You can name your own in Settings."),
    ),
    "relays": (
        N_("No relay can be reached"),
        N_("Check your connection, or name other relays in Settings. King keeps trying."),
    ),
    "busy": (
        N_("The relays ask us to slow down"),
        N_("They limit how much one network may send. King waits, then tries again."),
    ),
    "clock": (
        N_("This device’s clock is wrong"),
        N_("The relays refuse its messages. Set the date and time to automatic, then try again."),
    ),
    "invited": (
        N_("The host is away"),
        N_(
            "They may be in another app, sending invitations. Keep this page open: you will be "
            "seated as soon as they are back."
        ),
    ),
    "no_table": (
        N_("No table answers to this code"),
        N_(
            "Check the code, and ask the host to keep King open on their screen. You will be "
            "seated as soon as the table answers."
        ),
    ),
    "full": (N_("This table is full"), N_("Four people are seated. You get a seat if one leaves.")),
    "pending": (
        N_("This match has started"),
        N_("The host has been asked to give you a bot’s seat. Keep this page open."),
    ),
    "refused": (
        N_("This match has started"),
        N_("The host has said no. You can ask again, or play at another table."),
    ),
    "started": (
        N_("This match has started"),
        N_("There is no seat for you. You can host a table of your own, or find one."),
    ),
    "we_are_older": (
        N_("You need to update King"),
        N_("This table has a newer version. Reload, then press Update on the start screen."),
    ),
    "we_are_newer": (
        N_("The host needs to update King"),
        N_("This table has an older version. Ask the host to reload, then press Update."),
    ),
    "displaced": (N_("Your seat is open in another tab"), N_("One tab at a time can play it.")),
    "host_silent": (N_("The host is not answering"), N_("Your seat is kept until they are back.")),
    "closed": (N_("The host has closed the table"), N_("Ask for a new code, or host a table.")),
}
_REACTIONS = {
    "hello": N_("Hello!"),
    "well_played": N_("Well played!"),
    "oops": N_("Oops!"),
    "close": N_("That was close!"),
    "thanks": N_("Thanks!"),
    "good_game": N_("Good game!"),
}


def proposal(names: list[str]) -> str:
    text = _("Ready to start with bots: {names}. Join in, or just keep looking.")
    return text.format(names=numbers.all_of(names))


def reaction(id: str) -> str:
    return _(_REACTIONS[id])


def problem(kind: str) -> Problem:
    return Problem(kind, *map(_, _PROBLEMS[kind]))


def partner(lobby: Lobby, seat: Seat) -> str:
    """Return who is the partner of the person in this seat, in a game that has partners."""
    if not lobby.terms.game.has_partners:
        return ""
    if (other := lobby.seat_of(lobby.partner_of(seat))) is None:
        return _("A bot is your partner.")
    return _("{name} is your partner.").format(name=company_at(lobby, seat).names[other])


def rule_lines(game: Game) -> list[str]:
    """Return a line for each house rule."""
    lines = []
    for name, value in house_rules(game).items():
        if isinstance(value, tuple):
            shown = numbers.all_of([contract_name(game.rules, id) for id in value])
        else:
            shown = value_name(value, name, game.rules)
        lines.append(f"{option_name(name, game.rules)}: {shown}")
    return lines


def who_knows_what() -> str:
    return _(
        "Everyone’s browser shuffles, and each sees only its own cards and those of a bot that it "
        "plays. After every hand they check each other, and a cheat is named."
    )
