"""The career's page: its places, their tables, and the rivals at the chosen table."""

from collections.abc import Iterator
from itertools import groupby

from king.i18n import _
from king.play.game import Game
from king.saves import Player, SaveSummary, bots
from king.words.narration import sentences
from ui.core.actions import ShowCareer
from ui.core.markup import Node, h
from ui.progress.actions import GiveUpChallenge, PlayCareerTable
from ui.progress.career import LADDER, Career
from ui.progress.places import Place, place_of
from ui.progress.prizes import next_prize
from ui.progress.words import goals, rivals_skill, stars_text, table_name
from ui.screens.portrait import portrait
from ui.screens.widgets import button, plate
from ui.storage.stars import MOST
from ui.words.options import level_name

SHOWN_TABLE = ".rivals h4"


def journey(career: Career, shown: int, all_stars: int) -> list[Node]:
    """Return the page. ``all_stars`` counts the stars of every game, as the prizes do."""
    stars = stars_text(sum(career.stars.values()), MOST * len(LADDER))
    places = groupby(range(len(LADDER)), lambda table: place_of(career.rules, table))
    sections = (
        node for place, tables in places for node in _place_section(career, place, [*tables], shown)
    )
    return [
        h(
            ".haul",
            h("p", h("span.star", data_won=True), h("strong", stars)),
            next_prize(all_stars),
        ),
        h(".journey", sections),
    ]


def _place_illustration(place: Place | None) -> Node:
    if not place:
        return h("h3.for-ear", _("Career"))
    caption = h("h3", h("strong", _(place.name)), h("span", _(place.venue)))
    return h(".view", caption, data_place=place.id)


def star_row(stars: int) -> Node:
    marks = (h("span.star", data_won=n < stars, style={"n": n}) for n in range(MOST))
    return h("span.stars", marks, aria_hidden=True)


def goal_list(rules: str, stars: int) -> Node:
    def goal(number: int, text: str) -> Node:
        mark = h("span.star", data_won=True, role="img", aria_label=_("Won."))
        return h("li", mark if number < stars else h("span.star"), h("span", text))

    return h("ol.goals", (goal(*each) for each in enumerate(goals(rules))), aria_label=_("Stars"))


def _place_section(
    career: Career, place: Place | None, tables: list[int], shown: int
) -> Iterator[Node]:
    """Yield a place with its tables, and after it the shown table if that is one of them."""
    yield h(
        "section.leg",
        _place_illustration(place),
        h(".road", (_table_button(career, table, shown) for table in tables)),
        data_ahead=career.is_challenge(tables[0]) and shown not in tables,
    )
    if shown in tables:
        yield _rivals(career, shown)


def _rivals_at(rules: str, table: int) -> list[Player]:
    return bots(Game.new(rules), LADDER[table])


def _newcomer(rules: str, table: int) -> Player:
    """Return the rival whom the player meets for the first time at this table."""
    met = _rivals_at(rules, table - 1) if table else []
    return next(rival for rival in _rivals_at(rules, table) if rival not in met)


def _table_button(career: Career, table: int, shown: int) -> Node:
    stars = career.stars.get(table, 0)
    return h(
        "button.waypoint",
        portrait(_newcomer(career.rules, table).name, "glum" if stars else "calm"),
        h("span.rung", str(table + 1), aria_hidden=True),
        star_row(stars),
        type="button",
        action=ShowCareer(career.rules, table),
        data_ahead=career.is_challenge(table),
        aria_label=sentences(f"{table_name(career.rules, table)}.", f"{stars_text(stars)}."),
        aria_expanded=table == shown,
        aria_current="step" if table == career.current else None,
    )


def _rivals(career: Career, table: int) -> Node:
    rules, is_ahead = career.rules, career.is_challenge(table)
    people = (
        h("li", portrait(rival.name), plate(rival.name), h("span", level_name(level)))
        for rival, level in zip(_rivals_at(rules, table), LADDER[table], strict=True)
    )
    if table in career.begun:
        label = _("Continue")
    else:
        label = _("Challenge table {number}") if is_ahead else _("Play table {number}")
    terms = _("Win here to skip the tables before it.") if is_ahead else _("No hints and no undo.")
    place = place_of(rules, table)
    return h(
        "section.rivals",
        h("h4", table_name(rules, table), tabindex=-1),
        h(".opposite", h(".wood", h(".baize")), h("ul", people), data_place=place and place.id),
        button(
            label.format(number=table + 1),
            PlayCareerTable(rules, table),
            look=".primary",
        ),
        _give_up(career.begun[table]) if is_ahead and table in career.begun else None,
        goal_list(rules, career.stars.get(table, 0)),
        h("p.hint", sentences(rivals_skill(LADDER[table]), terms)),
    )


def _give_up(challenge: SaveSummary) -> Node:
    return button(_("Give up the challenge"), GiveUpChallenge(challenge.id), look=".danger")
