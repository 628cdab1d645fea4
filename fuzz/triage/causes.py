"""Identity by cause: two cases are one bug if one narrow knock-out cures both, and two if it cures only one."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from fuzz.store.cause import Cause, Cure
from fuzz.store.finding import Signature
from fuzz.triage import identity
from fuzz.triage.explain.lab import Lab
from fuzz.triage.known import Known, match
from harness.blame import source
from harness.blame.experiment import BRANCH
from harness.verdict import Severity

_TRIED = 6  # knock-outs of findings that the case does not resemble


@dataclass
class Comparison:
    """Holds one minimal case against the known findings."""

    lab: Lab
    known: list[Known]
    own_cause: Callable[[], Cause | None]  # is asked only if it has to be
    apart: set[str] = field(default_factory=set)  # findings that it resembles, and has been shown not to be

    def find(self, signature: Signature) -> Known | None:
        while alike := match((k for k in self.known if k.id not in self.apart), signature):
            if not self._is_apart(alike, signature):
                return alike
            self.apart.add(alike.id)
        return self.by_cure()

    def by_cure(self) -> Known | None:
        others = {k.id: k for k in self.known if k.cure and k.id not in self.apart and self._may_join(k)}
        touched = [k for k in others.values() if k.cure and self._touches(k.cure)][:_TRIED]
        return next((k for k in touched if k.cure and _cures(self.lab, k.cure)), None)

    def _may_join(self, known: Known) -> bool:
        """A graver symptom is not buried under a finding that can no longer take it over."""
        is_as_grave = known.severity.rank <= self.lab.difference.severity.rank
        return known.signature.target == self.lab.target and (is_as_grave or known.improvable is not None)

    def _is_apart(self, known: Known, signature: Signature) -> bool:
        if known.signature.target != self.lab.target or identity.is_self_evident(signature.symptom) or not known.case:
            return False
        theirs = replace(
            self.lab, source=known.case, checker=replace(self.lab.checker, screened=False), like=known.symptom
        )
        if known.cure and self._touches(known.cure) and _cures(self.lab, known.cure):
            return False
        is_doubtful = known.signature != signature and self.lab.difference.severity is Severity.WRONG_RESULT
        if not (known.cure or is_doubtful) or not theirs.fails(theirs.baseline):
            return False
        if (cause := self.own_cause()) and cause.cure:
            return not _cures(theirs, cause.cure)
        return bool(known.cure and _cures(theirs, known.cure))  # it may be from another release

    def _touches(self, cure: Cure) -> bool:
        """Whether the knock-out would change what this case runs, and in the way that it does for its own."""
        outcome = self.lab.traced
        if cure.spares and not any(f"{f.file}:{f.name}" == cure.spares for f in outcome.trace):
            return False
        return (
            any(self._ruled_out(cure.knock_out))
            if cure.knock_out.startswith(BRANCH)
            else cure.knock_out in outcome.switches
        )

    def _ruled_out(self, knock_out: str) -> Iterator[bool]:
        file, name, value, text = source.parts(knock_out)
        for function, arcs in self.lab.traced.trace.items():
            if (function.file, function.name) == (file, name) and (definition := source.holding(file, function.line)):
                nodes = (node for node in definition.conditions() if ast.unparse(node.test) == text)
                yield from ((not value) in source.ways(node, arcs) for node in nodes)


def _cures(lab: Lab, cure: Cure) -> bool:
    return lab.is_cured(lab.run(lab.experiment(cure.knock_out, last=True)))
