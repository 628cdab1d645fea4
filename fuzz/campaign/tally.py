"""A run's counters, and the summary that is made of them."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from fuzz.filing.report.summary import COUNTS, FORMAT
from harness.rules import Rule
from harness.verdict import Result, Verdict

_TIMELINE_POINTS = 600
FURTHER, EXPLAINING, COMPARING = "further inputs", "explaining", "comparing with the baseline"


@dataclass
class Tally:
    programs: int = 0
    digest: int = 0  # of the programs, whatever their order
    cpu_seconds: float = 0.0
    wall_seconds: float = 0.0
    megabytes: int = 0  # that the run's processes on this machine held when last asked
    screened: int = 0  # programs that a screen got in place of its target
    known_hits: int = 0  # checks that met a known bug
    coverage: int = 0
    faults: int = 0
    fruitful_seconds: float = 0.0  # of reductions that gave a new finding
    barren_python_seconds: float = 0.0  # of those that gave none, for programs of Python
    targets: dict[str, dict[str, int]] = field(default_factory=dict)
    findings: dict[str, dict[str, Any]] = field(default_factory=dict)
    cpu: dict[str, float] = field(default_factory=dict)
    accepted: dict[str, int] = field(default_factory=dict)
    inconclusive: dict[str, int] = field(default_factory=dict)
    dropped: dict[str, int] = field(default_factory=dict)
    dismissed: dict[str, int] = field(default_factory=dict)  # hits of shipped findings that are marked wontfix
    timeline: list[dict[str, int | float]] = field(default_factory=list)
    aimed: dict[str, int] = field(default_factory=dict)  # programs, by aimed line or operator
    comparing_seconds: float = 0.0  # by the clock, as is the next
    aside_seconds: float = 0.0  # on divergences that an aimed run is not about

    @property
    def exploring_seconds(self) -> float:
        return sum(
            seconds for name, seconds in self.cpu.items() if name.startswith(("checking", "generating", FURTHER))
        )

    @property
    def barren_seconds(self) -> float:
        """Of reductions that gave nothing new."""
        return self.cpu.get("reducing", 0.0) - self.fruitful_seconds

    @property
    def new_findings(self) -> int:
        return sum(row["new"] for row in self.findings.values())

    @property
    def regressions(self) -> int:
        return sum(bool(row.get("regression")) for row in self.findings.values())

    def add_target(self, target: str) -> None:
        self.targets.setdefault(target, dict.fromkeys(COUNTS, 0))

    def count_programs(self, sources: Iterable[str]) -> None:
        for source in sources:
            self.programs += 1
            self.digest = (self.digest + int(hashlib.sha256(source.encode()).hexdigest()[:16], 16)) % (1 << 64)

    def count(self, result: Result) -> None:
        row = self.targets[result.target]
        undecided = result.verdict in (Verdict.INCONCLUSIVE, Verdict.INVALID)
        row["checked"] += 1
        row[Verdict.INCONCLUSIVE if undecided else result.verdict] += 1
        for column in ("graphs", "operators", "compared"):
            row[column] += getattr(result, column)
        if undecided:
            add(self.inconclusive, "invalid case" if result.verdict is Verdict.INVALID else result.reason.split(":")[0])
        for rule in {difference.rule for difference in result.differences} - {""}:
            add(self.accepted, rule)

    def mark_time(self) -> None:
        if len(self.timeline) >= _TIMELINE_POINTS:
            times = [point["seconds"] for point in self.timeline]  # the most crowded goes, so they stay evenly spread
            del self.timeline[min(range(1, len(times) - 1), key=lambda at: times[at + 1] - times[at - 1])]
        self.timeline.append({
            "seconds": round(self.wall_seconds, 1),
            "programs": self.programs,
            "findings": len(self.findings),
            "new_findings": self.new_findings,
            "megabytes": self.megabytes,
            "coverage": self.coverage,
            "known_hits": self.known_hits,
            "cpu_seconds": round(self.cpu_seconds, 1),
            "exploring_seconds": round(self.exploring_seconds, 1),
        })  # fmt: skip

    def summary(self, seed: int, torch: str, rules: Iterable[Rule], pending: int) -> dict[str, Any]:
        by_name = {rule.name: rule for rule in rules}
        cpu = {**self.cpu, "confirming and other": max(0.0, self.cpu_seconds - sum(self.cpu.values()))}
        return {
            "format": FORMAT,
            "seed": seed,
            "torch": torch,
            "programs": self.programs,
            "programs_digest": f"{self.digest:016x}",
            "cpu_seconds": round(self.cpu_seconds, 2),
            "wall_seconds": round(self.wall_seconds, 2),
            "targets": self.targets,
            "findings": list(self.findings.values()),
            "pending": pending,
            "screened": self.screened,
            "barren_seconds": round(self.barren_seconds, 2),
            "known_hits": self.known_hits,
            "coverage": self.coverage,
            "internal_errors": self.faults,
            "cpu": {name: round(seconds, 2) for name, seconds in cpu.items()},
            "accepted": {
                name: {"count": count, "reason": by_name[name].reason, "link": by_name[name].link}
                for name, count in self.accepted.items()
                if name in by_name
            },
            "inconclusive": self.inconclusive,
            "dropped": self.dropped,
            "dismissed": self.dismissed,
            "timeline": self.timeline,
        }


def add(counts: dict[str, Any], key: str, amount: float = 1) -> None:
    counts[key] = counts.get(key, 0) + amount
