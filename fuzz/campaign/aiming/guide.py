"""Chooses an aimed run's programs: for a point that few have reached, the likely rules, or a mutant of the closest."""

from __future__ import annotations

import math
import random
from collections import Counter, defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import replace

from fuzz.campaign.aiming.arms import Arms
from fuzz.campaign.aiming.odds import SEED, Odds
from fuzz.campaign.aiming.places import TENSORS, place_of
from fuzz.campaign.aiming.points import Point
from fuzz.campaign.recipes import Made, Recipe
from fuzz.campaign.shares import Arm
from fuzz.generate.profile import CELLS, OPERATORS, PYTHON
from fuzz.generate.words import words

_RULES = {PYTHON: (2, 3, 4), CELLS: (4, 8), TENSORS: (1, 2, 3), OPERATORS: (2, 3)}  # stressed in one program
_TRIED_SEEDS = 24
_KEPT = 8  # programs for each point and dialect
_FEW = 6  # programs, until which a point's mutants are its best hope
_CIRCUMSTANCES = ("setting:", "caller:", "theme:", "dtype:", "cell:")


class Guide:
    def __init__(self, points: Sequence[Point], arms: Arms, seeds: Sequence[str], tries_seeds: bool = False) -> None:
        """`tries_seeds` gives each a turn, however little it looks like the aim."""
        self._points, self.arms = points, arms
        self._seeds = {f"{SEED}{number}": seed for number, seed in enumerate(seeds)}
        self._untried = list(self._seeds)[:_TRIED_SEEDS] * tries_seeds
        self._odds: dict[str, Odds] = {}
        self._on_screen: dict[str, Odds] = {}  # what fails to reach a point there may still do so with kernels
        self._counts: Counter[Point] = Counter()
        self._missed: Counter[tuple[str, Point]] = Counter()
        self._meant_for: dict[str, Point] = {}
        self._kept: dict[tuple[str, Point], deque[tuple[Recipe, Made]]] = defaultdict(lambda: deque(maxlen=_KEPT))

    def choose(self) -> tuple[Arm, int]:
        return self.arms.choose(self._counts, self._odds)

    def scouted(self, dialect: str, lexicon: Mapping[str, frozenset[str]]) -> None:
        seeds = {name: words(seed) for name, seed in self._seeds.items()} if dialect == TENSORS else {}
        self._odds[dialect], self._on_screen[dialect] = Odds({**lexicon, **seeds}), Odds({**lexicon, **seeds})

    def recipe(self, arm: Arm, seed: str) -> Recipe:
        dialect, coins = arm.blocks, random.Random(seed)
        if dialect == TENSORS and self._untried:
            name = self._untried.pop()
            return Recipe(seed, dialect, self._seeds[name], wanted=(name,))
        weights = [self._need(p, dialect) * (self.arms.sight(arm, p) + 1e-6) for p in self._points]
        self._meant_for[seed] = point = coins.choices(self._points, weights)[0]
        near: Point | None = point
        while near and not self._kept.get((dialect, near)):
            near = near.nearest
        odds = (self._on_screen if arm.screened else self._odds).get(dialect) or Odds({})
        around = tuple(name for kind in _CIRCUMSTANCES for name in odds.circumstance(point, kind, coins))
        around += ("theme:plain",) * (not self._counts[point] and coins.random() < 0.6)  # a block with no near miss
        around += ("edit:metadata",) * (dialect != PYTHON and coins.random() < place_of(point.file).infers)
        if near and coins.random() < (0.4 if self._counts[near] < _FEW else 0.25 if dialect == TENSORS else 0.15):
            return _mutant(self._kept[dialect, near], seed, around, coins)
        wanted = odds.draw(point, coins.choice(_RULES.get(dialect, (1, 2))), coins) + around
        seeds = [self._seeds[name] for name in wanted[:1] if name in self._seeds]
        wanted = tuple(name for name in wanted if name not in self._seeds or (seeds and name == wanted[0]))
        return Recipe(seed, dialect, "".join(seeds), wanted=wanted)

    def learn(self, arm: Arm, recipe: Recipe, made: Made, reached: Sequence[Point], diverged: bool) -> None:
        self.arms.count(arm, reached)
        self._counts.update(reached)
        if (point := self._meant_for.pop(recipe.seed, None)) and point not in reached:
            self._missed[recipe.dialect, point] += 1
        for point in () if diverged else reached:  # the mutants of a program that diverges would only do so again
            self._kept[recipe.dialect, point].append((recipe, made))
        is_telling = not arm.screened or any(point.is_aimed for point in reached)
        for table in [self._odds] * is_telling + [self._on_screen] * arm.screened:
            if odds := table.get(recipe.dialect):
                odds.learn({*made.traits, *recipe.wanted}, reached, diverged)

    def _need(self, point: Point, dialect: str) -> float:
        """Rare points come first. One that resists, or lies behind one that does, slowly gives way."""
        is_behind = point.nearest is not None and not self._counts[point.nearest] and not self._counts[point]
        missed = self._missed[dialect, point] / (1 + len(self._kept.get((dialect, point), ())))
        return point.worth * (0.3 if is_behind else 1) / (2 + self._counts[point] + math.pow(missed, 1.5))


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
