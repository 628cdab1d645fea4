"""For one dialect, the chance that each rule reaches each point: guessed from words, then learnt from programs."""

from __future__ import annotations

import functools
import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from fuzz.campaign.aiming.points import Hints, Point

_ANY = ""  # stands for whatever all programs of the dialect have
_FLOOR, _CEILING, _OF_ANY = 0.002, 0.6, 0.05
_PATIENCE = 2.0  # programs that a guess counts for
_GREED = 2.3
_LONG = 120  # words, at which a rule's likeness counts half


class Odds:
    def __init__(self, lexicon: Mapping[str, frozenset[str]]) -> None:
        self._lexicon = lexicon
        self._having: dict[str, list[str]] = defaultdict(list)
        for rule, words in lexicon.items():
            for word in words:
                self._having[word].append(rule)
        self._uses: Counter[str] = Counter()
        self._diverged: Counter[str] = Counter()
        self._credit: dict[Point, dict[str, float]] = defaultdict(dict)
        self._general: dict[int, dict[str, float]] = {}
        self._own = functools.cache(lambda point: self._likeness(point.own))

    def draw(self, point: Point, count: int, coins: random.Random, kinds: tuple[str, ...]) -> tuple[str, ...]:
        """Rules of these kinds that are likely to reach the point. Where any program does, often none."""
        rules = [rule for rule in self._lexicon if rule.startswith(kinds)]
        if not rules or coins.random() < 0.5 * self._chance(point, _ANY):
            return ()
        # A rule wears out, so that others get their turn; sooner if it keeps meeting some bug.
        weights = [
            self._chance(point, rule) ** _GREED / (1 + self._uses[rule] / 8 + self._diverged[rule] / 2) ** 0.5
            for rule in rules
        ]
        return tuple(dict.fromkeys(coins.choices(rules, weights, k=count)))

    def best(self, point: Point, kinds: tuple[str, ...]) -> float:
        return max((self._chance(point, rule) for rule in self._lexicon if rule.startswith(kinds)), default=0.0)

    def learn(self, features: Iterable[str], reached: Iterable[Point], diverged: bool) -> None:
        """Each rule of a program gets credit for a point as far as the others do not explain it."""
        rules = [_ANY, *sorted(self._lexicon.keys() & set(features))]
        for point in reached:
            chances, credit = [self._chance(point, rule) for rule in rules], self._credit[point]
            either = 1 - math.prod(1 - chance for chance in chances)
            for rule, chance in zip(rules, chances, strict=True):
                credit[rule] = credit.get(rule, 0.0) + chance / either
        self._uses.update(rules)
        self._diverged.update(rules if diverged else ())

    def _chance(self, point: Point, rule: str) -> float:
        if id(point.general) not in self._general:
            self._general[id(point.general)] = self._likeness(point.general)
        general, own = self._general[id(point.general)].get(rule, 0.0), self._own(point).get(rule, 0.0)
        guess = _OF_ANY if rule == _ANY else _FLOOR + _CEILING * min(1.0, general + own + 2 * math.sqrt(general * own))
        return (_PATIENCE * guess + self._credit[point].get(rule, 0.0)) / (_PATIENCE + self._uses[rule])

    def _likeness(self, hints: Hints) -> dict[str, float]:
        """A word counts for more, the fewer rules have it."""
        found: dict[str, float] = defaultdict(float)
        for word, weight in hints.items():
            for rule in (rules := self._having.get(word, [])):
                rarity = 1 - math.log(len(rules)) / math.log(len(self._lexicon) + 1)
                found[rule] += (weight * rarity) ** 3 / (1 + len(self._lexicon[rule]) / _LONG)
        return found
