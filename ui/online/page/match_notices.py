"""These notices stand for as long as their cause does, and most ask the player for something."""

from collections.abc import Iterator

from king.i18n import _
from ui.online.match.position import Phase
from ui.online.page.actions import Admit, OnlineAction, RoomAction
from ui.online.page.company import Company
from ui.online.protocol import endings, latecomers, presence
from ui.online.protocol.room import Room
from ui.online.protocol.states import Ended, Playing
from ui.screens.page import Notice

AWAY, LATECOMER = "online away", "online latecomer "


def notices(room: Room, company: Company, now: float, *, has_cards: bool) -> Iterator[Notice]:
    match room.state:
        case Ended(has_next_match=True) if not room.is_public:
            text = _("The next match has begun without you.")
            yield Notice("online next", text, OnlineAction.ASK_FOR_SEAT, _("Ask for a seat"))
        case Playing() as match if match.position.phase == Phase.OVER:
            yield from _rematch(match, company, is_host=room.is_host)
        case Playing() as match:
            yield from _own_seat(match) if has_cards else ()
            yield from _latecomer(match, company, now)


def _own_seat(match: Playing) -> Iterator[Notice]:
    if match.seat is None or not match.is_present:
        yield Notice(
            "online returning", _("A bot has played for you. Your seat is on its way back.")
        )
    elif presence.is_resting(match, match.seat):
        yield Notice(AWAY, _("A bot is playing for you."), RoomAction.COME_BACK, _("I’m back"))
    elif match.activity.timeouts:
        yield Notice("online late", _("Your time ran out, so a bot made your move."))


def _latecomer(match: Playing, company: Company, now: float) -> Iterator[Notice]:
    if request := latecomers.first_request(match, now):
        text = _("{name} asks to play in place of {other}.").format(
            name=request.name or _("Someone with the code"), other=company.names[request.seat]
        )
        admit, refuse = Admit(request.key), _("Refuse")
        yield Notice(LATECOMER + request.key, text, admit, _("Let them in"), dismissal=refuse)


def _rematch(match: Playing, company: Company, *, is_host: bool) -> Iterator[Notice]:
    ready = [seat for seat in match.position.people if presence.activity_of(match, seat).is_ready]
    if match.activity.is_ready:
        awaited = company.listed(endings.awaited_for_rematch(match))
        text = _("The next match waits for {names}.") if awaited else _("Shuffling the cards…")
        action = RoomAction.START if is_host else None
        yield Notice(
            f"online waiting {awaited}", text.format(names=awaited), action, _("Start now")
        )
    elif ready:
        text = _("Ready for another match: {names}.").format(names=company.listed(ready))
        yield Notice(f"online ready {ready}", text)
