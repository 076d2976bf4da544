"""The rules of the games, and of the hand in play. Figures and duties come from the engine."""

from king.cards import cards_in
from king.play.game import Game
from king.play.table import Table
from king.rules.clauses import Clause, Duty
from king.rules.contracts import Contract
from king.rules.options import Choice
from ui.core.actions import Action
from ui.core.i18n import _
from ui.core.markup import Node, h
from ui.screens.widgets import button, fold, for_ear, game_tabs, mini_card, number, paragraphs
from ui.table.keys import SHORTCUTS
from ui.words import cards, guide
from ui.words.aims import goal
from ui.words.clauses import clause_text, example, example_text
from ui.words.contracts import contract_name
from ui.words.options import option_effect, option_name, value_name


def rules_help(game: Game) -> list[Node]:
    contracts = (
        fold(contract_name(game.rules, contract.id), _contract(game, contract, "h4"))
        for contract in game.contracts.values()
    )
    return [
        game_tabs(Action.HELP, game.rules),
        *paragraphs([*guide.basics(game), *guide.course(game)]),
        h("h3", _("Scoring")),
        _scoring(game),
        h("h3", _("The contracts, with tips")),
        h("", contracts, key=game.rules),
        h("h3", _("Options and house rules")),
        *paragraphs(map(_, filter(None, [game.tradition.notes]))),
        _options(game),
        h("h3", _("Questions")),
        h(".faq", (fold(question, h("p", answer)) for question, answer in guide.questions())),
        h("h3", _("Keyboard")),
        _keys(),
        h("p", h("a", _("Licences"), href="licences.txt", target="_blank")),
    ]


def hand_help(table: Table) -> list[Node]:
    contract = table.hand.contract
    if contract:
        body = _contract(table.game, contract, "h3")
    else:
        body = [*paragraphs(guide.course(table.game)), _scoring(table.game)]
    return [*body, h(".links", button(_("All the rules"), Action.HELP, table.game.rules))]


def _contract(game: Game, contract: Contract, heading: str) -> list[Node]:
    advice = guide.advice(contract)
    rules = [h("li", h("p", text)) for text in guide.how_to_play(contract)]
    rules += [_clause(game, contract, clause) for clause in contract.clauses]
    return [
        h("p.lead", goal(contract)),
        h("p", advice.intro),
        h(heading, _("Rules")),
        h("ul.clauses", rules),
        h(heading, _("Tip")),
        h("p", advice.tip),
        h(heading, _("Common mistake")),
        h("p", advice.mistake),
    ]


def _clause(game: Game, contract: Contract, clause: Clause) -> Node:
    option = option_name(clause.when[0], game.rules) if clause.when else ""
    return h(
        "li",
        h("p", clause_text(clause)),
        h("p.hint", _("Option: {name}").format(name=option)) if option else None,
        _example(contract, clause) if isinstance(clause, Duty) else None,
    )


def _example(contract: Contract, duty: Duty) -> Node:
    shown = example(contract, duty)
    parts = (
        (_("On the table"), shown.trick),
        (_("You hold"), cards_in(shown.holding)),
        (_("You may play"), cards_in(shown.legal)),
    )
    trumps = shown.trump and _("Trumps: {suit}").format(suit=cards.suit_name(shown.trump))
    picture = h(
        ".example-cards",
        (h("", h("small", title), h("", map(mini_card, held))) for title, held in parts if held),
        h("small", trumps) if trumps else None,
        aria_hidden=True,
    )
    return h(".example", picture, for_ear(example_text(shown)))


def _scoring(game: Game) -> Node:
    heads = (h("th", title, scope="col") for title in (_("Contract"), _("Each"), _("Whole hand")))
    rows = (
        h(
            "tr",
            h("th", contract_name(game.rules, contract.id), scope="row"),
            h("td", number(contract.unit_points), data_name=_("Each")),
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
