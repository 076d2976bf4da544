"""The page says these things when something is wrong."""

from king.faults import Fault
from king.formats.documents import BadRecord, NewerRecord
from king.i18n import _, ngettext
from king.words.narration import sentences
from ui.storage.backup import Outcome
from ui.storage.kinds import (
    LESSON,
    MATCH,
    MISTAKE,
    PAD,
    RESULT,
    REVIEW,
    SETTINGS_NAME,
    Unreadable,
    id_in,
)
from ui.words.refusals import cause


def bad_link(fault: Fault) -> str:
    return _("The link has a mistake: {cause}.").format(cause=cause(fault))


def bad_file(name: str, error: BadRecord) -> str:
    return _("{file} cannot be opened: {cause}.").format(file=name, cause=cause(error))


def unreadable(item: Unreadable) -> str:
    is_newer = isinstance(item.error, NewerRecord)
    if item.name.startswith(RESULT):
        pattern = _("The result {id} cannot be read, and is kept but not counted: {cause}.")
    elif item.name.startswith(MATCH) and is_newer:
        pattern = _("The saved match {id} needs a newer version and is kept untouched: {cause}.")
    elif item.name.startswith(MATCH):
        pattern = _("The saved match {id} is damaged and is kept untouched: {cause}.")
    elif item.name.startswith(PAD) and is_newer:
        pattern = _("The pad {id} needs a newer version and is kept untouched: {cause}.")
    elif item.name.startswith(PAD):
        pattern = _("The pad {id} is damaged and is kept untouched: {cause}.")
    elif item.name.startswith(REVIEW):
        pattern = _("The review {id} cannot be read, and is kept untouched: {cause}.")
    elif item.name == SETTINGS_NAME:
        pattern = _("Your settings cannot be read and are kept untouched: {cause}.")
    else:
        pattern = _("Your earlier settings cannot be read, and are kept aside: {cause}.")
    return pattern.format(id=id_in(item.name), cause=cause(item.error))


def item_name(name: str) -> str:
    kinds = {
        MATCH: _("Saved match {id}"),
        PAD: _("Score pad {id}"),
        RESULT: _("Result {id}"),
        REVIEW: _("Review {id}"),
    }
    pattern = next((kinds[prefix] for prefix in kinds if prefix in name), None)
    if pattern:
        return pattern.format(id=id_in(name))
    if name.startswith((LESSON, MISTAKE)):
        return _("Progress in the lessons") if LESSON in name else _("A mistake to try again")
    return _("Settings") if SETTINGS_NAME in name else name


def deleted_elsewhere(name: str) -> str:
    if name.startswith(PAD):
        return _("The pad that was open here has been deleted in another tab.")
    return _("The match that was open here has been deleted in another tab.")


def parted(name: str) -> str:
    if name.startswith(PAD):
        return _("This pad was also changed elsewhere. Both versions are kept in the list.")
    return _("This match went another way elsewhere. Both versions are kept; one result counts.")


def twin() -> str:
    return _("Played on in more than one way")


def restored(outcome: Outcome, *, has_open_match_moved: bool) -> str:
    count, left_out = len(outcome.placings), len(outcome.left_out)
    twins = list(outcome.placings.values()).count("parted")
    kept = ngettext(
        "{count} went another way here, so both versions are kept.",
        "{count} went another way here, so both versions of each are kept.",
        twins,
    )
    unfit = ngettext("{count} did not fit in storage.", "{count} did not fit in storage.", left_out)
    are_records = left_out and all(entry.is_finished_match for entry in outcome.left_out)
    return sentences(
        ngettext("{count} item restored.", "{count} items restored.", count).format(count=count),
        _("The open match had gone further in the backup. You now see its latest move.")
        if has_open_match_moved
        else "",
        kept.format(count=twins) if twins else "",
        unfit.format(count=left_out) if left_out else "",
        _("Only the oldest finished matches were left out, and their results still count.")
        if are_records
        else "",
        _("The backup has other settings. Yours stay unless you replace them.")
        if outcome.settings
        else "",
    )


def not_saving() -> str:
    return _("Not saving: this browser’s storage is full or blocked. You can still play.")


def may_be_cleared() -> str:
    return _(
        "This browser erases your matches after a week without a visit. To keep them, add King "
        "to the Home Screen or download a backup."
    )


def check_the_download() -> str:
    return _("Check that the file has arrived. Restoring it brings the matches back.")


def expired() -> str:
    return _(
        "An online match can no longer go on. It is among your saved matches, with bots in the "
        "other seats."
    )


def other_tab() -> str:
    return _("This match has moved on in another tab. You now see its latest move.")
