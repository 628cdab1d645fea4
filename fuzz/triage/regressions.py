"""Tells a regression from a bug that was already there, by running scripts on a baseline."""

from __future__ import annotations

import re
from dataclasses import replace

from fuzz.cases.checker import Checker
from fuzz.reduction.driver import Reduction
from fuzz.replay.repro import Script
from fuzz.replay.runner import Outcome
from fuzz.store.finding import Replayed, Signature
from fuzz.triage import identity
from fuzz.triage.confirmation import Confirmer
from fuzz.triage.investigation import Conclusion
from fuzz.triage.known import Divergence
from fuzz.triage.records import confirm
from harness.targets import lookup
from harness.verdict import Difference

_PASSES, _PASSES_IF_FLAKY = 2, 12  # an old bug that reads stray memory passes now and then
_DIFFERENCES = 4  # of one program


def is_regression(baseline: Confirmer, script: str, flaky: bool = False) -> bool | None:
    """For a script that fails here. None if the baseline cannot run it."""
    for _ in range(_PASSES_IF_FLAKY if flaky else _PASSES):
        if not (passes := _passes(baseline.outcome(script))):
            return passes
    return True


def regressed(checker: Checker, own: Confirmer, baseline: Confirmer, divergence: Divergence) -> Divergence | None:
    """The program with a difference that the baseline lacks. It is not reduced, so an old bug may be in it as well."""
    firsts: dict[tuple[str, str], Difference] = {}
    for each in (divergence.difference, *divergence.others):
        firsts.setdefault((re.sub(r"^(\w*(\[\d+\])?).*", r"\1", each.place.subject), identity.symptom(each)), each)
    result = replace(divergence.result, differences=tuple(firsts.values())[:_DIFFERENCES])
    if lookup(divergence.target).builds_kernels:  # a lower rung's script builds none
        result = checker.blame(divergence.source, result)
    for difference in result.differences:
        script = Script(divergence.source, difference.blame or divergence.target, difference, "", checker.device).text()
        if _passes(baseline.outcome(script)) and own.fails(script):
            return replace(divergence, difference=difference, others=(), regressed=True, aside=False)
    return None


def as_it_is(
    checker: Checker, own: Confirmer, baseline: Confirmer, found: Divergence, release: str
) -> Conclusion | None:
    """The regression as a finding that is not reduced, for a run whose reductions come too late or lead astray."""
    target, difference = found.difference.blame or found.target, found.difference
    whole = Reduction(checker, target, found.source, difference, lambda other: other == difference)
    signature = Signature(target, found.symptom, (identity.UNREDUCED,))
    confirmed = confirm(own, whole, signature, "", release, with_inductor=False, with_ladder=False)
    if confirmed is None or not is_regression(baseline, confirmed.repro, confirmed.is_flaky):
        return None
    return Conclusion("", signature, found.source, confirmed, regression=True)


def _passes(outcome: Outcome) -> bool | None:
    if outcome.result is Replayed.CANNOT_RUN:
        # A build that leaves the whole program to eager has still given eager's results.
        return True if outcome.summary == "CANNOT RUN: nothing was compiled" else None
    return outcome.result is Replayed.FIXED
