"""The dialogs of the career, the statistics and the practice hands."""

from typing import NamedTuple

from king.play.game import Game
from king.saves import SaveSummary
from king.traditions import DEFAULT_RULES
from ui.core.actions import Action
from ui.core.i18n import _
from ui.core.markup import Node, h
from ui.progress import statistics
from ui.progress.actions import ProgressAction
from ui.progress.career import LADDER, tables_won
from ui.progress.statistics import Average, Record
from ui.screens.dialogs import Content
from ui.screens.widgets import button, for_ear, game_tabs, icon, number
from ui.storage.results import Result
from ui.words import numbers
from ui.words.coaching import estimate, kind_name, learnt
from ui.words.contracts import career_title
from ui.words.options import level_name


class Progress(NamedTuple):
    results: list[Result]
    unfinished: list[SaveSummary]

    @property
    def latest_rules(self) -> str:
        return self.results[-1].rules if self.results else DEFAULT_RULES

    def open_career(self, rules: str) -> list[SaveSummary]:
        return [
            each for each in self.unfinished if each.is_open_career and each.game.rules == rules
        ]


def progress_dialog(name: Action, progress: Progress, game: Game) -> Content:
    title, body = {
        Action.CAREER: (_("Career"), _career),
        Action.STATISTICS: (_("Statistics"), _statistics),
        Action.PRACTICE: (_("Practice"), _practice),
    }[name]
    return title, [game_tabs(name, game.rules), *body(progress, game)]


def _career(progress: Progress, game: Game) -> list[Node]:
    won = tables_won(progress.results, game.rules)
    is_begun = progress.open_career(game.rules)
    at = min(won, len(LADDER) - 1)
    label = _("Continue") if is_begun else _("Play table {number}").format(number=at + 1)
    if won == len(LADDER):
        lead = _("You have beaten every table. The masters will play you again.")
    else:
        lead = _("Finish with the top score, alone or shared, to move up. No hints and no undo.")
    return [
        h("p", lead),
        h(".links", button(label, ProgressAction.CAREER_TABLE, game.rules, look=".primary")),
        h("ol.ladder", (_rung(step, won) for step in range(len(LADDER)))),
    ]


def _rung(step: int, won: int) -> Node:
    mark = (
        (icon("check"), for_ear(_("Won.")))
        if step < won
        else (h("span", str(step + 1), aria_hidden=True),)
    )
    return h(
        "li",
        h("span.rung", mark),
        h(
            "",
            h(
                "h3",
                for_ear(f"{career_title(step)}."),
                h("span", " · ".join(map(level_name, LADDER[step]))),
            ),
            h("p.hint", learnt(LADDER[step])),
        ),
        data_won=step < won,
        aria_current="step" if step == won else None,
    )


def _practice(progress: Progress, game: Game) -> list[Node]:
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


def _statistics(progress: Progress, game: Game) -> list[Node]:
    results = [result for result in progress.results if result.rules == game.rules]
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
