"""The review's table: all four holdings face up, each legal move's worth, and a strip of tricks."""

from king.cards import BIT, SEATS, Card, Cards, Seat, seat_after, set_of, side_sum
from king.i18n import N_, _
from king.moves import Move
from king.review.review import Spot, step_of, steps
from king.words import cards, numbers
from king.words.coaching.moves import move_name
from king.words.coaching.review import GRADE_NAMES, shown_worths, step_title
from king.words.contracts import hand_number, row_title
from king.words.narration import sentences
from ui.coach.actions import ReviewAction, StepTo
from ui.coach.review_overview import overview
from ui.coach.review_state import ReviewState
from ui.coach.verdict_panel import verdict_panel
from ui.core.actions import Action
from ui.core.markup import Node, h
from ui.screens.deck import face
from ui.screens.emblems import row_emblem
from ui.screens.middle import cards_laid
from ui.screens.portrait import portrait
from ui.screens.seats import side_of
from ui.screens.widgets import for_ear, icon, plate, tool
from ui.table.holding import rows

_MARKED = {
    (False, False): N_("{move}: {points}"),
    (True, False): N_("{move}, yours: {points}"),
    (False, True): N_("{move}, best: {points}"),
    (True, True): N_("{move}, yours, best: {points}"),
}
"""A screen reader hears these. The key says whether a move was made, and whether it is best."""


def review_screen(state: ReviewState) -> Node:
    hand, own = state.moment.table.hand, state.review.seat
    scene = "choice" if hand.is_being_settled else "tricks" if hand.contract.has_tricks else "rows"
    stage = h(
        ".stage",
        h(".tabletop.wood", h(".baize")),
        _heading(state),
        (_open_seat(state, seat_after(own, places)) for places in SEATS[1:]),
        h(".felt", _choices(state) if scene == "choice" else _middle(state)),
        _own_cards(state),
    )
    return h(
        "main.table.review",
        h(".room"),
        stage,
        _strip(state),
        h(".side", verdict_panel(state), overview(state) if state.has_side_column else None),
        data_scene=scene,
    )


def _heading(state: ReviewState) -> Node:
    table = state.hand.end
    game, row = table.game, table.rows[-1]
    share = tool(_("Share this position"), state.sharing, "share-2")
    where = hand_number(game, state.spot.hand) if len(state.review.hands) > 1 else ""
    step = _("The better line") if state.is_watching else step_title(state.hand, state.spot.turn)
    return h(
        "header.heading",
        tool(_("Close the review"), Action.CLOSE, "arrow-left"),
        row_emblem(game, row),
        h(
            ".title",
            h("h1", f"{_('Review')} · {row_title(game.rules, row)}", tabindex=-1),
            h("p", " · ".join(filter(None, (where, step)))),
        ),
        share if state.has_side_column else tool(_("This match"), ReviewAction.OVERVIEW, "layers"),
    )


def _middle(state: ReviewState) -> Node:
    return h(".middle", cards_laid(state.narrator, 0, state.layout))


def _open_seat(state: ReviewState, seat: Seat) -> Node:
    narrator, holding = state.narrator, state.moment.view(seat).holding
    order, next_played = state.order, _played_in_step(state)
    spread = (
        h("span", face(card), key=card, data_next=bool(next_played & BIT[card]))
        for card in order.sorted(holding, order.best_suits(holding)[0])
    )
    points = side_sum(narrator.table.hand.points, narrator.table.game.side_of(seat))
    is_partner = seat == narrator.table.game.partner_of(narrator.view.seat)
    return h(
        ".open-seat",
        h(
            ".holder",
            portrait(narrator.faces[seat]),
            plate(narrator.names[seat], points or None),
            h("span.partner", _("Partner")) if is_partner else None,
        ),
        h(".spread" if state.layout == "wide" else ".spread.corners", spread),
        for_ear(cards.by_suit(holding)),
        key=seat,
        data_side=side_of(seat, narrator.view),
    )


