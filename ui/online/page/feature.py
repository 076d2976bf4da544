"""Online play as a part of the page: its controls, and which screen it shows."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Literal, assert_never

from king.faults import Fault
from king.i18n import _
from king.play.game import Game
from ui.app.dialogs import Dialog, Dialogs
from ui.app.feature import FullScreenFeature
from ui.app.tables import TableOpener
from ui.core.actions import Action, DismissNotice, JoinTable, ShowOptions
from ui.core.controls import AnyAction
from ui.core.markup import Node
from ui.core.output import HEADING, Output
from ui.core.platform import Clock, Window
from ui.online.page import saving, screens, table_parts, troubles
from ui.online.page.actions import (
    AnyOnlineAction,
    AnyRoomAction,
    EnterRoom,
    ForgetRoom,
    OnlineAction,
    RoomAction,
    SwitchRoom,
)
from ui.online.page.connection_check import ConnectionCheck
from ui.online.page.lobby import LobbyPage
from ui.online.page.online_match import OnlineMatch
from ui.online.page.relays import Relays, load_relays, with_refusal
from ui.online.page.room_actions import answer_dismissal, perform_in_room
from ui.online.page.words import Problem
from ui.online.protocol import codes, records
from ui.online.protocol.channel import Services
from ui.online.protocol.client import Client
from ui.online.protocol.guest import Guest
from ui.online.protocol.messages import TableSetup
from ui.online.protocol.room import Room
from ui.online.transport.pool import Pool
from ui.screens.dialogs import Content
from ui.screens.extras import Extras
from ui.screens.page import Notice
from ui.storage.matches import SaveStore
from ui.storage.store import Store
from ui.table.preferences import Preferences
from ui.words import notices
from ui.words.refusals import cause
from ui.worker.thinking import Thinking

ClientFactory = Callable[[Services], Client]

_LEAVING = "leave"
_CODE_FIELD = 'input[name="code"]'


class Online(FullScreenFeature):
    def __init__(
        self,
        navigation: TableOpener,
        store: Store,
        saves: SaveStore,
        bots: Thinking,
        preferences: Preferences,
        clock: Clock,
        window: Window,
        dialogs: Dialogs,
        output: Output,
        date: Callable[[int], str],
        has_sound: Callable[[], bool],
        join_anew: Callable[[JoinTable], None],
    ) -> None:
        self._navigation = navigation
        self._store = store
        self._saves = saves
        self._bots = bots
        self._preferences = preferences
        self._clock = clock
        self._window = window
        self._dialogs = dialogs
        self._output = output
        self._date = date
        self._has_sound = has_sound
        self._join_anew = join_anew
        self._network = self._window.network()
        self._lobby = LobbyPage(self._network, preferences, window, dialogs, output)
        self._check = ConnectionCheck(self._network, preferences.settings, clock, dialogs, output)
        self._make_client: ClientFactory | None = None
        self._client: Client | None = None
        self._pool: Pool | None = None
        self._relays_in_use = preferences.settings["relays"]
        self._online_match: OnlineMatch | None = None
        self._setup_problem: Problem | None = None
        """What keeps us from connecting at all."""
        self._typed = self._mistake = self._shown = ""
        self._is_invited = False
        self._ending: Callable[[], Node] | None = None
        """Draws the scores of a match that was not finished."""
        saving.retire_expired(self._store, self._clock, self._saves)

    @property
    def code(self) -> str:
        return self._room.code if self._room else ""

    def stays_despite(self, link: str) -> bool:
        """Return whether to stay at this table. If leaving matters, ask the player first."""
        room = self._room
        if not room or link.endswith(f"={room.code}"):
            return room is not None
        if not self._leaving_matters(room):
            return False
        self._network.show_room(room.code)
        self._dialogs.open(_LEAVING, link)
        return True

    def screen(self) -> Node | None:
        if self._ending:
            return self._ending()
        if self._online_match:
            return None
        if not self._make_client:
            earlier = records.unfinished(self._store, self._clock)
            return screens.join_screen(self._typed, self._mistake, earlier, self._date)
        if problem := self._problem:
            return troubles.screen(problem, self.code)
        return self._lobby.screen(self._client)

    def dialog(self, dialog: Dialog) -> Content | None:
        room, save = self._room, self._navigation.save
        match dialog.name:
            case Action.MENU if room and room.guest and room.election:
                return _("Menu"), table_parts.menu(
                    "" if room.guest.is_public else room.code,
                    may_take_over=room.election.is_possible,
                    is_stuck=room.is_in_play and self._problem is not None,
                    may_review=save is not None,
                    has_sound=self._has_sound(),
                )
            case name if name == _LEAVING:
                return _("Leave the table?"), table_parts.leaving(
                    is_host=bool(room and room.hosting),
                    can_hand_over=bool(room and room.can_hand_over),
                    destination=dialog.subject,
                )
            case RoomAction.REACTIONS:
                are_shown = self._preferences.settings["reactions"]
                return _("Say something"), table_parts.reactions(are_shown=are_shown)
            case ShowOptions.name:
                return screens.options(self._preferences.settings.game(dialog.subject))
        return self._check.dialog(dialog)

    def extras(self) -> Extras:
        return self._online_match.extras() if self._online_match else Extras()

    def notices(self) -> list[Notice]:
        room = self._room
        if not (room and room.guest and self._online_match):
            return []
        found = list(self._online_match.notices())
        if not room.records.saving:
            found.append(Notice("online unsaved", notices.not_saving()))
        is_concerned = room.guest.is_ready or not room.guest.is_over
        if (problem := self._problem) and (is_concerned or problem.kind == "closed"):
            found.append(troubles.notice(problem, is_over=room.guest.is_over))
        return found

    def perform(self, action: AnyAction) -> bool:
        """Take our own actions, and those of the page that mean something else in a room."""
        room = self._room
        if action is Action.HOST or action is Action.FIND or isinstance(action, AnyOnlineAction):
            self._perform_own(action)
        elif self._client and isinstance(action, AnyRoomAction):
            perform_in_room(action, self._client, self._lobby, self._dialogs)
        elif action is Action.REMATCH and room and room.guest and room.election:
            self._rematch(room.guest)
        elif action is Action.NEW_MATCH and room and room.guest and room.election:
            return self.back()
        else:
            if room and isinstance(action, DismissNotice):
                answer_dismissal(action.notice_id, room)
            # The page goes on to close a dismissed notice.
            return False
        return True

    def back(self) -> bool:
        if leaving_matters := bool(self._room and self._leaving_matters(self._room)):
            self._dialogs.open(_LEAVING)
        return leaving_matters

    def change(self, name: str, text: str, checked: bool) -> bool:
        client = self._client
        if name == "code":
            self._typed, self._mistake = text, ""
        elif name == "rules" and client and client.search:
            self._find(text)
        elif name == "partner" and client and client.room.guest:
            client.room.guest.choose_partner(text)
        elif client and client.room.hosting:
            self._lobby.change(client.room.hosting, name, text, checked)
        return name in ("code", "rules", "partner", "timed")

    def settle(self) -> None:
        self._follow_relay_setting()
        room = self._room
        if room and room.guest and not room.is_in_other_tab:
            self._lobby.introduce(room.guest)
            if room.hosting:
                self._lobby.follow_settings(room.hosting)
            self._follow(room, room.guest)
        elif room and room.is_in_other_tab:
            self._close_match()
        self._check.settle()
        self._lobby.show_code(self.code)
        guest = self._room.guest if self._room else None
        self._window.keep_awake(bool(guest and not guest.is_over))
        self._focus_on_new_screen()

    def close(self) -> None:
        self._disconnect()
        self._check.close()
        self._lobby.show_code("")
        self._window.keep_awake(False)

    @property
    def _room(self) -> Room | None:
        return self._client.room if self._client else None

    @property
    def _problem(self) -> Problem | None:
        if not self._client:
            return self._setup_problem
        problem = troubles.problem_of(self._client, is_invited=self._is_invited)
        return with_refusal(problem, self._pool)

    def _leaving_matters(self, room: Room) -> bool:
        """Whether leaving would end or change anything for someone."""
        hosting = room.hosting
        waiting = hosting and hosting.is_open and hosting.has_company and not hosting.setup.public
        return bool(room.is_in_play or waiting) and not room.is_in_other_tab

    def _perform_own(self, action: Literal[Action.HOST, Action.FIND] | AnyOnlineAction) -> None:
        match action:
            case Action.HOST:
                self._host(self._lobby.setup(self._last_rules()))
            case Action.FIND:
                self._find(self._last_rules())
            case JoinTable() if action.link:
                self._enter(action.link)
            case JoinTable():
                self._disconnect()
            case EnterRoom():
                self._enter(action.code or self._typed)
            case SwitchRoom():
                self._leave()
                self._join_anew(JoinTable(action.link))
            case ForgetRoom():
                self._forget(action.code)
            case OnlineAction.RECONNECT:
                self._reconnect()
            case OnlineAction.GIVE_UP:
                self._give_up()
            case OnlineAction.LEAVE_ROOM:
                self._leave()
            case OnlineAction.CHECK:
                self._check.begin()
            case OnlineAction.COPY_CHECK:
                self._check.copy_report()
            case _:
                assert_never(action)

    def _last_rules(self) -> str:
        saves = self._saves
        played = [(summary.saved_at, summary.game.rules) for summary in saves.summaries()]
        played += ((result.at, result.rules) for result in saves.results()[-1:])
        return max(played)[1] if played else self._preferences.usual_rules

    def _host(self, setup: TableSetup) -> None:
        self._connect(lambda services: Client(services, Room.new(services, setup)))

    def _find(self, rules: str) -> None:
        setup = TableSetup.of(Game.new(rules), self._preferences.level, public=True)
        if self._client and self._client.search:
            self._client.seek(setup)
        else:
            self._connect(lambda services: Client.seeking(services, setup))

    def _enter(self, typed: str) -> None:
        try:
            code = codes.parse_code(typed)
        except Fault as fault:
            self._mistake = _("That is not a code: {cause}.").format(cause=cause(fault))
            self._typed = typed
            self._output.say(self._mistake)
            self._output.focus(_CODE_FIELD)
        else:
            self._typed, self._is_invited = codes.grouped(code), "room=" in typed.lower()
            self._connect(lambda services: Client(services, Room(services, code)))

    def _forget(self, code: str) -> None:
        saving.forget(records.Records(code, self._store, self._clock), self._saves)
        self._output.say(_("The table is removed. Finished hands stay in your saves."))
        self._output.focus(HEADING)

    def _give_up(self) -> None:
        guest = self._room.guest if self._room else None
        if guest and (seat_log := guest.seat_log):
            save = saving.keep_unfinished(guest.record, seat_log, self._saves)
            self._ending = partial(screens.scores_so_far, seat_log.table, guest.record, save)
            self._disconnect(for_good=True)
            self._close_match()

    def _leave(self) -> None:
        if (room := self._room) and room.hosting and not room.hosting.has_company:
            self._give_up()
        self._navigation.go_home()

    def _reconnect(self) -> None:
        """Connect to the relays that are listed now. A seat is kept, unless it is a seeker's."""
        if self._client and not self._client.search:
            self._client.suspend()
            code, self._client = self.code, None
            self._close_match()
            self._enter(code)
        elif self._make_client:
            self._connect(self._make_client)

    def _follow_relay_setting(self) -> None:
        """Use new relays once Settings has closed, so that no half-typed address is contacted."""
        if self._relays_in_use == self._preferences.settings["relays"] or self._dialogs.current:
            return
        is_match_working = self._online_match and not self._problem
        if not (is_match_working or (self._room and self._room.is_in_other_tab)):
            self._reconnect()

    def _connect(self, make_client: ClientFactory) -> None:
        network, clock = self._network, self._clock

        def on_loaded(relays: Relays | Problem) -> None:
            if self._make_client is not make_client or self._client:
                return
            if isinstance(relays, Problem):
                self._setup_problem = relays
                return
            self._pool = pool = Pool(relays.addresses, network, clock, relays.behind)
            self._client = make_client(Services(network, pool, clock, self._store, self._bots))

        self._disconnect()
        self._make_client = make_client
        self._relays_in_use = self._preferences.settings["relays"]
        load_relays(self._preferences.settings, network, on_loaded)

    def _disconnect(self, *, for_good: bool = False) -> None:
        if self._client:
            self._client.leave(for_good=for_good)
        if self._online_match:
            self._online_match.session.close()
        self._make_client = self._client = self._setup_problem = None

    def _follow(self, room: Room, guest: Guest) -> None:
        online_match, seat_log = self._online_match, guest.seat_log
        if seat_log and guest.is_closed and not guest.is_over:
            self._give_up()
            return
        if seat_log and not (online_match and online_match.session.seat_log is seat_log):
            self._online_match = OnlineMatch(
                room, guest, self._saves, self._preferences, self._clock, self._output
            )
            self._navigation.open_table(self._online_match.session)
        elif not seat_log and not (online_match and guest.lobby and not guest.lobby.is_open):
            self._close_match()
            self._lobby.announce_changes(guest)
        if self._online_match and seat_log:
            self._online_match.settle()

    def _close_match(self) -> None:
        if self._online_match:
            self._online_match = None
            self._navigation.close_table()

    def _rematch(self, guest: Guest) -> None:
        """Ask for a rematch. If the table is gone, search again or host a new one."""
        assert guest.lobby
        if not (guest.is_closed or guest.rejection):
            guest.get_ready()
            return
        setup = replace(guest.lobby.terms, public=guest.is_public)
        self._close_match()
        if setup.public:
            self._connect(lambda services: Client.seeking(services, setup))
        else:
            self._host(setup)

    def _focus_on_new_screen(self) -> None:
        screen = self.screen()
        shown, self._shown = self._shown, screen.key if screen else ""
        if screen and shown != self._shown and not self._dialogs.current:
            self._output.focus(HEADING if self._make_client or self._ending else _CODE_FIELD)
            if problem := self._problem:
                self._output.say(problem.text)
