"""The divergences that wait to be reduced, gravest and cheapest first. They outlive the run."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from fuzz.triage import identity
from fuzz.triage.known import Divergence
from harness.verdict import Difference

LIMIT = 300
_MAX_DEPTH = 3


class Backlog:
    def __init__(self) -> None:
        self._waiting: list[Divergence] = []
        self._taken: list[Divergence] = []

    def __len__(self) -> int:
        return len(self._waiting) + len(self._taken)

    def add(self, divergence: Divergence) -> None:
        same_case = (
            other.source == divergence.source and _group(other) == _group(divergence) for other in self._waiting
        )
        if divergence.depth <= _MAX_DEPTH and not any(same_case):
            self._waiting.append(divergence)
            self._waiting.sort(key=_priority)
            del self._waiting[LIMIT:]

    def take(self, targets: Collection[str]) -> Divergence | None:
        """Holds back what looks like one under way, since it will most likely be known in a moment."""
        busy = {_group(divergence) for divergence in self._taken}
        for divergence in self._waiting:
            if divergence.target in targets and _group(divergence) not in busy:
                self._waiting.remove(divergence)
                self._taken.append(divergence)
                return divergence
        return None

    def finish(self, divergence: Divergence) -> None:
        self._taken.remove(divergence)

    def to_json(self) -> list[dict[str, Any]]:
        return [
            {"source": d.source, "target": d.target, "ladder": d.ladder, "difference": d.difference.to_json()}
            for d in (*self._taken, *self._waiting)
            if not d.suspect
        ]

    def restore(self, items: list[dict[str, Any]]) -> None:
        for item in items:
            difference = Difference.from_json(item["difference"])
            self.add(Divergence(item["source"], item["target"], difference, ladder=tuple(item["ladder"])))


def _group(divergence: Divergence) -> tuple[str, str]:
    text = identity.symptom(divergence.difference)
    return "" if identity.is_self_evident(text) else divergence.target, text


def _priority(divergence: Divergence) -> tuple[bool, int, bool, int]:
    rank = divergence.difference.severity.rank
    return bool(divergence.suspect), rank, divergence.target == "inductor", len(divergence.source)
