"""A lane keeps one core busy: one supervised worker, and the thread that feeds it."""

from __future__ import annotations

import functools
import time
import traceback
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from fuzz.cases.checker import CHECK, SWEEP, TIMEOUT, Checker
from fuzz.replay.interpreters import Interpreter
from fuzz.triage.confirmation import Confirmer
from fuzz.triage.explain.explainer import Explainer
from fuzz.triage.explain.ordinary import Ordinary
from fuzz.triage.investigation import Investigation
from fuzz.triage.known import Known
from harness.errors import UserError
from harness.rules import Rule
from harness.worker.protocol import Watch
from harness.worker.supervisor import Stopped, Worker, WorkerOptions

_EARLIER_KEPT = 12


@dataclass(frozen=True)
class LaneOptions:
    rules: tuple[Rule, ...]
    device: str = "cpu"
    stock: bool = False
    coverage: bool = False
    timeout: float = TIMEOUT
    watch: Watch | None = None
    baseline: Interpreter | None = None


@dataclass(frozen=True)
class Reply:
    """What came of a task. `value` is None if our own code failed; `internal_errors` then says where."""

    value: Any
    cpu_seconds: float = 0.0
    internal_errors: tuple[str, ...] = ()
    notices: tuple[str, ...] = ()
    wall_seconds: float = 0.0  # unlike the CPU time, it has that of scripts
    starting_seconds: float = 0.0  # of CPU time beside `cpu_seconds`, which any task might have had to wait for


class Task(Protocol):
    """Plain data that says what to do, so that it can travel to a lane on another machine."""

    @property
    def activity(self) -> str:
        """What its CPU time is counted under."""

    def perform(self, lane: Lane) -> Any: ...


class Lane(AbstractContextManager["Lane"]):
    def __init__(
        self,
        options: LaneOptions,
        folder: Path,
        confirmer: Confirmer | None = None,
        baseline: Confirmer | None = None,
        ordinary: Ordinary | None = None,
    ) -> None:
        preload = (
            "harness.sweep",
            "harness.blame.perform",
            "harness.oracles.domain",
            "fuzz.cases.probe",
            "fuzz.cases.constructs",
            "fuzz.generate.mutation",
            "fuzz.campaign.recipes",
            "fuzz.campaign.focus",
        )
        scratch = folder / "scratch"
        self.worker = Worker(
            WorkerOptions(scratch, options.stock, options.coverage, options.device, preload, watch=options.watch)
        )
        self.checker = Checker(self.worker, options.rules, options.device, options.timeout)
        self.confirmer = confirmer or Confirmer(options.device)
        self.baseline = baseline or Confirmer(options.device, options.baseline)  # it starts at its first script
        self._ordinary = ordinary or Ordinary()

    def __exit__(self, *exception: object) -> None:
        self.close()

    @functools.cached_property
    def torch(self) -> str:
        return str(self.checker.call("harness.targets.registry:torch_version"))

    @functools.cached_property
    def explainer(self) -> Explainer:
        return Explainer(self.checker, self.torch.partition("+")[0], self._ordinary)

    @property
    def cpu_seconds(self) -> float:
        """Of the warm worker and the calling thread. Only differences within one thread mean anything."""
        return self.worker.cpu_seconds - self.worker.starting_seconds + time.thread_time()

    @property
    def notices(self) -> tuple[str, ...]:
        return (*self.worker.notices, *self.checker.notices)

    def perform(self, task: Task) -> Reply:
        started, clock, value = self.cpu_seconds, time.monotonic(), None
        starting = self.worker.starting_seconds
        try:
            value = task.perform(self)
        except (UserError, OSError, Stopped):
            raise
        except Exception:  # a fault of ours must not end the night's run: it is counted, logged and shown
            self.checker.internal_errors.append(traceback.format_exc())
        errors = tuple(self.checker.internal_errors)
        self.checker.internal_errors.clear()
        starting = self.worker.starting_seconds - starting
        return Reply(value, self.cpu_seconds - started, errors, self.notices, time.monotonic() - clock, starting)

    def investigation(
        self, known: list[Known], with_inductor: bool, budget: float, reduce: bool, explain: bool = True
    ) -> Investigation:
        release = self.torch.partition("+")[0]
        return Investigation(
            self.checker,
            self.confirmer,
            known,
            release,
            with_inductor,
            reduce,
            budget,
            self.explainer if explain else None,
        )

    def earlier_cases(self, index: int) -> tuple[str, ...]:
        """The cases that the same process had checked before this job of the last run."""
        checks = [job.args[0] for job in self.worker.history_of(index) if job.function in (CHECK, SWEEP)]
        return tuple(checks[-_EARLIER_KEPT:])

    def close(self) -> None:
        """Safe to call from another thread, whose task then raises `Stopped`."""
        self.worker.close()
        self.confirmer.close()
        self.baseline.close()
