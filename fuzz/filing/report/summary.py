"""A run's `summary.json`, read for the report. Unknown keys are ignored, and missing ones are zero or empty."""

from __future__ import annotations

import json
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.errors import UserError

FORMAT = 1
MAX_BYTES = 32 << 20
COUNTS = ("checked", "agree", "diverge", "accepted", "inconclusive", "graphs", "operators", "compared")
SERIES = ("seconds", "programs", "findings", "coverage")


@dataclass(frozen=True)
class Accepted:
    rule: str
    count: float
    reason: str
    link: str


@dataclass(frozen=True)
class Summary:
    seed: str
    torch: str
    programs: float
    cpu_seconds: float
    wall_seconds: float
    targets: dict[str, dict[str, float]]
    hits: dict[str, float]  # by finding id
    new: frozenset[str]
    cpu: dict[str, float]  # largest first, as are the next two
    accepted: list[Accepted]
    inconclusive: dict[str, float]
    timeline: dict[str, list[float]]  # by series


def read_summary(path: Path) -> Summary | None:
    """None when there is no such file."""
    if not path.is_file():
        return None
    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{path}: is larger than the limit of {MAX_BYTES >> 20} MiB.")
    try:
        data = json.loads(path.read_bytes())
        if data.get("format", FORMAT) > FORMAT:
            raise UserError(f"{path}: format {data['format']} is newer than this eagerdiff reads ({FORMAT}).")
        return _convert(data)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError, OverflowError) as error:
        raise UserError(f"{path}: is not a run's summary: {error}.") from None


def _convert(data: dict[str, Any]) -> Summary:
    findings = data.get("findings", [])
    accepted = [
        Accepted(rule, _number(entry, "count"), str(entry.get("reason") or ""), str(entry.get("link") or ""))
        for rule, entry in data.get("accepted", {}).items()
    ]
    return Summary(
        seed=str(data.get("seed", "")),
        torch=str(data.get("torch", "")),
        programs=_number(data, "programs"),
        cpu_seconds=_number(data, "cpu_seconds"),
        wall_seconds=_number(data, "wall_seconds"),
        targets={name: {key: _number(row, key) for key in COUNTS} for name, row in data.get("targets", {}).items()},
        hits={str(entry["id"]): _number(entry, "hits") for entry in findings},
        new=frozenset(str(entry["id"]) for entry in findings if entry.get("new")),
        cpu=_ranked(data.get("cpu", {})),
        accepted=sorted(accepted, key=lambda entry: -entry.count),
        inconclusive=_ranked(data.get("inconclusive", {})),
        timeline={key: [_number(point, key) for point in data.get("timeline", [])] for key in SERIES},
    )


def _number(data: dict[str, Any], key: str) -> float:
    number = float(data.get(key) or 0)
    return number if math.isfinite(number) and number > 0 else 0.0


def _ranked(data: dict[str, Any]) -> dict[str, float]:
    return {key: _number(data, key) for key in sorted(data, key=lambda key: -_number(data, key))}
