"""The rules of the games, and of the hand in play. Figures and duties come from the engine."""

from itertools import islice

from king.cards import Suit, cards_in
from king.play.game import Game
from king.play.table import Table
from king.rules.clauses import Clause, Duty, Follow, Offers
from king.rules.contracts import Contract
from king.rules.options import Choice
from ui.core.actions import Action
from ui.core.i18n import _
from ui.core.markup import Node, h
from ui.screens.result import figures
from ui.screens.score_sheet import unit_price
from ui.screens.widgets import button, fold, for_ear, game_tabs, mini_card, number, paragraphs
from ui.table.keys import SHORTCUTS
from ui.words import cards, overview
from ui.words.aims import goal
from ui.words.clauses import (
    Example,
    clause_text,
    example,
    example_text,
    example_title,
    possible_offers,
)
from ui.words.contracts import contract_name
from ui.words.guide import advice
from ui.words.narration import sentences
from ui.words.options import option_effect, option_name, value_name


def rules_help(game: Game) -> list[Node]:
    contracts = (
        fold(contract_name(game.rules, contract.id), _contract(game, contract, "h4"))
        for contract in game.contracts.values()
    )
    questions = (fold(question, h("p", answer)) for question, answer in overview.questions(game))
    return [
        game_tabs(Action.HELP, game.rules),
        *paragraphs(overview.basics(game)),
        *_following_suit(game),
        button(_("Learn by playing"), Action.LEARN, game.rules, look=".primary"),
        h("h3", _("How a match goes")),
        *paragraphs(overview.course(game)),
        *_spending_picks(game),
        h("h3", _("Scoring")),
        _scoring(game),
        *_balance(game),
        h("h3", _("The contracts, with tips")),
        h("", contracts, key=game.rules),
        h("h3", _("Options and house rules")),
        *paragraphs(map(_, filter(None, [game.tradition.notes]))),
        _options(game),
        h("h3", _("Questions")),
        h(".faq", questions),
        h("h3", _("Keyboard")),
        _keys(),
        h("p", h("a", _("Licences"), href="licences.txt", target="_blank")),
    ]


def hand_help(table: Table) -> list[Node]:
    game, hand = table.game, table.hand
    if hand.contract:
        body = _contract(game, hand.contract, "h3", hand.trump)
    else:
        body = [*paragraphs(overview.course(game)), *_spending_picks(game), _scoring(game)]
    return [*body, h(".links", button(_("All the rules"), Action.HELP, game.rules))]


def _following_suit(game: Game) -> list[Node]:
    plain = (c for c in game.contracts.values() if c.clause(Follow) and not c.has_trumps)
    return [_example(example(contract, Follow())) for contract in islice(plain, 1)]


def _spending_picks(game: Game) -> list[Node]:
    if not game.tradition.players_pick:
        return []
    tips = (h("li", tip) for tip in overview.spending_picks())
    return [h("h3", _("Spending your picks")), h("ul.tips", tips)]


def _balance(game: Game) -> list[Node]:
    balance = overview.balance(game)
    sums = ((_("All the penalties"), balance.minus), (_("All there is to win"), balance.plus))
    return [
        figures(*((title, number(points)) for title, points in sums if points is not None)),
        *paragraphs(filter(None, [overview.balance_text(balance), overview.up_and_down(game)])),
    ]


def _contract(
    game: Game, contract: Contract, heading: str, trump: Suit | None = None
) -> list[Node]:
    intro, tip, mistake = advice(contract, is_named=trump is not None)
    trumps = _("Trumps are {suit}.").format(suit=cards.suit_name(trump)) if trump else ""
    rules = [h("li", h("p", text)) for text in overview.how_to_play(contract)]
    rules += [_clause(game, contract, clause, trump) for clause in contract.clauses]
    return [
        h("p.lead", sentences(goal(contract), trumps)),
        h("p", intro),
        h(heading, _("Rules")),
        h("ul.clauses", rules),
        h(heading, _("Tip")),
        h("p", tip),
        h(heading, _("Common mistake")),
        h("p", mistake),
    ]


def _clause(game: Game, contract: Contract, clause: Clause, trump: Suit | None) -> Node:
    option = option_name(clause.when[0], game.rules) if clause.when else ""
    as_dealt = game.contracts[contract.id]
    return h(
        "li",
        h("p", clause_text(clause)),
        h("p", possible_offers(as_dealt, clause)) if isinstance(clause, Offers) else None,
        h("p.hint", _("Option: {name}").format(name=option)) if option else None,
        _example(example(contract, clause, trump)) if isinstance(clause, Duty) else None,
    )


def _example(shown: Example) -> Node:
    parts = (
        (_("On the table"), shown.trick),
        (_("You hold"), cards_in(shown.holding)),
        (_("You may play"), cards_in(shown.legal)),
    )
    picture = h(
        ".example-cards",
        h("small", h("strong", example_title(shown))),
        (h("", h("small", title), h("", map(mini_card, held))) for title, held in parts if held),
        aria_hidden=True,
    )
    return h(".example", picture, for_ear(example_text(shown)))


def _scoring(game: Game) -> Node:
    heads = (h("th", title, scope="col") for title in (_("Contract"), _("Each"), _("Whole hand")))
    rows = (
        h(
            "tr",
            h("th", contract_name(game.rules, contract.id), scope="row"),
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
            state = value_name(game.options[option.name], option.name, game.rules)
            entries += [
                h("dt", f"{option_name(option.name, game.rules)}: {state}"),
                h("dd", option_effect(option.name, game.rules)),
            ]
    return h("dl", entries)


def _keys() -> Node:
    keys = [
        (_("Left, Right"), _("Previous or next card")),
        (_("Up, Down"), _("Previous or next suit")),
        ("1, 2, 3, 4", _("Go to spades, hearts, diamonds or clubs")),
        (_("Enter, Space"), _("Select a card; again to play it")),
        *((shortcut.key, _(shortcut.title)) for shortcut in SHORTCUTS),
    ]
    return h("dl.keys", (h("", h("dt", h("kbd", key)), h("dd", text)) for key, text in keys))
