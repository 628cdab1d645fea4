"""Which faults each stored finding is due to, by running its script with faults switched on and off."""

from __future__ import annotations

import contextlib
import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.planted.scratch import Copy
from fuzz.replay.runner import ForkServer, Outcome
from fuzz.store.finding import Replayed

_TIMEOUT = 120.0
_GRAPH_CACHES = ("fxgraph", "aotautograd")  # a switch changes none of their keys


@dataclass
class Attribution:
    alone: dict[str, list[str]] = field(default_factory=dict)  # fault -> the findings that it is enough for
    several: dict[str, list[str]] = field(default_factory=dict)  # finding -> the faults that it needs together
    stock: list[str] = field(default_factory=list)  # findings that fail with no fault
    unexplained: dict[str, str] = field(default_factory=dict)  # finding -> why


def attribute(copy: Copy, findings: Path) -> Attribution:
    attribution = Attribution()
    with contextlib.closing(ForkServer(sys.executable)) as server:
        for script in sorted(findings.glob("*/repro.py")):
            _Experiment(copy, server, script).enter(attribution)
    return attribution


@dataclass(frozen=True)
class _Experiment:
    copy: Copy
    server: ForkServer
    script: Path

    def enter(self, attribution: Attribution) -> None:
        id, without = self.script.parent.name, self._run([])
        # A script runs as on stock torch until it reaches a fault that is on, so no other fault can be enough.
        suspects = self.copy.reached()
        if _failed(without):
            attribution.stock.append(id)
        elif without.result is not Replayed.FIXED and "nothing was compiled" not in without.summary:
            attribution.unexplained[id] = f"with no fault, {without.summary}"
        elif enough := [name for name in suspects if self._fails([name]) and self._fails([name])]:
            if self._fails([]):  # both sides run twice, so that chance does not credit a fault
                attribution.stock.append(id)
                return
            for name in enough:
                attribution.alone.setdefault(name, []).append(id)
        elif not self._fails([fault.name for fault in self.copy.faults]):
            attribution.unexplained[id] = "its script passes with every fault on"
        elif len(needed := self._fewest(self.copy.reached())) > 1:
            attribution.several[id] = needed
        else:
            attribution.unexplained[id] = "its script fails only at times"

    def _fewest(self, names: list[str]) -> list[str]:
        for name in list(names):
            if self._fails(others := [other for other in names if other != name]):
                names = others
        return names

    def _fails(self, names: Sequence[str]) -> bool:
        return _failed(self._run(names))

    def _run(self, names: Sequence[str]) -> Outcome:
        self.copy.switch_on(names)
        for cache in _GRAPH_CACHES:
            shutil.rmtree(self.server.scratch / "cache" / cache, ignore_errors=True)
        return self.server.run(self.script, _TIMEOUT)


def _failed(outcome: Outcome) -> bool:
    return outcome.result in (Replayed.REPRODUCES, Replayed.CHANGED)
