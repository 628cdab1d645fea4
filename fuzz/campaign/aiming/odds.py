"""For one dialect, the chance that each rule reaches each point: guessed from words, then learnt from programs."""

from __future__ import annotations

import functools
import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from fuzz.campaign.aiming.points import Hints, Point

SEED = "seed:"
_ANY = ""  # stands for whatever all programs of the dialect have
_FLOOR, _CEILING, _OF_ANY = 0.002, 0.6, 0.05
_WEAK = 0.05  # a chance that is as good as leaving the choice to the grammar
_PATIENCE = 1.5  # programs that a guess counts for
_GREED, _BY_CHANCE = 2.3, 0.1
_LONG, _UNNAMED = 60, 0.6  # words, at which a rule's likeness counts half; and the factor of a word not in its name


class Odds:
    def __init__(self, lexicon: Mapping[str, frozenset[str]]) -> None:
        self._lexicon = lexicon
        self._bodies = [rule for rule in lexicon if rule.startswith(("op:", SEED))]
        self._having: dict[str, list[str]] = defaultdict(list)
        for rule, words in lexicon.items():
            for word in words:
                self._having[word].append(rule)
        self._uses: Counter[str] = Counter()
        self._diverged: Counter[str] = Counter()
        self._reached: Counter[Point] = Counter()
        self._credit: dict[Point, dict[str, float]] = defaultdict(dict)
        self._general: dict[int, dict[str, float]] = {}
        self._own = functools.cache(lambda point: self._likeness(point.own))

    def draw(self, point: Point, count: int, coins: random.Random) -> tuple[str, ...]:
        """Rules or seeds that are likely to reach the point. Where any program does, often none."""
        if not (rules := self._bodies) or coins.random() < 0.5 * self._chance(point, _ANY):
            return ()
        # A rule wears out, so that others get their turn; sooner if it keeps meeting some bug.
        weights = [
            self._chance(point, rule) ** _GREED / (1 + self._uses[rule] / 8 + self._diverged[rule] / 2) ** 1.3
            for rule in rules
        ]
        drawn = coins.choices([_ANY, *rules], [_WEAK**_GREED, *weights], k=count)
        return tuple(dict.fromkeys(filter(None, drawn)))

    def circumstance(self, point: Point, kind: str, coins: random.Random) -> tuple[str, ...]:
        """A setting, say, if one seems to make the point likelier. Now and then any, since a fault may need it."""
        usual = 0.7 * self._reached[point] / (1 + self._uses[_ANY])
        rules = (rule for rule in self._lexicon if rule.startswith(kind))
        lifts = {rule: max(self._chance(point, rule) - usual, self._guess(point, rule)) for rule in rules}
        if lifts and coins.random() < min(0.65, 2 * max(lifts.values())):
            return tuple(coins.choices(list(lifts), [lift**2 for lift in lifts.values()]))
        return (coins.choice(list(lifts)),) if lifts and coins.random() < _BY_CHANCE else ()

    def best(self, point: Point) -> float:
        return max((self._chance(point, rule) for rule in self._bodies), default=0.0)

    def learn(self, features: Iterable[str], reached: Iterable[Point], diverged: bool) -> None:
        """Each rule of a program gets credit for a point as far as the others do not explain it."""
        rules = [_ANY, *sorted(self._lexicon.keys() & set(features))]
        for point in reached:
            self._reached[point] += 1
            chances, credit = [self._chance(point, rule) for rule in rules], self._credit[point]
            either = 1 - math.prod(1 - chance for chance in chances)
            for rule, chance in zip(rules, chances, strict=True):
                credit[rule] = credit.get(rule, 0.0) + chance / either
        self._uses.update(rules)
        self._diverged.update(rules if diverged else ())

    def _chance(self, point: Point, rule: str) -> float:
        credit = _PATIENCE * self._guess(point, rule) + self._credit[point].get(rule, 0.0)
        return credit / (_PATIENCE + self._uses[rule])

    def _guess(self, point: Point, rule: str) -> float:
        if id(point.general) not in self._general:
            self._general[id(point.general)] = self._likeness(point.general)
        general, own = self._general[id(point.general)].get(rule, 0.0), self._own(point).get(rule, 0.0)
        return _OF_ANY if rule == _ANY else _FLOOR + _CEILING * min(1.0, general + own + 2 * math.sqrt(general * own))

    def _likeness(self, hints: Hints) -> dict[str, float]:
        """A word counts for more, the fewer rules have it. Many weak words do not make a strong one."""
        found: dict[str, list[float]] = defaultdict(list)
        for word, weight in hints.items():
            for rule in (rules := self._having.get(word, [])):
                rarity = 1 - math.log(len(rules)) / math.log(len(self._lexicon) + 1)
                named = 1 if word in rule.lower() else _UNNAMED
                found[rule].append(named * (weight * rarity) ** 3 / (1 + len(self._lexicon[rule]) / _LONG))
        return {rule: sum(s / 2**k for k, s in enumerate(sorted(each, reverse=True))) for rule, each in found.items()}
