"""One online match on this page: its session, its record, and what the table says beside it."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil

from king.cards import Seat
from king.i18n import _, language_in_use
from ui.core.markup import Node, h
from ui.core.output import Output
from ui.core.platform import Clock
from ui.online import timings
from ui.online.match.position import Phase
from ui.online.page import match_notices, news, saving, sidelines, table_parts, words
from ui.online.page.company import Company, company_at
from ui.online.page.session import OnlineSession
from ui.online.page.timeline import Timeline
from ui.online.protocol import presence
from ui.online.protocol.events import SawHand
from ui.online.protocol.reactions import Remark
from ui.online.protocol.room import Room
from ui.online.protocol.states import Playing
from ui.screens.extras import Extras
from ui.screens.page import Notice
from ui.storage.matches import SaveStore
from ui.table.preferences import Preferences


class OnlineMatch:
    def __init__(
        self, room: Room, saves: SaveStore, preferences: Preferences, clock: Clock, output: Output
    ) -> None:
        assert room.match
        self._room = room
        self._saves = saves
        self._preferences = preferences
        self._clock = clock
        self._output = output
        self.match = self._told = room.match
        self.session: OnlineSession | None = None
        """There is none while the player has no cards."""
        self._timeline = Timeline()
        self._company: tuple[object, Company] | None = None
        self._reactions: dict[Seat, Remark] = {}
        self._news: dict[str, float] = {}
        """This maps each passing message to the time at which it appeared."""
        self._warned_at = self._why_without_cards = ""

    @property
    def company(self) -> Company:
        """Return the players. They are worked out anew only on a change, since every draw asks."""
        match, face = self.match, str(self._preferences.settings["face"])
        source = match.position.people, face, language_in_use()
        if not self._company or self._company[0] != source:
            self._company = source, company_at(match.lobby, match.seat, face, match.position.people)
        return self._company[1]

    def settle(self) -> None:
        self._catch_up()
        run, session = self._timeline.run, self.session
        if not run.views:
            self.session = session = None
        elif not (session and session.run is run):
            self.session = session = OnlineSession(
                self._room,
                run,
                lambda: self.company,
                self._catch_up,
                self._clock,
                self._preferences,
            )
        self._tell_of_changes()
        self._follow_reactions()
        if session:
            session.follow()
            self._follow_record(session)
            self._follow_turn(session)
        why = "" if session else sidelines.why_without_cards(self.match)
        if why and why != self._why_without_cards:
            self._output.say(why)
        self._why_without_cards = why

    def extras(self) -> Extras:
        session, has_company = self.session, len(self.match.position.people) > 1
        if not session:
            return Extras()
        if session.stage != "result":
            tools = (table_parts.reactions_tool(),) * has_company
            return self._said(session)._replace(chips=tuple(self._chips()), tools=tools)
        is_open = has_company and isinstance(self._room.state, Playing)
        return self._said(session)._replace(
            outcome=(table_parts.reactions_button(),) * is_open,
            sections=(self._checks(),) * has_company,
        )

    def notices(self) -> Iterator[Notice]:
        now = self._clock.now()
        for text, since in self._news.items():
            if abs(now - since) < timings.NEWS:
                yield Notice(f"online news {text}", text)
        yield from match_notices.notices(
            self._room, self.company, now, has_cards=bool(self.session)
        )

    def _catch_up(self) -> None:
        if (match := self._room.match) and match.lobby is self.match.lobby:
            self.match = match
            self._timeline.follow(match)

    def _checks(self) -> Node:
        match, position = self.match, self.match.position
        fair = news.hands_found_fair(match.log.positions, match.me.key)
        others = (each for each in position.missing_secrets if each.person.key != match.me.key)
        lines = [
            _(
                "Deals that your browser helped to shuffle and found fair: {checked} of {hands}."
            ).format(checked=fair, hands=position.hands_checked),
            *(news.unchecked_hand(each, position, self.company) for each in others),
        ]
        return h("p.hint", " ".join(lines))

    def _said(self, session: OnlineSession) -> Extras:
        """Return the reactions, each by its speaker's seat wherever the seats are in view."""
        said = self._reactions.items()
        if session.stage != "result" and self._preferences.layout != "column":
            return Extras(remarks=tuple((seat, table_parts.bubble(each)) for seat, each in said))
        named = [(self.company.players[seat].name or _("You"), each) for seat, each in said]
        return Extras(overlays=(table_parts.overheard(named),) if named else ())

    def _chips(self) -> Iterator[Node]:
        match = self.match
        if match.lobby.terms.timed and len(match.position.people) > 1:
            seconds = presence.seconds_left(match, self._clock.now())
            is_ours = match.position.person_on_turn == match.seat
            yield table_parts.timer_chip(
                None if seconds is None else ceil(seconds), is_ours=is_ours
            )
        if others := _stood_in_for(match):
            yield table_parts.stand_in_chip(self.company.listed(others))

    def _report(self, text: str) -> None:
        if text:
            self._news[text] = self._clock.now()

    def _tell_of_changes(self) -> None:
        before, match, company = self._told, self.match, self.company
        self._told = match
        if match is before or match.seat is None:
            return
        steps = list(pairwise(match.log.positions[before.log.length :]))
        was_away = any(match.seat not in earlier.present for earlier, _later in steps)
        if was_away and match.is_present:
            self._report(news.return_to_the_seat(match.position, match.seat, company))
        if was_away or not before.is_present:
            return
        for text in news.reports(before.position, match.position, company, match.me.key):
            self._report(text)
        if any(news.has_lost_its_deal(*step) for step in steps):
            self._report(_("This hand cannot go on with the same cards, so it is dealt again."))
        if match.position.phase != Phase.OVER:
            self._tell_of_absences(before, match)

    def _tell_of_absences(self, before: Playing, match: Playing) -> None:
        was_away, is_away = _stood_in_for(before), _stood_in_for(match)
        for seat, person in match.position.people.items():
            name, was = self.company.names[seat], before.position.people.get(seat)
            if seat == match.seat or not was or was.key != person.key or person.offence:
                continue
            if presence.has_left(match, seat) and not presence.has_left(before, seat):
                self._report(_("{name} has left the match. A bot plays on.").format(name=name))
            elif (seat in is_away) != (seat in was_away):
                text = _("A bot plays for {name}.") if seat in is_away else _("{name} is back.")
                self._output.say(text.format(name=name))

    def _follow_record(self, session: OnlineSession) -> None:
        """Keep the match's record up to date for the review, and store it once it is whole."""
        position = self.match.position
        if not position.hands_checked or (session.save and session.save.match is position.record):
            return
        if session.save and session.save.finished:
            return
        assert position.record
        save = saving.as_save(position.record, self.company.players, self.match.position.head)
        session.save = saving.stored(save, self._saves) if position.phase == Phase.OVER else save

    def _follow_turn(self, session: OnlineSession) -> None:
        match, hand = self.match, session.view.table.hand.number
        if session.stage == "turn" and match.activity.seen < hand:
            self._room.handle(SawHand(hand))
            self._catch_up()
        seconds = presence.seconds_left(self.match, self._clock.now())
        is_late = seconds is not None and seconds <= timings.TURN_WARNING
        if is_late and session.keeps_others_waiting and self._warned_at != match.position.head:
            self._warned_at = match.position.head
            self._output.say(_("Time is running out for your move."))
        if (claimer := session.take_claimer()) is not None and claimer != session.seat:
            text = _("{name} has claimed: the rest scores the same however it is played.")
            self._report(text.format(name=self.company.names[claimer]))

    def _follow_reactions(self) -> None:
        own, is_muted = self.match.seat, not self._preferences.settings["reactions"]
        shown = self._room.reactions.shown
        shown = {seat: each for seat, each in shown.items() if seat == own or not is_muted}
        for seat, remark in shown.items():
            if seat != own and remark != self._reactions.get(seat):
                self._output.say(f"{self.company.names[seat]}: {words.reaction(remark.id)}")
        self._reactions = shown


def _stood_in_for(match: Playing) -> list[Seat]:
    """Return the other people for whom a bot plays."""
    position = match.position

    def is_absent(seat: Seat) -> bool:
        is_seated = seat in position.present and (not position.deal or position.deal.seen[seat])
        return not is_seated or presence.has_left(match, seat) or presence.is_resting(match, seat)

    return [seat for seat in sorted(position.people) if seat != match.seat and is_absent(seat)]
