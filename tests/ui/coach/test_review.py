import re

import pytest

from king import Match
from king.cards import SEATS
from king.coach.findings import Verdict
from king.review.hindsight import past_hands
from king.review.lines import line_after
from king.review.review import Spot
from king.saves import Save
from king.view import View
from king.words.coaching.review import shown_loss, shown_worths
from tests.support.fakes import Tab, nodes
from tests.support.positions import DEAL, ONE_SUIT_EACH, italian, played_out
from ui.app.page import page
from ui.worker import thinker

ACE_LED = "KQ3.A86.JT4.KJ72 J972.Q54.A6.AT83 T865.T932.972.64 A4.KJ7.KQ853.Q95"


def reviewing(match, **fields):
    tab = Tab()
    tab.give("match", Save.new(match, "casual")._replace(**fields).to_json())
    tab.do(lambda: tab.app.perform("review"))
    return tab


def kept_the_queen():
    start = Match.new("italian", 1, 2, {"hands": ["no_queens", "no_tricks"]}, [ACE_LED])
    return played_out(start.play("SA").play("S3"), until=lambda match: match.scores)


def cards_in_class(tab, name):
    parts = (node for node in nodes(page(tab.app)) if name in node.attributes.get("class", ""))
    faces = (face.attributes for part in parts for face in nodes(part))
    return {face["data-card"] for face in faces if "data-card" in face}


@pytest.fixture
def losses(monkeypatch):
    """Judge each move as the best, unless the test gives a loss for its place in the hand."""
    by_place = {}

    def verdict(text, move, for_points):
        view = View.from_json(text)
        hand, legal = view.table.hand, view.legal_moves()
        loss = by_place.get((hand.number, sum(hand.tricks)), 0)
        best = next(each for each in legal if each != move) if loss else move
        return Verdict(dict.fromkeys(legal, 0) | {move: -loss}, best, loss, loss > 1)

    monkeypatch.setitem(thinker._TASKS, "verdict", verdict)
    monkeypatch.setitem(thinker._TASKS, "par", lambda *_: 0)
    return by_place


def test_the_review_shows_every_card_and_what_each_legal_one_was_worth():
    tab = reviewing(kept_the_queen(), hands_seen=0)
    tab.think()
    tab.click("review-step", "0 1")
    assert tab.dialog is None
    assert len(cards_in_class(tab, "spread") | cards_in_class(tab, "own-cards")) == 51
    assert "Spades: four. Hearts: king, jack, seven." in tab.text
    worths = dict(re.findall(r"^(.*): (?:minus )?([\d.]+)$", tab.text, re.MULTILINE))
    assert {"Three of spades, yours", "Queen of spades, best", "King of spades"} <= set(worths)
    gap = float(worths["Three of spades, yours"]) - float(worths["Queen of spades, best"])
    assert f"about {round(gap, 1):g} points" in tab.text
    assert "Three of spades: a mistake" in tab.heard[-1]
    assert tab.find("aria-current", "step")[0]["data-grade"] == "mistake"


@pytest.mark.parametrize("partners", [True, False])
def test_the_review_says_who_is_the_partner(losses, partners):
    match = Match.new("turkish-quick", 1, options={"partners": partners})
    tab = reviewing(played_out(match, until=lambda match: match.scores), hands_seen=0)
    seats = (node for node in nodes(page(tab.app)) if node.attributes.get("class") == "open-seat")
    labelled = [
        seat.attributes["data-side"]
        for seat in seats
        if any(node.text == "Partner" for node in nodes(seat))
    ]
    assert labelled == (["top"] if partners else [])


def test_it_opens_on_the_costliest_mistake_and_goes_on_to_the_next(losses):
    losses |= {(0, 0): 2, (1, 0): 5, (1, 1): 1}
    tab = reviewing(played_out(italian("no_tricks", "last_two")))
    tab.think()
    assert "Hand 2 of 2 · Trick 1 of 13" in tab.text
    assert [each["data-grade"] for each in tab.find("class", "stop")[:3]] == [
        "mistake",
        "slip",
        "fine",
    ]
    for where in ("1 of 2 · Trick 1 ", "2 of 2 · Trick 2 ", "2 of 2 · Trick 1 "):
        tab.click("review-jump")
        assert where in tab.text
    tab.click("review-list")
    tab.do(
        lambda: tab.app.perform("review-jump", tab.within_reach("data-subject")[0]["data-subject"])
    )
    assert (tab.dialog, "Hand 1 of 2" in tab.text) == (None, True)


