"""The pad's screens: the list, a new pad, an open one and a blank sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from king.i18n import _
from king.play.game import Game
from king.play.table import Table
from king.words import numbers
from king.words.contracts import contract_name
from king.words.standings import side_name
from ui.core.actions import Action
from ui.core.markup import Child, Node, h
from ui.pad import words
from ui.pad.actions import (
    AskToDeletePad,
    CorrectHand,
    DeletePad,
    DownloadPad,
    OpenPad,
    PadAction,
    ScorerAction,
)
from ui.pad.draft import Draft
from ui.pad.form import entry_form
from ui.pad.saved import SavedPad
from ui.pad.setup import Setup, game_field, house_rules, player_fields
from ui.screens.chart import chart
from ui.screens.emblems import emblem, hand_emblem
from ui.screens.result import ceremony, outcome
from ui.screens.saves import StoredList
from ui.screens.score_sheet import blank_sheet, score_sheet, unit_price
from ui.screens.standings import ranking
from ui.screens.widgets import button, icon, number, player_name, tool
from ui.sharing.text import isolated
from ui.storage.kinds import PAD, Unreadable
from ui.words import notices


class Listed(NamedTuple):
    saved: SavedPad
    date: str
    has_twin: bool


def _screen(kind: str, title: str, about: str, tools: list[Node], *content: Child) -> Node:
    back, *others = tools
    titles = h(".top-title", h("h1", title, tabindex=-1), h("p", about) if about else None)
    bar = h("header.top-bar", back, titles, others)
    return h(f"main.pad.pad-{kind}", bar, h(".pad-body", *content))


def _back() -> Node:
    return tool(_("Back"), PadAction.BACK, "arrow-left")


def _settings() -> Node:
    return tool(_("Settings"), Action.SETTINGS, "settings")


def list_screen(
    pads: Sequence[Listed], unreadable: Sequence[Unreadable], deleting: str, *, has_more: bool
) -> Node:
    actions = AskToDeletePad, DeletePad, PadAction.KEEP, DownloadPad
    stored = StoredList(deleting, "h2", *actions)
    items = [*map(stored.unreadable, unreadable), *(_listed(stored, *each) for each in pads)]
    return _screen(
        "list",
        _("Score pad"),
        _("For a game with real cards"),
        [_back(), _settings()],
        h(
            "section.pad-card.panel",
            button(_("New pad"), PadAction.NEW, look=".primary", symbol="plus"),
            h("ul.saves", items) if items else None,
            button(_("Show more"), PadAction.LIST_MORE) if has_more else None,
            button(_("Backup and offline play"), Action.BACKUP),
        ),
    )


def _listed(stored: StoredList, saved: SavedPad, date: str, has_twin: bool) -> Node:
    table = saved.pad.table
    about = words.description(table.game), words.progress(table), date
    details = " · ".join([*about, notices.twin()] if has_twin else about)
    opener = button(_("Open"), OpenPad(saved.id), look=".small")
    title = numbers.all_of(isolated(saved.pad.names))
    return stored.entry(PAD + saved.id, title, details, opener, thumbnail=_thumbnail(table))


def _thumbnail(table: Table) -> Node:
    """Return a scrap of felt with the emblem of the hand that the pad has reached, or a trophy."""
    motif = icon("trophy") if table.is_complete else hand_emblem(table.hand)
    return h(".small-table.pad-thumbnail.baize", motif or icon("clipboard-list"), aria_hidden=True)


def setup_screen(setup: Setup, usual_rules: str) -> Node:
    return _screen(
        "new",
        _("New pad"),
        _("For a game with real cards"),
        [_back(), _settings()],
        h(
            "section.pad-card.panel",
            game_field(setup.game, usual_rules),
            house_rules(setup.game),
            player_fields(setup, with_length=True),
            problem(setup),
            button(_("Start the pad"), PadAction.START, look=".primary"),
            button(_("Blank sheet to print"), PadAction.BLANK, symbol="printer"),
        ),
    )


def problem(setup: Setup) -> Node | None:
    return h("p.pad-verdict", setup.problem, data_refused=True) if setup.problem else None


def pad_screen(saved: SavedPad, draft: Draft | None) -> Node:
    table, names = saved.pad.table, saved.pad.names
    tools = [
        _back(),
        tool(_("Players and house rules"), ScorerAction.PLAYERS, "users"),
        tool(_("Share"), ScorerAction.SHARE, "share-2"),
    ]
    return _screen(
        "open",
        _("Score pad"),
        words.description(table.game),
        tools,
        _next_hand(saved, draft) if draft else _result(saved),
        h(
            "section.pad-sheet.panel",
            h("h2.for-ear", _("Score sheet")),
            h("p.hint", _("Tap a hand’s name to correct it.")) if table.rows else None,
            score_sheet(table, names, correction=CorrectHand),
            chart(table, names) if table.rows[1:] else None,
        ),
    )


def _next_hand(saved: SavedPad, draft: Draft) -> Node:
    names = saved.pad.names
    return h(
        "section.pad-hand.panel",
        _totals(saved.pad.table, names),
        h("h2.for-ear", _("Next hand")),
        entry_form(draft, names),
    )


def _totals(table: Table, names: tuple[str, ...]) -> Node:
    cells = (
        h("li", player_name(side_name(names, side)), number(table.total_of(side)))
        for side in table.game.sides
    )
    return h("ul.pad-totals", cells, aria_label=_("Totals"), style={"sides": len(table.game.sides)})


def _result(saved: SavedPad) -> Node:
    table, names = saved.pad.table, saved.pad.names
    heading, standings = h("h2", words.winners(saved.pad), tabindex=-1), ranking(table, names)
    next_steps = (
        button(_("Share"), ScorerAction.SHARE, look=".primary", symbol="share-2"),
        button(_("New pad"), PadAction.NEW, symbol="plus"),
    )
    return h(
        "section.pad-result.baize",
        ceremony(heading, standings, is_festive=True),
        outcome(standings, (), next_steps),
        key="result",
        data_result=",".join(map(str, table.totals)),
    )


def blank_screen(game: Game) -> Node:
    return _screen(
        "blank",
        _("Score sheet"),
        words.description(game),
        [_back()],
        button(_("Print"), PadAction.PRINT, look=".primary", symbol="printer"),
        h("section.pad-sheet.panel", blank_sheet(game), _prices(game)),
    )


def _prices(game: Game) -> Node:
    """What each contract scores, with a box to tick for each time that a penalty may be picked."""
    repeats = game.quota.repeats if game.tradition.players_pick else 0
    contracts = game.contracts.values() if repeats else filter(None, game.schedule)
    items = (
        h(
            "li",
            emblem(contract),
            h("span", contract_name(game.rules, contract.id)),
            unit_price(contract),
            None if contract.has_trumps else [h("span.tick-box")] * repeats,
        )
        for contract in contracts
    )
    return h("ul.pad-prices", items)
