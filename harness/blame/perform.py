"""Checks a case with parts of the compiler switched off, and notes what ran."""

from __future__ import annotations

import contextlib

from torch._dynamo.utils import counters
from torch._subclasses import FakeTensorMode

from harness import supervision
from harness.blame import branches, switches
from harness.blame.experiment import BRANCH, Experiment, Outcome
from harness.blame.tracer import Tracer
from harness.check import check
from harness.targets import DECLARED, flags
from harness.targets.dynamo import find_backend


def perform(experiment: Experiment) -> Outcome:
    board, tracer, before = switches.Board(experiment.off), Tracer(experiment.traced, _package(experiment)), _breaks()
    FakeTensorMode.cache_clear()  # or the functions that work out shapes would run for the first case alone
    if experiment.last:
        supervision.retire()
    with contextlib.ExitStack() as stack:
        stack.enter_context(switches.wired(board, experiment.target))
        for name in experiment.off:
            if name.startswith(BRANCH):
                stack.enter_context(branches.forced(name))
        what = experiment.source, experiment.target, experiment.rules, experiment.device, experiment.backend
        result = check(*what, valid_only=experiment.valid_only, around_target=tracer.running)
    read = {key: value for key in tracer.flags if isinstance(value := flags.read(key), bool)}
    return Outcome(result, board.met, tracer.trace, read, _breaks() - before)


def _package(experiment: Experiment) -> str:
    """The one that holds the backend, which is imported by this."""
    if experiment.target in DECLARED:
        return "torch"
    backend, (module, is_named, _) = find_backend(experiment.target), experiment.target.partition(":")
    return (module if is_named else getattr(backend, "__module__", None) or "torch").partition(".")[0]


def _breaks() -> int:
    return sum(counters["graph_break"].values()) + sum(counters["unimplemented"].values())
