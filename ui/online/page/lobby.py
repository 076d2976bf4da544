"""The page before the cards are dealt: the invitation, the setup, and who comes and goes."""

from dataclasses import replace

from king.i18n import _
from king.words.contracts import game_title
from ui.app.dialogs import Dialogs
from ui.core.markup import Node
from ui.core.network import Network
from ui.core.output import Output
from ui.core.platform import Window
from ui.online.page import screens, words
from ui.online.page.company import company_at
from ui.online.page.lobby_screen import Invitation, friends_lobby, strangers_lobby
from ui.online.protocol import codes
from ui.online.protocol.client import Client
from ui.online.protocol.events import ChangeSetup, ChoosePartner, Introduce
from ui.online.protocol.messages import Lobby, TableSetup
from ui.online.protocol.room import Room
from ui.online.protocol.states import Hosting, Waiting
from ui.table.preferences import Preferences

GAME_FIELDS = ("rules", "length")
"""Each of these chooses the game."""


class LobbyPage:
    def __init__(
        self,
        network: Network,
        preferences: Preferences,
        window: Window,
        dialogs: Dialogs,
        output: Output,
    ) -> None:
        self._network = network
        self._preferences = preferences
        self._window = window
        self._dialogs = dialogs
        self._output = output
        self._invitation = Invitation("", "")
        self._others: dict[str, str] = {}
        self._is_proposed = False
        self._partner = ""

    def screen(self, client: Client | None) -> Node:
        settings, state = self._preferences.settings, client.room.state if client else None
        lobby = client.room.lobby if client else None
        seat = lobby.seat_of(state.me.key) if lobby and state else None
        if client and client.search:
            return strangers_lobby(client.search, lobby, seat, settings)
        if lobby and seat is not None and not lobby.terms.public:
            wanted = state.wanted_partner if isinstance(state, Waiting) else None
            return friends_lobby(lobby, seat, wanted, self._invitation, settings)
        return screens.connecting_screen()

    def follow_settings(self, room: Room) -> None:
        """Tell the table of the player's name and face, and of the host's options."""
        settings, state = self._preferences.settings, room.state
        assert state
        name = "" if room.is_public else str(settings["name"])
        introduction = name, str(settings["face"]), self._preferences.assisted
        if introduction != (state.me.name, state.me.face, state.me.assisted):
            room.handle(Introduce(*introduction))
        if isinstance(state, Hosting) and state.lobby.is_open and not room.is_public:
            terms = state.lobby.terms
            if (setup := self.setup(terms.rules, timed=terms.timed)) != terms:
                room.handle(ChangeSetup(setup))

    def setup(self, rules: str, *, timed: bool = True) -> TableSetup:
        return TableSetup.of(
            self._preferences.settings.game(rules), self._preferences.level, timed=timed
        )

    def change(self, room: Room, name: str, text: str, checked: bool) -> None:
        if room.lobby and name in GAME_FIELDS:
            room.handle(ChangeSetup(self.setup(text, timed=room.lobby.terms.timed)))
        elif room.lobby and name == "timed":
            room.handle(ChangeSetup(replace(room.lobby.terms, timed=checked)))
        elif name == "partner":
            room.handle(ChoosePartner(text))

    def show_code(self, code: str) -> None:
        if code != self._invitation.code:
            link = self._link(code) if code else ""
            self._invitation = Invitation(code, self._network.qr_code(link) if link else "")
            self._network.show_room(code)

    def invite(self, lobby: Lobby) -> None:
        code = self._invitation.code
        text = _("Join my table for {game}. The code is {code}.").format(
            game=game_title(lobby.terms.game), code=codes.grouped(code)
        )
        self._dialogs.share(f"{text}\n{self._link(code)}".strip())

    def announce_changes(self, state: Waiting | Hosting) -> None:
        say, lobby = self._output.say, state.lobby
        own = lobby.seat_of(state.me.key)
        assert own is not None
        names = company_at(lobby, own).names
        others = {seat: person for seat, person in lobby.seated.items() if seat != own}
        present = {person.key: names[seat] for seat, person in others.items()}
        for key, name in (self._others | present).items():
            if key not in self._others:
                say(_("{name} is at the table.").format(name=name))
            elif key not in present:
                say(_("{name} has left.").format(name=name))
        keen = [names[seat] for seat, person in others.items() if person.ready]
        if keen and not (self._is_proposed or lobby.people[own].ready):
            say(words.proposal(keen))
        if (partner := words.partner(lobby, own)) and partner != self._partner:
            say(partner)
        self._others, self._is_proposed, self._partner = present, bool(keen), partner

    def _link(self, code: str) -> str:
        return codes.link(self._window.address(), code)
