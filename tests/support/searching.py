"""Searches a browser's memory and storage for every holding that can be worked out from them.

The simulation's curve hides nothing from arithmetic, so this tries what the real one allows: plain
cards, other people's secrets, the browser's own lock on every pack, and every half in its reach.
"""

import gc
from functools import cache
from itertools import combinations, permutations
from types import BuiltinFunctionType, FunctionType, ModuleType

from king.cards import BIT, EVERY_CARD, SEATS, cards_in
from king.play.deals import deal_text
from king.play.game import Game
from king.rules.contracts import Contract
from kit.simulation import times
from ui.online.match.position import Phase
from ui.online.match.referee import fingerprint
from ui.online.match.text import digest
from ui.online.sealing import secret as secrets
from ui.online.sealing.secret import GENERATOR
from ui.online.sealing.shuffle import Shuffle

_WITHOUT_CARDS = (Game, Contract, type, ModuleType, BuiltinFunctionType)
_SHORTEST_TEXT = 13
_FEWEST_CARDS = 5
"""Fewer cards than this may match by chance, or have been shown in a claim."""


class TrueDeal:
    """This is a deal as only someone with everybody's roots can know it."""

    def __init__(self, id, pack, owners, roots):
        self.id, self.owners, self.roots = id, owners, roots
        self.secrets = {p: secrets.secret_for(key, id) for p, key in roots.items()}
        order = cards_in(pack)
        for person in sorted(self.secrets):
            order = secrets.reordered(self.secrets[person], order)
        self.order, self.size = order, len(order) // len(SEATS)
        self.holdings = [
            sum(BIT[card] for card in order[seat * self.size : (seat + 1) * self.size])
            for seat in SEATS
        ]
        keys = {person: secrets.private_key(secret) for person, secret in self.secrets.items()}
        self.shared_keys = {
            fingerprint(times(GENERATOR, keys[first] * keys[second]))
            for first, second in combinations(keys, 2)
        }

    def forms_of(self, seat):
        holding = self.holdings[seat]
        return f"{holding:x}", str(holding), "".join(cards_in(holding)), deal_text((holding,))

    def keys_of(self, person):
        lock = secrets.lock(self.secrets[person])
        return self.roots[person], self.secrets[person], f"{lock:x}", str(lock)


class Search:
    """It remembers what it has found, so it tells what the browser has ever held."""

    def __init__(self, root_of):
        """``root_of`` gives anybody's root of secrets, from their public key."""
        self._root_of = root_of
        self._visited, self._numbers, self._texts = {}, set(), set()
        self._deals = {}
        self._found, self._played, self._tried = {}, {}, set()

    def check(self, root, storage, match):
        """Assert that the browser can work out no holding but those of two seats that it plays."""
        new_texts, new_packs = self._look_through(root)
        text = "\n".join((*new_texts, *storage.values()))
        position, seat = match.position, match.seat
        hidden = [(position.next_deal, position.next_owners, position.people, None)]
        deal = position.deal
        if deal and not deal.ending:
            hidden.append((deal.id, deal.owners, deal.people, deal))
        for id, owners, people, live in hidden if position.phase != Phase.OVER else ():
            if not (truth := self._truth(id, position.game.pack, owners, people)):
                continue
            found = self._found.setdefault(id, set())
            found |= self._written_down(truth, text, live) | self._unlocked(truth, new_packs, match)
            found |= self._rebuilt(truth, live) if live else set()
            played = self._played.setdefault(id, set())
            played |= {each for each in SEATS if (live.players if live else owners)[each] == seat}
            played |= (
                {each.seat for each in live.transfers if each.taker == seat} if live else set()
            )
            assert found <= played, f"seat {seat} can work out {found}, and plays {played}"
            is_alone = len({*owners}) == 1 or (live and live.dealt_afresh_at)
            assert len(found) <= 2 or is_alone, f"seat {seat} can work out {found}"
        return self._found

    def _truth(self, id, pack, owners, people):
        """Return None while somebody has no secret yet, since there is then no deal to know."""
        if id not in self._deals:
            roots = {person: self._root_of(people[person].key) for person in {*owners}}
            if all(roots.values()):
                self._deals[id] = TrueDeal(id, pack, owners, roots)
        return self._deals.get(id)

    def _look_through(self, root):
        """Return the texts and the packs that are new. What cannot change is visited only once."""
        texts, packs, waiting, met = [], [], [root], set()
        while waiting:
            value = waiting.pop()
            kind = type(value)
            if kind is int:
                self._numbers.add(value)
            elif kind is str:
                if len(value) >= _SHORTEST_TEXT and hash(value) not in self._texts:
                    self._texts.add(hash(value))
                    texts.append(value)
            elif not (id(value) in self._visited or id(value) in met or _is_outside(kind)):
                met.add(id(value))
                if isinstance(value, tuple) or hasattr(kind, "__dataclass_params__"):
                    is_fixed = isinstance(value, tuple) or kind.__dataclass_params__.frozen
                    self._visited |= {id(value): value} if is_fixed else {}
                if kind is Shuffle:
                    packs += ((value.id, pack) for pack in value.packs.values())
                is_function = kind is FunctionType
                waiting += value.__closure__ or () if is_function else gc.get_referents(value)
        return texts, packs

    def _written_down(self, truth, text, deal):
        """Return the seats whose cards, or whose owner's keys, stand somewhere as they are."""
        found = set()
        for seat in SEATS:
            played = deal.table.hand.played[seat] if deal and deal.table else 0
            left = truth.holdings[seat] & ~played
            if left.bit_count() < _FEWEST_CARDS:
                continue
            signs = (*truth.forms_of(seat), *truth.keys_of(truth.owners[seat]))
            lock = secrets.lock(truth.secrets[truth.owners[seat]])
            if {left, truth.holdings[seat], lock} & self._numbers or any(s in text for s in signs):
                found.add(seat)
        return found

    def _unlocked(self, truth, packs, match):
        """Return the seats of which some place in a pack is bare, or opens to our own lock."""
        found = set()
        locks = 1, secrets.lock(match.secret(truth.id))
        for id, pack in packs:
            if id == truth.id and len(pack) == len(truth.order) and pack not in self._tried:
                self._tried.add(pack)
                for place, card in enumerate(truth.order):
                    if any(pack[place] == times(card, lock) for lock in locks):
                        found.add(place // truth.size)
        return found

    def _rebuilt(self, truth, deal):
        """Return the seats that a split gives with any two halves that the browser can make."""
        shared_keys = frozenset(key for key in truth.shared_keys if hash(key) in self._texts)
        attempt = truth.id, shared_keys, tuple(deal.halves.values())
        if attempt in self._tried:
            return set()
        self._tried.add(attempt)
        found, splits = set(), [split for each in deal.splits.values() for split in each]
        for seat in SEATS:
            uses = [("half", seat, *pair) for pair in combinations(SEATS, 2)]
            uses += (("seal", seat, *pair) for pair in permutations(SEATS, 2))
            pads = {
                int(digest("pad", key, *use), 16) & EVERY_CARD
                for key in shared_keys
                for use in uses
            }
            halves = {
                0,
                *pads,
                *(half ^ pad for half in deal.halves.values() for pad in (0, *pads)),
            }
            if any(s ^ truth.holdings[seat] ^ half in halves for s in splits for half in halves):
                found.add(seat)
        return found


@cache
def _is_outside(kind):
    """The simulation and the tests know everything, and are no part of the browser."""
    return kind.__module__.startswith(("kit.", "tests.", "__main__")) or issubclass(
        kind, _WITHOUT_CARDS
    )
