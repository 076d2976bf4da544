"""Two tabs on one storage and a second browser, used at random while writes fail at any point.

CI runs a seeded share. For the whole: KING_RUNS=500 pytest tests/ui/storage/test_state_machine.py
"""

import json
import os
from contextlib import suppress
from functools import cache

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from king import BadRecord, Match
from tests.support.fakes import FakeStorage, Tab
from tests.support.stored import backup_of, exported
from ui.core.platform import StorageError

TABS = st.sampled_from([0, 0, 1, 2])
"""The first two share a browser."""
ANY = st.integers(0, 99)


class FailingStorage(FakeStorage):
    writes_left = None

    def write(self, name, text):
        if self.writes_left == 0:
            raise StorageError
        if self.writes_left:
            self.writes_left -= 1
        super().write(name, text)


@cache
def match_in(text):
    with suppress(BadRecord):
        return Match.from_json(text)


def counts(save):
    fields = json.loads(save)
    return fields["finished"] and fields["purpose"] != "imported"


def holds(later, earlier):
    return later.seed == earlier.seed and later.moves[: len(earlier.moves)] == earlier.moves


class Browsers(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.storage = FailingStorage()
        self.tabs = [self.new_tab(each) for each in (self.storage, self.storage, FakeStorage())]
        self.files, self.seeds = [], 0
        self.played = []
        """Each position that a tab of the first browser has shown, until its match is destroyed."""
        self.destroyed, self.finished = set(), set()
        self.start(0)

    def new_tab(self, storage):
        return Tab("speed=instant&level=beginner", storage)

    def stored(self):
        return {n: match_in(text) for n, text in self.storage.items() if n.startswith("match:")}

    @rule(tab=TABS)
    def start(self, tab):
        self.seeds += 1
        self.settle(tab)
        link = f"rules=italian&hands=king_of_hearts&speed=instant&level=beginner&seed={self.seeds}"
        self.tabs[tab] = Tab(link, self.tabs[tab].storage)

    @rule(tab=TABS, which=ANY)
    def open_a_match(self, tab, which):
        tab = self.tabs[tab]
        if ids := sorted(name[6:] for name in tab.storage if name.startswith("match:")):
            tab.do(lambda: tab.app.perform("resume", ids[which % len(ids)]))

    @rule(number=TABS, which=ANY, decisions=st.sampled_from([1, 1, 2, 20]))
    def play(self, number, which, decisions):
        tab = self.tabs[number]
        tab.do(lambda: tab.app.perform("close"))
        for _ in range(decisions):
            tab.wait()
            if not tab.table or tab.session.stage == "result":
                return
            if legal := tab.session.stage == "turn" and tab.session.view.legal_moves():
                tab.do(lambda legal=legal: tab.app.activate(legal[which % len(legal)], "mouse"))
            else:
                tab.do(lambda: tab.app.perform("continue"))
            if tab.table and number < 2:
                self.played.append(tab.match)
            if tab.table and tab.session.stage == "result":
                self.finished.add(tab.match.seed)

    @rule(tab=TABS)
    def hear_of_changes(self, tab):
        self.tabs[tab].do(self.tabs[tab].app.storage_changed)

    @rule(tab=TABS, waits=st.booleans())
    def wait_for_the_lock(self, tab, waits):
        self.tabs[tab].waits_for_lock = waits
        self.tabs[tab].do(lambda: None)

    @rule(writes=st.sampled_from([None, None, 0, 1, 2, 5]))
    def fail_after(self, writes):
        self.storage.writes_left = writes

    @rule(tab=TABS)
    def export(self, tab):
        if self.tabs[tab].table:
            self.files.append(exported(self.tabs[tab]))

    @rule(tab=TABS)
    def back_up(self, tab):
        self.files.append(backup_of(self.tabs[tab].storage))

    @precondition(lambda self: self.files)
    @rule(tab=TABS, which=ANY, picker=st.sampled_from(["match", "backup"]))
    def bring_a_file(self, tab, which, picker):
        self.tabs[tab].give(picker, self.files[which % len(self.files)])

    @precondition(lambda self: self.storage)
    @rule(which=ANY, by_deleting=st.booleans())
    def destroy(self, which, by_deleting):
        name = sorted(self.storage)[which % len(self.storage)]
        id = name.partition(":")[2].partition("-")[0]
        self.destroyed |= {m.seed for n, m in self.stored().items() if m and id and id in n}
        if by_deleting:
            self.tabs[1].do(lambda: self.tabs[1].app.perform("really-delete", name))
        else:
            self.storage[name] = self.storage[name][:-9]

    def settle(self, number):
        left, self.storage.writes_left = self.storage.writes_left, None
        self.wait_for_the_lock(number, waits=False)
        self.storage.writes_left = left

    @invariant()
    def no_result_counts_twice(self):
        results = self.new_tab(FakeStorage(self.storage)).results
        assert len(results) <= len(self.finished)

    def teardown(self):
        self.storage.writes_left = None
        for number in range(2):
            self.settle(number)
        kept = [match for match in self.stored().values() if match]
        for match in self.played:
            assert match.seed in self.destroyed or any(holds(each, match) for each in kept)
        self.no_result_counts_twice()
        own = {m.seed for text in self.storage.values() if (m := match_in(text)) and counts(text)}
        assert len(self.new_tab(self.storage).results) >= len(own - self.destroyed)


TestBrowsers = Browsers.TestCase
TestBrowsers.settings = settings(
    max_examples=int(os.environ.get("KING_RUNS", "20")),
    stateful_step_count=40,
    suppress_health_check=list(HealthCheck),
)
