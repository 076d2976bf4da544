"""The dialogs of the statistics and the practice hands."""

from king.play.game import Game
from ui.core.actions import Action
from ui.core.i18n import _
from ui.core.markup import Node, h
from ui.progress import statistics
from ui.progress.statistics import Average, Record
from ui.progress.words import kind_name
from ui.screens.widgets import button, number
from ui.storage.results import Result
from ui.words import numbers
from ui.words.coaching.moves import estimate
from ui.words.options import level_name


def practice_body(game: Game) -> list[Node]:
    contracts = (game.contracts[id] for id in dict.fromkeys(statistics.kinds(game).values()))
    return [
        h(
            "p",
            _("One hand of one contract, with new cards. It does not count in your statistics."),
        ),
        h(
            ".drills",
            (
                button(kind_name(game, c), Action.PRACTISE, f"{game.rules} {c.id}")
                for c in contracts
            ),
        ),
    ]


def statistics_body(all_results: list[Result], game: Game) -> list[Node]:
    results = [result for result in all_results if result.rules == game.rules]
    averages = statistics.averages(results, game)
    if not (weakest := statistics.weakest(averages)):
        return [h("p", _("Finish a match of this game, and your figures will be here."))]
    records = {
        level_name(level) if level else _("Online"): record
        for level, record in statistics.by_level(results).items()
    }
    name = kind_name(game, game.contracts[weakest.contract])
    return [
        _records(records | {_("All"): statistics.record_of(results)}),
        h("h3", _("Your average in each contract")),
        _chart(game, averages),
        h(
            ".weakest",
            h("p", _("Your weakest contract: {name}.").format(name=name)),
            button(
                _("Practise it"),
                Action.PRACTISE,
                f"{game.rules} {weakest.contract}",
                look=".primary",
            ),
        ),
        _table(
            (_("Contract"), _("Hands"), _("You"), _("Table")),
            {
                kind_name(game, game.contracts[a.contract]): (
                    h("span", str(a.hands)),
                    number(estimate(game, a.own)),
                    number(estimate(game, a.table)),
                )
                for a in averages
            },
        ),
    ]


def _table(titles: tuple[str, ...], rows: dict[str, tuple[Node, ...]]) -> Node:
    body = (
        h(
            "tr",
            h("th", name, scope="row"),
            (h("td", cell, data_name=title) for title, cell in zip(titles[1:], cells, strict=True)),
        )
        for name, cells in rows.items()
    )
    heads = h("tr", (h("th", title, scope="col") for title in titles))
    return h("table.scoring.figures", h("thead", heads), h("tbody", body))


def _records(records: dict[str, Record]) -> Node:
    def cells(*counts: int) -> tuple[Node, ...]:
        return tuple(h("span", str(count)) for count in counts)

    places = (_("Opponents"), _("1st"), _("2nd"), _("3rd"), _("4th"))
    streaks = (_("Opponents"), _("Matches"), _("Wins in a row"), _("Best run"))
    return h(
        ".records",
        _table(
            streaks, {n: cells(sum(r.places), r.streak, r.best_streak) for n, r in records.items()}
        ),
        h("h3", _("Places")),
        _table(places, {name: cells(*record.places) for name, record in records.items()}),
    )


def _chart(game: Game, averages: list[Average]) -> Node:
    """A bar for the player and a mark for the table, on one scale that takes in zero."""
    values = [0, *(a.own for a in averages), *(a.table for a in averages)]
    low, span = min(values), (max(values) - min(values)) or 1

    def at(points: float) -> str:
        return f"{100 * (points - low) / span:.1f}%"

    rows = (
        node
        for a in averages
        for node in (
            h("span", kind_name(game, game.contracts[a.contract])),
            h(
                "span.track",
                h("span.bar", style={"from": at(min(0, a.own)), "to": at(max(0, a.own))}),
                h("span.par", style={"from": at(a.table)}),
                style={"zero": at(0)},
            ),
            h("span.value", numbers.signed(estimate(game, a.own))),
        )
    )
    key = h(
        ".legend",
        h("span", h("span.bar"), h("span", _("You"))),
        h("span", h("span.par"), h("span", _("Table"))),
    )
    label = _("Chart of your averages beside the table’s. The same figures follow.")
    return h(".averages", h(".bars", rows), key, role="img", aria_label=label)
