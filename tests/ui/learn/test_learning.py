"""Lessons, puzzles and the player's own mistakes, through the page's controls."""

import re
from pathlib import Path

import pytest

from king import Match
from king.bots import choose
from king.bots.appraisal import rank
from king.coach.reasons import Reason
from king.puzzles.collection import puzzles_of
from king.saves import Save
from king.traditions import TRADITIONS
from king.traditions.italian import ITALIAN
from king.traditions.portuguese import PORTUGUESE
from king.traditions.russian import RUSSIAN
from king.traditions.turkish import QUICK
from king.words import cards
from king.words.coaching.principles import PRINCIPLES
from tests.support.fakes import Tab
from tests.support.positions import position
from ui.learn.course import lessons_of
from ui.learn.lessons import LESSONS
from ui.learn.note import speech_of
from ui.learn.puzzles import mistake_script
from ui.learn.script import Ask
from ui.storage.learning import (
    LEARNED,
    MISTAKES,
    MISTAKES_KEPT,
    Mistake,
    learned,
    mark_learned,
    open_mistakes,
    remember_mistake,
)


def opened(action, subject="", query="", storage=None):
    tab = Tab(query, storage)
    tab.do(lambda: tab.app.perform(action, subject))
    return tab


def to_question(tab):
    """Reads on, until there is a move to make or the end is reached."""
    tab.wait(60)
    while tab.session.stage != "turn" and not tab.session.is_finished:
        tab.click("continue")
        tab.wait(60)
    return isinstance(tab.session.prompt, Ask)


def make(tab, move):
    tab.move(move)
    if tab.table.state.selected == move:
        tab.click("confirm")


def finish(tab):
    while to_question(tab):
        make(tab, tab.session.prompt.answer)


def lit(tab):
    return [control["data-move"] for control in tab.find("data-lit") if "data-move" in control]


@pytest.mark.parametrize(("language", "rules"), [("it", "italian"), ("tr", "turkish")])
def test_somebody_who_has_never_played_tricks_gets_one_lesson_and_then_a_match(language, rules):
    tab = opened("learn", "first", f"?lang={language}")
    tab.click("learn", "tricks")
    finish(tab)
    tab.click("continue")
    assert learned(tab.reloaded().app.context.store) == {"tricks"}
    assert tab.dialog == ("match-picture", rules)
    tab.click("first-match")
    assert tab.session.view.rules.startswith(rules)


@pytest.fixture(params=[ITALIAN, QUICK, PORTUGUESE, RUSSIAN], ids=lambda each: each.name)
def rules(request):
    return request.param.name


def test_every_lesson_of_a_game_is_played_from_its_list_with_help_at_hand(rules):
    tab = opened("learn", rules)
    lessons = lessons_of(rules)
    for lesson in lessons:
        tab.click("learn", lesson.id)
        assert tab.session.view.rules == rules
        for dialog in ("history", "explain", "help"):
            tab.click(dialog)
        assert tab.dialog.name == "help"
        tab.click("close")
        finish(tab)
        assert "Lesson complete!" in tab.text
        tab.do(tab.app.back)
    assert [row["data-subject"] for row in tab.find("data-done")] == [each.id for each in lessons]


def test_the_list_has_one_games_lessons_until_the_game_is_changed():
    tab = opened("learn", "italian")
    assert ("Selling trumps" in tab.text, "The plus hands" in tab.text) == (True, False)
    tab.click("learn", "russian")
    assert ("Selling trumps" in tab.text, "The plus hands" in tab.text) == (False, True)


def test_a_wrong_card_is_played_out_and_taken_back():
    tab = opened("learn", "ducking")
    to_question(tab)
    make(tab, "S5")
    to_question(tab)
    before = tab.session.view
    assert lit(tab) == ["D3", "DJ"]
    make(tab, "D3")
    tab.wait(60)
    assert tab.session.view.table.hand.points[0] == -1
    assert "Not the best. You kept the jack, and it took a trick." in tab.heard[-1]
    assert tab.effects.focus == "#primary"
    tab.click("continue")
    assert (tab.session.view, tab.session.stage) == (before, "turn")
    assert "Pointed out: the ace of diamonds" in tab.heard[-1]


def test_with_assisted_controls_every_sentence_is_spoken_once():
    tab = opened("learn", "tricks", "?assist=on")
    finish(tab)
    heard = " ".join(tab.heard)
    for said in ("these are your cards", "are called a trick", "Lesson complete! Follow suit"):
        assert heard.count(said) == 1
    tab.press("h")
    assert tab.table.state.answer in tab.text


def test_a_lesson_leaves_no_save_and_tells_no_outer_page():
    tab = opened("learn", "tricks")
    finish(tab)
    assert not tab.app.context.saves.summaries()
    assert not tab.window.messages


def test_an_unknown_lesson_opens_the_list_and_anothers_lesson_opens_in_its_game():
    assert opened("learn", "whist").dialog == ("learn", "italian")
    assert opened("learn", "picks").session.view.rules == "turkish"


def test_a_puzzle_tells_what_is_out_gives_hints_and_leads_to_the_next():
    tab, (first, second, *_) = opened("puzzles"), puzzles_of("italian")
    tab.click("puzzle")
    assert "Find the best card. Still out: " in tab.heard[-1]
    tab.click("hint")
    assert not tab.find("data-suggested")
    assert (principle := tab.heard[-1]) in PRINCIPLES.values()
    tab.click("hint")
    assert tab.find("data-suggested")[0]["data-move"] == first.answer
    make(tab, next(card for card in first.lines if card != first.answer))
    tab.click("skip-line")
    assert f"less than the best card. {principle}" in tab.heard[-1]
    assert not learned(tab.app.context.store)
    finish(tab)
    assert learned(tab.app.context.store) == {first.id}
    tab.click("continue")
    assert tab.session.view.table == second.position().table


