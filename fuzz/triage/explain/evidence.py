"""Gathers what the compiler runs for a failing case, and for the runs most like it that pass."""

from __future__ import annotations

import functools
import itertools
from collections import Counter
from dataclasses import dataclass, field

from fuzz.cases import languages
from fuzz.reduction.proposal import Subject
from fuzz.triage.explain import neighbours
from fuzz.triage.explain.lab import Lab, is_judged
from fuzz.triage.explain.ordinary import Ordinary
from harness.blame.experiment import PASS, REWRITE, Function, Outcome, Step, Trace
from harness.targets import lookup
from harness.verdict import Difference

_NEIGHBOURS, _COSTLY_NEIGHBOURS = 48, 18
_SWITCHES = 24

Steps = frozenset[Step]


@dataclass
class Evidence:
    difference: Difference
    trace: Trace  # of the failing case
    plainest: frozenset[Function]  # what `x + 1` enters
    floor: Steps  # those of the failing case's steps that `x + 1` takes too
    ordinary: Counter[Step]
    flags: dict[str, bool]  # that the compiler read
    is_screened: bool
    below: Steps = frozenset()  # what the case runs on the rung below, where it passes
    passed: int = 0  # neighbours
    passing: Counter[Step] = field(default_factory=Counter)
    failing: list[Steps] = field(default_factory=list)
    cured: dict[str, Steps] = field(default_factory=dict)  # by the switch that cures the case, the latest met first
    forced: dict[str, Steps] = field(default_factory=dict)  # and by the condition
    owners: dict[str, Function] = field(default_factory=dict)  # the code behind each of those switches

    @functools.cached_property
    def watched(self) -> frozenset[Function]:
        """The functions that do more than for `x + 1`."""
        return frozenset(f for f, arcs in self.trace.items() if any((f, a) not in self.floor for a in arcs))

    def switches_of(self, function: Function) -> list[str]:
        """Those that cure the case by switching it off, or the function that it lies in."""
        inside = (
            n
            for n, o in self.owners.items()
            if o.file == function.file and f"{function.name}.".startswith(f"{o.name}.")
        )
        return list(inside)

    def shared(self, outcome: Outcome) -> Steps:
        return _steps(outcome.trace, self.trace)


def gather(lab: Lab, ordinary: Ordinary) -> Evidence:
    failed = lab.traced
    common = ordinary.steps(lab) if failed.trace else Counter()
    lab.start_clock()
    plain = neighbours.PLAINEST + (neighbours.WITHOUT_OUTPUT,) * lookup(lab.target).interprets
    floors = lab.run_all([lab.experiment(source=source, traced=True) for source in plain])
    traces = [each.trace for each in floors if not lab.fails(each)]  # a fault can be that plain
    floor = frozenset(step for trace in traces for step in _steps(trace, failed.trace))
    plainest = frozenset(function for each in floors for function in each.trace)
    flags = failed.flags or floors[0].flags
    evidence = Evidence(lab.difference, failed.trace, plainest, floor, common, flags, lab.checker.screened)
    for rung in failed.result.ladder[-1:] if failed.trace else ():
        if not lab.fails(below := lab.run(lab.experiment(target=rung, backend=None, traced=evidence.watched))):
            evidence.below = evidence.shared(below)
    if failed.trace:  # a crash leaves none
        _knock_out(lab, evidence)
        _try_neighbours(lab, evidence)
    return evidence


def _knock_out(lab: Lab, evidence: Evidence) -> None:
    switches = lab.baseline.switches
    names = sorted(switches, key=lambda name: name.startswith((REWRITE, PASS)))[::-1][:_SWITCHES]
    for experiment, outcome in lab.within((lab.experiment(name, traced=evidence.watched) for name in names), 0.7):
        if lab.is_cured(outcome):
            (name,) = experiment.off
            evidence.cured[name] = evidence.shared(outcome)
            if owner := switches[name]:
                evidence.owners[name] = owner


def _try_neighbours(lab: Lab, evidence: Evidence) -> None:
    constructs = lab.checker.call(languages.PROBE, lab.source) if lookup(lab.target).interprets else None
    subject, is_python = Subject(lab.source, lab.checker.call), languages.is_python(languages.gathered(constructs))
    count = _COSTLY_NEIGHBOURS if lab.checker.builds_kernels(lab.target) else _NEIGHBOURS
    near = itertools.islice(neighbours.neighbours(subject, is_python), count)
    for _, outcome in lab.within(
        (lab.experiment(source=s, traced=evidence.watched, valid_only=True) for s in near), 0.45
    ):
        if lab.fails(outcome) and outcome.trace:
            evidence.failing.append(evidence.shared(outcome))
        elif is_judged(outcome.result) and not outcome.result.unaccepted:
            evidence.passed += 1
            evidence.passing.update(evidence.shared(outcome))


def _steps(trace: Trace, within: Trace) -> Steps:
    return frozenset((f, arc) for f, arcs in trace.items() for arc in arcs if arc in within.get(f, ()))
