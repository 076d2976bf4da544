import json
from pathlib import Path

import pytest

from king import Match
from king.play.game import Game
from king.saves import Save
from tests.support.careers import about_to_end, at_career_table, ending_in
from tests.support.fakes import FakeStorage, Tab
from tests.support.stored import finished_matches
from ui.progress import statistics
from ui.progress.career import tables_won
from ui.storage.results import Result, Tally

SAMPLES = Path(__file__).parents[2] / "samples"
SHORT = "rules=italian&seed=3&hands=king_of_hearts"


def results(tab):
    return [name for name in tab.storage if name.startswith("result:")]


def result(place, level="club", **contracts):
    return Result(
        0, "italian", level, "free", place, {id: Tally(*t) for id, t in contracts.items()}
    )


def test_a_result_counts_once_across_tabs_reloads_imports_and_deletion():
    tab = at_career_table()
    about_to_end(tab, ending_in(1))
    unfinished = tab.session.save.to_json()
    other = tab.reloaded()
    other.click("continue")
    for each in (tab, other):
        each.click("continue")
    exported = tab.session.save.to_json()
    for text in (exported, unfinished):
        tab.do(lambda: tab.app.perform("really-delete", f"match:{tab.session.save.id}"))
        tab.give("match", text)
    tab.play()
    assert len(tab.results) == 1


def test_someone_elses_finished_match_is_not_counted():
    tab = Tab()
    tab.give("match", Save.new(ending_in(1), "master").to_json())
    assert tab.results == []


def test_matches_finished_by_an_older_release_are_counted():
    document = json.loads((SAMPLES / "save-1.json").read_text())
    document |= {"record": json.loads(ending_in(2).to_json()), "hands_seen": 1}
    tab = Tab("", FakeStorage({"match:old": json.dumps(document)}))
    tab.click("statistics")
    assert ([r.place for r in tab.results], results(tab)) == ([2], ["result:old"])


def test_a_drill_says_its_price_in_words():
    tab = Tab()
    tab.do(lambda: tab.app.perform("practice"))
    assert "minus 3 each" in tab.text


def test_places_and_streaks():
    played = [result(1), result(1), result(3), result(1, "master"), result(1)]
    assert statistics.record_of(played, Game.new("italian")) == ((4, 0, 1, 0), 2, 2)
    assert statistics.by_level(played, Game.new("italian")) == {
        "club": ((3, 0, 1, 0), 1, 2),
        "master": ((1, 0, 0, 0), 1, 1),
    }


def test_the_weakest_contract_is_the_furthest_below_the_table():
    played = [
        result(1, no_hearts=(1, -5, -13), no_queens=(1, -6, -12), declaration_1=(1, 2, 13)),
        result(1, no_hearts=(1, -7, -13), declaration_3=(1, 5, 13)),
    ]
    averages = statistics.averages(played, Match.new("italian").table.game)
    assert averages == [
        ("no_queens", 1, -6, -3),
        ("no_hearts", 2, -6, -3.25),
        ("declaration_1", 2, 3.5, 3.25),
    ]
    tab = Tab("", FakeStorage({f"result:{n}": each.to_json() for n, each in enumerate(played)}))
    tab.click("statistics")
    assert "Your weakest contract: Queens." in tab.text
    tab.click("practise")
    assert tab.match.table.hand.contract_or_none.id == "no_queens"


def test_blocked_storage_costs_no_record():
    storage = finished_matches(range(3))
    storage.full = True
    before = dict(storage)
    tab = Tab(SHORT, storage)
    tab.play(40)
    assert (storage, len(tab.results)) == (before, 4)


def test_the_start_reads_no_finished_match_and_the_list_comes_in_parts():
    storage, read = finished_matches(range(45)), []
    storage.read = lambda name: read.append(name) or storage.get(name)
    tab = Tab("", storage)
    assert read == []
    tab.click("saves")
    for shown in (20, 40):
        assert tab.subjects("resume") == [str(44 - n) for n in range(shown)]
        tab.click("list-more")
    assert (len(tab.subjects("resume")), tab.find("data-action", "list-more")) == (45, [])


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-5],
        lambda text: text.replace('"version":2', '"version":3'),
        lambda text: text.replace('"grade":null', '"grade":[101,null]'),
        lambda text: text.replace('"place":', '"place":7'),
        lambda text: text.replace("[1,", "[0,"),
        lambda text: text.replace("no_tricks", "poker"),
    ],
)
def test_a_damaged_result_is_named_kept_and_mended_by_a_backup(damage):
    tab = Tab("", finished_matches(range(3)))
    tab.do(lambda: tab.app.perform("backup"))
    tab.click("back-up")
    backup = tab.window.downloads["king-backup.json"]
    damaged = tab.storage["result:1"] = damage(tab.storage["result:1"])
    tab.click("statistics")
    assert (len(tab.results), "The result 1 cannot be read" in tab.text) == (2, True)
    for _ in range(2):
        tab.give("backup", backup)
        assert (len(tab.results), tab.storage["result:1"]) == (3, damaged)


def test_a_backup_carries_the_career_to_another_browser():
    tab = at_career_table()
    about_to_end(tab, ending_in(1))
    tab.click("continue")
    tab.do(lambda: tab.app.perform("backup"))
    tab.click("back-up")
    other = Tab("", finished_matches(range(2)))
    other.give("backup", tab.window.downloads["king-backup.json"])
    found = other.results
    assert (len(found), tables_won(found, "italian"), other.subjects("replace")) == (3, 1, [])


def test_the_frozen_samples_open():
    found = Result.from_json((SAMPLES / "result-1.json").read_text())
    assert (found.purpose, found.career_table, found.contracts["trumps"].hands) == ("career", 4, 4)
    assert (found.sides, found.grade) == (4, None)
    graded = Result.from_json((SAMPLES / "result-2.json").read_text())
    assert graded == found._replace(deal="5d1c09e7", grade=(81, 1468))
    save = Save.from_document(json.loads((SAMPLES / "save-2.json").read_text()))
    assert (save.purpose, save.to_beat, save.origin, save.finished) == (
        "retry",
        -50,
        "0123abcd",
        False,
    )
    later = Save.from_document(json.loads((SAMPLES / "save-3.json").read_text()))
    assert (save.exercise_turn, later) == (0, save._replace(exercise_turn=1))


@pytest.mark.parametrize("dialog", ["statistics", "career", "help"])
def test_quick_is_a_length_of_its_game_and_no_game_of_its_own(dialog):
    tab = Tab()
    tab.do(lambda: tab.app.perform(dialog, "italian"))
    assert "turkish-quick" not in tab.subjects(dialog)
    tab.click(dialog, "turkish")
    tab.click(dialog, "turkish-quick")
    pressed = [
        each["data-subject"] for each in tab.find("aria-pressed") if each["aria-pressed"] == "true"
    ]
    assert pressed == ["turkish", "turkish-quick"]
    assert "Quick Turkish King" not in tab.text
