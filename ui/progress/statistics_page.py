"""The player's own page: their rating, their records and their results in one game."""

from collections.abc import Iterable, Mapping, Sequence

from king.i18n import _
from king.play.game import Game
from king.review.rating import FIRST_RATING, RATINGS, accuracies, played_like
from king.rules.contracts import Contract
from king.words.coaching.moves import rounded_points
from ui.core.actions import PlayPracticeHand, ShowStatistics, StartMatch
from ui.core.controls import AnyAction
from ui.core.markup import Child, Node, h
from ui.progress import daily, statistics
from ui.progress.actions import ShowSides
from ui.progress.graph import graph
from ui.progress.records import Best, bests
from ui.progress.report import level_portrait
from ui.progress.statistics import Average, Rated, Record
from ui.progress.words import kind_name, like_a_level
from ui.screens.emblems import emblem
from ui.screens.widgets import button, described, fold, icon, length_tabs, number, stats, tabs
from ui.storage.results import Result
from ui.words.options import level_name

Row = tuple[Child, Sequence[Node]]
"""A row is a heading and its figures."""
_RECENT_MATCHES = 10


def statistics_body(
    results: list[Result], rules: str, sides: int, today: int, waiting: int
) -> list[Node]:
    """Return the page. ``waiting`` counts the matches that have yet to be graded."""
    games = statistics.games_played(results, rules) or [Game.new(rules)]
    game = next((each for each in games if len(each.sides) == sides), games[0])
    switches = [*length_tabs(ShowStatistics, rules), *_sides_tabs(games, game)]
    figures = _figures(results, game, today, waiting)
    return [h(".switches", switches), *figures] if switches else figures


def _sides_tabs(games: Sequence[Game], shown: Game) -> list[Node]:
    labels: dict[AnyAction, str] = {
        ShowSides(len(game.sides)): _("Partners") if game.has_partners else _("Solo")
        for game in games
    }
    return [tabs(_("Sides"), labels, ShowSides(len(shown.sides)))] if games[1:] else []


def _figures(all_results: list[Result], game: Game, today: int, waiting: int) -> list[Node]:
    results = [result for result in all_results if result.is_of(game)]
    averages = statistics.averages(results, game)
    if not (weakest := statistics.weakest(averages)):
        return [_nothing_yet(game)]
    record, by_level = statistics.record_of(results, game), statistics.by_level(results, game)
    history = statistics.rated(results)
    records = [*bests(results, game), Best(_("Daily streak"), daily.longest_streak(all_results))]
    return [
        stats(
            (_("Rating"), str(history[-1].rating) if history else "–"),
            (_("Accuracy"), str(_recent_accuracy(history)) if history else "–"),
            (_("Daily streak"), str(daily.streak(all_results, today))),
            (_("Matches"), str(len(results))),
        ),
        _form(game, history, waiting),
        h(
            ".ledger",
            _graphs(game, history) if history else None,
            h(
                "section",
                h("h3", _("Records")),
                h("dl.records", (_record(each) for each in records if each.value)),
                h("h3", _("Places")),
                _steps(record),
                _by_level(game, by_level, record),
            ),
            h(
                "section",
                h("h3", _("Your average in each contract")),
                _weakest(game, game.contracts[weakest.contract]),
                _averages(game, averages),
            ),
        ),
    ]


def _recent_accuracy(history: Sequence[Rated]) -> int:
    recent = history[-_RECENT_MATCHES:]
    return round(sum(each.accuracy for each in recent) / len(recent))


def _form(game: Game, history: Sequence[Rated], waiting: int) -> Node:
    if waiting:
        left = _("Matches left: {count}").format(count=waiting)
        return h(".finding", icon("search"), described(_("Going over your moves…"), left))
    if not history:
        how = _("Finish a match against bots, with no hints or undo.")
        return h(".finding", icon("chart-column"), described(_("No rating yet"), how))
    level = played_like(game, _recent_accuracy(history))
    basis = _("That goes by the accuracy of your latest matches.")
    return h(".finding", level_portrait(game, level), described(like_a_level(level), basis))