def test_verdicts_that_arrive_do_not_move_a_player_who_has_looked_elsewhere(losses):
    losses[1, 0] = 5
    tab = reviewing(played_out(italian("no_tricks", "last_two")))
    tab.press("ArrowRight")
    tab.think()
    assert "Hand 1 of 2 · Trick 2 of 13" in tab.text


def test_the_hand_in_play_stays_hidden_and_the_table_waits(losses):
    match = played_out(kept_the_queen(), until=lambda m: m.table.hand.trick and m.turn == 1)
    tab = reviewing(match)
    tab.do(lambda: tab.app.perform("review-step", "1 0"))
    for key in ("u", "a"):
        tab.press(key)
    tab.wait(10)
    assert "Review · Queens" in tab.text
    assert tab.match == match
    tab.do(tab.app.back)
    tab.wait(10)
    assert tab.find("class", "slot")
    assert len(tab.match.moves) > len(match.moves)


def test_a_second_try_is_not_reviewed_before_it_ends():
    tab = reviewing(kept_the_queen(), purpose="retry", exercise_hand=1)
    assert not tab.find("class", "open-seat")


def test_the_better_line_plays_itself_out_and_leaves_the_match_alone(losses):
    losses[0, 0] = 2
    tab = reviewing(match := kept_the_queen(), hands_seen=0)
    tab.think()
    tab.click("review-watch")
    assert cards_in_class(tab, "played") == {"SA", "SQ"}
    tab.wait(100)
    assert "Hand scores:" in tab.heard[-1]
    assert "As played" in tab.text
    tab.click("review-step", "0 1")
    assert cards_in_class(tab, "played") == {"SA"}
    assert tab.match == match


def test_a_misdeal_in_a_line_does_not_bring_up_the_cards_of_a_later_hand():
    start = Match.new("turkish-quick", 1, 0, {"misdeals": True}, [ONE_SUIT_EACH], [DEAL])
    (hand,) = past_hands(played_out(start.play("trump:S"), until=lambda match: match.scores))
    moment = next(line_after(hand.turns[0], "choose:no_queens"))
    assert moment.deal not in (start.deal, start.replacements[0])
    assert sum(moment.view(seat).holding for seat in SEATS) == start.table.game.pack


def test_the_cost_of_a_pick_is_the_difference_of_its_figures():
    view = Match.new("turkish", 1, 0).view(0)
    found = Verdict({"trump:S": 190.4, "choose:no_queens": 89.6}, "trump:S", 100.8, True)
    assert shown_worths(view, found) == {"trump:S": 0, "choose:no_queens": -101}
    assert shown_loss(view, "choose:no_queens", found) == 101


def test_judging_can_be_paused(losses):
    tab = reviewing(kept_the_queen())
    tab.click("review-judge")
    tab.think()
    assert tab.find("max")[0]["value"] == "1"
    tab.click("review-judge")
    tab.think()
    assert not tab.find("max")


@pytest.mark.slow
@pytest.mark.parametrize(
    "match",
    [italian("domino", "declaration_1"), Match.new("portuguese", 2, 0, {"hands": ["festa_1"]})],
)
def test_every_step_of_every_kind_of_hand_can_be_shown(match, losses):
    tab = reviewing(match := played_out(match))
    tab.think()
    tab.do(lambda: tab.app.perform("review-step", "0 0"))
    seen = []
    while subject := tab.find("aria-label", "Step forward")[0]["data-subject"]:
        tab.do(lambda: tab.app.perform("review-step", subject))
        seen.append(Spot.parse(subject))
    own = [
        Spot(number, place)
        for number, hand in enumerate(past_hands(match))
        for place, turn in enumerate(hand.turns)
        if turn.before.turn == 0
    ]
    assert set(own[1:]) <= set(seen)
