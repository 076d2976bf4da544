"""A small share of ``python -m tests.support.storms 1000``, and proof that it can fail."""

import pytest

from tests.support.phones import finish, table
from tests.support.searching import Search
from tests.support.storms import survive
from ui.online.match import roster
from ui.online.sealing import halves, shuffle


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 1, 2, 3, 86, 408])
def test_a_match_survives_its_mishaps(seed):
    survive(seed)


@pytest.mark.slow
def test_nothing_on_the_whole_page_tells_of_anothers_cards():
    world, phones = table(3, hands=["no_tricks", "domino"], domino_redeal=True)
    roots = {phone.key: phone.record()["root"] for phone in phones}
    searches = {phone: Search(roots.get) for phone in phones}
    for phone in phones:
        phone.play_on()
    for _ in range(12):
        world.run(5)
        found = [each.check(p.app, p.storage, p.room.match) for p, each in searches.items()]
    assert [next(iter(each.values())) for each in found][1:] == [{1}, {2}]
    finish(world, phones)


def no_lock_stays_on(monkeypatch):
    monkeypatch.setattr(shuffle.secrets, "lock", lambda secret: 1)
    monkeypatch.setattr(shuffle.secrets, "unlock", lambda secret: 1)


def one_half_is_enough(monkeypatch):
    genuine = halves._half

    def half(owners, known, other, seat, pair):
        return genuine(owners, known, other, seat, pair) if other == pair[0] else 0

    monkeypatch.setattr(halves, "_half", half)


def one_browser_takes_every_seat(monkeypatch):
    monkeypatch.setattr(roster, "MOST_SEATS_SEEN", 4)
    monkeypatch.setattr(
        roster, "shared_out", lambda _, seats, seen: dict.fromkeys(seats, min(seen))
    )


@pytest.mark.parametrize(
    "leak", [no_lock_stays_on, one_half_is_enough, one_browser_takes_every_seat]
)
def test_a_leak_is_noticed(leak, monkeypatch):
    leak(monkeypatch)
    monkeypatch.setattr("tests.support.storms.MISHAPS", ["lost"])
    with pytest.raises(AssertionError, match="can work out"):
        list(map(survive, range(12)))
