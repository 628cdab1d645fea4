"""Chooses an aimed run's programs: for a point that few have reached, the likely rules, or a mutant of the closest."""

from __future__ import annotations

import math
import random
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from fuzz.campaign.aiming import operators
from fuzz.campaign.aiming.odds import SEED, Odds
from fuzz.campaign.aiming.places import DYNAMO, SCREEN, TENSORS, Place, place_of
from fuzz.campaign.aiming.points import Point
from fuzz.campaign.recipes import Made, Recipe
from fuzz.campaign.shares import Arm
from fuzz.generate.profile import APART, CELLS, COSTLY, OPERATORS, PATTERNS, PYTHON
from fuzz.generate.words import words
from harness.targets import DECLARED, lookup
from harness.worker import watch

_BATCH_SECONDS = 2.0
_SURVEY_SECONDS, _INDUCTOR_SECONDS = 6.0, 20.0  # what an arm is charged before it starts, so that cheaper ones go first
_SIZES = {CELLS: 4, COSTLY: 3}  # of batches that build kernels; others have 8
_RULES = {PYTHON: (2, 3, 4), CELLS: (4, 8), TENSORS: (1, 2, 3), OPERATORS: (2, 3)}  # stressed in one program
_KEPT = 8  # programs for each point and dialect
_FEW = 6  # programs, until which a point's mutants are its best hope
_CIRCUMSTANCES = ("setting:", "caller:", "theme:", "dtype:", "cell:")
_SURVEYED = (PATTERNS, OPERATORS)


class Guide:
    def __init__(
        self, points: Sequence[Point], targets: Sequence[str], allows: Callable[[str], bool], seeds: Sequence[str]
    ) -> None:
        self._points = {watch.location(point.key): point for point in points}
        self._places = {point: place_of(point.function.file if point.function else "") for point in points}
        self._seeds = {f"{SEED}{number}": seed for number, seed in enumerate(seeds)}
        self._targets = targets
        self._odds: dict[str, Odds] = {}
        self._scouted: set[str] = set()
        self._counts: Counter[Point] = Counter()
        self._missed: Counter[tuple[str, Point]] = Counter()
        self._meant_for: dict[str, Point] = {}
        self._kept: dict[tuple[str, Point], deque[tuple[Recipe, Made]]] = defaultdict(lambda: deque(maxlen=_KEPT))
        self._hits: dict[Arm, Counter[Point]] = defaultdict(Counter)
        self._programs: Counter[Arm] = Counter()
        self._seconds: dict[Arm, float] = defaultdict(float)
        self._spent = {
            arm: 1 + 2 * _builds(arm) + _SURVEY_SECONDS * (arm.blocks in _SURVEYED)
            for target in targets
            for arm in _arms(target, targets, allows)
            if any(self._sight(arm, place) * place.chance(arm.blocks) for place in self._places.values())
        } or {Arm(targets[0], lookup(targets[0]).dialect): 1.0}

    def choose(self) -> tuple[Arm, int]:
        """The arm that is furthest behind its share, and a batch size for it. A size of 0 asks for its lexicon."""
        ready = [arm for arm in self._spent if arm.blocks in self._odds or arm.blocks not in self._scouted]
        shares = self._shares()
        start = _INDUCTOR_SECONDS * (not any(lookup(arm.target).builds_kernels for arm in self._seconds))
        due = {arm: spent + start * lookup(arm.target).builds_kernels for arm, spent in self._spent.items()}
        arm = min(ready or self._spent, key=lambda arm: due[arm] / shares[arm])
        arm = next((each for each in self._spent if each.blocks not in (*self._scouted, *_SURVEYED)), arm)
        if arm.blocks not in self._scouted:
            self._scouted.add(arm.blocks)
            return arm, 0
        self._spent[arm] += _BATCH_SECONDS
        if _builds(arm):
            return arm, _SIZES.get(arm.blocks, 8)
        size = round(_BATCH_SECONDS * (self._programs[arm] + 1) / (self._seconds[arm] + 0.4))
        return arm, min(max(size, 3), 24)

    def charge(self, arm: Arm, seconds: float) -> None:
        # The first batch pays for starting the compiler, and for that the arm has already waited.
        seconds = seconds if arm in self._seconds else min(seconds, 2 * _BATCH_SECONDS)
        self._seconds[arm] += seconds
        if arm in self._spent:
            self._spent[arm] += seconds - _BATCH_SECONDS

    def scouted(self, dialect: str, lexicon: Mapping[str, frozenset[str]]) -> None:
        seeds = {name: words(seed) for name, seed in self._seeds.items()} if dialect == TENSORS else {}
        self._odds[dialect] = Odds({**lexicon, **seeds})

    def recipe(self, arm: Arm, seed: str) -> Recipe:
        dialect, coins = arm.blocks, random.Random(seed)
        points = list(self._points.values())
        weights = [self._need(p, dialect) * (self._sight(arm, self._places[p]) + 1e-6) for p in points]
        self._meant_for[seed] = point = coins.choices(points, weights)[0]
        near: Point | None = point
        while near and not self._kept.get((dialect, near)):
            near = near.nearest
        odds = self._odds.get(dialect) or Odds({})
        around = tuple(name for kind in _CIRCUMSTANCES for name in odds.circumstance(point, kind, coins))
        around += ("theme:plain",) * (not self._counts[point] and coins.random() < 0.6)  # a block with no near miss
        if near and coins.random() < (0.4 if self._counts[near] < _FEW or dialect == TENSORS else 0.15):
            return _mutant(self._kept[dialect, near], seed, around, coins)
        wanted = odds.draw(point, coins.choice(_RULES.get(dialect, (1, 2))), coins) + around
        seeds = [self._seeds[name] for name in wanted[:1] if name in self._seeds]
        wanted = tuple(name for name in wanted if name not in self._seeds or (seeds and name == wanted[0]))
        return Recipe(seed, dialect, "".join(seeds), wanted=wanted)

    def reached(self, locations: frozenset[int], source: str) -> list[Point]:
        called = (p for p in self._points.values() if p.function is None and operators.is_called(p.key, source))
        return list(dict.fromkeys([*(self._points[at] for at in sorted(locations & self._points.keys())), *called]))

    def learn(self, arm: Arm, recipe: Recipe, made: Made, reached: Sequence[Point], diverged: bool) -> None:
        self._programs[arm] += 1
        self._counts.update(reached)
        self._hits[arm].update(reached)
        if (point := self._meant_for.pop(recipe.seed, None)) and point not in reached:
            self._missed[recipe.dialect, point] += 1
        for point in () if diverged else reached:  # the mutants of a program that diverges would only do so again
            self._kept[recipe.dialect, point].append((recipe, made))
        if odds := self._odds.get(recipe.dialect):
            odds.learn({*made.traits, *recipe.wanted}, reached, diverged)

    def _need(self, point: Point, dialect: str) -> float:
        """Rare points come first. One that resists, or lies behind one that does, slowly gives way."""
        is_behind = point.nearest is not None and not self._counts[point.nearest] and not self._counts[point]
        missed = self._missed[dialect, point] / (1 + len(self._kept.get((dialect, point), ())))
        return point.worth * (0.3 if is_behind else 1) / (2 + self._counts[point] + math.pow(missed, 1.5))

    def _sight(self, arm: Arm, place: Place) -> float:
        if arm.target in DECLARED and place.targets.keys() & set(self._targets):
            return place.targets.get(SCREEN if arm.screened else arm.target, 0.0)
        return float(not arm.screened and (arm.target not in DECLARED or place.files != ""))

    def _shares(self) -> dict[Arm, float]:
        """An arm earns its time by the rare points that it reaches as often as any other, and at first by hope."""
        rates = {arm: {p: n / (self._programs[arm] + 2) for p, n in self._hits[arm].items()} for arm in self._spent}
        needs = {point: point.worth / (2 + self._counts[point]) for point in self._points.values()}
        best = {point: max(rate.get(point, 0.0) for rate in rates.values()) for point in self._counts}
        whole, known = sum(needs.values()), sum(needs[point] for point in best) + 0.05 * max(needs.values())
        neediest = sorted(needs, key=needs.__getitem__)[-3:]
        likely = {dialect: sum(map(odds.best, neediest)) / 3 for dialect, odds in self._odds.items()}
        likeliest = max([*likely.values(), 0.02])
        unreached = 1 - sum(needs[point] for point in best) / whole
        shares = {}
        for arm in self._spent:
            fit = {point: self._sight(arm, place) for point, place in self._places.items()}
            chance = {point: place.chance(arm.blocks) for point, place in self._places.items()}
            earned = sum(needs[p] * fit[p] * max(chance[p], 0.4) * rate / best[p] for p, rate in rates[arm].items())
            lead = likely.get(arm.blocks, likeliest / 2) / likeliest
            hope = (
                sum(needs[p] * fit[p] * (chance[p] * (0.3 + lead) + 0.3 * likely.get(arm.blocks, 0)) for p in needs)
                / whole
            )
            hope *= (0.3 + 0.7 * unreached) * (0.03 + 1 / (1 + self._seconds.get(arm, 0.0) / 4))
            shares[arm] = (earned / known + hope) ** 1.3 + 1e-9
        return shares


