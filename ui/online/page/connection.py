"""A connection finds the relays, and keeps one client on them for the page."""

from collections.abc import Callable

from king.cards import PACK
from ui.core.network import Network
from ui.core.platform import Clock
from ui.online.page import troubles
from ui.online.page.relays import Relays, load_relays, with_refusal
from ui.online.page.words import Problem
from ui.online.protocol.channel import Services
from ui.online.protocol.client import Client
from ui.online.protocol.room import Room
from ui.online.transport.pool import Pool
from ui.storage.store import Store
from ui.table.preferences import Preferences
from ui.worker.thinking import Thinking

ClientFactory = Callable[[Services], Client]


class Connection:
    def __init__(
        self, network: Network, clock: Clock, store: Store, bots: Thinking, preferences: Preferences
    ) -> None:
        self._network, self._clock = network, clock
        self._store, self._bots = store, bots
        self._preferences = preferences
        self.client: Client | None = None
        self._make_client: ClientFactory | None = None
        self._pool: Pool | None = None
        self._relays_in_use = preferences.settings["relays"]
        self._setup_problem: Problem | None = None
        """This keeps us from connecting at all."""

    @property
    def is_wanted(self) -> bool:
        return self._make_client is not None

    @property
    def has_outdated_relays(self) -> bool:
        return self._relays_in_use != self._preferences.settings["relays"]

    def problem(self, *, is_invited: bool) -> Problem | None:
        if not self.client:
            return self._setup_problem
        return with_refusal(troubles.problem_of(self.client, is_invited=is_invited), self._pool)

    def open(self, make_client: ClientFactory) -> None:
        network, clock, settings = self._network, self._clock, self._preferences.settings

        def on_loaded(relays: Relays | Problem) -> None:
            if self._make_client is not make_client or self.client:
                return
            if isinstance(relays, Problem):
                self._setup_problem = relays
                return
            self._pool = pool = Pool(relays.addresses, network, clock, relays.behind)
            self.client = make_client(Services(network, pool, clock, self._store, self._bots))
            # The curve builds its tables for the cards now, rather than during the first deal.
            network.multiply([(card, 1) for card in PACK], lambda _: False)

        self.close()
        self._make_client, self._relays_in_use = make_client, settings["relays"]
        load_relays(settings, network, on_loaded)

    def reopen(self) -> None:
        """Connect to the relays that are listed now. A seat is kept, unless it is a seeker's."""
        client = self.client
        if client and not client.search:
            client.suspend()
            self.client = None
            self.open(lambda services: Client(services, Room(services, client.room.code)))
        elif self._make_client:
            self.open(self._make_client)

    def close(self, *, for_good: bool = False) -> None:
        if self.client:
            self.client.leave(for_good=for_good)
        self._make_client = self.client = self._setup_problem = None
