import shlex
import shutil
from random import Random
from statistics import fmean

import numpy as np
import pytest

from king.bots.lanes.bits import union, within
from king.bots.lanes.position import points
from king.bots.learned import FOLDER, INDEX
from king.bots.policy import best, parse_terms
from king.play.game import Game
from training.__main__ import main, text_of, train, trained
from training.fitting import fitted
from training.self_play import Comparisons, dealt


def planted(merit, random):
    """Return pairs of cards with the facts a to f. ``merit`` gives a card's worth in logits."""
    first, second = random.integers(0, 2, (2, 6, 8000), np.uint8)
    first_wins = merit(*first) - merit(*second) > random.logistic(size=8000)
    better, worse = np.where(first_wins, first, second), np.where(first_wins, second, first)
    return Comparisons(list("abcdef"), better, worse, np.ones(8000, np.float32))


def test_fitting_finds_a_planted_term():
    random = np.random.default_rng(1)
    pairs = planted(lambda a, b, c, d, e, f: 2.0 * b * (1 - e), random)
    terms = fitted(pairs, [], 1, 4, random)
    assert text_of(terms) == "+32 b !e"
    assert parse_terms(text_of(terms)) == terms


def test_a_new_term_is_not_spent_on_cancelling_a_fixed_one_that_is_too_sure():
    random = np.random.default_rng(1)
    pairs = planted(lambda a, b, c, d, e, f: 2.0 * b + 0.5 * c, random)
    terms = fitted(pairs, [], 1, 4, random, parse_terms("+64 b"))
    assert text_of(terms) in ("+16 c", "-16 !c")


@pytest.mark.slow
def test_one_generation_beats_the_untrained():
    game = Game.new("turkish")
    contract = game.contracts["no_tricks"]
    policy = trained(game, contract, [256], "seed")
    position = dealt(game, contract, 1024, Random(5))
    lanes, untrained = position.lanes, [[]] * position.stages
    while not position.is_over:
        own, legal = lanes.whole_lanes(position.to_move & lanes.block(2)), position.legal()
        rivals = best(untrained, position, within(legal, own ^ lanes.full))
        position = position.after(union(best(policy, position, within(legal, own)), rivals))
    assert fmean(points(position, lanes.block(2))) > contract.total / 4 + 30


def test_one_tradition_is_redone_alone_with_its_options(tmp_path, monkeypatch):
    shutil.copytree(FOLDER, tmp_path, dirs_exist_ok=True)
    monkeypatch.setattr("training.__main__.trained", lambda *_: [parse_terms("+1 high")])
    train(["turkish"], tmp_path, redo=True)
    texts = ((file.name, file.read_text()) for file in tmp_path.glob("*.txt"))
    changed = {name for name, text in texts if text != (FOLDER / name).read_text()}
    assert changed == {file.name for file in FOLDER.glob("turkish-*.txt")}
    assert "turkish-trumps.must_beat=always.txt" in changed


@pytest.mark.parametrize("name", ["russian-no_hearts.txt", "turkish-trumps.must_beat=always.txt"])
def test_the_command_in_a_header_writes_that_header_again(name, tmp_path, monkeypatch):
    shutil.copytree(FOLDER, tmp_path, dirs_exist_ok=True)
    header = [line for line in (FOLDER / name).read_text().splitlines() if line.startswith("#")]
    arguments = shlex.split(header[0].removeprefix("# Command: python -m "))
    monkeypatch.setattr("sys.argv", [*arguments, "--output", str(tmp_path)])
    monkeypatch.setattr("training.__main__.trained", lambda *_: [parse_terms("+1 high")])
    main()
    assert (tmp_path / name).read_text().splitlines() == [*header, "+1 high"]
    assert (tmp_path / INDEX).read_text() == (FOLDER / INDEX).read_text()
