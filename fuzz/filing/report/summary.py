"""A run's `summary.json`, read for the report. Unknown keys are ignored, and missing ones are zero or empty."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

import pydantic

from harness import documents
from harness.errors import UserError

FORMAT = 1
COUNTS = ("checked", "agree", "diverge", "accepted", "inconclusive", "graphs", "operators", "compared")


@dataclass(frozen=True)
class Accepted:
    count: float = 0
    reason: str = ""
    link: str = ""


@dataclass(frozen=True)
class Hit:
    id: str
    hits: int = 0
    new: bool = False


@dataclass(frozen=True)
class Summary:
    seed: int | str = ""
    torch: str = ""
    programs: int = 0
    cpu_seconds: float = 0
    wall_seconds: float = 0
    targets: dict[str, dict[str, int]] = field(default_factory=dict)
    findings: tuple[Hit, ...] = ()
    cpu: dict[str, float] = field(default_factory=dict)
    accepted: dict[str, Accepted] = field(default_factory=dict)
    inconclusive: dict[str, float] = field(default_factory=dict)
    timeline: tuple[dict[str, pydantic.NonNegativeFloat], ...] = ()


def read_summary(path: Path) -> Summary | None:
    """None when there is no such file."""
    data = documents.read_json(path, FORMAT)
    try:
        return documents.convert(data, Summary, extra="ignore") if data else None
    except ValueError as error:
        raise UserError(f"{path}: is not a run's summary: {error}.") from None
