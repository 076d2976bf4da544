"""Small parts that many screens use."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from king.cards import Suit
from king.i18n import _, language_cache, language_in_use
from king.play.game import Game
from king.rules.clauses import OptionValue
from king.rules.options import text_of
from king.traditions import full_length, lengths_of, usual_first, usual_rules
from king.words import numbers
from king.words.contracts import game_name
from ui.core.controls import AnyAction
from ui.core.markup import Child, Node, h
from ui.words.options import match_length


@language_cache
def icon(name: str) -> Node:
    return h("span.icon", data_icon=name, aria_hidden=True)


def suit_icon(suit: Suit) -> Node:
    return h("span.suit", data_suit=suit, aria_hidden=True)


def for_ear(text: str) -> Node:
    """Return text that only screen readers present."""
    return h("span.for-ear", text)


def player_name(name: str, selector: str = "span.name") -> Node:
    return h(selector, name, translate="no")


def number(points: float, selector: str = "span.number") -> Node:
    sign = "minus" if points < 0 else "plus" if points else None
    shown = h("span", numbers.signed(points), aria_hidden=True)
    return h(selector, shown, for_ear(numbers.spoken(points)), data_sign=sign)


@language_cache
def plate(name: str, points: int | None = None) -> Node:
    """Return a name plate, which has the player's name and at most one number."""
    return h("span.plate", player_name(name), None if points is None else number(points))


def stats(*pairs: tuple[Child | str, Child | str]) -> Node:
    """Return a row of tiles, each with a figure above its caption."""
    return h("dl.stats", (h("", h("dt", title), h("dd", value)) for title, value in pairs))


def described(title: str, detail: str) -> Node:
    """Return a title above a line of small print, for the inside of a control."""
    return h("span.described", h("strong", title), h("span", detail) if detail else None)


@language_cache
def button(
    text: str,
    action: AnyAction,
    *,
    look: str = "",
    symbol: str = "",
) -> Node:
    return h(
        f"button.button{look}",
        icon(symbol) if symbol else None,
        h("span", text),
        key=f"{action} {action.subject}",
        type="button",
        action=action,
    )


@language_cache
def tool(label: str, action: AnyAction, symbol: str, *, enabled: bool = True) -> Node:
    """Return a button that shows only an icon."""
    return h(
        "button.tool",
        icon(symbol),
        key=action,
        type="button",
        action=action,
        aria_label=label,
        title=label,
        aria_disabled=None if enabled else True,
    )


def games_in_order() -> list[str]:
    """Return the ids of the games, with those of the player's language first."""
    return usual_first(usual_rules(language_in_use()))


def family_names(games: Iterable[str]) -> dict[str, str]:
    """Return the names of the games, with one for all the lengths of a game."""
    return {rules: game_name(rules) for rules in map(full_length, games)}


def game_tabs(action_for: Callable[[str], AnyAction], shown: str) -> Node:
    """Return the name of the game that is shown, which unfolds into a button for each game."""
    names, family = family_names(games_in_order()), full_length(shown)
    games = {action_for(rules): name for rules, name in names.items()}
    return h(
        "details.game-switch",
        h("summary", h("strong", names[family]), h("span", _("Change game"))),
        tabs(_("Game"), games, action_for(family)),
        key=family,
    )


def length_tabs(action_for: Callable[[str], AnyAction], shown: str) -> list[Node]:
    """Return a button for each length of the game, if it has several."""
    lengths = {action_for(rules): match_length(Game.new(rules)) for rules in lengths_of(shown)}
    return [tabs(_("Length"), lengths, action_for(shown))] if len(lengths) > 1 else []


def tabs(title: str, labels: Mapping[AnyAction, str], shown: AnyAction) -> Node:
    buttons = (
        h("button.button.small", label, type="button", action=action, aria_pressed=action == shown)
        for action, label in labels.items()
    )
    return h(".links", buttons, role="group", aria_label=title)


def _input(kind: str, name: str, value: str, checked: bool, hint_id: str | None = None) -> Node:
    return h("input", type=kind, name=name, value=value, checked=checked, aria_describedby=hint_id)


def _hint(name: str, hint: str) -> Node | None:
    return h("p.hint", hint, id=f"hint-{name}") if hint else None


def switch(name: str, title: str, on: object, hint: str = "") -> Node:
    box = _input("checkbox", name, "on", bool(on), f"hint-{name}" if hint else None)
    return h(".field", h("label.switch", h("span", title), box), _hint(name, hint), key=name)


def text_field(name: str, title: str, value: object, hint: str = "", **attributes: Any) -> Node:
    """Return a labelled text box. The attribute ``data_enter`` names the Enter key's action."""
    described = f"hint-{name}" if hint else None
    box = h(
        "input",
        type="text",
        name=name,
        value=value,
        autocomplete="off",
        spellcheck="false",
        aria_describedby=described,
        **attributes,
    )
    return h(".field", h("label.typed", h("span", title), box), _hint(name, hint), key=name)


def choice(
    name: str,
    title: str,
    labels: Mapping[Any, str | Child],
    current: OptionValue,
    hint: str = "",
    *,
    look: str = ".segments",
) -> Node:
    radios = (
        h("label", _input("radio", name, text_of(value), value == current), h("span", label))
        for value, label in labels.items()
    )
    return _fieldset(name, title, h(f".radios{look}", radios), hint)


def checklist(
    name: str, title: str, labels: Mapping[str, str | Child], chosen: Iterable[str], hint: str
) -> Node:
    boxes = (
        h("label", _input("checkbox", name, id, id in chosen), h("span", label))
        for id, label in labels.items()
    )
    return _fieldset(name, title, h(".checklist", boxes), hint)


def _fieldset(name: str, title: str, controls: Node, hint: str) -> Node:
    described = f"hint-{name}" if hint else None
    legend = h("legend", title)
    return h(
        "fieldset.field", legend, controls, _hint(name, hint), key=name, aria_describedby=described
    )


def paragraphs(texts: Iterable[str]) -> list[Node]:
    return [h("p", text) for text in texts]


def fold(title: str | Child, *content: Child) -> Node:
    return h("details", h("summary", title), h(".fold", *content))
