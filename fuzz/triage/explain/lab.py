"""Runs experiments on one failing case, and says which of them cure it."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from fuzz.cases.checker import Checker
from fuzz.triage import identity
from harness.blame.experiment import BRANCH, PERFORM, Experiment, Outcome
from harness.targets import lookup
from harness.verdict import Difference, Result, Stage, Verdict
from harness.worker.supervisor import Death, InternalError, Job

_BATCH = 6
_TRACING = 3  # how much longer a traced run may take


@dataclass
class Lab:
    checker: Checker
    source: str
    target: str
    difference: Difference
    budget: float = math.inf  # CPU-seconds
    started: float = 0.0
    like: str = ""  # the symptom to look for, if not that of `difference`

    def start_clock(self) -> None:
        self.started = self.checker.worker.cpu_seconds

    def has_left(self, share: float = 0.0) -> bool:
        return self.checker.worker.cpu_seconds - self.started < self.budget * (1 - share)

    def screened(self) -> Lab:
        """The lab on the target's screen, if the difference shows there."""
        cheaper = replace(self, checker=replace(self.checker, screened=True))
        return cheaper if lookup(self.target).screen and cheaper.fails(cheaper.baseline) else self

    @functools.cached_property
    def baseline(self) -> Outcome:
        return self.run(self.experiment())

    @functools.cached_property
    def traced(self) -> Outcome:
        """After the baseline, since lazy imports and tables would look suspicious."""
        return self.run(self.experiment(traced=True)) if self.fails(self.baseline) else self.baseline

    def experiment(self, *off: str, **changes: Any) -> Experiment:
        screen = (self.checker.screened and lookup(self.target).screen) or None
        plain = Experiment(self.source, self.target, self.checker.rules, self.checker.device, screen, off)
        return replace(plain, **changes)

    def run(self, experiment: Experiment, timed_by: Checker | None = None) -> Outcome:
        return self.run_all([experiment], timed_by)[0]

    def run_all(self, experiments: Sequence[Experiment], timed_by: Checker | None = None) -> list[Outcome]:
        patience = (timed_by or self.checker).patience(self.target)
        jobs = [Job(PERFORM, (each,), patience * (_TRACING if each.traced else 1)) for each in experiments]
        outcomes = self.checker.worker.run(jobs, batch=self.checker.builds_kernels(self.target))
        # A forced condition can break what the harness itself calls.
        meant = [o for o, e in zip(outcomes, experiments, strict=True) if not any(BRANCH in name for name in e.off)]
        self.checker.internal_errors += [each.traceback for each in meant if isinstance(each, InternalError)]
        return [
            Outcome(self.checker.result_of(each, self.target)) if isinstance(each, Death) else each
            for each in (Death(False, "", "", "") if isinstance(o, InternalError) else o for o in outcomes)
        ]

    def within(self, experiments: Iterable[Experiment], kept: float) -> Iterator[tuple[Experiment, Outcome]]:
        """As many as can be run while this share of the budget is left."""
        pending = iter(experiments)
        while self.has_left(kept) and (batch := list(islice(pending, _BATCH))):
            yield from zip(batch, self.run_all(batch), strict=True)

    def fails(self, outcome: Outcome) -> bool:
        family = identity.family(self.like or identity.symptom(self.difference))
        return any(identity.in_family(each, family) for each in outcome.result.unaccepted)

    def works(self, outcome: Outcome) -> bool:
        """For a workaround, which has to leave nothing wrong."""
        return self.is_cured(outcome, may_break=True) and not outcome.result.unaccepted and not _refusals(outcome)

    def is_cured(self, outcome: Outcome, may_break: bool = False) -> bool:
        """The difference is gone and none has come. Leaving the program to eager cures anything, and does not count."""
        before, now = self.baseline, outcome.result
        others = set(map(identity.symptom, before.result.unaccepted))
        if self.fails(outcome) or not is_judged(now) or not set(map(identity.symptom, now.unaccepted)) <= others:
            return False
        if _refusals(outcome) - _refusals(before):
            return False
        is_compiled = now.operators > 0 or not (
            before.result.operators or any(d.failure for d in before.result.unaccepted)
        )
        return may_break or (is_compiled and outcome.breaks <= before.breaks)


def _refusals(outcome: Outcome) -> set[str]:
    """An error that a rule accepts ends a difference too, but helps nobody."""
    return {
        d.rule for d in outcome.result.differences if d.rule and d.failure and d.place.stage is not Stage.SECOND_ORDER
    }


def is_judged(result: Result) -> bool:
    """A case about Python may have no operator to compile."""
    is_open = result.verdict is Verdict.INCONCLUSIVE and not result.reason.startswith("nothing was compiled")
    return result.verdict is not Verdict.INVALID and not is_open
