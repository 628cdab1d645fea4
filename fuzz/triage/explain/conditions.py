"""Forces the conditions of the most suspicious functions the other way, one at a time, to see which cures the case."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from dataclasses import dataclass, replace

from fuzz.triage.explain.evidence import Evidence
from fuzz.triage.explain.lab import Lab
from fuzz.triage.explain.ranking import Ranked
from harness.blame import source
from harness.blame.experiment import Arc

_FUNCTIONS, _IN_ONE, _TRIED, _COSTLY_TRIED = 20, 8, 60, 20
_PATIENCE = 0.3  # of the usual timeout, since a loop may never end now


@dataclass(frozen=True)
class Forced:
    knock_out: str
    suspect: Ranked
    line: int
    arcs: tuple[Arc, ...]  # that it rules out
    is_loop: bool


def curing(lab: Lab, evidence: Evidence, ranked: list[Ranked], kept: float) -> list[Forced]:
    """The first in each function. It is tried again in a fresh process, which no other experiment has spoilt."""
    hasty = replace(lab.checker, timeout=lab.checker.timeout * _PATIENCE)
    is_costly = lab.checker.builds_kernels(lab.target) and not lab.checker.screened
    likeliest = ([each for each in ranked if not each.function.is_torch] or ranked)[:_FUNCTIONS]  # a backend's, if any
    candidates = sorted((pair for each in likeliest for pair in _candidates(each)), key=lambda p: -p[0])
    found: list[Forced] = []
    try:
        for _, each in candidates[: _COSTLY_TRIED if is_costly else _TRIED]:
            if not lab.has_left(kept) or any(other.suspect is each.suspect for other in found):
                continue
            if lab.is_cured(lab.run(lab.experiment(each.knock_out), hasty)):
                lab.checker.worker.refresh()
                if lab.is_cured(outcome := lab.run(lab.experiment(each.knock_out, traced=evidence.watched), hasty)):
                    found.append(each)
                    evidence.forced[each.knock_out] = evidence.shared(outcome)
                lab.checker.worker.refresh()
    finally:
        lab.checker.worker.refresh()
    return found


def _candidates(each: Ranked) -> Iterator[tuple[float, Forced]]:
    """Among equals the innermost goes first, which is the narrowest."""
    found, highest = [], max(each.arcs.values())
    for node in reversed(each.definition.conditions()):
        for value, arcs in source.ways(node, each.arcs).items():
            name = source.knock_out(each.function, node, not value)
            forced = Forced(name, each, node.lineno, tuple(arcs), isinstance(node, ast.For))
            found.append((each.score - highest + max(each.arcs[arc] for arc in arcs), forced))
    yield from sorted(found, key=lambda pair: -pair[0])[:_IN_ONE]
