"""Turns a minimal case into a finding: a script that has failed in a fresh process, and the record beside it."""

from __future__ import annotations

import functools
from dataclasses import dataclass

from fuzz.reduction.driver import Reduction
from fuzz.replay.repro import Script, docstring
from fuzz.store.finding import Finding, Reliability, Replayed, Signature
from fuzz.triage import ladder, python, titles
from fuzz.triage.confirmation import Confirmer
from harness import case
from harness.observe import gc_timing
from harness.targets import LADDER, lookup
from harness.verdict import UNSTABLE, Kind

_FLAKY_RUNS = 5
_EAGER_CHECKS = 16


@dataclass(frozen=True)
class Confirmed:
    finding: Finding
    case: str
    repro: str

    @property
    def is_flaky(self) -> bool:
        return self.finding.reliability is not Reliability.ALWAYS


def confirm(
    confirmer: Confirmer,
    reduction: Reduction,
    signature: Signature,
    culprit: str,
    release: str,
    with_inductor: bool,
    with_ladder: bool = True,
) -> Confirmed | None:
    source, difference, checker = reduction.source, reduction.difference, reduction.checker
    on = [] if checker.device == "cpu" else [checker.device.partition(":")[0]]
    title = " on ".join([titles.title(signature, difference, source), *on])
    scripts = list(Script(source, reduction.target, difference, title, checker.device, checker.earlier).variants())
    is_slow = difference.kind in (Kind.CRASH, Kind.HANG)  # these scripts start a second interpreter
    # What a failed transform leaves behind depends on when Python collects, which differs in a forked script.
    fails = functools.partial(confirmer.fails, fresh=bool(difference.failure and gc_timing.TRANSFORMS.search(source)))
    script = next(filter(fails, scripts), None)
    runs = [script is not None]
    if script and not is_slow:
        runs.append(fails(script))
    if not all(runs) or reduction.tries > 1:
        script = script or scripts[-1]
        runs += [fails(script) for _ in range(_FLAKY_RUNS - len(runs))]
    if script is None or not any(runs) or (not all(runs) and _is_eager_flaky(reduction)):
        return None
    reliability = Reliability.ALWAYS if all(runs) else Reliability.FLAKY
    rungs = LADDER[: 1 if python.constructs(signature) else None if with_inductor else -1]  # Python is alike on all
    finding = Finding(
        id="-".join([titles.slug(signature, difference), *on]),
        title=title,
        target=reduction.target,
        kind=difference.kind,
        severity=difference.severity,
        signature=signature,
        statements=case.count_statements(source),
        where=str(difference.place),
        eager=difference.eager,
        compiled=difference.target,
        evidence=difference.note,
        log=difference.failure.log if difference.failure else "",
        culprit=culprit,
        ladder=_ladder(confirmer, reduction, rungs) if with_ladder else {reduction.target: "differs"},
        reliability=Reliability.NEEDS_EARLIER_PROGRAM if checker.earlier else reliability,
        rate="" if all(runs) else f"{sum(runs)}/{len(runs)}",
        device=checker.device,
        results={release: Replayed.REPRODUCES if all(runs) else Replayed.FLAKY},
    )
    return Confirmed(finding, f"{docstring(title)}\n{source}", script)


def _ladder(confirmer: Confirmer, reduction: Reduction, rungs: tuple[str, ...]) -> dict[str, str]:
    target = lookup(reduction.target)
    if target.steps and reduction.difference.kind is not Kind.HANG:
        rungs = (*(rung for rung in target.below if rung in rungs[1:] or lookup(rung).steps), target.name)
    elif target.name not in LADDER or reduction.difference.kind is Kind.HANG:
        return {target.name: "differs"}
    return ladder.climb(reduction.checker, confirmer, reduction.source, reduction.difference, rungs)


def _is_eager_flaky(reduction: Reduction) -> bool:
    """A check runs eager only twice, and two runs that toss a coin are alike half of the time."""
    results = (reduction.checker.check(reduction.source, reduction.target) for _ in range(_EAGER_CHECKS))
    return any(reason.startswith(UNSTABLE) for result in results for reason in result.left_out)
