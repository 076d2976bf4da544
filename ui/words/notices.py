"""What the page says when something is wrong."""

from king.documents import BadRecord, NewerRecord
from king.faults import Fault
from ui.i18n import _
from ui.shelf import PREFIX, Unreadable
from ui.words.refusals import cause


def bad_link(fault: Fault) -> str:
    return _("The link has a mistake: {cause}.").format(cause=cause(fault))


def bad_file(name: str, error: BadRecord) -> str:
    return _("{file} cannot be opened: {cause}.").format(file=name, cause=cause(error))


def unreadable(item: Unreadable) -> str:
    if not item.name.startswith(PREFIX):
        pattern = _("Your settings cannot be read and are kept untouched: {cause}.")
    elif isinstance(item.error, NewerRecord):
        pattern = _("The saved match {id} needs a newer version and is kept untouched: {cause}.")
    else:
        pattern = _("The saved match {id} is damaged and is kept untouched: {cause}.")
    return pattern.format(id=item.name.removeprefix(PREFIX), cause=cause(item.error))


def not_saving() -> str:
    return _("Not saving: this browser’s storage is full or blocked. You can still play.")


def other_tab() -> str:
    return _("This match has moved on in another tab. You now see its latest move.")
