"""Steers generation away from what is already known, and towards what may still reach new compiler lines."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

from fuzz.triage import identity

_RATE = 0.25
_PRIOR = -3.0
_FREE_TRIES = 8
_BARREN = 3  # a program that reaches no new line wears its features out this many times as fast
_MOST_SKIPPED = 0.95  # never all: a new bug can look like a known one


@dataclass
class Steering:
    """For one target, an online logistic model of whether a program will only hit a known or accepted difference."""

    weights: dict[str, float] = field(default_factory=dict)
    patterns: dict[str, tuple[str, ...]] = field(default_factory=dict)  # what each known bug needs
    seen: dict[str, int] = field(default_factory=dict)  # by known bug and class of operation
    wear: dict[str, int] = field(default_factory=dict)  # by rule, by feature, and by operator and kind of number
    entries: list[int] = field(default_factory=list)  # of the compiler's registries, that any target has reached

    def skip_chance(self, features: frozenset[str]) -> float:
        untried = self.wear and any(self.wear.get(feature, 0) < _BARREN for feature in features)
        if untried or any(self.seen.get(key, 0) < _FREE_TRIES for key in self._companies(features)):
            return 0.0
        return min(_MOST_SKIPPED, max(0.0, (self._risk(self._terms(features)) - 0.03) * 6))

    def novelty(self, features: frozenset[str]) -> float:
        return sum((1 + self.wear.get(key, 0)) ** -2.0 for key in _aspects(features))

    def promise(self, rule: str) -> float:
        """From 1, for a rule of the grammar that no program has had yet, towards 0."""
        return 1 / (1 + self.wear.get(f"op:{rule}", 0)) ** 2

    def learn(self, features: frozenset[str], wasted: bool) -> None:
        terms = self._terms(features)
        step = _RATE * (wasted - self._risk(terms))
        for term in terms:
            # A known bug's own pattern is better evidence than any single feature.
            self.weights[term] = self.weights.get(term, 0.0) + step * (4 if term.startswith("known:") else 1)
        for key in self._companies(features):
            self.seen[key] = self.seen.get(key, 0) + 1

    def wear_out(self, features: frozenset[str], reached_new_lines: bool) -> None:
        for key in _aspects(features):
            self.wear[key] = self.wear.get(key, 0) + (1 if reached_new_lines else _BARREN)

    def copy(self) -> Steering:
        return Steering(dict(self.weights), dict(self.patterns), dict(self.seen), dict(self.wear))

    def _terms(self, features: frozenset[str]) -> list[str]:
        matched = [f"known:{name}" for name, needs in self.patterns.items() if needs and features.issuperset(needs)]
        return [*sorted(features), *matched]

    def _companies(self, features: frozenset[str]) -> list[str]:
        """A known bug that needs no operator says little, so it is met beside each class of operation for a while."""
        broad = [n for n in self.patterns.values() if n and features.issuperset(n) and not identity.operators(n)]
        return [f"{sorted(n)} {role}" for n in broad for role in identity.roles(features.difference(n))]

    def _risk(self, terms: list[str]) -> float:
        score = _PRIOR + sum(self.weights.get(term, 0.0) for term in terms)
        return 1 / (1 + math.exp(-max(-30.0, min(30.0, score))))


def _aspects(features: frozenset[str]) -> list[str]:
    """A compiler has different code for each operator and kind of number. Sorted, so that sums repeat exactly."""
    dtypes = [feature for feature in features if feature.startswith("dtype:")]
    pairs = (f"{feature} {dtype}" for feature in features if ":" not in feature for dtype in dtypes)
    return sorted([*features, *pairs])
