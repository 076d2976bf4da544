import pytest

from tests.support.careers import about_to_end
from tests.support.fakes import Tab
from tests.support.positions import played_out


def finish(tab):
    about_to_end(tab, played_out(tab.match))
    tab.play(10)
    tab.click("share-result")
    return tab.window.shared[-1]


def test_a_shared_result_leads_a_friend_to_that_daily_match_which_counts_once():
    tab = Tab()
    tab.window.day = 20270110
    tab.click("daily")
    query = finish(tab).splitlines()[-1].partition("?")[2]
    friend = Tab(query)
    assert (query, friend.window.query) == ("daily=20270110", "")
    assert (friend.session.save.purpose, friend.match.deals[0]) == ("daily", tab.match.deals[0])
    assert "Daily match · Hand 1 of 8" in friend.text
    assert finish(friend).endswith(query)
    again = Tab(query, friend.storage)
    assert (again.session.stage, [r.date for r in again.results]) == ("result", [20270110])


def test_a_link_that_an_earlier_release_shared_is_still_an_ordinary_match():
    tab = Tab("rules=turkish-quick&seed=20270110&first=1&level=club")
    assert (tab.session.save.purpose, tab.match.seed) == ("free", 20270110)


@pytest.mark.parametrize("text", ["20270116", "2027-01-16", "+20270116+"])
def test_a_friend_may_be_a_day_ahead_and_a_date_may_be_typed(text):
    assert Tab(f"daily={text}").session.save.date == 20270116


@pytest.mark.parametrize("text", ["20270230", "20280101", "soon", "0", "9" * 999])
def test_a_day_with_no_match_is_named_and_today_is_offered(text):
    tab = Tab(f"daily={text}")
    assert (tab.table, f"“{text[:20]}”" in tab.text) == (None, True)
    tab.do(lambda: tab.app.perform("daily"))
    assert tab.session.save.date == tab.window.day
