"""What an aimed run says at its end: how many programs ran each aimed line and operator."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from fuzz.campaign.aiming.aim import Aim
from fuzz.campaign.aiming.points import Point
from harness.worker import watch

ANY = "*"  # counts the programs that ran something of the aim


def summary(aim: Aim, points: Sequence[Point], counts: Mapping[str, int], at_start: frozenset[int]) -> dict[str, Any]:
    lines = [
        {"file": p.function.file, "line": p.line, "function": p.function.name, "programs": counts.get(p.key, 0)}
        | {"at_start": watch.location(p.key) in at_start}
        for p in points
        if p.function and p.line
    ]
    lines.sort(key=lambda row: (row["file"], row["line"]))
    return {
        "aims": list(aim.given),
        "programs": counts.get(ANY, 0),
        "operators": {name: counts.get(name, 0) for name in aim.operators},
        "lines": lines,
        "unreached": [f"{row['file']}:{row['line']}" for row in lines if not row["programs"]],
    }
