"""Every level's answer to a spread of decisions, for comparing one Python with another."""

import json

from king import Match
from king.bots import LEVELS, choose, expected_points


def moves():
    answers = []
    house_rules = {"king_at": 10, "misdeals": True, "two_of_diamonds_chooses": True}
    for hands, match in (
        (5, Match.new("turkish-quick", 1)),
        (1, Match.new("turkish-quick", 3, options=house_rules).play("trump:S")),
        (2, Match.new("italian", 2, options={"hands": ["domino", "declaration_1"]})),
        (1, Match.new("portuguese", 1, options={"hands": ["festa_1", "no_hearts"]})),
        (1, Match.new("russian", 1, options={"hands": ["take_everything"]})),
    ):
        while len(match.scores) < hands:
            view = match.view(match.turn)
            if len(view.table.hand.events) == 1 or len(match.moves) % 23 == 0:
                answers.append([choose(view, level, seed=7, effort=0.1) for level in LEVELS])
                answers.append(
                    [estimate[0] for estimate in expected_points(view, 7, effort=0.02).values()]
                )
            match = match.play(choose(view, "casual"))
    return answers


def main():
    print(json.dumps(moves()))
