"""Shares an aimed run's time among the targets and dialects, by the rare points that each reaches."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from fuzz.campaign.aiming.odds import Odds
from fuzz.campaign.aiming.places import DYNAMO, SCREEN, TENSORS, place_of
from fuzz.campaign.aiming.points import Point
from fuzz.campaign.shares import Arm
from fuzz.generate.profile import APART, CELLS, COSTLY, MODULES, OPERATORS, PATTERNS, PYTHON
from harness.targets import DECLARED, lookup

_BATCH_SECONDS = 2.0
_SURVEY_SECONDS, _INDUCTOR_SECONDS = 6.0, 20.0  # what an arm is charged before it starts, so that cheaper ones go first
_SURVEYED = (PATTERNS, OPERATORS)
_SIZES = {CELLS: 4, COSTLY: 3}  # of batches that build kernels; others have 8


class Arms:
    """Here an arm's `blocks` is any dialect."""

    def __init__(self, points: Sequence[Point], targets: Sequence[str], allows: Callable[[str], bool]) -> None:
        self._places = {point: place_of(point.file) for point in points}
        self._targets = targets
        self._scouted: set[str] = set()
        self._hits: dict[Arm, Counter[Point]] = defaultdict(Counter)
        self._programs: Counter[Arm] = Counter()
        self._seconds: dict[Arm, float] = defaultdict(float)
        self._spent = {
            arm: 1 + 2 * _builds(arm) + _SURVEY_SECONDS * (arm.blocks in _SURVEYED)
            for target in targets
            for arm in _arms(target, targets, allows)
            if any(self.sight(arm, point) * place.chance(arm.blocks) for point, place in self._places.items())
        } or {Arm(targets[0], lookup(targets[0]).dialect): 1.0}

    def choose(self, counts: Counter[Point], odds: Mapping[str, Odds]) -> tuple[Arm, int]:
        """The arm that is furthest behind its share, and a batch size for it. A size of 0 asks for its lexicon."""
        ready = [arm for arm in self._spent if arm.blocks in odds or arm.blocks not in self._scouted]
        shares = self._shares(counts, odds)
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

    def count(self, arm: Arm, reached: Iterable[Point]) -> None:
        self._programs[arm] += 1
        self._hits[arm].update(reached)

    def sight(self, arm: Arm, point: Point) -> float:
        """How well the arm shows a fault at the point."""
        place = self._places[point]
        if arm.target in DECLARED and place.targets.keys() & set(self._targets):
            return place.targets.get(SCREEN if arm.screened else arm.target, 0.0)
        return float(not arm.screened and (arm.target not in DECLARED or place.files != ""))

    def _shares(self, counts: Counter[Point], odds: Mapping[str, Odds]) -> dict[Arm, float]:
        """An arm earns its time by the rare points that it reaches as often as any other, and at first by hope."""
        rates = {arm: {p: n / (self._programs[arm] + 2) for p, n in self._hits[arm].items()} for arm in self._spent}
        best = {point: max(rate.get(point, 0.0) for rate in rates.values()) for point in counts}
        needs = {point: point.worth / (2 + counts[point]) for point in self._places}
        whole, reached = sum(needs.values()), sum(needs[point] for point in best)
        neediest = sorted(needs, key=needs.__getitem__)[-3:]
        likely = {dialect: sum(map(each.best, neediest)) / 3 for dialect, each in odds.items()}
        likeliest = max([*likely.values(), 0.02])
        shares = {}
        for arm in self._spent:
            seen = {point: need * self.sight(arm, point) for point, need in needs.items()}
            chance = {point: place.chance(arm.blocks) for point, place in self._places.items()}
            earned = sum(seen[p] * max(chance[p], 0.4) * rate / best[p] for p, rate in rates[arm].items())
            earned /= reached + 0.05 * max(needs.values())
            lead, own = likely.get(arm.blocks, likeliest / 2) / likeliest, likely.get(arm.blocks, 0)
            hope = sum(seen[p] * (chance[p] * (0.3 + lead) + 0.3 * own) for p in needs) / whole
            hope *= (1 - 0.7 * reached / whole) * (0.03 + 1 / (1 + self._seconds.get(arm, 0.0) / 4))
            shares[arm] = (earned + hope) ** 1.3 + 1e-9
        return shares


def _builds(arm: Arm) -> bool:
    return lookup(arm.target).builds_kernels and not arm.screened


def _arms(target: str, targets: Sequence[str], allows: Callable[[str], bool]) -> list[Arm]:
    record = lookup(target)
    dialects = [n for n in (record.dialect, *filter(allows, APART)) if record.takes(n) or n in record.blocks]
    dialects = [name for name in dialects if name not in (PATTERNS, COSTLY, MODULES) or name in record.blocks]
    if DYNAMO in targets and len(targets) > 1:  # Python is alike on all rungs, and tensors show more on a higher one
        dialects = [name for name in dialects if (name == PYTHON) == (target == DYNAMO)]
    return [
        Arm(target, name, screened)
        for name in dialects
        for screened in {False, name in (TENSORS, *record.screened) and bool(record.screen)}
    ]
