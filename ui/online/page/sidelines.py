"""These screens are for a player who is in a match and has no cards, or whose match has stopped."""

from king.i18n import _
from king.match import Match
from king.play.table import Row, Table
from king.saves import Save
from ui.core.actions import Action, Resume, ShowReview
from ui.core.markup import Node, h
from ui.online.match.position import Phase
from ui.online.page.actions import OnlineAction
from ui.online.page.company import Company
from ui.online.page.round_table import card_fan, empty_table, round_table, seats_in_match
from ui.online.page.screens import frame, waiting
from ui.online.protocol.messages import Result
from ui.online.protocol.states import Ended, Playing
from ui.screens.portrait import portrait
from ui.screens.result import result_page
from ui.screens.score_sheet import score_sheet
from ui.screens.standings import ranking
from ui.screens.widgets import button
from ui.table.names import usual_face


def why_without_cards(match: Playing) -> str:
    position = match.position
    if _is_named(match):
        return _("The others found that your browser broke the rules, and a bot has your seat.")
    if _is_replaced(match):
        return _("Someone else has your seat now.")
    if match.seat is None:
        return _("Connecting…")
    if position.phase == Phase.DEALING:
        return _("Shuffling the cards…")
    is_last_hand = position.hands_checked + 1 == len(position.game.schedule)
    return (
        _("You can join the next match.") if is_last_hand else _("You sit down at the next hand.")
    )


def without_cards(match: Playing, company: Company) -> Node:
    position, seat, why = match.position, match.seat, why_without_cards(match)
    if _is_named(match):
        details = [h("p", why), button(_("New match"), Action.NEW_MATCH)]
    elif _is_replaced(match):
        details = [h("p", why), _asking_for_seat()]
    else:
        details = [waiting(why)]
    if position.record and position.hands_checked:
        details.append(_sheet(position.record.table, company))
    seats = seats_in_match(position.game, company, seat or 0)
    return frame(_("At the table"), round_table(seats, card_fan()), *details)


def scores_so_far(match: Playing, ended: Ended | None, company: Company, save: Save | None) -> Node:
    """Show the scores. If we were away, the totals that we were told are newer than ours."""
    record, result = save.match if save else match.position.record, ended.result if ended else None
    title, note = _("The scores so far"), _("This match was not finished.")
    steps = [button(_("New match"), OnlineAction.LEAVE_ROOM, look=".primary")]
    if ended and ended.has_next_match:
        title, note = _("This match is over"), _("The next match has begun without you.")
        steps = steps if match.me.is_public else [_asking_for_seat()]
    elif ended:
        title = _("The host has ended the match")
    if save:
        steps.append(button(_("Review"), ShowReview(save.id), symbol="search"))
        steps.append(button(_("Finish against bots"), Resume(save.id), symbol="bot"))
    table = (record or Match.new(match.lobby.terms.rules, 0, 0, match.lobby.terms.options)).table
    ranked, sheets = table, [_sheet(table, company)] if table.rows else []
    if result and result.hands > len(table.rows):
        ranked = _with_totals(table, result)
        text = _("These are the totals after hand {number}.").format(number=result.hands)
        note = f"{note} {text}"
    if not ranked.rows:
        return frame(title, empty_table(card_fan()), h("p", note), h(".links", steps))
    standings = ranking(ranked, _names(company), _faces(company), match.seat, with_fates=False)
    return result_page((title, note), standings, sheets, steps)


def _is_named(match: Playing) -> bool:
    return match.seat is not None and match.position.people[match.seat].standing == "cheat"


def _is_replaced(match: Playing) -> bool:
    seats = (position.seat_of(match.me.key) for position in match.log.positions)
    return match.seat is None and any(seat is not None for seat in seats)


def _asking_for_seat() -> Node:
    return button(_("Ask for a seat"), OnlineAction.ASK_FOR_SEAT, look=".primary")


def _with_totals(table: Table, result: Result) -> Table:
    contract = next(iter(table.game.contracts))
    return table._replace(rows=(Row(contract, 0, None, None, 0, result.by_seat),))


def _sheet(table: Table, company: Company) -> Node:
    return score_sheet(table, _names(company), [portrait(face) for face in _faces(company)])


def _names(company: Company) -> list[str]:
    return [player.name or _("You") for player in company.players]


def _faces(company: Company) -> list[str]:
    players = enumerate(company.players)
    return [company.faces[seat] or usual_face(player, seat) for seat, player in players]
