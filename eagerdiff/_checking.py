"""Checks and reduces in the calling process, where a backend can be any callable, a closure too."""

from __future__ import annotations

import pkgutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from fuzz.bench import Bench
from fuzz.triage.investigation import gravest, start_reduction
from fuzz.verdicts import explain_differences
from harness.errors import UserError
from harness.rules import active_rules
from harness.targets.registry import why_missing
from harness.verdict import Result, Verdict
from harness.worker.protocol import Job

_BUDGET = 30.0
_REMEMBERED = 1000
_complaints: dict[tuple[str, int | str, bool, str], tuple[object, str]] = {}


class _InProcess:
    def run(self, jobs: Sequence[Job], batch: bool = False) -> list[Any]:
        return [pkgutil.resolve_name(job.function)(*job.args) for job in jobs]

    def refresh(self) -> None:
        """There is only this process."""


def judge(source: str, backend: str | Callable[..., Any], strict: bool, device: str) -> tuple[Bench, Result]:
    bench = Bench(_InProcess(), active_rules(strict), device, backend=None if isinstance(backend, str) else backend)
    if isinstance(backend, str):
        target = backend
        try:
            if reason := why_missing(target, device):
                raise UserError(f"Target '{target}' cannot run here: {reason}.")
        except UserError as error:
            raise ValueError(str(error)) from None
    else:
        target = f"{getattr(backend, '__module__', '')}:{getattr(backend, '__name__', type(backend).__name__)}"
    return bench, bench.blame(source, bench.check(source, target))


def complaint(source: str, backend: str | Callable[..., Any], strict: bool, device: str) -> str:
    """What the backend does wrong on this case, or nothing. Hypothesis replays a failure, so those are remembered."""
    key = source, backend if isinstance(backend, str) else id(backend), strict, device
    if key in _complaints:
        return _complaints[key][1]
    bench, result = judge(source, backend, strict, device)
    if result.verdict is Verdict.INVALID:
        raise ValueError(f"Not a usable case: {result.reason}")
    theirs = tuple(difference for difference in result.unaccepted if difference.blame == result.target)
    if not theirs:
        return ""
    reduction = start_reduction(bench, source, gravest(replace(result, differences=theirs)), _BUDGET)
    reduction.shrink()
    reduction.polish()
    lines = "\n".join(explain_differences(replace(result, differences=(reduction.difference,))))
    text = f"{result.target} differs from eager:\n{lines}\n\nReduced case:\n\n{reduction.source}"
    if len(_complaints) < _REMEMBERED:
        _complaints[key] = backend, text  # holding the backend keeps its id from being reused
    return text
