"""The end of an exercise, and what a match's cards were worth."""

from collections.abc import Sequence

from king.cards import SEATS
from king.review.hindsight import PAR_LEVEL
from king.saves import Save
from ui.coach.actions import CoachAction
from ui.core.actions import Action
from ui.core.i18n import _
from ui.core.markup import Node, h
from ui.screens.result import figures, header
from ui.screens.widgets import button, number, player_name
from ui.words import numbers
from ui.words.contracts import hand_title, save_title
from ui.words.narration import Narrator
from ui.words.options import level_name


def luck(save: Save, pars: Sequence[int]) -> Node:
    hands, scored = len(save.match.scores), save.match.totals[save.seat]
    waiting = h("progress", value=len(pars), max=hands, aria_label=_("Thinking…"))
    is_known = len(pars) == hands
    return h(
        "section.luck",
        h("h2", _("Luck and skill")),
        figures(
            (_("Your cards were worth"), number(sum(pars)) if is_known else waiting),
            (_("You scored"), number(scored)),
            (_("Difference"), number(scored - sum(pars)) if is_known else h("span", "…")),
        ),
        h(
            "p.hint",
            _(
                "The worth is what a bot scores in your seat when four {level} bots play the same "
                "deals once. One match is a small sample."
            ).format(level=level_name(PAR_LEVEL)),
        ),
    )


def exercise_result(narrator: Narrator, save: Save) -> Node:
    table, seat = narrator.table, save.seat
    points = table.hand.points
    heading = _("You score {points}.").format(points=numbers.points(points[seat], for_eye=True))
    rows = (h("li", player_name(narrator.names[s]), number(points[s])) for s in SEATS)
    drill = f"{table.game.rules} {table.hand.terms.id}"
    before = _("In the match") if save.origin else _("Last time")
    outcome = h(
        "section.outcome",
        header("graduation-cap", heading, f"{save_title(save.summary)} · {hand_title(table)}"),
        h("ul.standings", rows),
        figures((before, number(save.to_beat)), (_("This time"), number(points[seat])))
        if save.to_beat is not None
        else None,
        h(
            ".links",
            button(_("Back to the match"), Action.RESUME, save.origin, look=".primary")
            if save.origin
            else None,
            button(_("New cards"), Action.PRACTISE, drill, look=".primary")
            if save.purpose == "practice"
            else None,
            button(_("Same cards"), CoachAction.SAME_HAND),
            button(_("Review"), Action.REVIEW, symbol="search"),
            button(_("New match"), Action.NEW_MATCH),
        ),
        data_result=",".join(map(str, points)),
    )
    return h("main.result", outcome)
