"""What the coach's controls do."""

from collections.abc import Callable

from king.review.review import Spot, events_of
from king.saves import Save
from ui.app.app import App
from ui.coach import career, new_matches
from ui.core.i18n import _
from ui.words import numbers
from ui.words.coaching import review_summary, verdict_text
from ui.words.contracts import daily_title, hand_number, hand_title
from ui.words.narration import sentences
from ui.words.refusals import no_help


def _save(app: App) -> Save:
    assert app.save
    return app.save


def _hint(app: App, subject: str) -> None:
    assert app.place
    if not app.place.may_have_help:
        app.place.refuse(no_help())
    elif app.place.session.stage != "turn":
        app.place.refuse(_("It is not your turn yet."))
    else:
        app.coach.ask_for_hint()


def _review(app: App, id: str) -> None:
    """The whole of a finished match; otherwise its latest finished hand."""
    if id and (not app.save or app.save.id != id):
        app.resume(id)
    if (save := app.save) and id in ("", save.id):
        numbers = range(len(save.match.scores))
        app.coach.begin_review(save, numbers if save.cover.is_whole else numbers[-1:])
        app.open_sheet("review")


def _show(app: App, spot: str) -> None:
    review = app.coach.review
    assert review
    assert app.place
    if not spot:
        return
    before, review.shown = review.shown, Spot.parse(spot)
    hand, step = review.hands[review.shown.hand], review.step
    table = hand.end
    title = f"{hand_number(table.game, table.hand.number)}. {hand_title(table)}."
    events = app.place.narrator.at(table).events(events_of(hand, step))
    verdicts = (
        verdict_text(table.game, hand.turns[turn].move, verdict)
        for turn in step
        if (verdict := review.verdicts.get(Spot(review.shown.hand, turn)))
    )
    app.output.say(sentences(title * (before.hand != review.shown.hand), *events, *verdicts))


def _jump(app: App, spot: str) -> None:
    _show(app, spot)
    app.output.focus(".replay h3")


def _toggle_judging(app: App, subject: str) -> None:
    coach = app.coach
    assert coach.review
    coach.is_judging = not coach.is_judging
    app.output.say(review_summary(coach.review))


def _retry(app: App, text: str) -> None:
    review, spot, save = app.coach.review, Spot.parse(text), _save(app)
    assert review
    turn = max(spot.turn, save.given_moves)
    app.begin(new_matches.retry(save, review.hands[spot.hand], turn, app.level))


def _same_hand(app: App, subject: str) -> None:
    save = _save(app)
    app.begin(new_matches.same_hand(save, save.step, app.level))


def _practise(app: App, subject: str) -> None:
    rules, contract = subject.split()
    app.begin(new_matches.practice(app.settings.game(rules), contract, app.level))


def _career_table(app: App, rules: str) -> None:
    """A table that has been dealt is played out: leaving it brings no other cards."""
    won = career.tables_won(app.shelf.all_results(), rules)
    begun = (c for c in app.shelf.covers() if c.is_open_career and c.game.rules == rules)
    if save := app.shelf.first_of(begun):
        app.resume(save.id)
    else:
        step = min(won, len(career.LADDER) - 1)
        app.begin(new_matches.career_table(app.settings.game(rules), step))


def _daily(app: App, subject: str) -> None:
    save = new_matches.daily(app.host.window.today())
    if app.shelf.open(save.id):
        app.resume(save.id)
    else:
        app.begin(save)


def _share_link(app: App, subject: str) -> None:
    app.share(new_matches.link_to(_save(app), app.host.window.address()) or "")


def _share_result(app: App, subject: str) -> None:
    save = _save(app)
    table, seat = save.match.table, save.seat
    lines = (
        f"King · {daily_title(save.step)}",
        f"{numbers.place(table.places[seat])}, {numbers.points(table.totals[seat], for_eye=True)}",
        " ".join(numbers.signed(row[seat]) for row in table.scores),
        _("With hints or undo.") if save.hints_used or save.undo_used else "",
        new_matches.link_to(save, app.host.window.address()),
    )
    app.share("\n".join(filter(None, lines)))


ACTIONS: dict[str, Callable[[App, str], None]] = {
    "hint": _hint,
    "review": _review,
    "review-step": _show,
    "review-jump": _jump,
    "review-list": lambda app, subject: app.output.focus(".costliest h3"),
    "review-judge": _toggle_judging,
    "retry": _retry,
    "same-hand": _same_hand,
    "practise": _practise,
    "career-table": _career_table,
    "daily": _daily,
    "share-link": _share_link,
    "share-result": _share_result,
}
