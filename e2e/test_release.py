"""What a player of the release has in their browser still works in a real one."""

import json

from playwright.sync_api import expect

from e2e.driver import action, awaited, play, stored
from king import Match
from tasks import ROOT
from tasks.files import read

RELEASED = json.loads(read(ROOT / "tests/samples/storage-1.json"))
STORAGE = {name: text for name, text in RELEASED.items() if ":room:" not in name}
"""An online seat is the one thing that is migrated."""
LATEST = "king:match:68e9338b87fe1a1a"


def test_continue_resumes_the_released_storage_with_nothing_faulted_or_rewritten(visitor):
    guest = visitor()
    guest.scripts.append(f"Object.assign(localStorage, {json.dumps(STORAGE)});")
    page = guest.visit()
    for dialog in ("saves", "statistics", "career", "settings"):
        action(page, dialog)
        expect(page.locator(f'dialog[data-sheet="{dialog}"]')).to_be_visible()
        expect(page.locator(".notice")).to_have_count(0)
        action(page, "close")

    action(page, "continue")
    assert awaited(page)
    cards = page.eval_on_selector_all(".holding button", "all => all.map(c => c.dataset.move)")
    assert set(cards) == {"S8", "H7", "D3", "D6", "D7", "D9", "DQ", "C2", "C3", "CT", "CK"}
    expect(page.locator("#app")).to_contain_text("Niccolò")
    expect(page.locator(".notice")).to_have_count(0)
    assert stored(page) == STORAGE

    play(page)
    before, after = Match.from_json(STORAGE[LATEST]), Match.from_json(stored(page)[LATEST])
    assert len(after.moves) > len(before.moves) == 116
    assert after.moves[:116] == before.moves


def test_the_released_online_seat_becomes_a_save_and_nothing_else_changes(visitor):
    guest = visitor()
    guest.scripts.append(f"Object.assign(localStorage, {json.dumps(RELEASED)});")
    page = guest.visit()
    expect(page.locator(".notice")).to_contain_text("It is among your saved matches")
    page.wait_for_function("!Object.keys(localStorage).some(name => name.includes(':room:'))")
    now = stored(page)
    (saved,) = now.keys() - STORAGE.keys()
    assert Match.from_json(now.pop(saved)).moves
    assert now == STORAGE
