"""The end of a match or an exercise: how it went, what the cards were worth, and what next."""

from collections.abc import Sequence

from king.cards import SEATS
from king.match import is_dealt_from_seed
from king.review.hindsight import PAR_LEVEL
from king.saves import Save
from ui.coach.actions import CoachAction
from ui.coach.career import LADDER
from ui.core.actions import Action
from ui.core.i18n import _
from ui.core.markup import Child, Node, h
from ui.screens.score_sheet import score_sheet
from ui.screens.standings import chart, standings
from ui.screens.widgets import button, fold, icon, number, paragraphs, player_name
from ui.words import numbers
from ui.words.contracts import game_name, hand_title, save_title
from ui.words.narration import Narrator
from ui.words.options import level_name


def result_screen(narrator: Narrator, save: Save | None, pars: Sequence[int]) -> Node:
    table, names = narrator.table, narrator.names
    if save and save.is_exercise:
        return h("main.result", _exercise(narrator, save))
    title = save_title(save.summary) if save else game_name(table.game.rules)
    return h(
        "main.result",
        h(
            "section.outcome",
            _header("trophy", narrator.winners(), title),
            standings(table, names),
            _career_step(save) if save and save.purpose == "career" else None,
            h(
                ".links",
                _next(save),
                button(_("Review"), Action.REVIEW, symbol="search") if save else None,
                button(_("New match"), Action.NEW_MATCH),
                button(_("Export"), Action.EXPORT, save.id, symbol="download") if save else None,
            ),
            chart(table, names),
            (_luck(save, pars), _deals(save)) if save else None,
            data_result=",".join(map(str, table.totals)),
        ),
        score_sheet(table, names),
    )


def _header(symbol: str, heading: str, subject: str) -> Node:
    return h("header", icon(symbol), h("h1", heading, tabindex=-1), h("p", subject))


def _is_won(save: Save) -> bool:
    return save.match.table.places[save.seat] == 1


def _next(save: Save | None) -> Node:
    if save and save.purpose == "career":
        label = (
            _("Next table")
            if _is_won(save) and save.career_table + 1 < len(LADDER)
            else _("Play again")
        )
        return button(label, CoachAction.CAREER_TABLE, save.match.table.game.rules, look=".primary")
    if save and save.purpose == "daily":
        return button(
            _("Share the result"), CoachAction.SHARE_RESULT, look=".primary", symbol="share-2"
        )
    return button(_("Play again"), Action.REMATCH, look=".primary")


def _career_step(save: Save) -> Node:
    if not _is_won(save):
        text = _("Only the top score moves you up.")
    elif save.career_table + 1 < len(LADDER):
        text = _("You move up to table {number}.").format(number=save.career_table + 2)
    else:
        text = _("You have beaten three masters: the career is complete.")
    return h("p.lead", text)


def _figures(*pairs: tuple[str, Child]) -> Node:
    return h("dl.figures", (h("", h("dt", title), h("dd", value)) for title, value in pairs))


def _luck(save: Save, pars: Sequence[int]) -> Node:
    hands, scored = len(save.match.scores), save.match.totals[save.seat]
    waiting = h("progress", value=len(pars), max=hands, aria_label=_("Thinking…"))
    is_known = len(pars) == hands
    return h(
        "section.luck",
        h("h2", _("Luck and skill")),
        _figures(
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


def _deals(save: Save) -> Node:
    if not is_dealt_from_seed(save.match):
        return h(
            "p.hint", _("Some deals of this match were given in a file, not drawn from its seed.")
        )
    how = _(
        "The seed was fixed before the first card. Each deal is the SHA-256 digest of the text "
        "“king:seed:hand:0”, with hands counted from 0, read as one number that draws the pack "
        "card by card. A redeal counts up the last figure. Nothing else has any say: not the "
        "score, not the bots, not you. The link deals the same cards to anyone."
    )
    return h(
        "section.seed",
        h("p", h("span", _("Seed")), h("code", str(save.match.seed), translate="no")),
        fold(_("How the deals come from it"), paragraphs([how])),
        button(_("Share these deals"), CoachAction.SHARE_LINK, symbol="share-2"),
    )


def _exercise(narrator: Narrator, save: Save) -> Node:
    table, seat = narrator.table, save.seat
    points = table.hand.points
    heading = _("You score {points}.").format(points=numbers.points(points[seat], for_eye=True))
    rows = (h("li", player_name(narrator.names[s]), number(points[s])) for s in SEATS)
    drill = f"{table.game.rules} {table.hand.terms.id}"
    return h(
        "section.outcome",
        _header("graduation-cap", heading, f"{save_title(save.summary)} · {hand_title(table)}"),
        h("ul.standings", rows),
        _figures((_("Last time"), number(save.to_beat)), (_("This time"), number(points[seat])))
        if save.to_beat is not None
        else None,
        h(
            ".links",
            button(_("Back to the match"), Action.RESUME, save.origin, look=".primary")
            if save.origin
            else None,
            button(_("New cards"), CoachAction.PRACTISE, drill, look=".primary")
            if save.purpose == "practice"
            else None,
            button(_("Same cards"), CoachAction.SAME_HAND),
            button(_("Review"), Action.REVIEW, symbol="search"),
            button(_("New match"), Action.NEW_MATCH),
        ),
        data_result=",".join(map(str, points)),
    )
