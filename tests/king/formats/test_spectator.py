"""A saved view and an online seat follow a match with one replayer, and refuse alike."""

import json

import pytest

from king import BadRecord, View
from king.play.game import Game
from ui.online.protocol.host_log import HostLog
from ui.online.protocol.seat_log import SeatLog

HANDS = {"hands": ["no_tricks", "domino"]}


def hosted(rules, options, moves):
    host = HostLog(Game.new(rules, options), ["a", "b"])
    while host.match.turn is not None and len(host.match.moves) < moves:
        host.play(host.match.legal_moves()[0])
    return host


def followed(host, log=None, holdings=None):
    seat = SeatLog(host.match.table.game, 1)
    seat.extend(0, log or host.log, holdings or host.holdings(1, range(len(host.log))))
    return seat.views[-1]


@pytest.mark.parametrize("moves", [0, 7, 60, 200])
@pytest.mark.parametrize(
    ("rules", "options"), [("italian", HANDS), ("turkish", {"misdeals": True})]
)
def test_both_reach_the_view_that_the_match_gives(rules, options, moves):
    host = hosted(rules, options, moves)
    view = host.match.view(1)
    assert followed(host) == View.from_json(view.to_json()) == view


@pytest.mark.parametrize(
    ("shift", "redeals", "cause"), [(1, 0, "cannot open"), (0, -1, "redeals"), (0, 1000, "redeals")]
)
def test_both_refuse_an_impossible_deal(shift, redeals, cause):
    host = hosted("italian", HANDS, 0)
    hand = host.match.table.hand
    opener = (hand.turn + shift) % 4
    with pytest.raises(ValueError, match=cause):
        followed(host, [f"deal:{hand.dealer}:{opener}:{redeals}"])
    document = json.loads(host.match.view(1).to_json())
    document["hands"][0] |= {"opener": opener, "redeals": redeals}
    with pytest.raises(BadRecord, match=cause):
        View.from_json(json.dumps(document))


@pytest.mark.parametrize(("card", "cause"), [("??", "cannot hold"), (None, "13 different")])
def test_both_refuse_an_impossible_holding(card, cause):
    host = hosted("italian", HANDS, 0)
    view = host.match.view(1)
    cards = [*view.cards, card or view.cards[0]]
    with pytest.raises(ValueError, match=cause):
        followed(host, holdings=["".join(cards)])
    with pytest.raises(BadRecord, match=cause):
        View.from_json(json.dumps(json.loads(view.to_json()) | {"cards": cards}))


@pytest.mark.parametrize(("moves", "cause"), [(7, "unfinished"), (200, "end of the match")])
def test_a_deal_comes_only_between_hands(moves, cause):
    host = hosted("italian", HANDS, moves)
    holdings = host.holdings(1, range(len(host.log)))
    with pytest.raises(ValueError, match=cause):
        followed(host, [*host.log, host.log[0]], [*holdings, holdings[0]])
