import json
from pathlib import Path

import pytest

from king.traditions import TRADITIONS
from tests.support.careers import about_to_end
from tests.support.fakes import Tab
from tests.support.positions import played_out
from tests.support.toy import registered

SAMPLES = Path(__file__).parents[2] / "samples"
COFFEE_HOUSE = {
    "king_at": 11,
    "must_beat": "trumps",
    "misdeals": True,
    "two_of_diamonds_chooses": True,
}


def chosen(tab, name):
    fields = tab.within_reach("checked")
    return [field["value"] for field in fields if field["name"].startswith(name)]


@pytest.mark.parametrize(
    ("language", "rules"), [("tr-TR", "turkish"), ("it", "italian"), ("de", "italian")]
)
def test_the_game_of_the_language_is_dealt_in_one_tap_and_comes_first(language, rules):
    for action in ("help", "career", "practice"):
        tab = Tab(languages=[language])
        tab.click(action)
        first = tab.within_reach("aria-pressed")[0]
        assert (first["data-subject"], first["aria-pressed"]) == (rules, "true")
    tab = Tab(languages=[language])
    tab.click("start-match")
    assert tab.match.table.game.rules == rules


def test_a_chosen_game_outlasts_the_language_and_a_new_game_adds_no_control():
    controls = len(Tab().find("data-action"))
    with registered():
        tab = Tab(languages=["tr"])
        tab.click("options")
        tab.set("game", "toy")
        assert (chosen(tab, "game"), "Open market" in tab.text) == (["toy"], True)
        again = tab.reloaded()
        assert "Toy King\xa0· Casual\xa0· " in again.text
        assert len(again.find("data-action")) == controls
        again.click("start-match")
        assert again.match.table.game.rules == "toy"


def test_a_preset_sets_every_option_and_links_and_the_daily_match_ignore_it():
    tab = Tab("lang=en")
    tab.set("game", "turkish")
    tab.set("penalties_first", "on")
    assert (chosen(tab, "preset"), "Casual\xa0· Penalties first" in tab.text) == ([], True)
    tab.set("preset:turkish:start", "coffee-house")
    assert chosen(tab, "preset") == ["coffee-house"]
    tab.click("start-match")
    plain = Tab("rules=turkish", tab.storage).match.table.game.options
    assert tab.match.table.game.options == {**plain, **COFFEE_HOUSE} != plain
    assert plain.items() <= Tab("daily=20270115", tab.storage).match.table.game.options.items()


def test_options_of_your_own_are_named_or_counted():
    tab = Tab()
    tab.set("hands", "domino", checked=False)
    assert "Casual\xa0· 12 hands" in tab.text
    tab.set("auction", "on", checked=False)
    assert "Casual\xa0· 2 house rules" in tab.text


def test_every_preset_is_a_game_of_its_own():
    for rules, tradition in TRADITIONS.items():
        for preset in tradition.presets:
            tab = Tab()
            tab.set("game", rules)
            tab.set(f"preset:{rules}:start", preset.name)
            assert chosen(tab, "preset") == [preset.name]


def test_only_a_newcomer_is_offered_the_first_lesson():
    tab = Tab()
    tab.set("theme", "dark")
    assert tab.subjects("learn") == ["first"]
    tab.click("start-match")
    assert tab.reloaded().subjects("learn") == []


def test_the_daily_match_is_marked_on_the_day_that_it_was_finished():
    tab = Tab()
    tab.click("daily")
    assert "Played today" not in tab.reloaded().text
    about_to_end(tab, played_out(tab.match))
    tab.play(10)
    again = Tab(storage=tab.storage)
    assert "Played today" in again.text
    again.window.day += 1
    assert "Played today" not in again.text


def test_continue_offers_an_online_match_before_a_later_one_with_bots():
    tab = Tab()
    tab.click("start-match")
    seat = json.loads((SAMPLES / "seat-5.json").read_text())
    tab.storage["room:ABCDEFGH"] = json.dumps(seat | {"saved_at": int(tab.clock.time - 60) * 1000})
    again = tab.reloaded()
    offers = [control["data-action"] for control in again.find("class", "game resume")]
    assert offers == ["join", "continue"]
    again.click("join", "#room=ABCDEFGH")
    assert (again.table, type(again.app.navigation.feature).__name__) == (None, "Online")


def test_back_goes_one_step_and_the_screen_is_awake_only_in_a_match():
    tab = Tab()
    assert not tab.window.awake
    tab.click("start-match")
    tab.click("menu")
    tab.do(tab.app.back)
    assert (tab.dialog, bool(tab.table), tab.window.awake) == (None, True, True)
    tab.do(tab.app.back)
    assert (tab.table, tab.window.awake, "Continue" in tab.text) == (None, False, True)
    tab.click("continue")
    about_to_end(tab, played_out(tab.match))
    tab.play(20)
    assert (tab.session.stage, tab.window.awake) == ("result", False)
