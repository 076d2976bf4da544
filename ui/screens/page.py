"""The whole page, with its notices."""

from collections.abc import Iterable
from typing import NamedTuple

from king.i18n import _
from ui.core.actions import Action, DismissNotice
from ui.core.controls import AnyAction
from ui.core.markup import Node, h
from ui.screens.widgets import button, icon, tool


class Notice(NamedTuple):
    id: str
    text: str
    action: AnyAction | None = None
    label: str = ""
    """Of the action's button, unless that is a download."""
    dismissal: str = ""
    """If closing the notice decides something, this word stands in place of its cross."""


def whole_page(
    screen: Node, notices: Iterable[Notice], dialog: Node | None, *, assisted: bool
) -> Node:
    offer = _("Turn assisted controls off") if assisted else _("Turn assisted controls on")
    return h(
        ".page",
        button(offer, Action.ASSIST, look=".assist-offer"),
        map(_notice, notices),
        screen,
        dialog,
    )


def _notice(notice: Notice) -> Node:
    return h(
        ".notice",
        h("p", notice.text),
        _remedy(notice),
        _dismissal(notice),
        key=notice.id,
    )


def _dismissal(notice: Notice) -> Node:
    if notice.dismissal:
        return button(notice.dismissal, DismissNotice(notice.id), look=".small")
    return tool(_("Dismiss"), DismissNotice(notice.id), "x")


def _remedy(notice: Notice) -> Node | None:
    if notice.action and notice.label:
        return button(notice.label, notice.action, look=".small")
    return tool(_("Download"), notice.action, "download") if notice.action else None


def crash_page(details: str, *, has_match: bool) -> Node:
    return h(
        ".page",
        h(
            "main.crash.panel",
            icon("triangle-alert"),
            h("h1", _("Something went wrong"), tabindex=-1),
            h("p", _("Reload to carry on from the last saved move.")),
            h(
                ".links",
                button(_("Reload"), Action.RELOAD, look=".primary"),
                button(_("Download the match"), Action.RESCUE, symbol="download")
                if has_match
                else None,
            ),
            h(
                "details",
                h("summary", _("Details for a bug report")),
                h("pre", details, translate="no"),
            ),
        ),
    )
