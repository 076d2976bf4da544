import pytest

from king.traditions import TRADITIONS, full_length
from tasks import ASSETS
from tests.support.careers import about_to_end, at_career_table, ending_in
from tests.support.fakes import FakeStorage, Tab
from ui.progress.career import LADDER, tables_won
from ui.progress.places import place_of
from ui.storage.results import Result, Tally
from ui.storage.stars import margins, stars_of, stars_won


def won(table, lead=0, place=1, rules="italian", purpose="career"):
    tally = {"no_tricks": Tally(1, lead + 100, 400)}
    return Result(table + 1, rules, "club", purpose, place, tally, table)


def with_results(*results):
    return FakeStorage({f"result:{n}": each.to_json() for n, each in enumerate(results)})


def test_the_ladder_climbs_one_bot_at_a_time():
    assert (LADDER[0], LADDER[-1], len(LADDER)) == (("beginner",) * 3, ("master",) * 3, 13)
    assert LADDER[4] == ("casual", "casual", "club")


@pytest.mark.parametrize(("place", "shared", "step"), [(1, False, 1), (1, True, 1), (2, False, 0)])
def test_the_top_score_moves_up_even_when_shared(place, shared, step):
    tab = at_career_table()
    about_to_end(tab, ending_in(place, shared))
    tab.click("continue")
    tab.click("career-table")
    assert tuple(player.level for player in tab.session.players[1:]) == LADDER[step]
    assert tables_won(tab.results, "turkish") == 0


def test_a_career_has_no_hints_no_undo_and_no_short_cut():
    tab = Tab("hands=domino")
    tab.click("career")
    tab.click("career-table")
    assert len(tab.match.table.game.schedule) == 13
    tab.play()
    moves = tab.match.moves
    assert tab.find("data-action", "undo") == tab.find("data-action", "hint") == []
    for key in "ua":
        tab.press(key)
        assert tab.heard[-1] == "This match is played without hints or undo."
    assert (tab.match.moves, tab.window.workers) == (moves, [])


@pytest.mark.parametrize("rules", ["italian", "turkish", "turkish-quick"])
def test_leaving_never_gives_a_new_deal(rules):
    tab = at_career_table(rules=rules)
    seed = tab.match.seed
    tab.click("menu")
    tab.click("new-match")
    tab.click("saves")
    assert not tab.find("data-action", "delete")
    assert at_career_table(tab.storage, rules).match.seed == seed


def test_stars_come_from_the_lead_over_the_average():
    assert [margins(rules) for rules in ("italian", "turkish", "turkish-quick")] == [
        (10, 20),
        (500, 800),
        (300, 500),
    ]
    second, third = margins("italian")
    assert [stars_of(won(0, lead)) for lead in (0, second - 1, second, third)] == [1, 1, 2, 3]
    assert stars_of(won(0, 99, place=2)) == stars_of(won(0, 99, purpose="free")) == 0


def test_only_the_best_go_at_each_table_counts():
    assert stars_won([won(0, 99), won(0), won(1), won(0, rules="turkish")]) == 3 + 1 + 1


def test_a_stored_career_keeps_its_place_and_gains_its_stars():
    tab = Tab("", with_results(won(0, 99), won(1), won(2), won(3, place=2)))
    tab.click("career")
    assert "5 stars of 39" in tab.text
    assert (tab.subjects("career-table"), tab.effects.focus) == (["italian 3"], ".rivals h4")
    assert all(name in tab.text for name in ("Naples, table 4", "Ada", "Bruno", "Carla"))


@pytest.mark.parametrize(("place", "current"), [(1, 8), (2, 0)])
def test_a_challenge_skips_ahead_only_if_it_is_won(place, current):
    tab = Tab()
    tab.click("career")
    tab.click("career", "italian 7")
    assert "Challenge table 8" in tab.text
    tab.click("career-table")
    assert tab.find("data-place")[0]["data-place"] == "florence"
    assert "Florence, table 8 · Hand 1 of 13" in tab.text
    about_to_end(tab, ending_in(place))
    tab.click("continue")
    tab.click("career")
    assert tab.subjects("career-table")[-1] == f"italian {current}"


def with_a_challenge_begun():
    tab = Tab("", with_results(won(0)))
    tab.click("career")
    tab.click("career", "italian 12")
    tab.click("career-table")
    tab = Tab("", FakeStorage(tab.storage | {"result:4": won(3).to_json()}))
    tab.click("career")
    return tab


def test_a_challenge_that_is_begun_is_not_the_next_table():
    assert with_a_challenge_begun().subjects("career-table") == ["italian 4"]


def test_only_a_challenge_can_be_given_up():
    tab = with_a_challenge_begun()
    tab.click("career", "italian 12")
    tab.click("give-up-challenge")
    assert (tab.subjects("career-table"), tab.subjects("continue")) == (["italian 4"], [])
    assert not any(name.startswith("match:") for name in tab.storage)
    tab.click("career-table")
    tab = Tab("", tab.storage)
    tab.click("career")
    assert (tab.subjects("career-table"), tab.subjects("give-up-challenge")) == (["italian 4"], [])


def test_play_again_on_an_old_lost_table_deals_that_table():
    tab = at_career_table()
    about_to_end(tab, ending_in(2))
    tab.click("continue")
    tab.storage |= with_results(won(0))
    tab.click("career-table")
    assert (tab.session.save.career_table, tab.session.save.finished) == (0, False)


def test_the_career_opens_at_the_table_that_was_begun():
    tab = Tab("", at_career_table(with_results(won(0)), "turkish-quick").storage)
    tab.click("career")
    assert tab.subjects("career-table") == ["turkish-quick 0"]


def test_a_first_career_is_that_of_the_players_language():
    tab = Tab(languages=["tr"])
    tab.click("career")
    assert tab.subjects("career-table") == ["turkish 0"]


def test_the_star_that_wins_a_prize_says_so():
    for earlier, has_prize in (((), False), ((won(0),), True)):
        tab = at_career_table(with_results(*earlier))
        about_to_end(tab, ending_in(1))
        tab.click("continue")
        assert ("Card back: Majolica" in tab.text) == has_prize


@pytest.mark.parametrize("rules", TRADITIONS)
def test_the_journey_shows_the_whole_cast(rules):
    tab = Tab()
    tab.click("career")
    tab.click("career", full_length(rules))
    tab.click("career", rules)
    assert {each["data-face"] for each in tab.find("data-face")} >= {*TRADITIONS[rules].cast}


@pytest.mark.parametrize("rules", TRADITIONS)
def test_every_place_is_drawn(rules):
    styles = (ASSETS / "styles/features/places.css").read_text()
    for table in range(len(LADDER)):
        name = f"places/{place_of(rules, table).id}.svg"
        assert (name in styles, (ASSETS / name).is_file()) == (True, True)
