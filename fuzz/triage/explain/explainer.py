"""The steps of an explanation, in order."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from fuzz.cases.checker import Checker
from fuzz.reduction.driver import Reduction
from fuzz.store.cause import Cause, Workaround
from fuzz.triage.explain import conditions, cures, evidence, ranking, stages, suspects, workarounds
from fuzz.triage.explain.lab import Lab
from fuzz.triage.explain.ordinary import Ordinary
from fuzz.triage.narrowing import start_reduction
from harness import case
from harness.targets import lookup
from harness.verdict import Difference, Kind

_SMALL = 4  # statements. Cutting such a case gains nothing
Say = Callable[[str], None]


@dataclass
class Explainer:
    checker: Checker
    release: str
    ordinary: Ordinary = field(default_factory=Ordinary)

    def of_case(self, source: str, difference: Difference, budget: float, is_minimal: bool, say: Say) -> Cause:
        """`difference` has its blame. What a case holds beside the bug would look suspicious too, so it is cut."""
        whole = lab = Lab(self.checker, source, difference.blame, difference, budget)
        if not is_minimal and case.count_statements(source) > _SMALL:
            say("Cutting the case down")
            reduction = start_reduction(self.checker, source, difference, budget / 2)
            reduction.screened(Reduction.cut)
            lab = replace(whole, source=reduction.source, difference=reduction.difference)
        return self.explain(lab.screened(), source, say)

    def explain(self, lab: Lab, whole: str = "", say: Say = lambda step: None) -> Cause:
        """`whole` is the case that the lab's was cut from. A workaround has to cure that one."""
        if not lookup(lab.target).is_traceable or lab.difference.kind is Kind.HANG or not lab.fails(lab.baseline):
            return Cause(self.release)
        say("Tracing the case, each knock-out and the neighbours")
        found = evidence.gather(lab, self.ordinary)
        ranked = ranking.rank(found, lab.source)
        say("Forcing conditions in the likeliest functions")
        forced = conditions.curing(lab, found, ranked, kept=0.2) if found.trace else []
        ranked = suspects.reranked(ranked, forced)
        say("Trying workarounds")
        workaround = _workaround(replace(lab, source=whole) if whole not in ("", lab.source) else lab, found)
        named, cure = suspects.named(found, ranked, forced), cures.narrowest(found, ranked, forced)
        stage, listing = stages.first_wrong(lab)
        self.checker.worker.refresh()
        return Cause(self.release, named, workaround, cure, stage, listing)


def _workaround(lab: Lab, found: evidence.Evidence) -> Workaround | None:
    """It is tried once more, in a fresh process and on the target itself."""
    real = replace(lab, checker=replace(lab.checker, screened=False)) if lab.checker.screened else lab
    settings = workarounds.by_settings(lab, found.flags, list(found.cured))
    rewrites = workarounds.by_rewrite(lab) if lookup(lab.target).backend else ()  # export has no graph breaks
    for each in itertools.chain(settings, rewrites):
        lab.checker.worker.refresh()
        if real.works(real.run(real.experiment(source=workarounds.applied(each, lab.source)))):
            return each
    return None
