"""Counts the programs that ran each aimed line and operator, for the end of the run."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from fuzz.campaign.aiming import operators
from fuzz.campaign.aiming.aim import Aim
from fuzz.campaign.aiming.points import Point
from fuzz.campaign.tally import add
from harness.worker import watch

_ANY = "*"  # counts the programs that ran something of the aim


class Reach:
    def __init__(self, points: Sequence[Point], counts: dict[str, int]) -> None:
        """`counts` is the run's, which outlasts a stop."""
        self._points, self._counts = {watch.location(point.key): point for point in points}, counts
        self.at_start = frozenset[int]()  # what a worker runs before any program

    def of(self, locations: frozenset[int], program: str) -> list[Point]:
        called = (p for p in self._points.values() if p.function is None and operators.is_called(p.key, program))
        return list(dict.fromkeys([*(self._points[at] for at in sorted(locations & self._points.keys())), *called]))

    def count(self, reached: Iterable[Point]) -> None:
        """For one program, on however many targets."""
        keys = {point.key for point in reached if point.is_aimed}
        for key in (*keys, *[_ANY] * bool(keys)):
            add(self._counts, key)

    def concerns(self, reached: Iterable[Point]) -> bool:
        """Whether the aim can be to blame for a program. Code that runs only at the start can be for any."""
        early = (self._points[at] for at in self.at_start & self._points.keys() if not self._counts)
        return any(point.is_aimed for point in (*reached, *early))

    def summary(self, aim: Aim) -> dict[str, Any]:
        lines: list[dict[str, Any]] = [
            {"file": p.function.file, "line": p.line, "function": p.function.name}
            | {"programs": self._counts.get(p.key, 0), "at_start": at in self.at_start}
            for at, p in self._points.items()
            if p.function and p.line
        ]
        lines.sort(key=lambda row: (row["file"], row["line"]))
        return {
            "aims": list(aim.given),
            "programs": self._counts.get(_ANY, 0),
            "operators": {name: self._counts.get(name, 0) for name in aim.operators},
            "lines": lines,
            "unreached": [f"{row['file']}:{row['line']}" for row in lines if not row["programs"]],
        }
