from itertools import pairwise
from random import Random

import pytest

from king import Match
from king.saves import Player, Save
from king.traditions import TRADITIONS
from king.traditions.portuguese import PORTUGUESE
from king.traditions.russian import RUSSIAN
from tasks.faces import rows
from tests.support.fakes import Tab
from tests.support.positions import italian, played_out
from tests.support.watching import faces, seated_at, watch
from ui.life import talk
from ui.life.beats import Beat
from ui.screens.portrait import GUESTS, portrait


@pytest.mark.parametrize(
    "tradition", [*TRADITIONS.values(), PORTUGUESE, RUSSIAN], ids=lambda t: t.name
)
def test_everybody_in_a_cast_has_a_face_of_their_own(tradition):
    drawn = {row.pop("name"): tuple(row.values()) for row in rows()}
    assert {*tradition.cast, *(f"guest-{number}" for number in range(GUESTS))} <= set(drawn)
    assert len(set(drawn.values())) == len(rows())


def test_people_at_one_table_never_share_a_sketch():
    sketches = (portrait(Player("remote", "Ali"), seat=seat) for seat in range(4))
    assert len({sketch.attributes["data-face"] for sketch in sketches}) == 4


def test_a_name_that_the_player_has_set_wins_and_takes_its_face_along():
    tab = Tab("rules=turkish&level=beginner&seed=1&first=0")
    assert [face for face, _ in faces(tab)] == ["Elif", "Can", "Zeynep"]
    tab.set("bot_1", "Dedem")
    tab.set("bot_2", "Kemal")
    assert "Dedem" in tab.text
    assert "Elif" not in tab.text
    assert [face.partition("-")[0] for face, _ in faces(tab)] == ["guest", "Kemal", "Zeynep"]


@pytest.mark.parametrize("is_on", [True, False])
def test_table_talk_can_be_turned_off(monkeypatch, is_on):
    monkeypatch.setattr(talk, "CHANCE", 1)
    tab = seated_at(italian("king_of_hearts"))
    tab.set("reactions", "on", is_on)
    assert any(each.kind == "remark" for each in watch(tab)) == is_on


def test_talk_is_rare_never_repeats_and_comes_only_from_bots(monkeypatch):
    monkeypatch.setattr(talk, "CHANCE", 1)
    match = Match.new("turkish", 1, 0)
    table_talk, said = talk.TableTalk(Save.new(match, "casual").seats, Random(1)), {}
    for number in range(20):
        match = played_out(match, until=lambda now, done=number: len(now.scores) > done)
        for kind, seat in (("blow", 0), ("blow", 1), ("score", 0)):
            if remark := table_talk.remark(Beat(kind, seat), match.table.at_last_row):
                assert said.setdefault(number, remark) is remark
    assert len({remark.line for remark in said.values()}) == len(said) > 5
    assert min(later - earlier for earlier, later in pairwise(said)) == talk.HANDS_APART
    assert 0 not in {remark.seat for remark in said.values()}
