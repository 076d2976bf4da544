"""Checks every reason that the coach could give between any two legal moves of seeded matches.

``python -m tests.support.reason_audit [GAME ...]`` plays each game under its default
options, and under random ones.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from random import Random

from king import Match
from king.bots import choose
from king.coach.card_facts import are_equivalent
from king.coach.explanations import every_reason
from king.coach.hints import Hint
from king.i18n import LANGUAGES, use_language
from king.rules.options import Choice
from king.traditions import TRADITIONS
from king.words.coaching.hints import explain_hint
from tests.support.plain_facts import APPLIES, FACTS
from tests.support.plain_position import Position

MATCHES = 6
MOST_WORDS = 20


def positions(rules: str, seed: int, options: dict | None = None) -> Iterator[Match]:
    """The choices in one match of ``casual`` bots, who now and then move at random."""
    match, random = Match.new(rules, seed, options=options), Random(seed)
    while match.turn is not None:
        if len(legal := match.legal_moves()) > 1:
            yield match
        is_random = random.random() < 0.1
        move = random.choice(legal) if is_random else choose(match.view(match.turn), "casual")
        match = match.play(move)


def random_options(rules: str, seed: int) -> dict:
    choices = (each for each in TRADITIONS[rules].options if isinstance(each, Choice))
    random = Random(seed)
    return {choice.name: random.choice(choice.values) for choice in choices}


class Audit:
    def __init__(self) -> None:
        self.checked: Counter[str] = Counter()
        self.false: list[str] = []
        self._examples = {}

    def check(self, match: Match) -> None:
        position = Position(match)
        view, is_card = position.view, position.hand.is_playing
        for move in position.legal:
            others = [other for other in position.legal if other != move]
            rivals = [each for each in others if not (is_card and are_equivalent(view, move, each))]
            for other, reason in every_reason(view, move, rivals):
                self.checked[reason.fact] += 1
                hint = Hint(move, other, 1, reason)
                shape = *reason[:2], len(reason.cards), is_card or (view.rules, move)
                self._examples[shape] = view, hint
                position.says(move, other, reason)
                if not (FACTS[reason.fact](position) and APPLIES[reason.principle](position)):
                    text = explain_hint(view, hint).text
                    self.false.append(f"{view!r} on {position.trick}, not {other}: {text}")

    def too_long(self) -> list[str]:
        """Return the hints that have too many words in some language."""
        texts = []
        for language in reversed(LANGUAGES):
            use_language(language)
            texts += [explain_hint(view, hint).text for view, hint in self._examples.values()]
        return [text for text in texts if _words(text) > MOST_WORDS]


def _words(text: str) -> int:
    return sum(any(map(str.isalnum, word)) for word in text.split())


def main(games: list[str]) -> int:
    audit = Audit()
    for rules in games:
        for seed in range(1000, 1000 + MATCHES):
            for match in positions(rules, seed, random_options(rules, seed) if seed % 2 else None):
                audit.check(match)
    too_long = audit.too_long()
    print(*audit.false, *too_long, sep="\n")
    print("Never given:", *FACTS.keys() - audit.checked.keys())
    print(f"{audit.checked.total()} reasons: {len(audit.false)} false, {len(too_long)} too long")
    return bool(audit.false or too_long)


if __name__ == "__main__":
    one_of_each_family = {each.family: each.name for each in reversed(TRADITIONS.values())}
    sys.exit(main(sys.argv[1:] or sorted(one_of_each_family.values())))
