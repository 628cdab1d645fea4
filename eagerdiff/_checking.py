"""Checks and reduces in the calling process, where a backend can be any callable, a closure too."""

from __future__ import annotations

import pkgutil
import sys
import time
import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from fuzz.cases.checker import Checker
from fuzz.cli.verdicts import describe_differences
from fuzz.triage.narrowing import gravest, start_reduction
from harness.errors import UserError
from harness.observe import gpu
from harness.rules import active_rules
from harness.supervision import DeviceLost
from harness.targets.registry import why_missing
from harness.verdict import Result, Verdict
from harness.worker.protocol import Death, Job

_BUDGET = 30.0


class _InProcess:
    def run(self, jobs: Sequence[Job], batch: bool = False) -> list[Any]:
        return list(map(self._run, jobs))

    def _run(self, job: Job) -> Any:
        try:
            return pkgutil.resolve_name(job.function)(*job.args)
        except DeviceLost as lost:
            return Death(False, lost.phase, str(lost), "")

    def refresh(self) -> None:
        """There is only this process."""

    @property
    def cpu_seconds(self) -> float:
        return time.process_time()


def judge(source: str, backend: str | Callable[..., Any], strict: bool, device: str) -> tuple[Checker, Result]:
    checker = Checker(_InProcess(), active_rules(strict), device, backend=None if isinstance(backend, str) else backend)
    if isinstance(backend, str):
        target = backend
        try:
            gpu.require(device)
            if reason := why_missing(target, device):
                raise UserError(f"Target '{target}' cannot run here: {reason}.")
        except UserError as error:
            raise ValueError(str(error)) from None
    else:
        target = f"{getattr(backend, '__module__', '')}:{getattr(backend, '__name__', type(backend).__name__)}"
    result = checker.blame(source, checker.check(source, target))
    for notice in result.notices:
        warnings.warn(notice, stacklevel=3)
    return checker, result


def complaint(source: str, backend: str | Callable[..., Any], strict: bool, device: str) -> str:
    """What the backend does wrong on this case, or nothing."""
    checker, result = judge(source, backend, strict, device)
    if result.verdict is Verdict.INVALID:
        raise ValueError(f"Not a usable case: {result.reason}")
    theirs = tuple(difference for difference in result.unaccepted if difference.blame == result.target)
    if not theirs:
        return ""
    reduction = start_reduction(checker, source, gravest(replace(result, differences=theirs)), _BUDGET)
    heading = "Case"
    if not _hypothesis_is_searching():
        reduction.shrink()
        reduction.polish()
        heading = "Reduced case"
    lines = "\n".join(describe_differences(replace(result, differences=(reduction.difference,))))
    return f"{result.target} differs from eager:\n{lines}\n\n{heading}:\n\n{reduction.source}"


def _hypothesis_is_searching() -> bool:
    """Hypothesis tries many failing seeds, and shows only its last replay. Only that one is worth reducing."""
    try:
        control = sys.modules["hypothesis.control"]
        return bool(control.currently_in_test_context() and not control.current_build_context().is_final)
    except (KeyError, AttributeError):
        return False