def _played_in_step(state: ReviewState) -> Cards:
    """Return the cards of the trick on show, including those that have yet to fall."""
    if state.is_watching:
        return 0
    moves = (state.hand.turns[turn].move for turn in step_of(state.hand, state.spot.turn))
    return set_of(move for move in moves if move in BIT)


def _own_cards(state: ReviewState) -> Node:
    view, worths = state.narrator.view, _worths(state)
    dealt = state.moment.deal[view.seat]
    fans = (
        h(
            ".fan",
            (_own_card(state, card, n - (len(row) - 1) / 2, worths) for n, card in enumerate(row)),
            key=number,
        )
        for number, row in enumerate(rows(dealt, view.holding, state.order, state.layout))
    )
    return h(".own-cards", fans, role="group", aria_label=_("Your cards"))


def _own_card(state: ReviewState, card: Card, x: float, worths: dict[Move, float]) -> Node:
    return h(
        "span.held",
        face(card, classic=state.layout == "wide"),
        _worth(state, card, worths) if card in worths else for_ear(cards.label(card)),
        key=card,
        style={"x": x},
        data_made=not state.is_watching and card == state.turn.move,
        data_best=card in worths and worths[card] == max(worths.values()),
    )


def _choices(state: ReviewState) -> Node | None:
    """Return the moves before the first card, with the one that was made next to the best."""
    if not (worths := _worths(state)):
        return None
    best, made = next(iter(worths)), state.turn.move
    items = (
        h(
            "li",
            h("span", move_name(state.narrator.view.rules, move), aria_hidden=True),
            _worth(state, move, worths),
            key=move,
            data_made=move == made,
            data_best=worths[move] == worths[best],
        )
        for move in dict.fromkeys((best, made, *worths))
    )
    return h("ul.alternatives", items, tabindex=0, aria_label=_("Expected points"))


def _worths(state: ReviewState) -> dict[Move, float]:
    return shown_worths(state.turn.view, state.verdict) if state.verdict else {}


def _worth(state: ReviewState, move: Move, worths: dict[Move, float]) -> list[Node]:
    assert state.verdict
    is_made, is_best = move == state.turn.move, worths[move] == max(worths.values())
    word = _("yours") if is_made else _("best") if move == state.verdict.best else ""
    figure = h("span", numbers.signed(worths[move]))
    spoken = _(_MARKED[is_made, is_best]).format(
        move=move_name(state.narrator.view.rules, move), points=numbers.spoken(worths[move])
    )
    tag = h("span.tag", h("small", word) if word else None, figure, aria_hidden=True)
    return [tag, for_ear(spoken)]


def _strip(state: ReviewState) -> Node:
    review, spot = state.review, state.spot
    back, on = review.beside(spot, -1), review.beside(spot, 1)
    every = steps(state.hand)
    first = 1 if state.hand.turns[0].before.table.hand.is_playing else 0
    return h(
        "nav.strip",
        tool(_("Step back"), StepTo(back), "chevron-left", enabled=bool(back))._replace(key="back"),
        h(".stops", (_step(state, step, n) for n, step in enumerate(every, first))),
        tool(_("Step forward"), StepTo(on), "chevron-right", enabled=bool(on))._replace(key="on"),
        aria_label=_("Review"),
    )


def _step(state: ReviewState, step: list[int], number: int) -> Node:
    """Return a trick's button, which leads to its most telling decision. Number 0 is no trick."""
    review, hand = state.review, state.spot.hand
    spot = review.most_telling([Spot(hand, turn) for turn in step])
    grade = review.verdicts[spot].grade if spot in review.verdicts else "fine"
    mark = "" if grade == "fine" else f"{_(GRADE_NAMES[grade])}."
    return h(
        "button.stop",
        h("span", str(number)) if number else icon("playing-cards"),
        key=number,
        type="button",
        action=StepTo(spot),
        aria_label=sentences(f"{step_title(state.hand, step[0])}.", mark),
        aria_current="step" if state.spot.turn in step else None,
        data_grade=grade,
    )
