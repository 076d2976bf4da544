"""This module says what is wrong with a table, and what the player can do about it."""

from king.formats.typed import NAME
from king.i18n import _
from ui.core.actions import Action, JoinTable
from ui.core.markup import Node
from ui.online.page import screens, words
from ui.online.page.actions import OnlineAction, RoomAction
from ui.online.page.company import Company
from ui.online.page.words import Problem
from ui.online.protocol import presence, voting
from ui.online.protocol.client import Client
from ui.online.protocol.states import Playing
from ui.screens.page import Notice
from ui.screens.widgets import button, text_field

SILENT = "silent"
_OF_THE_RELAYS = ("relays", "busy", "clock")
_WORTH_RETRYING = ("unloaded", "off", "bad_list", *_OF_THE_RELAYS)
_WITHOUT_A_SEAT = ("started", "refused", "closed", "full", "pending")


def problem_of(client: Client, *, is_invited: bool) -> Problem | None:
    """``is_invited`` says that the code came in a link, and so is not mistyped."""
    if not (kind := client.trouble):
        return None
    return words.problem("invited" if kind == "no_table" and is_invited else kind)


def hold_up(match: Playing, company: Company, now: float) -> Problem | None:
    """Return who keeps the match from going on, unless a vote is about to settle that."""
    absent = presence.holding_up(match, now)
    if not (absent and (vote := voting.possible_vote(match, now))):
        return None
    names = company.listed(absent)
    if voting.is_opposed(match, now):
        title = _("The others still hear {names}").format(names=names)
        return Problem("opposed", title, _("The fault may be in your connection."))
    if match.seat in match.next_entry.votes:
        return None
    texts = {
        "kept": _("If you go on, everyone keeps their cards."),
        "made_up": _("If you go on, you keep your cards and the unknown ones are dealt afresh."),
        "dealt_again": _("If you go on, this hand is dealt again."),
    }
    title = _("No answer from {names}").format(names=names)
    return Problem(SILENT, title, texts[voting.fate_of_the_cards(match.position, vote)])


def screen(problem: Problem, code: str, name: str) -> Node:
    remedies, detail = [button(_("New match"), Action.NEW_MATCH)], None
    if problem.kind == "no_table":
        remedies = [button(_("Change the code"), JoinTable(), look=".primary")]
    elif problem.kind == "displaced":
        remedies = [button(_("Play here"), OnlineAction.RECONNECT, look=".primary")]
    elif problem.kind in _WORTH_RETRYING:
        remedies = [button(_("Try again"), OnlineAction.RECONNECT, look=".primary")]
    elif problem.kind in _WITHOUT_A_SEAT:
        remedies = [button(_("Host a table"), Action.HOST), button(_("Find a table"), Action.FIND)]
    if problem.kind in ("pending", "refused"):
        hint = _("The host sees it with your request.")
        detail = text_field("name", _("Your name"), name, hint, maxlength=NAME.limit)
    if problem.kind == "refused":
        remedies.insert(0, button(_("Ask again"), RoomAction.ASK_AGAIN, look=".primary"))
    is_unanswered = problem.kind in ("no_table", "invited", "host_silent")
    if is_unanswered:
        detail = screens.shown_code(code)
    if is_unanswered or problem.kind in _OF_THE_RELAYS:
        remedies.append(screens.check_button())
    return screens.problem_screen(problem, detail, *remedies)


def notice(problem: Problem, *, is_over: bool) -> Notice:
    """Return a notice for the table. The menu has the same actions, in case it is dismissed."""
    notice = Notice(f"online {problem.kind}", f"{problem.title}. {problem.text}")
    if problem.kind in ("relays", "clock"):
        return notice._replace(action=OnlineAction.RECONNECT, label=_("Try again"))
    if problem.kind == "opposed":
        return notice._replace(action=OnlineAction.CHECK, label=_("Connection check"))
    if problem.kind == SILENT:
        # NOTE: "them" is whoever is silent, which may be one person or several.
        return notice._replace(action=RoomAction.TAKE_OVER, label=_("Go on without them"))
    if problem.kind == "busy" or is_over:
        return notice
    return notice._replace(action=OnlineAction.GIVE_UP, label=_("End here"))
