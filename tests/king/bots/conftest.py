from functools import cache
from random import Random

import pytest

from king import Match
from king.rules.options import Choice
from king.traditions import TRADITIONS
from tests.support.toy import registered


@pytest.fixture(autouse=True)
def toy():
    with registered() as tradition:
        yield tradition


@pytest.fixture(scope="session")
def random_hand():
    """Gives every state of the card play of one hand, with random options, contract and moves."""

    @cache
    def states(rules, seed):
        random, tradition = Random(seed), TRADITIONS[rules]
        options = {
            option.name: random.choice(option.values)
            if isinstance(option, Choice)
            else [random.choice(option.default)]
            for option in tradition.options
        }
        match, found = Match.new(rules, seed, options=options), []
        while not match.scores:
            if match.table.hand.phase in ("tricks", "domino"):
                found.append(match)
            match = match.play(random.choice(match.legal_moves()))
        return (*found, match)

    return states
