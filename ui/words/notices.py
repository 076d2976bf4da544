"""What the page says when something is wrong."""

from king.faults import Fault
from king.formats.documents import BadRecord, NewerRecord
from king.saves import Unreadable
from ui.core.i18n import _
from ui.storage.archive import MATCH, RESULT
from ui.words.refusals import cause


def bad_link(fault: Fault) -> str:
    return _("The link has a mistake: {cause}.").format(cause=cause(fault))


def bad_file(name: str, error: BadRecord) -> str:
    return _("{file} cannot be opened: {cause}.").format(file=name, cause=cause(error))


def unreadable(item: Unreadable) -> str:
    if item.name.startswith(RESULT):
        pattern = _("The result {id} cannot be read, and is kept but not counted: {cause}.")
    elif not item.name.startswith(MATCH):
        pattern = _("Your settings cannot be read and are kept untouched: {cause}.")
    elif isinstance(item.error, NewerRecord):
        pattern = _("The saved match {id} needs a newer version and is kept untouched: {cause}.")
    else:
        pattern = _("The saved match {id} is damaged and is kept untouched: {cause}.")
    return pattern.format(id=item.name.partition(":")[2], cause=cause(item.error))


def not_saving() -> str:
    return _("Not saving: this browser’s storage is full or blocked. You can still play.")


def made_room() -> str:
    return _(
        "Storage ran short, so the oldest finished matches were removed. Your "
        "statistics and career are kept."
    )


def other_tab() -> str:
    return _("This match has moved on in another tab. You now see its latest move.")