def _builds(arm: Arm) -> bool:
    return lookup(arm.target).builds_kernels and not arm.screened


def _arms(target: str, targets: Sequence[str], allows: Callable[[str], bool]) -> list[Arm]:
    record = lookup(target)
    dialects = [name for name in (record.dialect, *filter(allows, APART)) if record.takes(name)]
    dialects = [name for name in dialects if name not in (PATTERNS, COSTLY) or name in record.blocks]  # Inductor's
    if DYNAMO in targets and len(targets) > 1:  # Python is alike on all rungs, and tensors show more on a higher one
        dialects = [name for name in dialects if (name == PYTHON) == (target == DYNAMO)]
    return [
        Arm(target, name, screened)
        for name in dialects
        for screened in {False, name in (TENSORS, *record.screened) and bool(record.screen)}
    ]


def _mutant(kept: Sequence[tuple[Recipe, Made]], seed: str, around: tuple[str, ...], coins: random.Random) -> Recipe:
    """Any program can be written again with a few of its choices changed. One of tensors can also be edited."""
    (recipe, made), (_, donor) = coins.choices(kept, k=2)
    if recipe.dialect == TENSORS and coins.random() < 0.6:
        return Recipe(seed, TENSORS, made.source, donor.source, wanted=around + ("edit:pair",) * coins.randrange(2))
    changed = (coins.randrange(made.draws + 1) for _ in range(coins.choice((2, 4, 8)) + made.draws // 100))
    detours = tuple((position, coins.random()) for position in changed)
    later = (name for name in around if name.startswith(("setting:", "caller:")))  # these leave the program as it is
    wanted = tuple(dict.fromkeys([*recipe.wanted, *later]))
    origin = recipe.origin or recipe.seed
    return replace(
        recipe, seed=seed, wanted=wanted, origin=origin, detours=(*recipe.detours, *detours), unlike=made.source
    )
