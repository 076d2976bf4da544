"""The table: the heading, the felt, the player's cards and their controls."""

from king.cards import SEATS, seat_after
from king.moves import PASS
from king.play.table import Table
from king.rules.clauses import Sale
from king.saves import Save
from ui.core.actions import Action
from ui.core.i18n import _
from ui.core.markup import Node, h
from ui.screens.extras import Extras
from ui.screens.holding import holding
from ui.screens.middle import middle
from ui.screens.seats import seat_plate
from ui.screens.widgets import button, suit_icon, tool
from ui.table.keys import SHORTCUTS
from ui.table.preferences import Layout
from ui.table.state import TableState
from ui.words import cards
from ui.words.aims import goal
from ui.words.contracts import hand_number, hand_title, occasion
from ui.words.narration import Narrator, claim_offer
from ui.words.options import option_in_force, options_in_force


def table_screen(state: TableState, layout: Layout, extras: Extras) -> Node:
    narrator, assisted = state.narrator, state.assisted
    centre, is_panel = middle(state)
    others = (seat_after(narrator.view.seat, steps) for steps in SEATS[1:])
    subtitle = extras.subtitle or _progress(narrator.table, state.save)
    portraits = dict(extras.portraits)
    return h(
        "main.table",
        _heading(state, subtitle, [*_chips(narrator), *extras.chips]),
        extras.note or _note(state),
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
        h(
            ".prompt",
            h("p.message", state.refusal or _status(state), data_refused=bool(state.refusal)),
            _primary(state, extras),
        ),
        h(".tools", _tools(state), extras.tools),
        questions() if assisted else None,
        data_assisted=assisted,
        data_stage=state.stage,
    )


def _tools(state: TableState) -> list[Node]:
    if state.is_solo and state.stage == "summary":
        return [button(_("Review"), Action.REVIEW, look=".small")]
    history = tool(_("Last trick"), Action.HISTORY, "history")
    if state.may_have_help:
        undo = tool(_("Undo"), Action.UNDO, "undo-2", enabled=state.can_undo)
        return [
            undo,
            history,
            tool(_("Hint"), Action.HINT, "lightbulb", enabled=state.stage == "turn"),
        ]
    return [history]


def questions() -> Node:
    asks = (shortcut for shortcut in SHORTCUTS if shortcut.action is Action.ASK)
    return h(
        ".questions",
        (button(_(ask.title), ask.action, ask.subject, look=".small") for ask in asks),
        role="group",
        aria_label=_("Ask the table"),
    )


def _heading(state: TableState, subtitle: str, chips: list[Node]) -> Node:
    table = state.view.table
    contract = table.hand.contract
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
            h(
                "p.goal",
                goal(contract) if contract else _("Penalties cost points; trumps win them."),
            ),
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
    table = narrator.table
    hand = table.hand
    chips = []
    if hand.trump:
        text = _("Trumps: {suit}").format(suit=cards.suit_name(hand.trump))
        chips.append(h("li.trumps", suit_icon(hand.trump), h("span", text)))
    options = options_in_force(table)
    if hand.buyer is not None and hand.phase != "bid":
        if (sale := hand.terms.clause(Sale)) and sale.when:
            del options[sale.when[0]]
        chips.append(h("li.sale", narrator.sale()))
    return chips + [
        h("li", option_in_force(*option, table.game.rules)) for option in options.items()
    ]


def _note(state: TableState) -> Node | None:
    if state.can_claim and not state.answer:
        claim = button(_("Claim"), Action.CLAIM, look=".small.primary")
        return h(".note", h("p", claim_offer()), claim)
    if not (text := state.answer or state.note):
        return None
    return h(".note", h("p", text), tool(_("Dismiss"), Action.DISMISS_NOTE, "x"))


def _status(state: TableState) -> str:
    narrator = state.narrator
    if narrator.held:
        return narrator._replace(brief=False).taken(narrator.held, for_eye=True)
    if state.stage == "reading":
        return ""
    if state.selected and state.stage == "turn":
        return _("Selected: {card}.").format(card=cards.phrase(state.selected))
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
    elif state.selected or (assisted and view.table.hand.is_playing):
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
