import json
from pathlib import Path
from random import Random

import pytest

from king.traditions import TRADITIONS
from tests.support.fakes import FakeStorage, Tab
from tests.support.pad_tabs import QUEENS, RIFKI, enter, entries, in_front, new_pad, pads, shown

SAMPLES = Path(__file__).parents[2] / "samples"
SAMPLE = (SAMPLES / "pad-1.json").read_text()


def test_a_reload_returns_to_the_open_pad_in_the_middle_of_a_hand():
    tab = new_pad()
    enter(tab, QUEENS)
    tab.click("pad-choose", "trump:D")
    tab.click("pad-more", "2")
    again = tab.reloaded()
    assert (again.text, again.window.awake) == (tab.text, True)
    for _ in range(2):
        again.click("pad-back")
    assert (again.window.query, again.window.awake, again.app.navigation.feature) == (
        "",
        False,
        None,
    )
    assert "The pad gone is not stored in this browser." in Tab("pad=gone").text


def test_several_pads_are_listed_backed_up_and_deleted_only_after_a_yes():
    tab = new_pad()
    new_pad("italian", tab=Tab(storage=tab.storage))
    tab.click("pad-back")
    assert len(tab.find("data-action", "pad-open")) == 2
    tab.click("backup")
    tab.click("back-up")
    elsewhere = Tab()
    elsewhere.give("backup", tab.window.downloads["king-backup.json"])
    assert pads(elsewhere.storage) == pads(tab.storage)
    tab.click("close")
    for answer, left in (("pad-keep", 2), ("pad-really-delete", 1)):
        tab.click("pad-delete")
        tab.click(answer)
        assert len(pads(tab.storage)) == left


def test_a_tab_that_is_behind_catches_up_and_overwrites_nothing():
    tab = new_pad()
    tab.click("pad-choose", RIFKI.choice)
    behind = tab.reloaded()
    enter(tab, RIFKI._replace(choice=None))
    behind.click("pad-save")
    assert "changed in another tab" in behind.heard[-1]
    enter(behind, QUEENS)
    tab.do(tab.app.storage_changed)
    assert entries(tab) == [RIFKI, QUEENS]
    assert "Hand 3 of 20" in tab.text


def test_full_storage_is_told_and_loses_nothing():
    tab = new_pad()
    tab.storage.full = True
    enter(tab, QUEENS)
    assert "Not saving" in tab.text
    for action in ("pad-back", "pad-back", "back-up", "pad", "pad-open"):
        tab.click(action)
    (backed_up,) = pads(json.loads(tab.window.downloads["king-backup.json"])["items"])
    assert backed_up.entries == (QUEENS,)
    tab.storage.full = False
    tab.do(lambda: None)
    assert entries(tab) == [QUEENS]
    assert "Not saving" not in tab.text


def test_unsaved_rows_go_beside_those_of_another_tab():
    tab = new_pad()
    other = tab.reloaded()
    tab.storage.full = True
    enter(tab, QUEENS)
    tab.storage.full = False
    enter(other, RIFKI)
    tab.do(tab.app.storage_changed)
    assert {pad.entries for pad in pads(tab.storage)} == {(QUEENS,), (RIFKI,)}
    assert "Both versions are kept" in tab.text


@pytest.mark.parametrize("version", [1, 2])
def test_the_frozen_samples_open(version):
    tab = Tab(
        "pad=sample", FakeStorage({"pad:sample": (SAMPLES / f"pad-{version}.json").read_text()})
    )
    assert pads(tab.storage)[0].table.scores == ((-3, 6, -1, -2), (4, 7, -2, 4))
    assert shown(tab) == [5, 3, 3, 2]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version":1', '"version":9', "needs a newer version"),
        ("}}", "", "broken or cut short"),
        ("[3,0,1,2]", "[3,0,0,2]", "hand 1 is impossible: only one player goes out"),
        ("[3,0,1,2]", "[3,0,1]", "'counts' cannot be"),
        ("[5,3,3,2]", '[5,3,3,"2"]', "'counts' cannot be"),
        ('"trump:D"', '"choose:domino"', "hand 3 is impossible"),
        ('"buyer":2', '"buyer":7', "the buyer must be one of the other three"),
        ('"first":0', '"first":4', "a seat is 0, 1, 2 or 3"),
        ('"Ada"', "7", "name is a line"),
        ('"Ada",', "", "'names' cannot be"),
        ('"italian"', '"belgian"', "rules cannot be 'belgian'"),
    ],
)
def test_a_damaged_or_newer_pad_is_named_kept_and_offered(old, new, cause):
    text = SAMPLE.replace(old, new)
    tab = Tab("pad=x", FakeStorage({"pad:x": text}))
    assert "The pad x " in tab.heard[0]
    assert cause in tab.heard[0]
    tab.click("pad-download")
    assert tab.window.downloads["king-pad-x.json"] == tab.storage["pad:x"] == text


@pytest.mark.slow
@pytest.mark.parametrize("rules", TRADITIONS)
def test_two_tabs_used_at_random_never_raise_or_lose_a_row(rules):
    random, tab = Random(1), new_pad(rules)
    tabs, most = [tab, tab.reloaded()], 0
    for _ in range(120):
        tab = tabs[random.random() < 0.2]
        tab.storage.full = random.random() < 0.05
        controls = [n.attributes for n in in_front(tab) if _is_harmless(n.attributes)]
        saving = [each for each in controls if each.get("data-action") == "pad-save"]
        control = random.choice(saving if saving and random.random() < 0.3 else controls)
        if "name" in control:
            tab.set(control["name"], control["value"])
        else:
            step = (control["data-action"], control.get("data-subject", ""))
            tab.do(lambda tab=tab, step=step: tab.app.perform(*step))
        before, most = most, max(len(pad.entries) for pad in pads(tab.storage))
        assert most >= before
    assert most > 1


def _is_harmless(control):
    is_control = "data-action" in control or "name" in control
    return is_control and control.get("data-action") not in ("pad-back", "pad-new", "pad-take-back")
