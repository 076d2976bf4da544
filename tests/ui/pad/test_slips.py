"""Slips at a real table, and how the pad lets them be caught or mended."""

import pytest

from king.scorepad import Entry
from tests.support.fakes import Tab
from tests.support.pad_tabs import QUEENS, RIFKI, TRUMPS, enter, entries, new_pad, pads, shown
from tests.support.pads import NAMES

HEARTS = Entry("choose:no_hearts", (4, 3, 3, 3))
SOLD = Entry("trump:H", (2, 3, 4, 4), buyer=1, price=5)


def correct(tab, number, entry):
    tab.click("pad-correct", str(number))
    tab.click("pad-choose", "")
    enter(tab, entry)


def test_saving_an_untouched_form_asks_first():
    tab = new_pad("italian")
    tab.click("pad-more", "0")
    tab.click("pad-save")
    tab.click("pad-save")
    assert len(entries(tab)) == 1
    assert "Nothing has been entered for Queens" in tab.text
    tab.click("close")
    assert len(entries(tab)) == 1
    tab.click("pad-save")
    tab.click("pad-confirm")
    assert (entries(tab)[1].counts, tab.dialog) == ((1, 1, 1, 1), None)


@pytest.mark.parametrize("pick", [RIFKI.choice, HEARTS.choice, TRUMPS.choice])
def test_a_pick_alone_enters_no_counts_even_after_a_reload(pick):
    tab = new_pad()
    tab.click("pad-choose", pick)
    for each in (tab, tab.reloaded()):
        each.click("pad-save")
        assert (entries(each), each.dialog.name) == ([], "pad-confirm")


def test_a_step_that_changes_nothing_enters_nothing():
    tab = new_pad()
    tab.click("pad-choose", RIFKI.choice)
    tab.do(lambda: tab.app.perform("pad-less", "0"))
    tab.click("pad-save")
    assert entries(tab) == []


@pytest.mark.parametrize("pick", [QUEENS.choice, HEARTS.choice])
def test_a_row_s_new_contract_is_not_saved_unasked_with_counts_of_something_else(pick):
    tab = new_pad()
    enter(tab, TRUMPS)
    tab.click("pad-correct", "0")
    tab.click("pad-choose", "")
    tab.click("pad-choose", pick)
    even = tuple(shown(tab))
    tab.click("pad-save")
    assert entries(tab) == [TRUMPS]
    tab.click("pad-not-yet")
    tab.click("pad-save")
    tab.click("pad-confirm")
    assert (entries(tab), tab.dialog) == ([Entry(pick, even)], None)


def test_another_suit_keeps_the_tricks_and_asks_nothing():
    tab = new_pad()
    enter(tab, TRUMPS)
    tab.click("pad-correct", "0")
    tab.click("pad-choose", "")
    tab.click("pad-choose", "trump:D")
    tab.click("pad-save")
    assert entries(tab) == [TRUMPS._replace(choice="trump:D")]


def test_house_rules_survive_a_switch_of_game_and_can_be_changed_later():
    tab = Tab("lang=tr")
    tab.click("pad")
    games = [field["value"] for field in tab.find("name", "pad-rules")]
    assert games[:2] == ["turkish", "italian"]
    tab.set("king_at", "11")
    tab.set("pad-length", "turkish-quick")
    assert {"turkish", "turkish-quick"} < {field["value"] for field in tab.find("checked")}
    for rules in ("italian", "turkish"):
        tab.set("pad-rules", rules)
    tab.click("pad-start")
    assert pads(tab.storage)[0].table.game.options["king_at"] == 11
    enter(tab, QUEENS)
    tab.click("pad-players")
    assert tab.within_reach("name")[-1]["name"] == "penalties_first"
    tab.set("king_at", "10")
    tab.click("pad-rename")
    assert (pads(tab.storage)[0].table.game.options["king_at"], entries(tab)) == (10, [QUEENS])


def test_only_hands_to_come_can_be_left_out():
    tab = new_pad("italian", tab=Tab("hands=eight_of_diamonds,king_of_hearts,no_hearts"))
    enter(tab, Entry(None, (1, 0, 0, 0)))
    tab.click("pad-more", "1")
    tab.click("pad-players")
    tab.set("hands", "eight_of_diamonds", checked=False)
    tab.click("pad-rename")
    assert "Hand 1 (Eight of diamonds) is on the sheet" in tab.text
    tab.set("hands", "eight_of_diamonds")
    tab.set("hands", "king_of_hearts", checked=False)
    tab.click("pad-rename")
    assert "Hand 2 of 2" in tab.text
    assert shown(tab) == [3, 3, 3, 4]


def test_another_first_dealer_is_confirmed_if_totals_change():
    tab = new_pad("italian", tab=Tab("hands=declaration_1"))
    enter(tab, SOLD)
    tab.click("pad-players")
    tab.set("pad-first", "2")
    tab.click("pad-rename")
    assert "The totals will change" in tab.text
    assert "Işık wins." in tab.text
    assert tab.find("data-result", "7,-2,4,4")
    tab.click("pad-confirm")
    assert tab.find("data-result", "2,-2,9,4")


@pytest.mark.parametrize(("early", "late"), [(QUEENS, TRUMPS), (TRUMPS, QUEENS)])
def test_a_player_s_penalty_and_trump_rows_can_be_swapped(early, late):
    between = [RIFKI, TRUMPS, HEARTS]
    tab = new_pad("turkish-quick")
    enter(tab, early, *between, late)
    correct(tab, 0, late)
    assert tab.subjects("pad-correct-too") == ["4"]
    tab.click("pad-correct-too")
    assert entries(tab) == [early, *between, late]
    enter(tab, early)
    assert (entries(tab), tab.dialog) == ([late, *between, early], None)


def test_any_row_that_holds_the_missing_pick_may_give_it_up():
    tab = new_pad()
    enter(tab, RIFKI, QUEENS, TRUMPS, QUEENS)
    correct(tab, 0, QUEENS)
    assert tab.subjects("pad-correct-too") == ["1", "3"]
    tab.click("pad-correct-too", "1")
    enter(tab, RIFKI)
    assert entries(tab) == [QUEENS, RIFKI, TRUMPS, QUEENS]


def test_shared_text_keeps_right_to_left_names_apart():
    tab = new_pad(names=("علي", "דוד", *NAMES[2:]))
    enter(tab, QUEENS)
    tab.click("pad-share")
    tab.click("pad-send", "text")
    ali, david = (f"\u200e\u2068{name}\u2069\u200e" for name in ("علي", "דוד"))
    lines = tab.window.shared[0].splitlines()
    assert {f"4. {ali} −200", f"{ali} / {david} / Işık / Zoè"} <= set(lines)


def test_back_goes_one_step_inside_the_pad():
    tab = new_pad()
    tab.click("pad-back")
    tab.click("pad-new")
    tab.click("pad-blank")
    pad = tab.app.navigation.feature
    for action in ("pad-start", "pad-open"):
        assert pad.back()
        assert tab.find("data-action", action)
    assert not pad.back()
