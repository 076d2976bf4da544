"""Online play as a part of the page: its controls, and which screen it shows."""

from collections.abc import Callable
from dataclasses import replace

from king.faults import Fault
from king.play.game import Game
from king.traditions import TRADITIONS
from ui.app.activity import Activity, Content, Notice, Sheet
from ui.app.app import HEADING, App
from ui.core.i18n import _
from ui.core.markup import Node, h
from ui.online.page import screens, words
from ui.online.page.lobby_screen import Invitation, friends_lobby, strangers_lobby
from ui.online.page.online_match import OnlineMatch
from ui.online.page.words import Problem
from ui.online.protocol import codes, records
from ui.online.protocol.channel import Services
from ui.online.protocol.client import Client
from ui.online.protocol.messages import Terms
from ui.online.protocol.room import Room
from ui.online.transport.addresses import listed_relays, typed_relays
from ui.online.transport.pool import Pool
from ui.screens.settings import option_fields
from ui.screens.start import options_title
from ui.screens.widgets import button
from ui.words import notices
from ui.words.contracts import game_name
from ui.words.refusals import cause

ClientFactory = Callable[[Services], Client]

_CODE_FIELD = 'input[name="code"]'
_WORTH_RETRYING = ("unloaded", "off", "bad_list", "relays", "displaced")


def begin(app: App, action: str, subject: str = "") -> None:
    """``action`` is ``host``, ``find`` or ``join``, which may come with a code or a link."""
    current = app.activity
    if isinstance(current, Online) and current.code and subject.endswith(f"={current.code}"):
        return
    app.begin_activity(online := Online(app))
    online.act(action, subject)


