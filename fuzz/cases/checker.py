"""Everything that a torch-free process asks of a worker about a case. A death becomes a verdict here."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from harness import failures
from harness.blame.experiment import PERFORM, REWRITE, Experiment, Outcome
from harness.further import Further, Swept
from harness.rules import Rule
from harness.targets import DECLARED, LADDER, all_below, lookup
from harness.verdict import Difference, Kind, Place, Result, Severity, Stage, Verdict
from harness.worker.supervisor import Death, InternalError, Job

TIMEOUT = 10.0
CHECK, SWEEP = "harness.check:check", "harness.sweep:sweep"
_HANG_PATIENCE = 0.15  # of the usual limit
_SETTLING_TRIES = 4  # a flaky difference should get through


class Overdue(Exception):
    """The checker's deadline has passed."""


class RunsJobs(Protocol):
    def run(self, jobs: Sequence[Job], batch: bool = False) -> list[Any]: ...

    def refresh(self) -> None: ...

    @property
    def cpu_seconds(self) -> float: ...


@dataclass
class Checker:
    worker: RunsJobs
    rules: tuple[Rule, ...]
    device: str = "cpu"
    timeout: float = TIMEOUT
    backend: Callable[..., Any] | None = None  # stands for a target that is not declared, when the worker is in-process
    screened: bool = False  # a target that has a screen is stood in for by that
    earlier: str = ""  # a case to run first, in a fresh process, before each check
    deadline: float = math.inf  # by `time.monotonic`. No check starts after it
    internal_errors: list[str] = field(default_factory=list)  # tracebacks of our own mistakes
    notices: dict[str, None] = field(default_factory=dict)  # for the user, each once
    _rungs_seen: dict[str, set[str]] = field(default_factory=dict)  # under a user's backend, they show only in use

    def call(self, function: str, *args: Any, timeout: float = 60.0) -> Any:
        """The job's result, or None if it died or our code failed."""
        (outcome,) = self.worker.run([Job(function, args, timeout)])
        if isinstance(outcome, InternalError):
            self.internal_errors.append(outcome.traceback)
        return None if isinstance(outcome, Death | InternalError) else outcome

    def check(self, source: str, target: str) -> Result:
        return self.check_all([source], target)[0]

    def check_all(self, sources: Sequence[str], target: str, valid_only: bool = False) -> list[Result]:
        if time.monotonic() > self.deadline:
            raise Overdue
        if self.earlier:
            outcomes = []
            for source in sources:
                self.worker.refresh()
                outcomes.append(self.worker.run([self._job(s, target, False) for s in (self.earlier, source)])[-1])
        else:
            jobs = [self._job(source, target, valid_only) for source in sources]
            outcomes = self.worker.run(jobs, batch=self.builds_kernels(target))
        return [self._noted(self.result_of(outcome, target)) for outcome in outcomes]

    def sweep_all(self, cases: Sequence[tuple[str, Sequence[Further]]], target: str) -> list[Swept]:
        """Checks each case, and calls what it compiled on its further inputs."""
        patience = self.patience(target)
        common = target, self.rules, self.device, self._screen(target)
        jobs = [
            Job(SWEEP, (source, *common, further), patience, bool(lookup(target).steps)) for source, further in cases
        ]
        found = []
        for outcome in self.worker.run(jobs, batch=self.builds_kernels(target)):
            if isinstance(outcome, Death) and (number := outcome.phase.partition(f"{target} #")[2]):
                unsure = Result(target, Verdict.INCONCLUSIVE, reason="the target died on further inputs")
                outcome = Swept(unsure, {int(number): ("",)})
            found.append(outcome if isinstance(outcome, Swept) else Swept(self.result_of(outcome, target)))
            self._noted(found[-1].result)
        return found

    def check_without(self, source: str, rewrite: str) -> Result | None:
        """On Inductor, with this rewrite of its pattern matcher switched off."""
        experiment = Experiment(
            source, "inductor", self.rules, self.device, self._screen("inductor"), (REWRITE + rewrite,)
        )
        outcome: Outcome | None = self.call(PERFORM, experiment, timeout=self.patience("inductor"))
        return outcome.result if outcome else None

    def is_specified(self, source: str) -> bool:
        """Whether the case's values are ones for which its results are specified."""
        return bool(self.call("harness.oracles.domain:reason", source, self.device) == "")

    def settle(self, source: str, result: Result) -> Result:
        """The verdict on the case by itself, with blame: a difference may be due to what the process ran before."""
        if result.unaccepted and result.unaccepted[0].kind is not Kind.HANG:
            for _ in range(_SETTLING_TRIES):
                self.worker.refresh()
                if (result := self.check(source, result.target)).unaccepted:
                    break
        return self.blame(source, result)

    def blame(self, source: str, result: Result) -> Result:
        """Files each difference under the lowest rung that shows it."""
        lowest: dict[Difference, str] = {}
        # Dynamo has special paths for the `eager` backend, so that rung cannot clear it of an error of its own.
        in_dynamo = any(d.failure and d.failure.frame.startswith("torch/_dynamo/") for d in result.unaccepted)
        widened = in_dynamo and result.ladder == LADDER[:1] and result.target not in DECLARED
        for rung in LADDER[:2] if widened else all_below(result.ladder):
            if pending := [d for d in result.unaccepted if d not in lowest]:
                shown = self.check(source, rung).differences
                lowest |= {d: rung for d in pending if any(_alike(d, other) for other in shown)}
        blamed = (d if d.rule else replace(d, blame=lowest.get(d, result.target)) for d in result.differences)
        return replace(result, differences=tuple(blamed))

    def impatient(self) -> Checker:
        """For where hangs are expected."""
        return replace(self, timeout=self.timeout * _HANG_PATIENCE)

    def patience(self, target: str) -> float:
        return self.timeout * max(lookup(name).time_factor for name in (target, *self._rungs_seen.get(target, ())))

    def builds_kernels(self, target: str) -> bool:
        return any(lookup(name).builds_kernels for name in (target, *self._rungs_seen.get(target, ())))

    def _screen(self, target: str) -> str | None:
        return (self.screened and lookup(target).screen) or None

    def _noted(self, result: Result) -> Result:
        self._rungs_seen.setdefault(result.target, set()).update(result.ladder)
        self.notices.update(dict.fromkeys(result.notices))
        return result

    def _job(self, source: str, target: str, valid_only: bool) -> Job:
        backend = self._screen(target) if target in DECLARED else self.backend
        arguments = (source, target, self.rules, self.device, backend, valid_only)
        return Job(CHECK, arguments, self.patience(target), bool(lookup(target).steps))

    def result_of(self, outcome: Result | Death | InternalError, target: str) -> Result:
        if isinstance(outcome, InternalError):
            self.internal_errors.append(outcome.traceback)
            last_line = outcome.traceback.strip().splitlines()[-1]
            return Result(target, Verdict.INCONCLUSIVE, reason=f"eagerdiff failed: {last_line}")
        if isinstance(outcome, Result):
            return outcome
        ending = "never returned" if outcome.hang else f"died of {outcome.signal}"
        if outcome.phase != target:
            return Result(target, Verdict.INCONCLUSIVE, reason=f"eager did not finish: it {ending}")
        difference = Difference(
            kind=Kind.HANG if outcome.hang else Kind.CRASH,
            place=Place(1, Stage.CALL, "", "raised"),
            eager="finished",
            target=ending,
            severity=Severity.CRASH,
            failure=failures.describe_death("hang" if outcome.hang else outcome.signal, outcome.log),
        )
        return Result(target, Verdict.DIVERGE, (difference,), ladder=lookup(target).below)


def _alike(a: Difference, b: Difference) -> bool:
    if a.kind is not b.kind or a.place != b.place:
        return False
    if a.kind is Kind.EXCEPTION and a.failure and b.failure:
        return failures.scrub(a.failure.message)[:60] == failures.scrub(b.failure.message)[:60]
    return True
