"""Steers generation away from what is already known, and towards what Inductor has not yet seen."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

from fuzz.triage import identity

_RATE = 0.25
_PRIOR = -3.0
_FREE_TRIES = 8
_MOST_SKIPPED = 0.95  # never all: a new bug can look like a known one


@dataclass
class Steering:
    """For one target, an online logistic model of whether a program will only hit a known or accepted difference."""

    weights: dict[str, float] = field(default_factory=dict)
    patterns: dict[str, tuple[str, ...]] = field(default_factory=dict)  # what each known bug needs
    seen: dict[str, int] = field(default_factory=dict)

    def skip_chance(self, features: frozenset[str]) -> float:
        if any(self.seen.get(key, 0) < _FREE_TRIES for key in self._companies(features)):
            return 0.0
        return min(_MOST_SKIPPED, max(0.0, (self._risk(self._terms(features)) - 0.03) * 6))

    def novelty(self, features: frozenset[str]) -> float:
        return max((1 / (1 + self.seen.get(key, 0)) for key in _pairs(features)), default=0.0)

    def learn(self, features: frozenset[str], wasted: bool) -> None:
        terms = self._terms(features)
        step = _RATE * (wasted - self._risk(terms))
        for term in terms:
            # A known bug's own pattern is better evidence than any single feature.
            self.weights[term] = self.weights.get(term, 0.0) + step * (4 if term.startswith("known:") else 1)
        for key in (*_pairs(features), *self._companies(features)):
            self.seen[key] = self.seen.get(key, 0) + 1

    def copy(self) -> Steering:
        return Steering(dict(self.weights), dict(self.patterns), dict(self.seen))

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


def _pairs(features: frozenset[str]) -> list[str]:
    """Inductor generates different code for each operator and kind of number."""
    dtypes = [feature for feature in features if feature.startswith("dtype:")] or [""]
    return [f"{feature} {dtype}" for feature in features if ":" not in feature for dtype in dtypes]
