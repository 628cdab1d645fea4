"""Proves that the oracle can see each fault, and that a set leaves trivial programs alone."""

from __future__ import annotations

from collections.abc import Iterator

from benchmarks.planted.scratch import Copy
from fuzz.campaign.lane import Lane, LaneOptions
from fuzz.campaign.options import Config, Options
from fuzz.campaign.tasks import Prepare
from harness.verdict import Verdict

_TRIVIAL = """\
import torch
def program(x): return x + 1
def make_inputs(): return (torch.tensor([1.0, 2.0], requires_grad=True),)
"""


def problems(copy: Copy, targets: tuple[str, ...]) -> Iterator[str]:
    """A failure of the run's self-test is raised, as in a run."""
    everything = [fault.name for fault in copy.faults]
    with Lane(LaneOptions(Config().active_rules(False), stock=True), copy.folder / "state") as lane:
        copy.switch_on(everything)
        prepared = Prepare(Options(seed=0, findings="", targets=targets)).perform(lane)
        checks = [("x + 1, with every fault", everything, _TRIVIAL, on, Verdict.AGREE) for on in prepared.targets]
        for fault in copy.faults:
            checks.append((f"{fault.name}, off", [], fault.case, fault.target, Verdict.AGREE))
            checks.append((f"{fault.name}, on", [fault.name], fault.case, fault.target, Verdict.DIVERGE))
        for label, names, case, target, wanted in checks:
            copy.switch_on(names)
            lane.worker.refresh()
            if (result := lane.checker.check(case, target)).verdict is not wanted:
                detail = result.reason or "; ".join(f"{d.place}: {d.target}" for d in result.differences[:1])
                yield f"{label}: '{result.verdict}' on {target}, not '{wanted}'. {detail}".strip()
