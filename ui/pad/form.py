"""The form for one hand: the picks that are left, then the steppers."""

from collections.abc import Sequence

from king import moves, scorepad
from king.cards import SEATS, SUITS, Seat, seat_after
from king.moves import Move
from king.play import auction, picks
from king.play.table import Table
from king.rules.clauses import Sale
from ui.core.i18n import _, ngettext
from ui.core.markup import Child, Node, h
from ui.pad import words
from ui.pad.actions import PadAction
from ui.pad.draft import LAST, Draft
from ui.screens.widgets import button, choice, for_ear, icon, number, player_name, suit_icon
from ui.words import answers, cards
from ui.words.aims import counted
from ui.words.contracts import contract_name, hand_number, hand_title

TITLE = ".entry h3"
BUYER_FIELD = "pad-buyer-"
NOT_SOLD = "nobody"


def entry_form(draft: Draft, names: Sequence[str]) -> Node:
    """Each step is a new element, so that a double tap never carries over into the next."""
    table = draft.table
    is_choosing = scorepad.awaits_choice(table)
    return h(
        ".entry",
        _heading(draft, names),
        _choices(draft.dealt) if is_choosing else _counts(draft, names),
        key=f"{table.hand.number} {is_choosing}",
    )


def _heading(draft: Draft, names: Sequence[str]) -> Node:
    table, trump = draft.table, draft.hand.trump
    title = f"{hand_title(table)}, {cards.suit_name(trump)}" if trump else hand_title(table)
    where = f"{hand_number(table.game, table.hand.number)} · {words.starter(table, names)}"
    return h(
        "header",
        h("p.hint", where, aria_hidden=True),
        h("h3", for_ear(f"{where}. "), h("span", title), tabindex=-1),
        button(_("Change"), PadAction.CHOOSE, "", look=".small") if draft.entry.choice else None,
    )


def _choices(table: Table) -> list[Node | None]:
    offered = [move for move in picks.menu(table.game) if not scorepad.choice_refusal(table, move)]
    suits = [_suit(suit) for suit in SUITS if moves.trump(suit) in offered]
    penalties = [_penalty(table, move) for move in offered if moves.parts(move)[0] == "choose"]
    is_picked = table.game.tradition.players_pick
    return [
        h("p.hint", answers.picks(table, table.hand.dealer)) if is_picked else None,
        _group(".pad-penalties", _("Penalty"), penalties),
        _group(".trump-suits", _("Trumps"), suits),
    ]


def _group(selector: str, title: str, options: list[Node]) -> Node | None:
    if not options:
        return None
    caption = h("p.pad-caption", title, aria_hidden=True)
    return h(selector, caption, h(".pad-options", options), role="group", aria_label=title)


def _control(
    selector: str, action: PadAction, subject: object, *content: Child, **aria: str | bool | None
) -> Node:
    return h(
        f"button{selector}",
        *content,
        key=f"{action} {subject}",
        style=None,
        type="button",
        data_action=action,
        data_subject=subject,
        **aria,
    )


def _penalty(table: Table, move: Move) -> Node:
    contract = table.game.contracts[moves.parts(move)[1]]
    left = picks.repeats_left(table, contract.id)
    remaining = ngettext("{count} left", "{count} left", left).format(count=left)
    name = h("strong", contract_name(table.game.rules, contract.id))
    price = h("small", number(contract.unit_points), h("span", f" · {remaining}"))
    return _control(".option", PadAction.CHOOSE, move, name, price)


def _suit(suit: str) -> Node:
    label = _("Trumps: {suit}").format(suit=cards.suit_name(suit))
    return _control(
        ".option", PadAction.CHOOSE, moves.trump(suit), suit_icon(suit), aria_label=label
    )


def _counts(draft: Draft, names: Sequence[str]) -> Node:
    objection = draft.objection
    save = _control(
        ".button.primary",
        PadAction.SAVE,
        None,
        icon("check"),
        h("span", _("Save the hand")),
        aria_disabled=True if objection else None,
    )
    return h(
        ".pad-counts",
        _sale(draft, names),
        h(".steppers", (_count(draft, names[seat], seat) for seat in SEATS)),
        h("p.pad-verdict", verdict(draft, names), data_refused=objection is not None),
        save,
        data_rapid=True,
    )


def verdict(draft: Draft, names: Sequence[str]) -> str:
    hand = draft.hand
    if objection := draft.objection:
        if not hand.terms.has_tricks and not any(draft.entry.counts):
            return _("Enter the cards that each player has left.")
        return words.refused(objection)
    if makes_king(draft):
        pattern = _("{name} makes King. Enter the tricks as they stood then.")
        return pattern.format(name=names[hand.dealer])
    if not hand.terms.has_tricks:
        return _("{name} is out.").format(name=names[draft.entry.counts.index(0)])
    return _("{counted} in all. {name} gets the rest.").format(
        counted=counted(hand.terms, hand.terms.units), name=names[LAST]
    )


def makes_king(draft: Draft) -> bool:
    hand = draft.hand
    return hand.terms.makes_king(hand.terms.scores(draft.entry.counts)[hand.dealer])


def _count(draft: Draft, name: str, seat: Seat) -> Node:
    hand, counts = draft.hand, draft.entry.counts
    points = auction.settled(hand._replace(points=hand.terms.scores(counts)))
    label = h(".stepper-label", player_name(name), number(points[seat]))
    return _stepper(str(seat), name, label, counts[seat], range(hand.terms.units + 1))


def _sale(draft: Draft, names: Sequence[str]) -> list[Node | None]:
    hand = draft.hand
    if not hand.terms.clause(Sale):
        return []
    others = (seat_after(hand.dealer, steps) for steps in SEATS[1:])
    buyers: dict[str | Seat, str] = {
        NOT_SOLD: _("Nobody"),
        **{seat: names[seat] for seat in others},
    }
    price = _stepper(
        "price", _("Price"), h(".stepper-label", _("Price")), hand.price, draft.dealt.game.prices
    )
    return [
        choice(
            _buyer_field(draft),
            _("Sold to"),
            buyers,
            NOT_SOLD if hand.buyer is None else hand.buyer,
        ),
        None if hand.buyer is None else price,
    ]


def _buyer_field(draft: Draft) -> str:
    """Radio buttons of one name are one group, and a correction opens over the next hand's form."""
    return f"{BUYER_FIELD}{draft.dealt.hand.number}"


def _stepper(subject: str, name: str, label: Node, value: int, allowed: range) -> Node:
    def step(action: PadAction, symbol: str, pattern: str, result: int) -> Node:
        return _control(
            ".step",
            action,
            subject,
            icon(symbol),
            aria_label=pattern.format(name=name),
            aria_disabled=None if result in allowed else True,
        )

    return h(
        ".stepper",
        label,
        step(PadAction.LESS, "minus", _("{name}: one less"), value - 1),
        h("span.stepper-value", str(value)),
        step(PadAction.MORE, "plus", _("{name}: one more"), value + 1),
        key=subject,
        role="group",
        aria_label=f"{name}: {value}",
    )
