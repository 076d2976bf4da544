"""The table: the heading, the felt, the player's cards and their controls."""

from king.cards import BIT, SEATS, seat_after
from king.moves import PASS
from king.play.table import Table
from king.saves import Save
from ui.core.actions import Action
from ui.core.i18n import _
from ui.core.markup import Node, h
from ui.screens.choices import about_to_choose
from ui.screens.extras import Extras
from ui.screens.history import history_title, questions
from ui.screens.holding import holding
from ui.screens.middle import middle
from ui.screens.seats import seat_plate
from ui.screens.widgets import button, suit_icon, tool
from ui.table.preferences import Layout
from ui.table.state import TableState
from ui.words import cards, legend
from ui.words.aims import gains, goal_of
from ui.words.contracts import hand_number, hand_title, occasion
from ui.words.narration import Narrator, claim_offer


def table_screen(state: TableState, layout: Layout, extras: Extras) -> Node:
    narrator, assisted = state.narrator, state.assisted
    hand = narrator.table.hand
    centre, is_panel = middle(state)
    others = (seat_after(narrator.view.seat, steps) for steps in SEATS[1:])
    subtitle = extras.subtitle or _progress(narrator.table, state.save)
    portraits = dict(extras.portraits)
    return h(
        "main.table",
        _heading(state, subtitle, [*_chips(narrator), *extras.chips]),
        _note(state, extras),
        h(
            ".felt",
            (seat_plate(narrator, seat, portraits.get(seat)) for seat in others),
            centre,
            extras.overlays,
            data_panel=is_panel,
            data_action=Action.SKIP if state.stage == "trick" and not assisted else None,
        ),
        seat_plate(narrator, narrator.view.seat, portraits.get(narrator.view.seat)),
        holding(state, layout),
        h(".prompt", _message(state), _primary(state, extras)),
        h(".tools", _tools(state), extras.tools),
        questions(hand) if assisted else None,
        data_assisted=assisted,
        data_stage=state.stage,
        data_gains=hand.contract is not None and gains(hand.contract),
    )


def _tools(state: TableState) -> list[Node]:
    history = tool(history_title(state.view.table.hand), Action.HISTORY, "history")
    if state.save and state.stage == "summary":
        return [history, button(_("Review"), Action.REVIEW, look=".small")]
    if state.may_have_help:
        undo = tool(_("Undo"), Action.UNDO, "undo-2", enabled=state.can_undo)
        return [
            undo,
            history,
            tool(_("Hint"), Action.HINT, "lightbulb", enabled=state.stage == "turn"),
        ]
    return [history]


def _heading(state: TableState, subtitle: str, chips: list[Node]) -> Node:
    table = state.view.table
    return h(
        "header.heading",
        tool(_("Menu"), Action.MENU, "menu"),
        h(
            ".title",
            h("h1", hand_title(table), tabindex=-1),
            h("p", subtitle),
        ),
        h(
            ".terms",
            h("p.goal", goal_of(table.hand)),
            h("ul.chips", chips) if chips else None,
        ),
        tool(_("Explain this hand"), Action.EXPLAIN, "circle-question-mark"),
        None if state.is_lesson else tool(_("Score sheet"), Action.SCORES, "clipboard-list"),
    )


def _progress(table: Table, save: Save | None) -> str:
    if save and save.is_exercise:
        return occasion(save.summary)
    return hand_number(table.game, table.hand.number)


def _chips(narrator: Narrator) -> list[Node]:
    """One button, which is a large target and one stop for Tab. Each chip answers for itself."""
    chips = [
        h(
            "span.chip.trumps" if chip.topic == legend.TRUMPS else "span.chip",
            suit_icon(chip.suit) if chip.suit else None,
            h("span", chip.text),
            key=chip.topic,
            data_action=Action.ASK,
            data_subject=chip.topic,
        )
        for chip in legend.chips(narrator)
    ]
    control = h("button", chips, type="button", data_action=Action.ASK, data_subject=legend.CHIPS)
    return [h("li.in-force", control)] if chips else []


def _note(state: TableState, extras: Extras) -> Node | None:
    """Marked as news whenever its words change, or the player asks again."""
    note = _dismissible(state.legend) or extras.note or _own_note(state)
    if not note:
        return None
    words = "" if state.legend else "".join(child.text for child in note.children)
    news = f"{state.replies if state.answer or state.legend else 0} {words}"
    return note._replace(attributes={**note.attributes, "data-reveal": news})


def _own_note(state: TableState) -> Node | None:
    if state.can_claim and not state.answer:
        claim = button(_("Claim"), Action.CLAIM, look=".small.primary")
        return h(".note", h("p", claim_offer()), claim)
    return _dismissible(state.answer or state.note)


def _dismissible(text: str) -> Node | None:
    return h(".note", h("p", text), tool(_("Dismiss"), Action.DISMISS_NOTE, "x")) if text else None


def _message(state: TableState) -> Node:
    if state.refusal:
        return h("p.message", state.refusal, data_refused=True, data_reveal=state.replies)
    return h("p.message", _status(state))


def _status(state: TableState) -> str:
    narrator, selected = state.narrator, state.selected
    if narrator.held and state.assisted:
        return narrator._replace(brief=False).taken(narrator.held, for_eye=True)
    if narrator.held:
        return narrator.headline(narrator.held)
    if state.stage == "reading":
        return ""
    if selected and selected not in BIT:
        return about_to_choose(state.view, selected)
    if selected and state.has_card_to_play:
        return _("Selected: {card}.").format(card=cards.phrase(selected))
    return narrator.prompt()


def _primary(state: TableState, extras: Extras) -> Node | None:
    """One element for every step, so that the focus can stay on it."""
    view, stage, assisted = state.view, state.stage, state.assisted
    action, move, enabled = Action.CONTINUE, None, True
    if stage == "summary":
        text = _("Standings") if view.table.is_complete else _("Next hand")
    elif stage == "reading":
        text = extras.primary or _("Continue")
    elif state.waits_for_other_tab:
        text = _("Play here")
    elif state.must_pass:
        text, move = _("Pass turn"), PASS
    elif assisted and (state.narrator.held or state.has_card_in_trick):
        text, enabled = _("Collect"), stage == "trick"
    elif state.has_choice_to_make and (assisted or (state.selected and state.selected not in BIT)):
        text, action, enabled = _("Confirm"), Action.CONFIRM, bool(state.selected)
    elif view.table.hand.is_playing and (assisted or state.selected):
        text, action, enabled = _("Play"), Action.CONFIRM, stage == "turn" and bool(state.selected)
    else:
        return None
    return h(
        "button.button.primary",
        text,
        id="primary",
        type="button",
        data_action=None if move else action,
        data_move=move,
        aria_disabled=None if enabled else True,
    )