def test_a_puzzles_first_hint_names_the_card_if_no_principle_fits(monkeypatch):
    comparison = Reason(None, "keeps_loser")
    monkeypatch.setattr(
        "ui.learn.puzzles.best_reason", lambda _v, _m, worse: (worse[0], comparison)
    )
    tab, first = opened("puzzles"), puzzles_of("italian")[0]
    tab.click("puzzle")
    tab.click("hint")
    assert tab.heard[-1].startswith("Try this: ")
    assert tab.find("data-suggested")[0]["data-move"] == first.answer


def with_mistake(tab, seed=1, loss=4):
    match = Match.new("italian", seed, 3)
    view = match.view(0)
    best, made, *_ = view.legal_moves()
    tab.do(lambda: remember_mistake(tab.app.context.store, view, made, {best: 0, made: -loss}))
    return best, made


def test_a_mistake_comes_back_until_it_is_put_right_at_the_first_try():
    tab = Tab()
    best, made = with_mistake(tab)
    for tries, left in (((made, best), 1), ((best,), 0)):
        tab = opened("puzzles", storage=tab.storage)
        tab.click("puzzle", open_mistakes(tab.app.context.store)[0].id)
        for move in tries:
            to_question(tab)
            make(tab, move)
            assert ("on average, it scores 4 less" if move == made else "Solved!") in tab.text
        assert len(open_mistakes(tab.app.context.store)) == left


def test_a_mistake_comes_back_with_its_principle():
    view = position("turkish", "no_queens", "C7 CJ C4", "C2 CT")
    _position, ask, done = mistake_script(Mistake(view, "C2", {"CT": 0, "C2": -30}))
    assert "30 less. Duck as high as you can." in speech_of(ask.branch("C2").say, "")
    assert "Ten of clubs still loses to the jack of clubs." in speech_of(done, "")


def test_a_mistake_is_named_by_its_move_and_stays_if_a_hint_solved_it():
    tab = Tab()
    best, made = with_mistake(tab)
    tab = opened("puzzles", storage=tab.storage)
    assert f"Your move: {cards.label(made)}" in tab.text
    tab.click("puzzle", open_mistakes(tab.app.context.store)[0].id)
    to_question(tab)
    tab.click("hint")
    make(tab, best)
    assert "Solved!" in tab.text
    assert len(open_mistakes(tab.app.context.store)) == 1


@pytest.mark.slow
def test_three_mistakes_of_a_real_match_come_back_named_apart_and_explained(monkeypatch):
    monkeypatch.setattr("king.coach.advice.hinted_card", lambda view: choose(view, "club"))
    match = Tab("rules=turkish-quick&seed=3&level=casual").match
    while match.turn is not None:
        if match.turn != 0:
            match = match.play(choose(match.view(match.turn), "casual"))
        elif match.table.hand.is_playing:
            match = match.play(max(match.legal_moves(), key=rank))
        else:
            match = match.play(match.legal_moves()[0])
    tab = Tab()
    tab.give("match", Save.new(match, "casual").to_json())
    tab.click("review")
    tab.think()
    tab = opened("puzzles", storage=tab.storage)
    mistakes = open_mistakes(tab.app.context.store)
    names = re.findall(r"^.*\nYour move: .*\n.*Hand \d of 8$", tab.text, re.MULTILINE)
    assert len(set(names)) == len(mistakes) == 3
    for mistake in mistakes:
        _position, ask, _done = mistake_script(mistake)
        said = speech_of(ask.branch(mistake.made).say, "")
        assert re.search(r"scores \d+ less", said)
        assert said.endswith(tuple(PRINCIPLES.values()))


def test_only_the_costliest_mistakes_are_kept():
    tab = Tab()
    for loss in range(1, MISTAKES_KEPT + 3):
        with_mistake(tab, seed=loss, loss=loss)
    kept = open_mistakes(tab.reloaded().app.context.store)
    assert [each.loss(each.made) for each in kept] == list(range(MISTAKES_KEPT + 2, 2, -1))
    assert sum("mistake:" in name for name in tab.storage) == MISTAKES_KEPT


def test_progress_and_mistakes_go_through_a_backup():
    tab, other = opened("learn", "tricks"), Tab()
    finish(tab)
    with_mistake(tab)
    tab.do(lambda: tab.app.perform("back-up"))
    other.give("backup", tab.window.downloads["king-backup.json"])
    assert learned(other.app.context.store) == {"tricks"}
    assert open_mistakes(other.app.context.store) == open_mistakes(tab.app.context.store) != []


def test_the_frozen_samples_open():
    samples = Path(__file__).parents[2] / "samples"
    assert LEARNED.read("learned:tricks", (samples / "learned-1.json").read_text()) == "tricks"
    mistake = MISTAKES.read("mistake:", (samples / "mistake-1.json").read_text())
    assert (len(mistake.view.cards), mistake.loss(mistake.made)) == (13, 4)


@pytest.mark.parametrize("rules", TRADITIONS)
def test_the_count_of_lessons_is_that_of_the_list(rules):
    tab = Tab()
    for id in LESSONS:
        mark_learned(tab.app.context.store, id)
    tab.do(lambda: tab.app.perform("learn", rules))
    listed = len(tab.find("class", "lesson-tile"))
    assert (len(tab.find("data-done")), listed >= 7) == (listed, True)
    assert f"Done: {listed} of {listed}" in tab.text