def _graphs(game: Game, history: Sequence[Rated]) -> list[Node]:
    return [
        graph(_("Rating"), [FIRST_RATING, *(each.rating for each in history)], RATINGS),
        graph(_("Accuracy"), [each.accuracy for each in history], accuracies(game)),
    ]


def _record(best: Best) -> Node:
    figure = number(best.value) if best.is_points else h("span", best.figure)
    return h("", h("dt", best.title), h("dd", figure))


def _nothing_yet(game: Game) -> Node:
    return h(
        ".nothing-yet.baize",
        h(".emblems", map(emblem, statistics.contracts_of(game))),
        h("p", _("Finish a match, and your results will show here.")),
        button(_("Start the match"), StartMatch(game.rules), look=".primary"),
    )


def _place_names(record: Record) -> tuple[str, ...]:
    return (_("1st"), _("2nd"), _("3rd"), _("4th"))[: len(record.places)]


def _steps(record: Record) -> Node:
    """Return a wooden step for each place, as high as that place was frequent."""
    steps = (
        h(
            "",
            h("dt", name),
            h("dd", h("span", str(count)), h("span.wood")),
            style={"share": round(count / max(record.places), 2)},
        )
        for name, count in zip(_place_names(record), record.places, strict=True)
    )
    return h("dl.place-steps.baize", steps)


def _by_level(game: Game, by_level: Mapping[str, Record], overall: Record) -> list[Node]:
    def figures(*counts: int) -> list[Node]:
        return [h("span", str(count)) for count in counts]

    named = [(_opponents(game, level), record) for level, record in by_level.items()]
    places = ((name, figures(*record.places)) for name, record in named)
    runs = (
        (name, figures(sum(record.places), record.streak, record.best_streak))
        for name, record in (*named, (h("span", _("All")), overall))
    )
    run_titles = _("Opponents"), _("Matches"), _("Wins in a row"), _("Best run")
    return [
        _table((_("Opponents"), *_place_names(overall)), places),
        fold(_("Wins in a row"), _table(run_titles, runs)),
    ]


def _opponents(game: Game, level: str) -> Node:
    if not level:
        return h(".subject", icon("globe"), h("span", _("Online")))
    return h(".subject", level_portrait(game, level), h("span", level_name(level)))


def _weakest(game: Game, contract: Contract) -> Node:
    text = _("Your weakest contract: {name}.").format(name=kind_name(game, contract))
    practise = button(_("Practise it"), PlayPracticeHand(game.rules, contract.id), look=".primary")
    return h(".weakest", emblem(contract), h("p", text), practise)


def _averages(game: Game, averages: list[Average]) -> Node:
    """Return the averages, each with a bar that shows how far it is from the table's."""
    widest = max(abs(each.own - each.table) for each in averages) or 1

    def row(average: Average) -> Row:
        contract, lead = game.contracts[average.contract], average.own - average.table
        bar = h("span.lead-bar", style={"lead": round(lead / widest, 2)}, data_ahead=lead > 0)
        name = h(".subject", emblem(contract), h("", h("span", kind_name(game, contract)), bar))
        own, table = (number(rounded_points(game, each)) for each in (average.own, average.table))
        return name, (own, table, h("span", str(average.hands)))

    return _table((_("Contract"), _("You"), _("Table"), _("Hands")), map(row, averages))


def _table(titles: tuple[str, ...], rows: Iterable[Row]) -> Node:
    body = (
        h(
            "tr",
            h("th", name, scope="row"),
            (h("td", cell, data_name=title) for title, cell in zip(titles[1:], cells, strict=True)),
        )
        for name, cells in rows
    )
    heads = h("tr", (h("th", title, scope="col") for title in titles))
    return h("table.scoring.figures", h("thead", heads), h("tbody", body))
