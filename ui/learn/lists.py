"""The lists of lessons and of puzzles, with what is done."""

from collections.abc import Sequence

from king.puzzles.collection import Puzzle, puzzles_of
from ui.core.actions import Action
from ui.core.i18n import _
from ui.core.markup import Node, h
from ui.learn import course
from ui.learn.actions import LearnAction
from ui.learn.lessons import FIRST_STEPS, LESSONS
from ui.learn.script import Lesson
from ui.screens.widgets import button, for_ear, game_tabs, icon
from ui.storage.learning import Mistake
from ui.words.contracts import game_name, hand_title


def lesson_list(rules: str, learned: set[str]) -> list[Node]:
    own = course.lessons_of(rules)
    ids = [lesson.id for lesson in own]
    upcoming = course.next_after(ids, "", learned)
    groups = {
        _("The first five minutes"): list(FIRST_STEPS),
        _("Playing well"): [each for each in own if not each.family and each not in FIRST_STEPS],
    }
    for game in course.one_of_each_family(rules):
        groups[game_name(game)] = [each for each in course.lessons_of(game) if each.family]
    nodes = [_progress(ids, learned, button(_("Puzzles"), Action.PUZZLES, rules, look=".small"))]
    for title, lessons in groups.items():
        rows = (_lesson(each, each.id in learned, each.id == upcoming) for each in lessons)
        nodes += [h("h3", title), h("ul.lessons", rows)] if lessons else []
    return nodes


def puzzle_list(rules: str, learned: set[str], mistakes: Sequence[Mistake]) -> list[Node]:
    ids = [puzzle.id for puzzle in puzzles_of(rules)]
    upcoming = course.next_after(ids, "", learned)
    go_on = button(_("Next puzzle"), LearnAction.PUZZLE, upcoming, look=".small.primary")
    nodes = [game_tabs(Action.PUZZLES, rules), _progress(ids, learned, go_on if upcoming else None)]
    if mistakes:
        nodes += [h("h3", _(course.OWN_MISTAKES)), h("ul.own-mistakes", map(_mistake, mistakes))]
    for idea, puzzles in course.puzzles_by_idea(rules).items():
        nodes += _idea(LESSONS[idea], puzzles, learned)
    if not mistakes:
        nodes.append(h("p.hint", _("Review a match, and your costliest mistakes come back here.")))
    return nodes


def _progress(ids: list[str], learned: set[str], control: Node | None) -> Node:
    done = len(learned.intersection(ids))
    text = _("Done: {done} of {count}").format(done=done, count=len(ids))
    bar = h("progress", value=done, max=len(ids) or 1, aria_hidden=True)
    return h(".learned", h("", h("p", text), bar), control)


def _lesson(lesson: Lesson, is_done: bool, is_next: bool) -> Node:
    row = h(
        "button",
        h("span.lesson-mark", icon("check" if is_done else "play")),
        h("span.lesson-text", h("strong", _(lesson.title)), h("span", _(lesson.summary))),
        for_ear(_("Done")) if is_done else None,
        type="button",
        data_action=Action.LEARN,
        data_subject=lesson.id,
        data_done=is_done,
        aria_current="step" if is_next else None,
    )
    return h("li", row, key=lesson.id)


def _idea(lesson: Lesson, puzzles: list[Puzzle], learned: set[str]) -> list[Node]:
    tiles = []
    for number, puzzle in enumerate(puzzles, 1):
        is_done, name = puzzle.id in learned, course.puzzle_title(lesson.title, number)
        tile = h(
            "button",
            icon("check") if is_done else h("span", str(number)),
            type="button",
            aria_label=f"{name}. {_('Done')}" if is_done else name,
            data_action=LearnAction.PUZZLE,
            data_subject=puzzle.id,
            data_done=is_done,
        )
        tiles.append(h("li", tile))
    return [h("h3", _(lesson.title)), h("ul.puzzles", tiles)]


def _mistake(mistake: Mistake) -> Node:
    table = mistake.view.table
    name = f"{hand_title(table)} · {game_name(table.game.rules)}"
    return h("li", button(name, LearnAction.PUZZLE, mistake.id, symbol="undo-2"))
