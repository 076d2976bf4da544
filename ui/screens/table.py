"""The table: the heading, the felt, the player's cards and their controls."""

from king.cards import SEATS, seat_after
from king.moves import PASS
from king.play.table import Table
from king.saves import Save
from ui.app.actions import SHORTCUTS
from ui.app.app import App
from ui.core.i18n import _
from ui.core.markup import Node, h
from ui.screens.holding import holding
from ui.screens.middle import middle
from ui.screens.seats import seat_plate
from ui.screens.widgets import button, suit_icon, tool
from ui.table.input import Place
from ui.words import cards
from ui.words.contracts import goal, hand_number, hand_title, occasion
from ui.words.narration import claim_offer
from ui.words.options import option_in_force, options_in_force


def table_screen(app: App, place: Place) -> Node:
    narrator, assisted = place.narrator, app.comfort.assisted
    centre, is_panel = middle(place, narrator)
    others = (seat_after(narrator.view.seat, steps) for steps in SEATS[1:])
    return h(
        "main.table",
        _heading(
            narrator.table,
            place.session.save,
            _chips(place, narrator.table) + (app.activity.chips() if app.activity else []),
        ),
        _note(place),
        h(
            ".felt",
            (seat_plate(place, narrator, seat) for seat in others),
            centre,
            data_panel=is_panel,
            data_action="skip" if place.session.held and not assisted else None,
        ),
        seat_plate(place, narrator, narrator.view.seat),
        h("p.message", place.refusal or _status(place), data_refused=bool(place.refusal)),
        holding(place, app.comfort.layout),
        _primary(place, assisted),
        h(".tools", _tools(place)),
        questions() if assisted else None,
        data_assisted=assisted,
        data_stage=place.session.stage,
    )


def _tools(place: Place) -> list[Node]:
    solo, stage = place.solo, place.session.stage
    if solo and stage == "summary":
        return [button(_("Review"), "review", look=".small")]
    history = tool(_("Last trick"), "history", "history")
    if solo and place.may_have_help:
        undo = tool(_("Undo"), "undo", "undo-2", enabled=solo.can_undo)
        return [undo, history, tool(_("Hint"), "hint", "lightbulb", enabled=stage == "turn")]
    return [history]


def questions() -> Node:
    asks = (shortcut for shortcut in SHORTCUTS if shortcut.action == "ask")
    return h(
        ".questions",
        (button(_(ask.title), ask.action, ask.subject, look=".small") for ask in asks),
        role="group",
        aria_label=_("Ask the table"),
    )


def _heading(table: Table, save: Save | None, chips: list[Node]) -> Node:
    contract = table.hand.contract
    return h(
        "header.heading",
        tool(_("Menu"), "menu", "menu"),
        h(
            ".title",
            h("h1", hand_title(table), tabindex=-1),
            h("p", _progress(table, save)),
        ),
        h(
            ".terms",
            h(
                "p.goal",
                goal(contract) if contract else _("Penalties cost points; trumps win them."),
            ),
            h("ul.chips", chips) if chips else None,
        ),
        tool(_("Explain this hand"), "explain", "circle-question-mark"),
        tool(_("Score sheet"), "scores", "clipboard-list"),
    )


def _progress(table: Table, save: Save | None) -> str:
    if save and save.is_exercise:
        return occasion(save.cover)
    return hand_number(table.game, table.hand.number)


def _chips(place: Place, table: Table) -> list[Node]:
    hand = table.hand
    chips = []
    if hand.trump:
        text = _("Trumps: {suit}").format(suit=cards.suit_name(hand.trump))
        chips.append(h("li.trumps", suit_icon(hand.trump), h("span", text)))
    options = options_in_force(table)
    if hand.buyer is not None and hand.phase != "bid":
        options.pop("auction")
        chips.append(h("li.sale", place.narrator.sale()))
    return chips + [h("li", option_in_force(*option)) for option in options.items()]


def _note(place: Place) -> Node | None:
    if place.claiming.is_possible and not place.answer:
        claim = button(_("Claim"), "claim", look=".small.primary")
        return h(".note", h("p", claim_offer()), claim)
    if not (text := place.answer or place.note):
        return None
    return h(".note", h("p", text), tool(_("Dismiss"), "dismiss-note", "x"))


def _status(place: Place) -> str:
    narrator, session = place.narrator, place.session
    if session.held:
        return narrator._replace(brief=False).taken(session.held, for_eye=True)
    if place.selected and session.stage == "turn":
        return _("Selected: {card}.").format(card=cards.phrase(place.selected))
    return narrator.prompt()


def _primary(place: Place, assisted: bool) -> Node | None:
    """One element for every step, so that the focus can stay on it."""
    session = place.session
    view, stage = session.view, session.stage
    action, move, enabled = "continue", None, True
    if stage == "summary":
        text = _("Standings") if view.table.is_complete else _("Next hand")
    elif session.waits_for_other_tab:
        text = _("Play here")
    elif view.table.hand.phase == "domino" and view.legal_moves() == (PASS,):
        text, move = _("Pass turn"), PASS
    elif assisted and (session.held or place.has_card_in_trick):
        text, enabled = _("Collect"), stage == "trick"
    elif place.selected or (assisted and view.table.hand.phase in ("tricks", "domino")):
        text, action, enabled = _("Play"), "confirm", stage == "turn" and bool(place.selected)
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
