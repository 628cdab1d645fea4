"""The divergences that wait to be reduced, likeliest to be new first. They outlive the run."""

from __future__ import annotations

import enum
import math
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from fuzz.triage import identity
from fuzz.triage.known import Divergence
from harness import documents
from harness.targets import lookup
from harness.verdict import Severity

LIMIT = 300
_MAX_DEPTH = 3
_STORED = ("source", "target", "ladder", "dialect", "block", "varied", "rewrites", "screened", "regressed", "aside")
_TRIES = {Severity.WRONG_RESULT: 8, Severity.METADATA: 1}  # in vain, in a row. All wrong results look alike
_USUAL_TRIES = 2  # for other symptoms, and for the wrong results of one block


class Thrift(enum.IntEnum):
    """Which divergences may be reduced now."""

    NONE = 0
    PROMISING = 1  # no audit, and none like those that came to nothing
    GRAVE = 2  # of those, only wrong results, crashes, and untried symptoms
    UNTRIED = 3  # only untried symptoms
    SURE = 4  # only untried errors that name their place


class Backlog:
    def __init__(self) -> None:
        self._waiting: list[Divergence] = []
        self._taken: list[Divergence] = []
        self._turns: Counter[tuple[str, ...]] = Counter()
        self._in_vain: Counter[tuple[str, ...]] = Counter()  # reductions since a group's last find
        self._wasted: Counter[str] = Counter()  # the same for a block

    def __len__(self) -> int:
        return len(self._waiting) + len(self._taken)

    def add(self, divergence: Divergence) -> None:
        is_telling = divergence.difference.failure or identity.is_self_evident(divergence.symptom)
        if divergence.regressed is None and is_telling and self._in_vain[_group(divergence)]:
            divergence = replace(divergence, aside=True)  # the baseline had this error too, so it can wait
        same_case = (
            other.source == divergence.source and _group(other) == _group(divergence) for other in self._waiting
        )
        if divergence.depth <= _MAX_DEPTH and not any(same_case):
            self._waiting.append(divergence)
            if len(self._waiting) > LIMIT:
                crowded = Counter(map(_group, self._waiting)).most_common(1)[0][0]
                self._waiting.remove(max((d for d in self._waiting if _group(d) == crowded), key=self._priority))

    def take(
        self, targets: Collection[str], thrift: Thrift = Thrift.NONE, aside: bool = True, spared: Collection[str] = ()
    ) -> Divergence | None:
        """Holds back what looks like one under way, since it will most likely be known in a moment.

        Thrift does not hold back the wrong results and untried symptoms of the `spared` dialects.
        """
        busy = {_group(divergence) for divergence in self._taken}
        ready = [d for d in self._waiting if d.target in targets and _group(d) not in busy]
        ready = [d for d in ready if d.regressed is None or self._worth(d, d.dialect in spared) >= thrift]
        ready = [d for d in ready if aside or not d.aside]
        if not ready:
            return None
        divergence = min(ready, key=self._priority)
        self._waiting.remove(divergence)
        self._taken.append(divergence)
        self._turns[_group(divergence)] += 1
        return divergence

    def count(self, regressed: bool | None) -> int:
        """Of those that the baseline lacks, or of those that are yet to be compared with it."""
        return sum(d.regressed is regressed and not d.aside for d in (*self._waiting, *self._taken))

    def _priority(self, divergence: Divergence) -> tuple[int, ...]:
        """Symptoms take turns, so that a common one does not bury a rare one. Grave and cheap cases go first."""
        severity = divergence.difference.severity
        turns = self._turns[_group(divergence)] // (3 if severity is Severity.WRONG_RESULT else 1)
        turns += lookup(divergence.target).builds_kernels
        urgency = divergence.aside, (True, None, False).index(divergence.regressed)
        return (
            *urgency,
            bool(divergence.suspect),
            severity is Severity.METADATA,
            turns,
            severity.rank,
            self._wasted[_block(divergence)],
            divergence.varied,  # most near misses that diverge meet old bugs
            len(divergence.source),
        )

    def _worth(self, divergence: Divergence, is_spared: bool) -> Thrift:
        severity = divergence.difference.severity
        is_untried = not self._turns[_group(divergence)] and severity is not Severity.METADATA
        if is_spared and not divergence.suspect and (is_untried or severity is Severity.WRONG_RESULT):
            return Thrift.SURE
        tries = min(_TRIES.get(severity, _USUAL_TRIES), _USUAL_TRIES if divergence.block else math.inf)
        if divergence.suspect or self._in_vain[_group(divergence)] >= tries:
            return Thrift.NONE
        if is_untried:  # sure to be new, if no finding has its place
            return Thrift.SURE if identity.FRAME in divergence.symptom else Thrift.UNTRIED
        return Thrift.GRAVE if severity in (Severity.WRONG_RESULT, Severity.CRASH) else Thrift.PROMISING

    def finish(self, divergence: Divergence, gave_new: bool = False) -> None:
        self._taken.remove(divergence)
        if not divergence.suspect:
            group, block = _group(divergence), _block(divergence)
            self._in_vain[group] = 0 if gave_new else self._in_vain[group] + 1
            self._wasted[block] = 0 if gave_new or not block else self._wasted[block] + 1

    def to_json(self) -> list[dict[str, Any]]:
        return [
            {key: getattr(d, key) for key in _STORED} | {"difference": d.difference.to_json()}
            for d in (*self._taken, *self._waiting)
            if not d.suspect
        ]

    def restore(self, items: list[dict[str, Any]], **changes: Any) -> None:
        for item in items:
            self.add(documents.convert(item | changes, Divergence, extra="ignore"))


def _group(divergence: Divergence) -> tuple[str, ...]:
    """All wrong numbers look alike, so those of each block, cell's operator or rewrite take turns apart."""
    text, severity = divergence.symptom, divergence.difference.severity
    if identity.is_self_evident(text):
        return "", text, str(divergence.regressed)
    origin = _block(divergence), str(divergence.varied), *map(identity.unnumbered, divergence.rewrites[:1])
    return divergence.target, text, str(divergence.regressed), *origin * (severity is Severity.WRONG_RESULT)


def _block(divergence: Divergence) -> str:
    """The registered patterns of one rewrite count as one."""
    return identity.unnumbered(divergence.block.partition("#")[0])
