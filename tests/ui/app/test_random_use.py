"""Two tabs on one storage, used at random through whatever their screens offer."""

from random import Random

import pytest

from king import Match
from tests.support.fakes import Tab
from ui.table import keys

KEYS = [
    *keys.HOLDING_KEYS,
    *keys.SUIT_KEYS,
    *(shortcut.key for shortcut in keys.SHORTCUTS),
]
LINKS = [
    "rules=italian&hands=king_of_hearts,domino,declaration_1&seed=1&lang=it",
    "rules=italian&hands=declaration_2&seed=2&assist=on",
    "rules=turkish-quick&seed=3&lang=tr&misdeals=on&king_at=10&penalties_first=on",
]


def do_something(tab, random):
    roll = random.random()
    if roll < 0.5 and tab.table and not tab.dialog:
        tab.play()
    elif roll < 0.6:
        tab.wait(random.choice((0.1, 0.7, 3)))
    elif roll < 0.68:
        tab.press(random.choice(KEYS))
    elif roll < 0.75 and not tab.dialog and (controls := tab.find("data-move")):
        tab.move(random.choice(controls)["data-move"], random.choice(("mouse", "touch", "none")))
    elif roll < 0.8 and (boxes := tab.within_reach("name")):
        box = random.choice(boxes)
        tab.set(box["name"], box["value"], box["type"] != "checkbox" or "checked" not in box)
    elif roll < 0.85:
        tab.do(tab.app.storage_changed)
    else:
        control = random.choice(tab.within_reach("data-action"))
        if control["data-action"] != "really-delete":
            tab.click(control["data-action"], control.get("data-subject"))


@pytest.mark.slow
@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize("seed", range(2))
def test_nothing_raises_and_no_finished_hand_is_ever_lost(link, seed):
    random = Random(seed)
    tabs = [Tab(link)]
    tabs.append(tabs[0].reloaded())
    storage, scores = tabs[0].storage, {}
    for _ in range(250):
        which = int(random.random() < 0.15)
        if random.random() < 0.02:
            tabs[which] = Tab(link, storage)
        storage.full = random.random() < 0.03
        do_something(tabs[which], random)
        for name in (name for name in storage if name.startswith("match:")):
            before, scores[name] = scores.get(name, ()), Match.from_json(storage[name]).scores
            assert scores[name][: len(before)] == before
    assert any(scores.values())