class Online(Activity):
    def __init__(self, app: App) -> None:
        self._app = app
        self._network = app.host.window.network()
        self._make_client: ClientFactory | None = None
        self._client: Client | None = None
        self._online_match: OnlineMatch | None = None
        self._setup_problem: tuple[str, Problem] | None = None
        """What keeps us from connecting at all."""
        self._typed = self._mistake = ""
        self._has_given_up = False
        self._invitation = Invitation("", "")
        self._others: dict[str, str] = {}
        self._dismissed: set[str] = set()
        self._shown = ""
        records.remove_stale(app.host.storage, app.host.clock)

    @property
    def code(self) -> str:
        return self._client.room.code if self._client else ""

    def screen(self) -> Node | None:
        app, client, online_match = self._app, self._client, self._online_match
        if online_match and self._has_given_up:
            names = [player.name or _("You") for player in online_match.session.players]
            return screens.scores_so_far(online_match.session.seat_log.views[-1].table, names)
        if online_match:
            return None
        if not self._make_client:
            earlier = records.unfinished(app.host.storage, app.host.clock)
            return screens.join_screen(self._typed, self._mistake, earlier)
        if trouble := self._trouble:
            return self._problem_screen(*trouble)
        guest = client.room.guest if client else None
        if client and client.search:
            lobby, seat = (guest.lobby, guest.seat) if guest else (None, None)
            return strangers_lobby(client.search, lobby, seat)
        if guest and guest.lobby and guest.seat is not None and not guest.is_public:
            name = str(app.settings["name"])
            return friends_lobby(guest.lobby, guest.seat, self._invitation, name)
        return screens.connecting_screen()

    def sheet(self, sheet: Sheet) -> Content | None:
        room = self._client.room if self._client else None
        match sheet.name:
            case "menu":
                return _("Menu"), screens.menu(self.code)
            case "leave":
                return _("Leave the table?"), screens.leaving(is_host=bool(room and room.hosting))
            case "options":
                done = h(".links", button(_("Done"), "close", look=".primary"))
                fields = option_fields(self._app.settings.game(sheet.subject))
                return options_title(sheet.subject), [*fields, done]
        return None

    def chips(self) -> list[Node]:
        return self._online_match.chips() if self._online_match else []

    def notices(self) -> list[Notice]:
        return [notice for notice in self._current_notices() if notice.id not in self._dismissed]

    def act(self, action: str, subject: str) -> bool:
        app, room = self._app, self._client.room if self._client else None
        match action:
            case "host":
                terms = self._terms(self._usual_rules())
                self._connect(lambda services: Client(services, Room.new(services, terms)))
            case "find":
                self._find(self._usual_rules())
            case "join" if not subject:
                self._disconnect()
            case "join" | "enter-room":
                self._enter(subject or self._typed)
            case "reconnect" if self._make_client:
                self._reconnect(self._make_client)
            case "invite":
                self._invite()
            case "start" if room and room.guest:
                if room.hosting:
                    room.hosting.start()
                else:
                    room.guest.get_ready()
            case "rematch" if room and room.guest:
                self._rematch(room)
            case "come-back" if room and room.guest:
                room.guest.come_back()
            case "give-up":
                self._has_given_up, app.place, app.sheet = True, None, None
                self._disconnect()
            case "new-match" if room and room.is_in_play and not room.is_displaced:
                app.open_sheet("leave")
            case "leave-room":
                self._disconnect(for_good=True)
                app.leave_table()
            case "dismiss" if subject.startswith("online "):
                self._dismissed.add(subject)
                if subject == "online away":
                    self.act("come-back", "")
            case _:
                return False
        return True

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
        app, room = self._app, self._client.room if self._client else None
        if room and room.guest and not room.is_displaced:
            room.guest.introduce(str(app.settings["name"]), assisted=app.comfort.assisted)
            if (hosting := room.hosting) and hosting.is_open and not hosting.terms.public:
                hosting.set_terms(self._terms(hosting.terms.rules, timed=hosting.terms.timed))
            self._follow(room)
        elif room and room.is_displaced:
            self._close_match()
        self._show_code()
        app.host.window.keep_awake(bool(room and room.guest and not room.guest.is_over))
        self._dismissed &= {notice.id for notice in self._current_notices()}
        self._focus_on_new_screen()

    def close(self) -> None:
        self._disconnect()
        self._show_code()
        self._app.host.window.keep_awake(False)

    def _usual_rules(self) -> str:
        """The game played last, else the one of the player's language."""
        app = self._app
        played = [(cover.saved_at, cover.game.rules) for cover in app.covers]
        played += ((result.at, result.rules) for result in app.shelf.all_results()[-1:])
        if played:
            return max(played)[1]
        return "turkish" if app.language == "tr" else next(iter(TRADITIONS))

    def _terms(self, rules: str, *, timed: bool = True) -> Terms:
        return Terms.of(self._app.settings.game(rules), self._app.level, timed=timed)

    def _find(self, rules: str) -> None:
        terms = Terms.of(Game.new(rules), self._app.level, public=True)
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
            self._app.output.say(self._mistake)
            self._app.output.focus(_CODE_FIELD)
        else:
            self._typed = codes.grouped(code)
            self._connect(lambda services: Client(services, Room(services, code)))

    def _reconnect(self, make_client: ClientFactory) -> None:
        """With the relays as they are now listed. A seat is kept, unless it is a seeker's."""
        if self._client and not self._client.search:
            self._client.suspend()
            code, self._client = self.code, None
            self._close_match()
            self._enter(code)
        else:
            self._connect(make_client)

    def _connect(self, make_client: ClientFactory) -> None:
        def on_loaded(failure: str, listed: str) -> None:
            if self._make_client is make_client and not self._client:
                self._open(make_client, failure, listed)

        self._disconnect()
        self._make_client = make_client
        self._network.load(on_loaded)

    def _open(self, make_client: ClientFactory, failure: str, listed: str) -> None:
        app, network = self._app, self._network
        try:
            own = typed_relays(str(app.settings["relays"]))
            addresses = [] if failure else own or listed_relays(listed)
        except Fault as fault:
            text = _("It has a mistake: {cause}.").format(cause=cause(fault))
            self._setup_problem = "bad_list", Problem(_("The list of relays cannot be used"), text)
            return
        if not addresses:
            self._setup_problem = failure or "off", words.problem(failure or "off")
            return
        pool = Pool(addresses, network, app.host.clock)
        self._client = make_client(
            Services(network, pool, app.host.clock, app.host.storage, app.bots)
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
            self._online_match = OnlineMatch(self._app, guest)
        elif not guest.seat_log and not (online_match and guest.lobby and guest.lobby.starting):
            self._close_match()
            self._announce_arrivals(room)
        if self._online_match and guest.seat_log:
            self._online_match.settle()

    def _close_match(self) -> None:
        if self._online_match:
            self._online_match.session.close()
            self._online_match = self._app.place = self._app.sheet = None

    def _announce_arrivals(self, room: Room) -> None:
        guest, say = room.guest, self._app.output.say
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
            self._connect(lambda services: Client(services, Room.new(services, terms)))

    def _invite(self) -> None:
        guest = self._client.room.guest if self._client else None
        if guest and guest.lobby:
            text = _("Join my table for {game}. The code is {code}.").format(
                game=game_name(guest.lobby.terms.rules), code=codes.grouped(self.code)
            )
            link = codes.link(self._app.host.window.address(), self.code)
            self._app.share(f"{text}\n{link}".strip())

    def _show_code(self) -> None:
        if self.code != self._invitation.code:
            link = codes.link(self._app.host.window.address(), self.code) if self.code else ""
            self._invitation = Invitation(self.code, self._network.qr_code(link) if link else "")
            self._network.show_room(self.code)

    @property
    def _trouble(self) -> tuple[str, Problem] | None:
        kind = self._client.trouble if self._client else None
        return (kind, words.problem(kind)) if kind else self._setup_problem

    def _problem_screen(self, kind: str, problem: Problem) -> Node:
        if kind == "no_table":
            remedy = button(_("Change the code"), "join", look=".primary")
            return screens.problem_screen(problem, self.code, remedy)
        if kind not in _WORTH_RETRYING:
            return screens.problem_screen(problem, "", button(_("New match"), "new-match"))
        text = _("Play here") if kind == "displaced" else _("Try again")
        return screens.problem_screen(problem, "", button(text, "reconnect", look=".primary"))

    def _current_notices(self) -> list[Notice]:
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
                notice = notice._replace(action="reconnect", label=_("Try again"))
            elif kind != "host_away" and room.guest and not room.guest.is_over:
                notice = notice._replace(action="give-up", label=_("End here"))
            found.append(notice)
        return found

    def _focus_on_new_screen(self) -> None:
        screen = self.screen()
        shown, self._shown = self._shown, screen.key if screen else ""
        if screen and shown != self._shown and not self._app.sheet:
            self._app.output.focus(
                HEADING if self._make_client or self._online_match else _CODE_FIELD
            )
            if trouble := self._trouble:
                self._app.output.say(trouble[1].text)
