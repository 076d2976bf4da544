"""One online match on this page: its session, its record, and what the table says beside it."""

from hashlib import sha256
from math import ceil

from king.cards import SEATS, Seat
from king.match import Match
from king.saves import Player, Save
from ui.app.context import Context
from ui.core.i18n import _
from ui.core.markup import Node
from ui.online.page import screens, words
from ui.online.page.actions import OnlineAction
from ui.online.page.session import OnlineSession
from ui.online.protocol.guest import Guest
from ui.screens.page import Notice
from ui.words import numbers

WARNING_SECONDS = 15
AWAY = "online away"


class OnlineMatch:
    def __init__(self, context: Context, guest: Guest) -> None:
        assert guest.lobby
        assert guest.seat_log
        self._context, self._guest = context, guest
        self._lobby, self._seat_log = guest.lobby, guest.seat_log
        self._away: list[Seat] = []
        self._warned_at = 0
        self.session = OnlineSession(
            guest, guest.seat_log, self._players, context.platform.clock, context.preferences
        )

    @property
    def names(self) -> list[str]:
        return words.names(self._lobby, public=self._guest.is_public)

    def settle(self) -> None:
        guest, seat_log = self._guest, self._seat_log
        if guest.match and not self.session.save:
            self.session.save = self._saved(guest.match)
        self.session.follow()
        seconds = guest.seconds_left
        is_late = seconds is not None and seconds <= WARNING_SECONDS
        if is_late and self._is_our_turn and self._warned_at != len(seat_log.log):
            self._warned_at = len(seat_log.log)
            self._context.output.say(_("Time is running out for your move."))
        if guest.progress and not guest.is_over:
            self._announce_stand_ins(guest.progress.away)

    def chips(self) -> list[Node]:
        chips = []
        if self._lobby.terms.timed and len(self._lobby.people) > 1:
            seconds = self._guest.seconds_left
            shown = None if seconds is None else ceil(seconds)
            chips.append(screens.timer_chip(shown, is_ours=self._is_our_turn))
        if others := self._named(self._away):
            chips.append(screens.stand_in_chip(others))
        return chips

    def notices(self, *, is_host: bool) -> list[Notice]:
        guest, found = self._guest, []
        if self._seat_log.seat in self._away and not guest.is_over:
            text = _("A bot is playing for you.")
            found.append(Notice(AWAY, text, OnlineAction.COME_BACK, label=_("I’m back")))
        elif guest.progress and self._seat_log.seat in guest.progress.late and not guest.is_over:
            found.append(Notice("online late", _("Your time ran out, so a bot made your move.")))
        if guest.is_over and not guest.match:
            text = _("The deal fails its check: the cards were not the ones that everyone drew.")
            found.append(Notice("online deal", text))
        if self.session.stage == "result" and (rematch := self._rematch_notice(is_host=is_host)):
            found.append(rematch)
        return found

    @property
    def _is_our_turn(self) -> bool:
        return self._seat_log.views[-1].turn == self._seat_log.seat

    def _players(self) -> tuple[Player, ...]:
        names, people = self.names, len(self._lobby.people)
        players = [
            Player("remote", names[seat])
            if seat < people
            else Player("bot", names[seat], self._lobby.terms.level)
            for seat in SEATS
        ]
        players[self._seat_log.seat] = Player("person")
        return tuple(players)

    def _named(self, seats: list[Seat]) -> str:
        return numbers.all_of([self.names[seat] for seat in seats if seat != self._seat_log.seat])

    def _announce_stand_ins(self, away: list[Seat]) -> None:
        for seat in sorted(({*away} ^ {*self._away}) - {self._seat_log.seat}):
            text = _("A bot plays for {name}.") if seat in away else _("{name} is back.")
            self._context.output.say(text.format(name=self.names[seat]))
        self._away = away

    def _rematch_notice(self, *, is_host: bool) -> Notice | None:
        guest, progress = self._guest, self._guest.progress
        if not progress or guest.is_closed or guest.rejection:
            return None
        if not guest.is_ready:
            text = _("Ready for another match: {names}.").format(names=self._named(progress.ready))
            return Notice(f"online ready {progress.ready}", text) if progress.ready else None
        settled = (*progress.ready, *progress.left)
        awaited = self._named([s for s in range(len(self._lobby.people)) if s not in settled])
        text = (
            _("The next match waits for {names}.").format(names=awaited)
            if awaited
            else _("Shuffling the cards…")
        )
        action = OnlineAction.START if is_host else None
        return Notice(f"online waiting {awaited}", text, action, label=_("Start now"))

    def _saved(self, match: Match) -> Save:
        saves = self._context.saves
        id = "online-" + sha256(f"{match.seed}:{self._seat_log.seat}".encode()).hexdigest()[:16]
        save = Save(id, 0, 0, self._players(), match, None, len(match.scores), purpose="online")
        return (saves.open(id) or saves.create(save)).value
