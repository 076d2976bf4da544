"""The ways into the features. Each is imported on first use, to keep it off the page's start."""

from collections.abc import Iterable
from typing import Any

from ui.app.context import Context
from ui.app.feature import Feature
from ui.app.navigation import Navigation
from ui.core.actions import Action
from ui.storage.kinds import Kind


def coach(context: Context, navigation: Navigation) -> Feature:
    from ui.coach.feature import Coaching

    return Coaching(context, navigation)


def open_pad(context: Context, navigation: Navigation, id: str) -> None:
    from ui.pad.feature import begin

    begin(context, navigation, id)


def go_online(context: Context, navigation: Navigation, action: Action, subject: str) -> None:
    from ui.online.page.feature import begin

    begin(context, navigation, action, subject)


def stored_kinds() -> Iterable[Kind[Any]]:
    """The features' own kinds of document, which a backup may hold."""
    from ui.pad.saved import PADS

    return (PADS,)
