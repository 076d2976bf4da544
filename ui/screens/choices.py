"""Choosing a contract, trumps, a price or a bid."""

from king import moves
from king.cards import SUITS
from king.moves import PASS, Move
from king.play import picks
from king.view import View
from ui.core.i18n import _, ngettext
from ui.core.markup import Child, Node, h
from ui.screens.widgets import number, suit_icon
from ui.words import cards
from ui.words.aims import goal
from ui.words.contracts import contract_name
from ui.words.refusals import explanation


def choices(view: View, suggested: Move | None) -> Node:
    phase = view.table.hand.phase
    if phase == "pick":
        groups = [_penalties(view), _trumps(view)]
    elif phase == "declare":
        groups = [_trumps(view), _prices(view)]
    else:
        groups = [_bids(view)]
    return _marked(h(".choices.panel", groups, key=phase), suggested)


def _marked(node: Node, suggested: Move | None) -> Node:
    if not suggested:
        return node
    if node.attributes.get("data-move") == suggested:
        return node._replace(attributes={**node.attributes, "data-suggested": ""})
    return node._replace(children=tuple(_marked(child, suggested) for child in node.children))


def _group(selector: str, title: str, buttons: list[Node]) -> Node | None:
    if not buttons:
        return None
    caption = h("p.caption", title, aria_hidden=True)
    return h(selector, caption, h(".options", buttons), role="group", aria_label=title)


def _option(view: View, move: Move, label: str | None, *content: Child, about: str = "") -> Node:
    refusal = view.refusal(move)
    return h(
        "button.option",
        *content,
        key=move,
        type="button",
        aria_label=label,
        aria_description=(explanation(move, refusal) if refusal else about) or None,
        aria_disabled=True if refusal else None,
        data_move=move,
    )


def _penalties(view: View) -> Node | None:
    table = view.table
    buttons = []
    for contract in table.game.contracts.values():
        if contract.has_trumps or not (left := picks.repeats_left(table, contract.id)):
            continue
        name = contract_name(view.rules, contract.id)
        remaining = ngettext("{count} left", "{count} left", left).format(count=left)
        price = h("small", number(contract.unit_points), h("span", f" · {remaining}"))
        move = moves.pick(contract.id)
        buttons.append(_option(view, move, None, h("strong", name), price, about=goal(contract)))
    return _group(".penalties", _("Penalty"), buttons)


def _trumps(view: View) -> Node | None:
    buttons = [
        _option(
            view,
            moves.trump(suit),
            _("Trumps: {suit}").format(suit=cards.suit_name(suit)),
            suit_icon(suit),
        )
        for suit in SUITS
    ]
    return _group(".trump-suits", _("Trumps"), buttons)


def _priced(view: View, verb: str, label: str) -> list[Node]:
    offers = {f"{verb}:{price}": price for price in view.table.game.prices}
    return [
        _option(view, move, label.format(price=price), h("span", str(price)))
        for move, price in offers.items()
        if not view.refusal(move)
    ]


def _prices(view: View) -> Node | None:
    return _group(".prices", _("Or sell for"), _priced(view, "sell", _("Sell for {price}")))


def _bids(view: View) -> Node | None:
    hand = view.table.hand
    passing = _option(view, PASS, _("Pass"), h("span", _("Pass")))
    if hand.buyer is None:
        buy = _("Buy for {price}").format(price=hand.price)
        buying = _option(view, moves.bid(hand.price), buy, h("span", buy))
        return _group(".offer", _("The choice of trumps is for sale"), [buying, passing])
    return _group(".prices", _("Your bid"), [*_priced(view, "bid", _("Bid {price}")), passing])
