"""What has been released, and so must stay. Add to these lists; never change or drop an entry."""

import inspect
import json
import subprocess
import sys

import pytest

import king
import king.bots
import king.events
from king import BadRecord, IllegalMove, Match, View
from tasks import ROOT
from tasks.files import read
from tests.support.fakes import FakeStorage, Tab
from ui.app.link import PARAMETERS

STORAGE = json.loads(read(ROOT / "tests/samples/storage-1.json"))
"""A browser's whole localStorage: matches of each purpose, results, a pad, a room, an embed."""

SIGNATURES = {
    Match.new: "rules seed=None first=None options=None deals=None",
    Match.play: "self move seat=None",
    Match.view: "self seat",
    Match.legal_moves: "self",
    Match.to_json: "self",
    Match.from_json: "data",
    View.legal_moves: "self",
    View.to_json: "self",
    View.from_json: "data",
    king.bots.choose: "view level='club' seed=0 effort=1.0",
    king.bots.expected_points: "view seed=0 effort=1.0",
}
TUPLES = {
    king.events.Dealt: "number dealer opener redeals",
    king.events.Moved: "seat move",
    king.events.Voided: "seat move rule",
    king.events.Taken: "seat leader cards points",
    king.events.Scored: "points",
    king.bots.Estimate: "points error",
}
FLAGS = {
    "": "--port --no-open replay review arena",
    "replay": "FILE",
    "review": "FILE --seat",
    "arena": "bot rival --rules --option --matches --seed --jobs",
}
LINK_PARAMETERS = """
    rules seed first level speed theme assist lang hands auction force_discard bar_penalty_lead
    force_trump bar_trump_lead domino_seven_of_diamonds domino_redeal rifki_force_heart must_beat
    king_at two_of_diamonds_chooses penalties_first misdeals"""


def released_storage(prefix="king:"):
    names = {key.removeprefix(prefix): key for key in STORAGE if key.startswith(prefix)}
    return FakeStorage({name: STORAGE[key] for name, key in names.items()})


def test_the_package_exports_its_names():
    assert {"BadRecord", "IllegalMove", "Match", "View"} <= set(king.__all__)
    assert issubclass(BadRecord, ValueError)
    assert issubclass(IllegalMove, ValueError)
    assert king.bots.LEVELS == ("beginner", "casual", "club", "expert", "master")
    assert king.bots.THINKING_LEVELS == ("expert", "master")


@pytest.mark.parametrize("function", SIGNATURES, ids=lambda function: function.__qualname__)
def test_a_function_keeps_its_arguments(function):
    arguments = [
        each.name if each.default is each.empty else f"{each.name}={each.default!r}"
        for each in inspect.signature(function).parameters.values()
    ]
    released = SIGNATURES[function].split()
    assert arguments[: len(released)] == released
    assert all("=" in added for added in arguments[len(released) :])


@pytest.mark.parametrize("kind", TUPLES)
def test_a_named_tuple_keeps_its_fields(kind):
    assert kind._fields == tuple(TUPLES[kind].split())


def test_a_match_and_a_view_keep_their_attributes():
    match = Match.new("turkish", seed=7).play("choose:no_queens")
    view = match.view(1)
    assert (match.turn, match.moves) == (2, ("choose:no_queens",))
    assert (match.scores, match.totals) == ((), (0, 0, 0, 0))
    assert (view.seat, view.turn, view.rules, view.scores) == (1, 2, "turkish", ())
    assert " ".join(view.cards) == "S2 S5 S9 ST H3 H5 H9 HQ D3 C5 CJ CQ CA"
    assert view.options["must_beat"] == "off"
    assert view.history[-1] == king.events.Moved(2, "choose:no_queens")


@pytest.mark.parametrize("command", FLAGS)
def test_the_command_keeps_its_flags(command):
    call = [sys.executable, "-m", "king", *command.split(), "--help"]
    usage = subprocess.check_output(call, cwd=ROOT, text=True)
    assert [flag for flag in FLAGS[command].split() if flag not in usage] == []


def test_links_keep_their_parameters():
    assert set(LINK_PARAMETERS.split()) <= set(PARAMETERS)


def test_an_option_in_a_link_with_no_rules_keeps_its_game():
    italian, turkish = Tab("hands=domino&auction=off"), Tab("must_beat=always")
    italian.click("start-match", "italian")
    turkish.click("start-match", "turkish-quick")
    options = italian.session.view.options
    assert (options["hands"], options["auction"]) == (("domino",), False)
    assert turkish.session.view.options["must_beat"] == "always"


def test_opening_the_released_storage_changes_and_faults_nothing():
    """An online seat is the one thing that is migrated, which has a test of its own."""
    stored = {name: text for name, text in released_storage().items() if "room:" not in name}
    tab = Tab("", FakeStorage(stored))
    for dialog in ("saves", "statistics", "career", "settings"):
        tab.click(dialog)
        assert not tab.find("class", "notice")
        tab.click("close")
    assert tab.storage == stored


def test_the_latest_stored_match_continues():
    tab = Tab("", released_storage())
    tab.click("continue")
    assert (len(tab.match.moves), tab.match.totals) == (116, (-650, -150, -150, -350))
    assert " ".join(tab.session.view.cards) == "S8 H7 D3 D6 D7 D9 DQ C2 C3 CT CK"
    assert all(name in tab.text for name in ("Ayşe", "Niccolò"))


def test_a_stored_match_is_found_by_its_link():
    tab = Tab("rules=turkish&seed=7&first=1&misdeals=on&level=casual", released_storage())
    assert len(tab.match.moves) == 116
    embedded = Tab("rules=italian&seed=2&hands=domino", released_storage("king:@id-quick:"))
    assert embedded.session.save.id == "45cfed925923d43f"


def test_every_stored_match_opens_whole():
    stored = {name[6:]: text for name, text in released_storage().items() if name[:6] == "match:"}
    assert len(stored) == 6
    for id, text in stored.items():
        tab = Tab("", released_storage())
        tab.click("saves")
        tab.click("resume", id)
        assert tab.match == Match.from_json(text)


@pytest.mark.parametrize(
    ("rules", "options"),
    [
        ("italian", {"hands": ("king_of_hearts", "declaration_1"), "auction": False}),
        ("turkish", {"must_beat": "trumps", "king_at": 11}),
        ("turkish-quick", {"must_beat": "trumps", "king_at": 11}),
    ],
)
def test_stored_options_keep_their_games(rules, options):
    tab = Tab("", released_storage())
    tab.click("start-match", rules)
    assert options.items() <= tab.session.view.options.items()
    assert {player.level for player in tab.session.players[1:]} == {"beginner"}


def test_stored_results_count():
    tab = Tab("", released_storage())
    tab.click("statistics")
    assert "Your weakest contract: No tricks." in tab.text
    assert "All\n2\n0\n0" in tab.text


def test_a_stored_pad_opens_with_its_draft():
    tab = Tab("pad=a8651f3fce597961", released_storage())
    assert all(text in tab.text for text in ("Işık", "Hand 4 of 20", "No tricks", "+300"))


def test_a_stored_online_seat_becomes_a_save():
    tab = Tab("", storage := released_storage())
    (id,) = tab.app.context.saves.expired
    assert Match.from_json(storage[f"match:{id}"]).moves
    assert "It is among your saved matches" in tab.text
