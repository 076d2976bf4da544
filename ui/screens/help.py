"""The rules of the games, and of the hand in play. Figures and duties come from the engine."""

from itertools import islice

from king.i18n import _
from king.play.game import Game
from king.play.table import Table
from king.rules.clauses import Follow, OptionValue
from king.rules.contracts import Contract
from king.rules.options import Choice
from king.words import cards
from king.words.aims import goal
from king.words.contracts import name_of
from king.words.narration import sentences
from ui.core.actions import Learn, ShowHelp
from ui.core.markup import Child, Node, h
from ui.screens.contract_help import contract_help, example_figure, titled_list
from ui.screens.emblems import emblem
from ui.screens.score_sheet import unit_price
from ui.screens.widgets import (
    button,
    described,
    fold,
    game_tabs,
    length_tabs,
    number,
    paragraphs,
    stats,
)
from ui.table.keys import SHORTCUTS
from ui.words import overview
from ui.words.clauses import example
from ui.words.options import (
    option_effect,
    option_in_force,
    option_name,
    options_in_force,
    value_name,
)


def rules_help(game: Game) -> list[Node]:
    learn = button(_("Learn by playing"), Learn(game.rules), look=".primary")
    contracts = (_folded(game, contract) for contract in game.contracts.values())
    notes = paragraphs(map(_, filter(None, [game.tradition.notes])))
    questions = (fold(question, h("p", answer)) for question, answer in overview.questions(game))
    chapters = (
        _chapter(_("The basics"), paragraphs(overview.basics(game)), _following_suit(game), learn),
        _chapter(_("How a match goes"), paragraphs(overview.course(game)), _spending_picks(game)),
        _chapter(_("The contracts, with tips"), h("", contracts, key=game.rules)),
        _chapter(_("Scoring"), _scoring(game), _balance(game)),
        _chapter(_("Options and house rules"), notes, _options(game)),
        _chapter(_("Questions"), h(".faq", questions)),
        _chapter(_("Keyboard"), _keys()),
    )
    return [
        game_tabs(ShowHelp, game.rules),
        *length_tabs(ShowHelp, game.rules),
        h(".chapters", chapters),
        h("p", h("a", _("Licences"), href="licences.txt", target="_blank")),
    ]


def hand_help(table: Table) -> list[Node]:
    game, contract, trump = table.game, table.hand.contract_or_none, table.hand.trump
    if contract:
        trumps = _("Trumps are {suit}.").format(suit=cards.suit_name(trump)) if trump else ""
        aim = h(".aim", emblem(contract, trump), h("p", sentences(goal(contract), trumps)))
        body = [aim, *contract_help(game, contract, "h3", trump)]
    else:
        in_force = [_house_rule(game, *each) for each in options_in_force(table).items()]
        body = [
            *paragraphs(overview.course(game)),
            *titled_list("h3", _("House rules"), in_force),
            *_spending_picks(game),
            _scoring(game),
        ]
    return [*body, button(_("All the rules"), ShowHelp(game.rules))]


def _chapter(title: str, *content: Child) -> Node:
    return h("section", h("h3", title), *content, key=title)


def _folded(game: Game, contract: Contract) -> Node:
    title = [emblem(contract), described(name_of(contract), goal(contract))]
    return fold(title, contract_help(game, contract, "h4"))


def _house_rule(game: Game, option: str, value: OptionValue) -> Node:
    title = option_in_force(option, value, game.rules)
    return h("li", h("strong", title), h("p", option_effect(option, game.rules, value)))


def _following_suit(game: Game) -> list[Node]:
    plain = (c for c in game.contracts.values() if c.clause(Follow) and not c.has_trumps)
    return [example_figure(example(contract, Follow())) for contract in islice(plain, 1)]


def _spending_picks(game: Game) -> list[Node]:
    if not game.tradition.players_pick:
        return []
    tips = (h("li", tip) for tip in overview.spending_picks())
    return [h("h3", _("Spending your picks")), h("ul.bullets", tips)]


def _balance(game: Game) -> list[Node]:
    balance = overview.balance(game)
    sums = ((_("All the penalties"), balance.minus), (_("All there is to win"), balance.plus))
    return [
        stats(*((title, number(points)) for title, points in sums if points is not None)),
        *paragraphs(filter(None, [overview.balance_text(balance), overview.up_and_down(game)])),
    ]


def _scoring(game: Game) -> Node:
    heads = (h("th", title, scope="col") for title in (_("Contract"), _("Each"), _("Whole hand")))
    rows = (
        h(
            "tr",
            h("th", emblem(contract), h("span", name_of(contract)), scope="row"),
            h("td", unit_price(contract), data_name=_("Each")),
            h("td", number(contract.total), data_name=_("Whole hand")),
        )
        for contract in game.contracts.values()
    )
    return h("table.scoring", h("thead", h("tr", heads)), h("tbody", rows))


def _options(game: Game) -> Node:
    entries = []
    for option in game.tradition.options:
        if isinstance(option, Choice):
            value = game.options[option.name]
            state = value_name(value, option.name, game.rules)
            entries += [
                h("dt", f"{option_name(option.name, game.rules)}: {state}"),
                h("dd", option_effect(option.name, game.rules, value)),
            ]
    return h("dl.house-rules", entries)


def _keys() -> Node:
    keys = [
        (_("Left, Right"), _("Previous or next card")),
        (_("Up, Down"), _("Previous or next suit")),
        ("1, 2, 3, 4", _("Go to spades, hearts, diamonds or clubs")),
        (_("Enter, Space"), _("Select a card; again to play it")),
        *((shortcut.key, _(shortcut.title)) for shortcut in SHORTCUTS),
    ]
    return h("dl.keys", (h("", h("dt", h("kbd", key)), h("dd", text)) for key, text in keys))
