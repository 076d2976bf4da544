"""A seeded share of ``python -m tests.support.reason_audit``."""

import ast
from itertools import islice
from pathlib import Path
from typing import get_args

import pytest

import king.coach
from king.coach.reasons import Principle, Reason
from king.words.coaching import facts
from king.words.coaching.principles import PRINCIPLES
from tests.support.plain_facts import APPLIES, FACTS
from tests.support.plain_position import Position
from tests.support.positions import italian, played
from tests.support.reason_audit import Audit, positions
from tests.support.toy import toy  # noqa: F401

GAMES = [
    ("italian", {}),
    ("turkish-quick", {"must_beat": "always"}),
    ("turkish-quick", {"partners": True}),
    ("portuguese", {}),
    ("russian", {}),
    ("toy", {"auction": True}),
]

pytestmark = pytest.mark.usefixtures("toy")


def facts_in_the_source():
    for path in Path(king.coach.__file__).parent.glob("*.py"):
        for call in ast.walk(ast.parse(path.read_text())):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "Reason":
                constants = (n for n in ast.walk(call.args[1]) if isinstance(n, ast.Constant))
                yield from (constant.value for constant in constants)


def test_every_principle_and_fact_has_its_words_and_its_check():
    assert set(get_args(Principle)) == PRINCIPLES.keys() == APPLIES.keys() - {None}
    assert set(facts_in_the_source()) == facts.FACTS.keys() == FACTS.keys()


@pytest.mark.slow
def test_every_reason_is_true_applies_and_is_short():
    audit = Audit()
    for rules, options in GAMES:
        for number, match in enumerate(islice(positions(rules, 1, options), 300)):
            if number % 7 == 0 or not match.table.hand.is_playing:
                audit.check(match)
    assert audit.false == []
    assert audit.too_long() == []
    assert len(audit.checked) > 0.5 * len(FACTS)


def test_the_checks_catch_a_false_fact_and_a_principle_that_does_not_apply():
    deal = "A4.KJ7.KQ853.Q95 KQ3.A86.JT4.KJ72 J972.Q54.A6.AT83 T865.T932.972.64"
    position = Position(played(italian("no_tricks", deal=deal), "S4"))
    duck = Reason("duck", "trick_costs", ("S4",), 1)
    assert FACTS["trick_costs"](position.says("S3", "SK", duck))
    assert not FACTS["trick_costs"](position.says("SQ", "SK", duck))
    assert not APPLIES["trump"](position)
