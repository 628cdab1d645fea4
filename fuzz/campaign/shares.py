"""Shares the CPU time among the targets, by what each has lately yielded."""

from __future__ import annotations

from collections.abc import Sequence

from harness.targets import lookup

_HALF_LIFE = 600.0  # CPU-seconds
_PRIOR_SECONDS = 120.0
_BATCH_SECONDS = 2.0
_INDUCTOR_START_SECONDS = 20.0


class Shares:
    def __init__(self, targets: Sequence[str]) -> None:
        # Inductor is slow to start, so the cheap rungs get to show their bugs first.
        self._spent = {target: _INDUCTOR_START_SECONDS * lookup(target).builds_kernels for target in targets}
        self._yielded = dict.fromkeys(targets, 0.0)
        self._cost = dict.fromkeys(targets, 0.2)  # CPU-seconds for a program

    def choose(self) -> tuple[str, int]:
        """The target that is furthest behind its share, and a batch size for it. The batch is charged at once."""
        target = min(self._spent, key=lambda name: self._spent[name] / self._share(name))
        size = max(4, min(64, round(_BATCH_SECONDS / self._cost[target])))
        if lookup(target).builds_kernels:  # a batch ends in half-empty builds, but a short run cannot wait for long
            size = max(24, min(64, round(self._spent[target] / 3)))
        self._spent[target] += _BATCH_SECONDS
        return target, size

    def charge(self, target: str, seconds: float, programs: int) -> None:
        if target not in self._spent:
            return
        self._spent[target] += seconds - _BATCH_SECONDS
        self._cost[target] = max(0.001, 0.7 * self._cost[target] + 0.3 * seconds / max(programs, 1))
        fading = 0.5 ** (seconds / _HALF_LIFE)
        for table in (self._spent, self._yielded):
            for name in table:
                table[name] *= fading

    def reward(self, target: str, amount: float) -> None:
        if target in self._yielded:
            self._yielded[target] += amount

    def remove(self, target: str) -> None:
        for table in (self._spent, self._yielded):
            table.pop(target, None)

    def _share(self, target: str) -> float:
        """The base share, scaled by at most three either way."""
        overall = (sum(self._yielded.values()) + 1) / (sum(self._spent.values()) + _PRIOR_SECONDS)
        rate = (self._yielded[target] + overall * _PRIOR_SECONDS) / (max(self._spent[target], 0) + _PRIOR_SECONDS)
        return lookup(target).share * min(3.0, max(1 / 3, rate / overall))
