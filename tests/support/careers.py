"""Career tables that are about to end."""

from functools import cache

from king.traditions import full_length
from tests.support.fakes import Tab
from tests.support.positions import italian, played_out


@cache
def ending_in(place, shared=False):
    matches = (played_out(italian("no_tricks", seed=seed), seed) for seed in range(200))
    return next(
        m
        for m in matches
        if m.table.places[0] == place and (m.table.places.count(place) > 1) == shared
    )


def about_to_end(tab, match):
    """Put the last summary of this match in place of the one at the table."""
    save = tab.session.save._replace(match=match, hands_seen=0)
    tab.storage[f"match:{save.id}"] = save.to_json()
    tab.do(tab.app.storage_changed)


def at_career_table(storage=None, rules="italian"):
    tab = Tab("", storage)
    tab.click("career")
    tab.click("career", full_length(rules))
    tab.click("career", rules)
    tab.click("career-table")
    return tab
