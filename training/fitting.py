"""Finds the few terms that best tell the better card of a pair from the worse.

The model is a logistic regression on the difference of the two scores, with each pair weighted by
the points at stake. Each round adds promising terms, then drops the least useful ones.
"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from king.bots.policy import Term
from training.self_play import Comparisons

Conjunction = tuple[int, ...]
Floats = NDArray[np.float64]
Counts = NDArray[np.int32]
Words = NDArray[np.uint64]

POINTS_PER_LOGIT = 16
_MOST_CONDITIONS = 4
_SHORTLIST = 100
_SHORTLIST_PAIRS = 2**15
_RIDGE = 8.0
_SIZES = np.array([0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 40, 48, 64, 80, 96])
"""A weight has at most two bits set, since each one costs an addition in the lanes."""


def fitted(
    pairs: Comparisons,
    start: Sequence[Term],
    size: int,
    rounds: int,
    random: np.random.Generator,
    fixed: Sequence[Term] = (),
) -> list[Term]:
    """Return up to ``size`` terms, to be added to the fixed ones."""
    conditions = pairs.names + [f"!{name}" for name in pairs.names]
    better, worse = _packed(pairs.better), _packed(pairs.worse)
    stakes = pairs.margins / pairs.margins.mean()

    def split(terms: Sequence[Term]) -> tuple[list[Conjunction], Floats]:
        indices = [tuple(sorted(map(conditions.index, term.conditions))) for term in terms]
        return indices, np.array([term.weight for term in terms], np.float64)

    def differences(terms: list[Conjunction]) -> NDArray[np.float32]:
        met = _unpacked(_met(better, terms)) - _unpacked(_met(worse, terms))
        return met[:, : len(stakes)].astype(np.float32)

    terms, weights = split(fixed)
    settled = weights.astype(np.float32) @ differences(terms)
    unit = _logits_per_point(settled, stakes) if fixed else 1 / POINTS_PER_LOGIT
    settled *= unit
    terms, weights = split(start)
    weights *= unit
    for last in [False] * rounds + [True]:
        rows = differences(terms)
        misjudged = 1 / (1 + np.exp(settled + weights.astype(np.float32) @ rows))
        if not last:
            new = _promising(pairs, stakes * misjudged, terms, random)
            terms, rows = terms + new, np.concatenate([rows, differences(new)])
            weights = np.concatenate([weights, np.zeros(len(new))])
        gradient = rows @ (stakes * misjudged) - _RIDGE * weights
        rows *= np.sqrt(stakes * (misjudged * (1 - misjudged) + 0.01))
        covariance = np.linalg.inv(rows @ rows.T + _RIDGE * np.eye(len(terms)))
        weights = weights + covariance @ gradient
        if last:
            weights = _rounded(weights, covariance, unit)
        else:
            weights = _pruned(weights, covariance, size)
        terms = [term for term, weight in zip(terms, weights, strict=True) if weight]
        weights = weights[weights != 0]
    found = (
        Term(round(weight / unit), tuple(conditions[index] for index in term))
        for term, weight in zip(terms, weights, strict=True)
    )
    return sorted(found, key=lambda term: -abs(term.weight))


def _logits_per_point(leads: NDArray[np.float32], stakes: NDArray[np.float32]) -> float:
    """Return the scale at which these differences of scores best predict the better card.

    Fixed terms were fitted in another game, and are too sure of themselves in this one. At their
    own scale, the new terms would be spent on cancelling them, and the policy would get worse.
    """
    scales = np.linspace(0.1, 1, 19, dtype=np.float32) / POINTS_PER_LOGIT
    return float(min(scales, key=lambda scale: stakes @ np.logaddexp(0, -scale * leads)))


def _packed(facts: NDArray[np.uint8]) -> Words:
    """Return a row of bits for each fact, and then a row for the opposite of each."""
    padded = np.pad(facts, ((0, 0), (0, -facts.shape[1] % 64)))
    words = np.ascontiguousarray(np.packbits(padded, axis=1)).view(np.uint64)
    return np.concatenate([words, ~words])


def _unpacked(words: Words) -> NDArray[np.int8]:
    return np.unpackbits(words.view(np.uint8), axis=1).view(np.int8)


def _met(conditions: Words, terms: Sequence[Conjunction]) -> Words:
    rows = [np.bitwise_and.reduce(conditions[list(term)]) for term in terms]
    return np.array(rows, np.uint64).reshape(len(terms), conditions.shape[1])


def _promising(
    pairs: Comparisons,
    errors: NDArray[np.float32],
    terms: list[Conjunction],
    random: np.random.Generator,
) -> list[Conjunction]:
    """Extend parts of known terms by the condition that best sorts the pairs still got wrong."""
    ends = np.cumsum(errors, dtype=np.float64)
    steps = (np.arange(_SHORTLIST_PAIRS) + random.random()) / _SHORTLIST_PAIRS
    sample = np.searchsorted(ends, steps * ends[-1])
    better, worse = (_packed(facts.take(sample, axis=1)) for facts in (pairs.better, pairs.worse))
    parts = {part for term in terms for part in combinations(term, len(term) - 1)}
    short = {term for term in terms if len(term) < _MOST_CONDITIONS}
    stems = sorted({(), *parts, *short, *((index,) for index in range(len(better)))})
    merits: dict[Conjunction, float] = {}
    for stem, first, second in zip(stems, _met(better, stems), _met(worse, stems), strict=True):
        telling, agreeing = _tallies(better, first, worse, second)
        merit = np.abs(2 * agreeing - telling) / np.sqrt(telling + 20)
        for index in np.argsort(-merit, kind="stable")[: 2 if stem else 20]:
            merits[tuple(sorted({*stem, int(index)}))] = merit[index]
    return sorted(merits.keys() - terms, key=lambda term: (-merits[term], term))[:_SHORTLIST]


def _tallies(better: Words, first: Words, worse: Words, second: Words) -> tuple[Counts, Counts]:
    """Count, for a stem with each condition, the pairs it tells apart and those it gets right."""
    met = better & first
    differs = met ^ (worse & second)
    telling = np.bitwise_count(differs).sum(axis=1, dtype=np.int32)
    return telling, np.bitwise_count(differs & met).sum(axis=1, dtype=np.int32)


def _fix(weights: Floats, covariance: Floats, index: int, value: float) -> None:
    """Set one weight for good, and let the free ones make up for it."""
    column = covariance[:, index].copy()
    weights += column * (value - weights[index]) / column[index]
    covariance -= np.outer(column, column / column[index])
    covariance[index] = covariance[:, index] = 0
    weights[index] = value


def _pruned(weights: Floats, covariance: Floats, size: int) -> Floats:
    free = np.arange(len(weights))
    while len(free) > size:
        cheapest = np.argmin(weights[free] ** 2 / covariance[free, free])
        _fix(weights, covariance, free[cheapest], 0)
        free = np.delete(free, cheapest)
    return weights


def _rounded(weights: Floats, covariance: Floats, unit: float) -> Floats:
    allowed = np.concatenate([_SIZES, -_SIZES]) * unit
    for index in np.argsort(-np.abs(weights), kind="stable"):
        _fix(weights, covariance, index, allowed[np.argmin(np.abs(allowed - weights[index]))])
    return weights
