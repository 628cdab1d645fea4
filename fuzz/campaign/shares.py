"""Shares the CPU time among the targets, and the dialects of blocks on each, by what each has lately yielded."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from fuzz.generate.profile import CELLS, COSTLY
from harness.targets import lookup

_HALF_LIFE = 600.0  # CPU-seconds
_PRIOR_SECONDS = 120.0
_BATCH_SECONDS = 2.0
# Inductor is slow to start and the registries are slow to read, so the cheap rungs get to show their bugs first.
_INDUCTOR_START_SECONDS, _BLOCKS_START_SECONDS = 10.0, 30.0
_SMALL_BATCHES = {COSTLY: 4, CELLS: 8}  # the first are built one by one, and the others are long
_UNJOINED = 3  # in a batch, where each program is built by itself: packages, and all for a GPU


class Arm(NamedTuple):
    target: str
    blocks: str = ""  # a dialect of blocks, or nothing for the programs that the target usually gets
    screened: bool = False  # they run on the target's screen, and on the target only if they diverge there

    def __str__(self) -> str:
        return f"{self.target} {self.blocks}".strip() + " on the screen" * self.screened

    @classmethod
    def of(cls, target: str, dialect: str, screened: bool = False) -> Arm:
        return cls(target, dialect if dialect in lookup(target).blocks else "", screened)


class Shares:
    def __init__(self, targets: Sequence[str], allows: Callable[[str], bool], builds_jointly: bool = True) -> None:
        self._builds_jointly = builds_jointly
        self._spent = {Arm(target): _INDUCTOR_START_SECONDS * lookup(target).builds_kernels for target in targets}
        for target in targets:
            self._spent |= {Arm(target, name): _BLOCKS_START_SECONDS for name in filter(allows, lookup(target).blocks)}
            self._spent |= {
                Arm(target, n, True): _BLOCKS_START_SECONDS for n in filter(allows, lookup(target).screened)
            }
            if Arm(target, CELLS) in self._spent:  # they need no registry
                self._spent[Arm(target, CELLS)] = self._spent[Arm(target)]
        self.untried = [Arm(target) for target in targets]
        self._yielded = dict.fromkeys(self._spent, 0.0)
        self._cost = dict.fromkeys(self._spent, 0.2)  # CPU-seconds for a program

    def choose(self, untried_first: bool = False) -> tuple[Arm, int]:
        """The arm that is furthest behind its share, and a batch size for it. The batch is charged at once."""
        arms = self.untried if untried_first and self.untried else self._spent
        arm = min(arms, key=lambda arm: self._spent[arm] / self._share(arm))
        self.untried = [other for other in self.untried if other != arm]
        size = max(4, min(64, round(_BATCH_SECONDS / self._cost[arm])))
        if lookup(arm.target).builds_kernels and not arm.screened:
            # A batch ends in half-empty builds, but a short run cannot wait for long.
            size = _SMALL_BATCHES.get(arm.blocks) or max(24, min(64, round(self._spent[arm] / 8)))
            size = _UNJOINED if lookup(arm.target).steps or not self._builds_jointly else size
        self._spent[arm] += _BATCH_SECONDS
        return arm, size

    def charge(self, arm: Arm, seconds: float, programs: int) -> None:
        if arm not in self._spent:
            return
        self._spent[arm] += seconds - _BATCH_SECONDS
        self._cost[arm] = max(0.001, 0.7 * self._cost[arm] + 0.3 * seconds / max(programs, 1))
        fading = 0.5 ** (seconds / _HALF_LIFE)
        for table in (self._spent, self._yielded):
            for name in table:
                table[name] *= fading

    def reward(self, arm: Arm, amount: float) -> None:
        if arm in self._yielded:
            self._yielded[arm] += amount

    def remove(self, target: str) -> None:
        self.untried = [arm for arm in self.untried if arm.target != target]
        for table in (self._spent, self._yielded):
            table.pop(Arm(target), None)

    def _share(self, arm: Arm) -> float:
        """The base share, scaled within bounds: an arm that has had a dozen programs and no luck is not yet barren."""
        overall = (sum(self._yielded.values()) + 1) / (sum(self._spent.values()) + _PRIOR_SECONDS)
        rate = (self._yielded[arm] + overall * _PRIOR_SECONDS) / (max(self._spent[arm], 0) + _PRIOR_SECONDS)
        target = lookup(arm.target)
        base = (target.screened if arm.screened else target.blocks).get(arm.blocks, target.share)
        return base * min(3.0, max(0.6, rate / overall))
