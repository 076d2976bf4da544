"""Online play as a part of the page: its controls, and which screen it shows."""

from collections.abc import Callable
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
from ui.online.match.position import Phase
from ui.online.page import saving, screens, sidelines, table_parts, troubles
from ui.online.page.actions import (
    AnyOnlineAction,
    AnyRoomAction,
    EnterRoom,
    ForgetRoom,
    OnlineAction,
    RoomAction,
    SwitchRoom,
)
from ui.online.page.connection import ClientFactory, Connection
from ui.online.page.connection_check import ConnectionCheck
from ui.online.page.lobby import GAME_FIELDS, LobbyPage
from ui.online.page.online_match import OnlineMatch
from ui.online.page.room_actions import answer_dismissal, perform_in_room
from ui.online.page.session import OnlineSession
from ui.online.page.words import Problem
from ui.online.protocol import codes, records
from ui.online.protocol.client import Client
from ui.online.protocol.events import GetReady
from ui.online.protocol.messages import TableSetup
from ui.online.protocol.room import Room
from ui.online.protocol.states import Ended, Hosting, Playing, Waiting
from ui.screens.dialogs import Content
from ui.screens.extras import Extras
from ui.screens.page import Notice
from ui.storage.matches import SaveStore
from ui.storage.store import Store
from ui.table.preferences import Preferences
from ui.words import notices
from ui.words.refusals import cause
from ui.worker.thinking import Thinking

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
        self._connection = Connection(self._network, clock, store, bots, preferences)
        self._online_match: OnlineMatch | None = None
        self._session: OnlineSession | None = None
        """This is the session whose table is open."""
        self._typed = self._mistake = self._shown = self._last_code = ""
        self._is_invited = False
        self._ending: Callable[[], Node] | None = None
        """This draws the scores of a match that was not finished."""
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
        if self._session:
            return None
        if not self._connection.is_wanted:
            earlier = records.unfinished(self._store, self._clock)
            return screens.join_screen(self._typed, self._mistake, earlier, self._date)
        if (online := self._online_match) and not _is_first_shuffle_among_friends(online.match):
            return sidelines.without_cards(online.match, online.company)
        if not online and (problem := self._problem):
            return troubles.screen(problem, self.code, str(self._preferences.settings["name"]))
        return self._lobby.screen(self._connection.client)

    def dialog(self, dialog: Dialog) -> Content | None:
        room, save = self._room, self._navigation.save
        match dialog.name:
            case Action.MENU if room and room.state:
                problem = self._problem
                return _("Menu"), table_parts.menu(
                    "" if room.is_public else room.code,
                    may_go_on=bool(problem and problem.kind == troubles.SILENT),
                    is_stuck=room.is_in_play and problem is not None,
                    may_review=save is not None,
                    has_sound=self._has_sound(),
                )
            case name if name == _LEAVING:
                return _("Leave the table?"), table_parts.leaving(
                    is_host=bool(room and room.is_host),
                    others_go_on=bool(room and room.is_in_play and room.has_company),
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
        if not (room and self._online_match):
            return []
        found, match = list(self._online_match.notices()), self._online_match.match
        if not room.records.saving:
            found.append(Notice("online unsaved", notices.not_saving()))
        is_concerned = room.is_in_play or match.activity.is_ready
        if (problem := self._problem) and (is_concerned or problem.kind == "closed"):
            found.append(troubles.notice(problem, is_over=not room.is_in_play))
        return found

    def perform(self, action: AnyAction) -> bool:
        """Take our own actions, and those of the page that mean something else in a room."""
        client, room = self._connection.client, self._room
        if action is Action.HOST or action is Action.FIND or isinstance(action, AnyOnlineAction):
            self._perform_own(action)
        elif client and isinstance(action, AnyRoomAction):
            perform_in_room(action, client, self._lobby, self._dialogs)
        elif action is Action.REMATCH and room and room.match:
            self._rematch(room, room.match.lobby.terms)
        elif action is Action.NEW_MATCH and room and room.state:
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
        client = self._connection.client
        if name == "code":
            self._typed, self._mistake = text, ""
        elif name in GAME_FIELDS and client and client.search:
            self._find(text)
        elif client:
            self._lobby.change(client.room, name, text, checked)
        return name in ("code", "partner", "timed", *GAME_FIELDS)

    def settle(self) -> None:
        self._follow_relay_setting()
        room = self._room
        if room and room.state and not room.is_in_other_tab:
            self._lobby.follow_settings(room)
            self._follow(room)
        else:
            self._online_match = None
        self._open_table(self._online_match.session if self._online_match else None)
        self._check.settle()
        self._lobby.show_code(self.code)
        room = self._room
        self._window.keep_awake(bool(room and room.state and (room.is_in_play or not room.match)))
        self._focus_on_new_screen()

    def close(self) -> None:
        self._connection.close()
        if self._session:
            self._session.close()
        self._check.close()
        self._lobby.show_code("")
        self._window.keep_awake(False)

    @property
    def _room(self) -> Room | None:
        return self._connection.client.room if self._connection.client else None

    @property
    def _problem(self) -> Problem | None:
        problem, online = self._connection.problem(is_invited=self._is_invited), self._online_match
        if problem or not online:
            return problem
        return troubles.hold_up(online.match, online.company, self._clock.now())

    def _leaving_matters(self, room: Room) -> bool:
        """Return whether leaving would end or change anything for someone."""
        has_guests = isinstance(room.state, Hosting) and room.has_company and not room.is_public
        return (room.is_in_play or has_guests) and not room.is_in_other_tab

    def _perform_own(self, action: Literal[Action.HOST, Action.FIND] | AnyOnlineAction) -> None:
        match action:
            case Action.HOST:
                self._host(self._lobby.setup(self._last_rules()))
            case Action.FIND:
                self._find(self._last_rules())
            case JoinTable() if action.link:
                self._enter(action.link)
            case JoinTable():
                self._connection.close()
            case EnterRoom():
                self._enter(action.code or self._typed)
            case SwitchRoom():
                self._leave()
                self._join_anew(JoinTable(action.link))
            case ForgetRoom():
                self._forget(action.code)
            case OnlineAction.RECONNECT:
                self._connection.reopen()
            case OnlineAction.ASK_FOR_SEAT:
                self._ask_for_seat()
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
        if (client := self._connection.client) and client.search:
            client.seek(setup)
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

    def _ask_for_seat(self) -> None:
        """Come to the same table anew, as a latecomer."""
        code = self.code or self._last_code
        self._connection.close(for_good=True)
        self._enter(code)
        self._is_invited = True

    def _give_up(self) -> None:
        room, online = self._room, self._online_match
        if room and room.match and online:
            save = saving.keep_unfinished(room.record, self._saves)
            ended = room.state if isinstance(room.state, Ended) else None
            self._ending = partial(sidelines.scores_so_far, room.match, ended, online.company, save)
            self._last_code, self._online_match = room.code, None
            self._connection.close(for_good=True)

    def _leave(self) -> None:
        if (room := self._room) and room.is_in_play and room.is_host and not room.has_company:
            self._give_up()
        self._navigation.go_home()

    def _follow_relay_setting(self) -> None:
        """Use new relays once Settings has closed, so that no half-typed address is contacted."""
        if not self._connection.has_outdated_relays or self._dialogs.current:
            return
        is_match_working = self._online_match and not self._problem
        if not (is_match_working or (self._room and self._room.is_in_other_tab)):
            self._connection.reopen()

    def _connect(self, make_client: ClientFactory) -> None:
        self._ending = self._online_match = None
        self._connection.open(make_client)

    def _follow(self, room: Room) -> None:
        state, match, online = room.state, room.match, self._online_match
        if isinstance(state, Waiting | Hosting):
            self._lobby.announce_changes(state)
        if not match:
            self._online_match = None
            return
        if not (online and online.match.lobby is match.lobby):
            self._bots.prepare(match.lobby.terms.level)
            online = OnlineMatch(room, self._saves, self._preferences, self._clock, self._output)
        self._online_match = online
        online.settle()
        if isinstance(state, Ended) and match.position.phase != Phase.OVER:
            self._give_up()

    def _open_table(self, session: OnlineSession | None) -> None:
        if session is self._session:
            return
        self._session = session
        if session:
            self._navigation.open_table(session)
        else:
            self._navigation.close_table()

    def _rematch(self, room: Room, setup: TableSetup) -> None:
        """Ask for a rematch. If the table is gone, search again or host a new one."""
        if not isinstance(room.state, Ended):
            room.handle(GetReady())
        elif setup.public:
            self._connect(lambda services: Client.seeking(services, setup))
        elif room.state.has_next_match:
            self._ask_for_seat()
        else:
            self._host(setup)

    def _focus_on_new_screen(self) -> None:
        screen = self.screen()
        shown, self._shown = self._shown, screen.key if screen else ""
        if screen and shown != self._shown and not self._dialogs.current:
            self._output.focus(
                HEADING if self._connection.is_wanted or self._ending else _CODE_FIELD
            )
            if problem := self._problem:
                self._output.say(problem.text)


def _is_first_shuffle_among_friends(match: Playing) -> bool:
    """The lobby stays on the screen meanwhile, so that nothing jumps before the cards come."""
    return match.is_present and not (match.log.length or match.me.is_public)
