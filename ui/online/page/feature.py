"""Online play as a part of the page: its controls, and which screen it shows."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum

from king.faults import Fault
from king.play.game import Game
from ui.app.context import Context
from ui.app.dialogs import Dialog
from ui.app.feature import Feature, Handlers
from ui.app.navigation import Navigation
from ui.core.actions import Action
from ui.core.i18n import _
from ui.core.markup import Node
from ui.core.output import HEADING
from ui.online.page import screens, words
from ui.online.page.actions import OnlineAction
from ui.online.page.lobby_screen import Invitation, friends_lobby, strangers_lobby
from ui.online.page.online_match import AWAY, OnlineMatch
from ui.online.page.words import Problem
from ui.online.protocol import codes, records
from ui.online.protocol.channel import Services
from ui.online.protocol.client import Client
from ui.online.protocol.messages import Terms
from ui.online.protocol.room import Room
from ui.online.transport.addresses import listed_relays, typed_relays
from ui.online.transport.pool import Pool
from ui.screens.dialogs import Content
from ui.screens.extras import Extras
from ui.screens.page import Notice
from ui.screens.settings import options_dialog
from ui.screens.widgets import button
from ui.words import notices
from ui.words.contracts import game_name
from ui.words.refusals import cause

ClientFactory = Callable[[Services], Client]

_LEAVING = "leave"
_CODE_FIELD = 'input[name="code"]'
_WORTH_RETRYING = ("unloaded", "off", "bad_list", "relays", "displaced")


def begin(context: Context, navigation: Navigation, action: Action, subject: str) -> None:
    """To host, find or join a table. Joining may come with a code or a link."""
    current = navigation.feature
    if isinstance(current, Online) and current.code and subject.endswith(f"={current.code}"):
        return
    navigation.open_feature(online := Online(context, navigation))
    online.handlers()[action](subject)


class Online(Feature):
    def __init__(self, context: Context, navigation: Navigation) -> None:
        self._context, self._navigation = context, navigation
        self._network = context.platform.window.network()
        self._make_client: ClientFactory | None = None
        self._client: Client | None = None
        self._online_match: OnlineMatch | None = None
        self._setup_problem: tuple[str, Problem] | None = None
        """What keeps us from connecting at all."""
        self._typed = self._mistake = ""
        self._has_given_up = False
        self._invitation = Invitation("", "")
        self._others: dict[str, str] = {}
        self._shown = ""
        records.remove_stale(context.store, context.platform.clock)

    @property
    def code(self) -> str:
        return self._client.room.code if self._client else ""

    def screen(self) -> Node | None:
        context, client, online_match = self._context, self._client, self._online_match
        if online_match and self._has_given_up:
            names = [player.name or _("You") for player in online_match.session.players]
            return screens.scores_so_far(online_match.session.seat_log.views[-1].table, names)
        if online_match:
            return None
        if not self._make_client:
            earlier = records.unfinished(context.store, context.platform.clock)
            return screens.join_screen(self._typed, self._mistake, earlier)
        if trouble := self._trouble:
            return self._problem_screen(*trouble)
        guest = client.room.guest if client else None
        if client and client.search:
            lobby, seat = (guest.lobby, guest.seat) if guest else (None, None)
            return strangers_lobby(client.search, lobby, seat)
        if guest and guest.lobby and guest.seat is not None and not guest.is_public:
            name = str(context.settings["name"])
            return friends_lobby(guest.lobby, guest.seat, self._invitation, name)
        return screens.connecting_screen()

    def dialog(self, dialog: Dialog) -> Content | None:
        room = self._client.room if self._client else None
        match dialog.name:
            case Action.MENU:
                return _("Menu"), screens.menu(self.code)
            case name if name == _LEAVING:
                return _("Leave the table?"), screens.leaving(is_host=bool(room and room.hosting))
            case Action.OPTIONS:
                done = button(_("Done"), Action.CLOSE, look=".primary")
                return options_dialog(self._context.settings.game(dialog.subject), done)
        return None

    def extras(self) -> Extras:
        return Extras(chips=tuple(self._online_match.chips() if self._online_match else ()))

    def notices(self) -> list[Notice]:
        if not (self._client and self._online_match):
            return []
        room = self._client.room
        found = self._online_match.notices(is_host=room.hosting is not None)
        if not room.records.saving:
            found.append(Notice("online unsaved", notices.not_saving()))
        is_concerned = room.guest and (room.guest.is_ready or not room.guest.is_over)
        if (trouble := self._trouble) and (is_concerned or trouble[0] == "closed"):
            kind, (title, text) = trouble
            notice = Notice(f"online {kind}", f"{title}. {text}")
            if kind == "relays":
                notice = notice._replace(action=OnlineAction.RECONNECT, label=_("Try again"))
            elif kind != "host_away" and room.guest and not room.guest.is_over:
                notice = notice._replace(action=OnlineAction.GIVE_UP, label=_("End here"))
            found.append(notice)
        return found

    def handlers(self) -> Handlers:
        room = self._client.room if self._client else None
        handlers: dict[StrEnum, Callable[[str], None]] = {
            Action.HOST: lambda _: self._host(self._terms(self._usual_rules())),
            Action.FIND: lambda _: self._find(self._usual_rules()),
            Action.JOIN: lambda code: self._enter(code) if code else self._disconnect(),
            OnlineAction.ENTER_ROOM: lambda code: self._enter(code or self._typed),
            OnlineAction.RECONNECT: lambda _: self._reconnect(),
            OnlineAction.INVITE: lambda _: self._invite(),
            OnlineAction.GIVE_UP: lambda _: self._give_up(),
            OnlineAction.LEAVE_ROOM: lambda _: self._leave(),
        }
        if room and (guest := room.guest):
            start = room.hosting.start if room.hosting else guest.get_ready
            handlers[OnlineAction.START] = lambda _: start()
            handlers[OnlineAction.COME_BACK] = lambda _: guest.come_back()
            handlers[Action.REMATCH] = lambda _: self._rematch(room)
        if room and room.is_in_play and not room.is_displaced:
            handlers[Action.NEW_MATCH] = lambda _: self._context.dialogs.open(_LEAVING)
        return handlers

    def dismissed(self, notice: str) -> None:
        if notice == AWAY and self._client and self._client.room.guest:
            self._client.room.guest.come_back()

    def change(self, name: str, text: str, checked: bool) -> bool:
        client = self._client
        hosting = client.room.hosting if client else None
        if name == "code":
            self._typed, self._mistake = text, ""
        elif name == "rules" and client and client.search:
            self._find(text)
        elif name == "rules" and hosting:
            hosting.set_terms(self._terms(text, timed=hosting.terms.timed))
        elif name == "timed" and hosting:
            hosting.set_terms(replace(hosting.terms, timed=checked))
        return name in ("code", "rules", "timed")

    def settle(self) -> None:
        context, room = self._context, self._client.room if self._client else None
        if room and room.guest and not room.is_displaced:
            room.guest.introduce(
                str(context.settings["name"]), assisted=context.preferences.assisted
            )
            if (hosting := room.hosting) and hosting.is_open and not hosting.terms.public:
                hosting.set_terms(self._terms(hosting.terms.rules, timed=hosting.terms.timed))
            self._follow(room)
        elif room and room.is_displaced:
            self._close_match()
        self._show_code()
        context.platform.window.keep_awake(bool(room and room.guest and not room.guest.is_over))
        self._focus_on_new_screen()

    def close(self) -> None:
        self._disconnect()
        self._show_code()
        self._context.platform.window.keep_awake(False)

    def _usual_rules(self) -> str:
        """The game played last, else the one of the player's language."""
        saves = self._context.saves
        played = [(summary.saved_at, summary.game.rules) for summary in saves.summaries()]
        played += ((result.at, result.rules) for result in saves.results()[-1:])
        return max(played)[1] if played else self._context.preferences.usual_rules

    def _host(self, terms: Terms) -> None:
        self._connect(lambda services: Client(services, Room.new(services, terms)))

    def _give_up(self) -> None:
        self._has_given_up = True
        self._navigation.close_table()
        self._disconnect()

    def _leave(self) -> None:
        self._disconnect(for_good=True)
        self._navigation.go_home()

    def _terms(self, rules: str, *, timed: bool = True) -> Terms:
        return Terms.of(
            self._context.settings.game(rules), self._context.preferences.level, timed=timed
        )

    def _find(self, rules: str) -> None:
        terms = Terms.of(Game.new(rules), self._context.preferences.level, public=True)
        if self._client:
            self._client.seek(terms)
        else:
            self._connect(lambda services: Client.seeking(services, terms))

    def _enter(self, typed: str) -> None:
        try:
            code = codes.parse_code(typed)
        except Fault as fault:
            self._mistake = _("That is not a code: {cause}.").format(cause=cause(fault))
            self._typed = typed
            self._context.output.say(self._mistake)
            self._context.output.focus(_CODE_FIELD)
        else:
            self._typed = codes.grouped(code)
            self._connect(lambda services: Client(services, Room(services, code)))

    def _reconnect(self) -> None:
        """With the relays as they are now listed. A seat is kept, unless it is a seeker's."""
        if self._client and not self._client.search:
            self._client.suspend()
            code, self._client = self.code, None
            self._close_match()
            self._enter(code)
        elif self._make_client:
            self._connect(self._make_client)

    def _connect(self, make_client: ClientFactory) -> None:
        def on_loaded(failure: str, listed: str) -> None:
            if self._make_client is make_client and not self._client:
                self._open(make_client, failure, listed)

        self._disconnect()
        self._make_client = make_client
        self._network.load(on_loaded)

    def _open(self, make_client: ClientFactory, failure: str, listed: str) -> None:
        context, network = self._context, self._network
        try:
            own = typed_relays(str(context.settings["relays"]))
            addresses = [] if failure else own or listed_relays(listed)
        except Fault as fault:
            text = _("It has a mistake: {cause}.").format(cause=cause(fault))
            self._setup_problem = "bad_list", Problem(_("The list of relays cannot be used"), text)
            return
        if not addresses:
            self._setup_problem = failure or "off", words.problem(failure or "off")
            return
        pool = Pool(addresses, network, context.platform.clock)
        self._client = make_client(
            Services(network, pool, context.platform.clock, context.store, context.bots)
        )

    def _disconnect(self, *, for_good: bool = False) -> None:
        if self._client:
            self._client.leave(for_good=for_good)
        if self._online_match:
            self._online_match.session.close()
        self._make_client = self._client = self._setup_problem = None

    def _follow(self, room: Room) -> None:
        guest = room.guest
        assert guest
        online_match = self._online_match
        if guest.seat_log and not (
            online_match and online_match.session.seat_log is guest.seat_log
        ):
            self._online_match = OnlineMatch(self._context, guest)
            self._navigation.open_table(self._online_match.session)
        elif not guest.seat_log and not (online_match and guest.lobby and guest.lobby.starting):
            self._close_match()
            self._announce_arrivals(room)
        if self._online_match and guest.seat_log:
            self._online_match.settle()

    def _close_match(self) -> None:
        if self._online_match:
            self._online_match = None
            self._navigation.close_table()

    def _announce_arrivals(self, room: Room) -> None:
        guest, say = room.guest, self._context.output.say
        if not (guest and guest.lobby and guest.seat is not None):
            return
        names = words.names(guest.lobby, public=guest.is_public)
        others = enumerate(guest.lobby.people)
        present = {person.key: names[seat] for seat, person in others if seat != guest.seat}
        for key, name in (self._others | present).items():
            if key not in self._others:
                say(_("{name} is at the table.").format(name=name))
            elif key not in present:
                say(_("{name} has left.").format(name=name))
        self._others = present

    def _rematch(self, room: Room) -> None:
        """Where the table is no more, the nearest thing: a new search, or a table of our own."""
        guest = room.guest
        assert guest
        assert guest.lobby
        if not (guest.is_closed or guest.rejection):
            guest.get_ready()
            return
        terms = replace(guest.lobby.terms, public=guest.is_public)
        self._close_match()
        if terms.public:
            self._connect(lambda services: Client.seeking(services, terms))
        else:
            self._host(terms)

    def _invite(self) -> None:
        guest = self._client.room.guest if self._client else None
        if guest and guest.lobby:
            text = _("Join my table for {game}. The code is {code}.").format(
                game=game_name(guest.lobby.terms.rules), code=codes.grouped(self.code)
            )
            link = codes.link(self._context.platform.window.address(), self.code)
            self._context.dialogs.share(f"{text}\n{link}".strip())

    def _show_code(self) -> None:
        if self.code != self._invitation.code:
            link = (
                codes.link(self._context.platform.window.address(), self.code) if self.code else ""
            )
            self._invitation = Invitation(self.code, self._network.qr_code(link) if link else "")
            self._network.show_room(self.code)

    @property
    def _trouble(self) -> tuple[str, Problem] | None:
        kind = self._client.trouble if self._client else None
        return (kind, words.problem(kind)) if kind else self._setup_problem

    def _problem_screen(self, kind: str, problem: Problem) -> Node:
        if kind == "no_table":
            remedy = button(_("Change the code"), Action.JOIN, look=".primary")
            return screens.problem_screen(problem, self.code, remedy)
        if kind not in _WORTH_RETRYING:
            return screens.problem_screen(problem, "", button(_("New match"), Action.NEW_MATCH))
        text = _("Play here") if kind == "displaced" else _("Try again")
        return screens.problem_screen(
            problem, "", button(text, OnlineAction.RECONNECT, look=".primary")
        )

    def _focus_on_new_screen(self) -> None:
        screen = self.screen()
        shown, self._shown = self._shown, screen.key if screen else ""
        if screen and shown != self._shown and not self._context.dialogs.current:
            self._context.output.focus(
                HEADING if self._make_client or self._online_match else _CODE_FIELD
            )
            if trouble := self._trouble:
                self._context.output.say(trouble[1].text)
