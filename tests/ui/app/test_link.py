import pytest

from king import Match
from tests.support.fakes import Tab
from ui.app.page import root_attributes


def test_a_link_goes_straight_to_the_table():
    tab = Tab(
        "?rules=italian&seed=7&first=2&auction=off&hands=domino,no_queens&level=beginner&utm_source=x"
    )
    options = {"auction": False, "hands": ["no_queens", "domino"]}
    assert tab.match == Match.new("italian", 7, 2, options)
    assert tab.session.save.summary.level == "beginner"


def test_a_link_as_people_type_it_resumes_the_same_match():
    tab = Tab("rules=italian&seed=7&hands=no_queens,domino")
    tab.play(2)
    again = Tab(
        "Seed=+7&RULES=Italian+&hands=Domino,+no_queens,&auction=ON&theme=dark", tab.storage
    )
    assert again.session.save == tab.session.save


def test_another_link_overwrites_nothing():
    tab = Tab("rules=italian&seed=7")
    before = {name: text for name, text in tab.storage.items() if name != "settings"}
    Tab("rules=italian&seed=8", tab.storage).play(2)
    assert before.items() < tab.storage.items()


def test_a_link_ignores_the_options_that_the_player_has_stored():
    tab = Tab()
    tab.set("auction", "on", checked=False)
    assert Tab("rules=italian", tab.storage).match.view(0).options["auction"] is True


def test_each_parameter_works_alone():
    tab = Tab(
        "seed=7&first=1&must_beat=always&level=beginner&speed=slow&theme=dark&lang=TR&assist=on"
    )
    shown = root_attributes(tab.app)
    assert (shown["lang"], shown["data-theme"], shown["data-speed"]) == ("tr", "dark", "slow")
    assert tab.app.context.preferences.assisted
    tab.click("start-match")
    assert tab.match == Match.new("turkish", 7, 1, {"must_beat": "always"})
    assert "settings" not in tab.storage
    assert "seed" not in tab.window.query


def test_a_finished_link_shows_its_result_and_new_match_leaves_it():
    tab = Tab("rules=italian&seed=7&hands=king_of_hearts&speed=instant")
    tab.play(30)
    again = tab.reloaded()
    assert again.find("data-result")
    again.click("new-match")
    assert again.window.query == "speed=instant"
    again.click("start-match", "italian")
    assert again.match.seed != 7
    assert len(again.match.view(0).options["hands"]) == 13


def test_a_changed_setting_beats_the_link_from_then_on():
    tab = Tab("rules=italian&theme=dark")
    tab.set("theme", "light")
    again = tab.reloaded()
    assert (again.settings["theme"], again.match) == ("light", tab.match)


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("rules=belgian", "belgian"),
        ("rules=italian&seed=abc", "abc"),
        ("rules=italian&first=4", "first"),
        ("rules=italian&hands=domino,domino", "twice"),
        ("rules=turkish&auction=off", "turkish has no option 'auction'"),
        ("rules=italian&seed=1&seed=2", "seed is given twice"),
    ],
)
def test_a_mistake_about_the_match_is_named_and_starts_nothing(query, named):
    tab = Tab(query)
    assert named in tab.text
    assert (tab.table, tab.storage) == (None, {})


def test_a_mistake_about_the_look_is_named_and_the_match_starts():
    tab = Tab("rules=italian&speed=warp")
    assert "speed cannot be 'warp'" in tab.text
    assert tab.table


@pytest.mark.parametrize(("seed", "follows"), [("", True), ("&seed=7", False)])
def test_only_a_link_with_no_seed_follows_play_again(seed, follows):
    link = f"rules=italian&hands=king_of_hearts&speed=instant{seed}"
    tab = Tab(link)
    tab.play(30)
    first = tab.match
    tab.click("rematch")
    assert tab.match.deals != first.deals
    assert Tab(link, tab.storage).match == (tab.match if follows else first)
