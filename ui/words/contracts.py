"""The names of games and contracts, and each contract's goal."""

from king.play.game import Game
from king.play.table import Row, Table
from king.rules.contracts import Contract
from king.saves import Cover
from ui.core.i18n import N_, _
from ui.words.cards import suit_name

_ITALIAN = {
    "no_kings_jacks": N_("Kings and jacks"),
    "no_queens": N_("Queens"),
    "eight_of_diamonds": N_("Eight of diamonds"),
    "king_of_hearts": N_("King of hearts"),
    "no_hearts": N_("Hearts"),
    "last_two": N_("Last two"),
    "no_tricks": N_("Fewest tricks"),
    "domino": N_("Domino"),
    "declaration_1": N_("Declaration I"),
    "declaration_2": N_("Declaration II"),
    "declaration_3": N_("Declaration III"),
    "declaration_4": N_("Declaration IV"),
    "most_tricks": N_("Most tricks"),
}
_TURKISH = {
    "no_tricks": N_("No tricks"),
    "no_hearts": N_("No hearts"),
    "no_kings_jacks": N_("No kings or jacks"),
    "no_queens": N_("No queens"),
    "king_of_hearts": N_("Rıfkı"),
    "last_two": N_("Last two"),
    "trumps": N_("Trumps"),
}
_GAMES = {
    "italian": (
        N_("Italian King"),
        N_("Penalties first, then Domino and trumps for sale."),
        _ITALIAN,
    ),
    "turkish": (
        N_("Turkish King"),
        N_("Take turns to choose: three penalties and two trumps each."),
        _TURKISH,
    ),
    "turkish-quick": (
        N_("Quick Turkish King"),
        N_("The short game: one penalty and one trump each."),
        _TURKISH,
    ),
}
_GOALS = {
    "no_kings_jacks": N_("Avoid kings and jacks: each costs {points}."),
    "no_queens": N_("Avoid queens: each costs {points}."),
    "eight_of_diamonds": N_("Avoid the eight of diamonds: it costs {points}."),
    "king_of_hearts": N_("Avoid the king of hearts: it costs {points}."),
    "no_hearts": N_("Avoid hearts: each costs {points}."),
    "last_two": N_("Avoid the last two tricks: each costs {points}."),
    "no_tricks": N_("Avoid tricks: each costs {points}."),
    "domino": N_("Go out first: each card left costs {points}."),
}


def game_name(rules: str) -> str:
    return _(_GAMES[rules][0])


def game_summary(rules: str) -> str:
    return _(_GAMES[rules][1])


def contract_name(rules: str, contract: str) -> str:
    return _(_GAMES[rules][2][contract])


def goal(contract: Contract) -> str:
    points = contract.unit_points
    pattern = _("Take tricks: each scores {points}.") if points > 0 else _(_GOALS[contract.id])
    return pattern.format(points=abs(points))


def hand_title(table: Table) -> str:
    contract = table.hand.contract
    return contract_name(table.game.rules, contract.id) if contract else _("Contract choice")


def hand_number(game: Game, number: int) -> str:
    return _("Hand {number} of {count}").format(number=number + 1, count=len(game.schedule))


def row_title(rules: str, row: Row) -> str:
    name = contract_name(rules, row.contract)
    return f"{name}, {suit_name(row.trump)}" if row.trump else name


def career_title(step: int) -> str:
    return _("Career, table {number}").format(number=step + 1)


def daily_title(date: int) -> str:
    day = f"{date // 10_000}-{date // 100 % 100:02}-{date % 100:02}"
    return _("Daily match of {date}").format(date=day)


def occasion(cover: Cover) -> str:
    """Empty for an ordinary match."""
    titles = {
        "career": career_title(cover.step),
        "daily": daily_title(cover.step),
        "online": _("Online play"),
        "practice": _("Practice"),
        "retry": _("Second try"),
    }
    return titles.get(cover.purpose, "")


def save_title(cover: Cover) -> str:
    return " · ".join(filter(None, (game_name(cover.game.rules), occasion(cover))))
