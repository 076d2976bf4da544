from itertools import islice
from random import Random

import pytest

from king import Match
from king.bots import choose
from king.cli.command import main
from king.coach.advice import verdict
from king.coach.hints import Hint, hint, hinted_card
from king.review.hindsight import par, past_hands
from king.saves import Save
from king.words.coaching.hints import explain_mistake
from kit.decisions import decisions
from tests.support.positions import (
    ONE_SUIT_EACH,
    italian,
    played,
    played_out,
    with_hidden_cards_shuffled,
)
from tests.support.reason_audit import positions

QUEEN_UNDER_ACE = "A4.KJ7.KQ853.Q95 KQ3.A86.JT4.KJ72 J972.Q54.A6.AT83 T865.T932.972.64"
SEVEN_SPADES = "AKQJT98.A2.A2.32 765.KQJ.KQJ.AKQJ 43.T987.T987.T98 2.6543.6543.7654"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("match", "moves"),
    [
        (Match.new("turkish", 2), 0),
        (Match.new("turkish", 2), 30),
        (italian("declaration_1"), 0),
        (italian("declaration_1").play("sell:2"), 0),
        (italian("domino"), 24),
    ],
    ids=["pick", "card", "trumps", "bid", "domino"],
)
def test_hints_and_verdicts_do_not_depend_on_hidden_cards(match, moves):
    match = played_out(match, 1, lambda m: len(m.moves) >= moves and len(m.legal_moves()) > 1)
    view = match.view(match.turn)
    twin = with_hidden_cards_shuffled(match, match.turn, Random(1))
    assert twin.deal != match.deal
    hinted = hint(view)
    found = verdict(view, hinted.move)
    assert hint(twin.view(match.turn)) == hinted
    assert verdict(twin.view(match.turn), hinted.move) == found
    assert found.ranked()[0][0] == hinted.move
    assert not found.loss


@pytest.mark.slow
@pytest.mark.parametrize(
    ("match", "blunder", "better"),
    [
        (played(italian("no_queens", "no_tricks", deal=QUEEN_UNDER_ACE), "SA"), "S3", "SQ"),
        (Match.new("turkish", 1, 0, deals=[SEVEN_SPADES]), "choose:no_tricks", "trump:S"),
        (
            Match.new("italian", 1, 0, {"hands": ["declaration_1", "most_tricks"]}, [SEVEN_SPADES]),
            "sell:1",
            None,
        ),
        (
            played(
                Match.new(
                    "italian", 1, 2, {"hands": ["declaration_1", "most_tricks"]}, [SEVEN_SPADES]
                ),
                "sell:9",
            ),
            "bid:9",
            "pass",
        ),
    ],
    ids=["card", "pick", "price", "bid"],
)
def test_a_planted_blunder_is_found(match, blunder, better):
    view = match.view(match.turn)
    found = verdict(view, blunder)
    assert found.is_mistake
    assert better in (None, found.best)
    assert explain_mistake(view, blunder, found.best, found.loss).principle
    assert tuple(found.expected) == view.legal_moves()
    assert found.expected[hint(view).move] == max(found.expected.values())
    assert found.loss == pytest.approx(found.expected[found.best] - found.expected[blunder])


@pytest.mark.slow
def test_master_is_seldom_faulted():
    found = list(decisions(italian("no_queens", "no_tricks", "declaration_1", seed=8), hands=3))
    assert len(found) > 20
    assert sum(verdict(view, move).is_mistake for view, move, _ in found) <= 1


def test_no_card_is_marked_above_the_hints_whether_that_plays_for_points_or_a_place(monkeypatch):
    view = played(italian("no_queens", deal=QUEEN_UNDER_ACE), "SA").view(1)
    monkeypatch.setattr("king.coach.hints.choose", lambda *_: "S3")
    for_place = verdict(view, "S3")
    assert for_place.expected["S3"] == max(for_place.expected.values())
    assert verdict(view, "S3", for_points=True).best == "SQ"


@pytest.mark.slow
def test_the_hints_card_is_best_in_a_verdict_even_where_it_is_not_masters(monkeypatch):
    """A ``master`` that plays its last card is quick, and a hint often prefers a natural one."""
    monkeypatch.setattr("king.coach.hints.choose", lambda view, *_: view.legal_moves()[-1])
    views = [match.view(match.turn) for match in islice(positions("russian", 1), 0, 120, 5)]
    hinted = [hint(view).move for view in views]
    assert hinted != [view.legal_moves()[-1] for view in views]
    for view, card in zip(views, hinted, strict=True):
        found = verdict(view, view.legal_moves()[0])
        assert hinted_card(view) == card
        assert found.expected[card] == max(found.expected.values())


def test_a_verdict_measures_from_the_hints_card_even_if_that_does_worse(monkeypatch):
    view = played(italian("no_queens", "no_tricks", deal=QUEEN_UNDER_ACE), "SA").view(1)
    monkeypatch.setattr("king.coach.hints.choose", lambda *_: "SK")
    monkeypatch.setattr("king.coach.hints.with_reason", lambda *_: Hint("S3"))
    assert hint(view).move == "S3"
    assert verdict(view, "S3").loss == 0


def test_cards_that_do_the_same_are_no_mistake():
    view = Match.new("turkish", 1, 0, deals=[ONE_SUIT_EACH]).play("trump:S").view(0)
    found = verdict(view, "S2")
    assert (found.expected, found.best, found.grade) == (
        dict.fromkeys(view.cards, 650),
        "S2",
        "fine",
    )


def test_par_is_what_a_bot_scores_with_the_same_cards():
    match = Match.new("turkish-quick", 4)
    while match.turn is not None:
        match = match.play(choose(match.view(match.turn), "club"))
    assert [par(hand, 2) for hand in past_hands(match)] == [row[2] for row in match.scores]


def test_a_past_hand_starts_from_the_deal_that_stood():
    match = Match.new("turkish", 7, 0, {"misdeals": True}, [ONE_SUIT_EACH]).play("choose:no_queens")
    (hand,) = past_hands(played_out(match.play("choose:no_tricks"), until=lambda m: m.scores))
    assert (hand.turns[0].before.view(0), len(hand.turns)) == (match.view(0), 53)


def test_the_command_prints_the_review(tmp_path, capsys):
    match = played(italian("no_queens", "no_tricks", deal=QUEEN_UNDER_ACE), "SA S3")
    path = tmp_path / "match.json"
    path.write_text(match.to_json())
    assert main(["review", str(path)]) == 1
    assert "no hand has been finished" in capsys.readouterr().err
    path.write_text(Save.new(played_out(match, until=lambda m: m.scores), "club").to_json())
    assert main(["review", str(path), "--seat", "1"]) == 0
    text = capsys.readouterr().out
    assert "Seat 1  KQ3.A86.JT4.KJ72" in text
    assert "Better: Queen of spades." in text.partition("Costliest")[2]
