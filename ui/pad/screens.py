"""The pad's screens: the list, a new pad, an open one and a blank sheet."""

from king.play.game import Game
from king.play.table import Table
from king.saves import Unreadable
from ui.app.app import App
from ui.core.i18n import _
from ui.core.markup import Child, Node, h
from ui.pad import words
from ui.pad.form import entry_form
from ui.pad.saved import SavedPad
from ui.pad.setup import Setup, game_fields, player_fields
from ui.screens.score_sheet import blank_sheet, score_sheet
from ui.screens.standings import chart, standings
from ui.screens.widgets import button, icon, number, player_name, tool
from ui.words import numbers
from ui.words.contracts import contract_name


def _screen(kind: str, title: str, about: str, tools: list[Node], *content: Child) -> Node:
    back, *others = tools
    titles = h(".pad-title", h("h1", title, tabindex=-1), h("p", about) if about else None)
    bar = h("header.pad-bar", back, titles, others)
    return h(f"main.pad.pad-{kind}", bar, h(".pad-body", *content))


def _back() -> Node:
    return tool(_("Back"), "pad-back", "arrow-left")


def _settings() -> Node:
    return tool(_("Settings"), "settings", "settings")


def list_screen(app: App, pads: list[SavedPad], unreadable: list[Unreadable]) -> Node:
    items = [*(_unreadable(app, item) for item in unreadable), *(_listed(app, p) for p in pads)]
    return _screen(
        "list",
        _("Score pad"),
        _("For a game with real cards"),
        [_back(), _settings()],
        h(
            "section.pad-card.panel",
            button(_("New pad"), "pad-new", look=".primary", symbol="plus"),
            h("ul.saves", items) if items else None,
            button(_("Backup and offline play"), "backup"),
        ),
    )


def _listed(app: App, saved: SavedPad) -> Node:
    table = saved.pad.table
    date = app.host.window.date(saved.saved_at / 1000, app.language)
    details = f"{words.description(table.game)} · {words.progress(table)} · {date}"
    opener = button(_("Open"), "pad-open", saved.id, look=".small.primary")
    return _item(app, saved.name, numbers.all_of(saved.pad.names), details, opener)


def _unreadable(app: App, item: Unreadable) -> Node:
    download = button(_("Download"), "pad-download", item.name, look=".small")
    return _item(app, item.name, _("Cannot be opened"), words.unreadable(item), download)


def _item(app: App, name: str, title: str, details: str, opener: Node) -> Node:
    controls = [opener, button(_("Delete"), "pad-delete", name, look=".small")]
    if app.deleting == name:
        confirm = button(_("Delete for good"), "pad-really-delete", name, look=".small.danger")
        controls = [confirm, button(_("Keep"), "pad-keep", look=".small")]
    group = h(".links", controls, role="group", aria_label=f"{title}, {details}")
    return h("li", h("h2", title), h("p.hint", details), group, key=name)


def setup_screen(setup: Setup) -> Node:
    return _screen(
        "new",
        _("New pad"),
        _("For a game with real cards"),
        [_back(), _settings()],
        h(
            "section.pad-card.panel",
            game_fields(setup.game),
            player_fields(setup),
            problem(setup),
            button(_("Start the pad"), "pad-start", look=".primary"),
            button(_("Blank sheet to print"), "pad-blank", symbol="printer"),
        ),
    )


def problem(setup: Setup) -> Node | None:
    return h("p.pad-verdict", setup.problem, data_refused=True) if setup.problem else None


def pad_screen(saved: SavedPad) -> Node:
    table, names = saved.pad.table, saved.pad.names
    tools = [
        _back(),
        tool(_("Players"), "pad-players", "users"),
        tool(_("Share"), "pad-share", "share-2"),
    ]
    trend = (
        h("section.outcome", h("h2", _("Standings")), standings(table, names), chart(table, names))
        if table.rows and not table.is_complete
        else None
    )
    return _screen(
        "open",
        _("Score pad"),
        words.description(table.game),
        tools,
        _next_hand(saved) or _result(saved),
        h(
            "section.pad-sheet.panel",
            h("h2.for-ear", _("Score sheet")),
            score_sheet(table, names, correction="pad-correct"),
        ),
        trend,
    )


def _next_hand(saved: SavedPad) -> Node | None:
    if not (draft := saved.draft):
        return None
    names = saved.pad.names
    return h(
        "section.pad-card.panel",
        _totals(saved.pad.table, names),
        h("h2.for-ear", _("Next hand")),
        entry_form(draft, names),
    )


def _totals(table: Table, names: tuple[str, ...]) -> Node:
    pairs = zip(names, table.totals, strict=True)
    cells = (h("li", player_name(name), number(total)) for name, total in pairs)
    return h("ul.pad-totals", cells, aria_label=_("Totals"))


def _result(saved: SavedPad) -> Node:
    table, names = saved.pad.table, saved.pad.names
    return h(
        "section.outcome",
        h("header", icon("trophy"), h("h2", words.winners(saved.pad), tabindex=-1)),
        standings(table, names),
        h(
            ".links",
            button(_("Share"), "pad-share", look=".primary", symbol="share-2"),
            button(_("New pad"), "pad-new"),
        ),
        chart(table, names),
        key="result",
        data_result=",".join(map(str, table.totals)),
    )


def blank_screen(game: Game) -> Node:
    return _screen(
        "blank",
        _("Score sheet"),
        words.description(game),
        [_back()],
        button(_("Print"), "pad-print", look=".primary", symbol="printer"),
        h("section.pad-sheet.panel", blank_sheet(game), _prices(game)),
    )


def _prices(game: Game) -> Node:
    """What each contract scores, with a box to tick for each time that a penalty may be picked."""
    quota = game.tradition.quota
    contracts = game.contracts.values() if quota else filter(None, game.schedule)
    items = (
        h(
            "li",
            h("span", contract_name(game.rules, contract.id)),
            number(contract.unit_points),
            [h("span.tick-box")] * quota.repeats if quota and not contract.has_trumps else None,
        )
        for contract in contracts
    )
    return h("ul.pad-prices", items)
