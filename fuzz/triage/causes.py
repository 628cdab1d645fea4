"""Identity by cause: two cases are one bug if one narrow knock-out cures both, and two if it cures only one."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from fuzz.store.cause import Cause, Certainty, Cure, Suspect
from fuzz.store.finding import Signature
from fuzz.triage import identity
from fuzz.triage.explain import cures
from fuzz.triage.explain.lab import Lab
from fuzz.triage.explain.workarounds import with_settings
from fuzz.triage.known import Known, match
from harness.blame import source
from harness.blame.experiment import BRANCH, DECOMPOSITION, PASS, REWRITE
from harness.targets import DECLARED
from harness.verdict import Kind, Severity

_OF_FORM = (Kind.DTYPE, Kind.SHAPE)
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
        return self.by_cure(signature) or next((k for k in self.known if self._shares_flaw(k, signature)), None)

    def by_cure(self, signature: Signature) -> Known | None:
        joinable = (k for k in self.known if k.cure and k.id not in self.apart and self._may_join(k, signature))
        others = {k.id: k for k in joinable}
        narrow = ((k, cure) for k in others.values() if (cure := _cure_for(k, signature)) and not cure.is_broad)
        touched = [k for k, cure in narrow if self._touches(cure)][:_TRIED]
        return next((k for k in touched if self._shares_cure(k, signature) and not self._lacks(k)), None)

    def _shares_flaw(self, known: Known, signature: Signature) -> bool:
        """A knock-out may suit only some dtypes, or one release. But an operator's dtype or shape is decided in one
        place, and a pass that drops a copy does so for many operators."""
        theirs, operators = known.signature, identity.operators(signature.needs)
        if (signature.target, signature.symptom) != (theirs.target, theirs.symptom) or signature in known.distinct:
            return False
        if signature.symptom in _OF_FORM and operators and operators == identity.operators(theirs.needs):
            return any(_runs(self.lab, flaw) for flaw in _read_flaws(known))
        if identity.family(signature.symptom) == Kind.ALIAS and (settings := _settings(known)):
            return any(_runs(self.lab, flaw) for flaw in _read_flaws(known)) and _is_helped(self.lab, settings)
        return False

    def _shares_cure(self, known: Known, signature: Signature) -> bool:
        assert known.cure
        if not _is_backends(known.cure):
            return _cures(self.lab, known.cure)
        theirs, knock_out = known.cure.spares, known.cure.knock_out
        ours = next((found for name in self._like(knock_out) if (found := self._spared_by(name)) is not None), None)
        if ours is None or not (ours and theirs):
            return ours is not None and not cures.passes_on(knock_out)
        if {*ours} <= {*theirs} or {*theirs} <= {*ours}:
            return True
        # Two entries that end in one helper may each misuse it. They would hardly do so in the same rare circumstances.
        needs = [identity.pattern(each) - identity.operators(each.needs) for each in (signature, known.signature)]
        return ours[-1] == theirs[-1] and bool(needs[0]) and needs[0] == needs[1]

    def _like(self, knock_out: str) -> list[str]:
        """One function of a backend's can be its decomposition of several operators."""
        if knock_out.startswith(DECOMPOSITION):
            return [name for name in self.lab.traced.switches if name.startswith(DECOMPOSITION)]
        return [knock_out]

    def _spared_by(self, knock_out: str) -> tuple[str, ...] | None:
        trace = self.lab.traced.trace
        own = frozenset(function for function in trace if not function.is_torch)
        outcome = self.lab.run(self.lab.experiment(knock_out, traced=own, last=knock_out.startswith(BRANCH)))
        return cures.spared(trace, own - outcome.trace.keys()) if self.lab.is_cured(outcome) else None

    def _may_join(self, known: Known, signature: Signature) -> bool:
        """A graver symptom is not buried under a finding that can no longer take it over."""
        if known.signature.target != self.lab.target:
            return False
        wide = (REWRITE, PASS) if signature.symptom in identity.NUMBERS else (REWRITE,)
        if known.cure and known.cure.knock_out.startswith(wide) and not _may_be_a_guise(signature, known):
            return False
        if known.cure and known.cure.knock_out.startswith(f"{BRANCH}torch/"):  # it may bar the road to several flaws
            symptoms = known.symptom, identity.symptom(self.lab.difference)
            places = {text.partition(identity.FRAME)[2] for text in symptoms} - {""}
            return known.severity is self.lab.difference.severity and len(places) < 2
        return known.severity.rank <= self.lab.difference.severity.rank or known.improvable is not None

    def _is_apart(self, known: Known, signature: Signature) -> bool:
        if known.signature.target != self.lab.target or identity.is_self_evident(signature.symptom) or not known.case:
            return False
        families = {identity.unnumbered(identity.rewrite(each)) for each in (signature, known.signature)}
        if signature.symptom in _OF_FORM and len(families) == 1 and all(families):
            return False  # rewrites that differ only in a number share the check that lets these through
        if known.signature != signature and self._lacks(known):
            return True
        theirs = self._lab_of(known)
        if known.cure and known.cure.is_broad:
            if not _cures(self.lab, known.cure) and _cures(theirs, known.cure):
                return True
        elif known.cure and self._touches(known.cure) and self._shares_cure(known, signature):
            return False
        is_doubtful = known.signature != signature and self.lab.difference.severity is Severity.WRONG_RESULT
        if not (known.cure or is_doubtful) or not theirs.fails(theirs.baseline):
            return False
        if (cause := self.own_cause()) and cause.cure:
            return not _cures(theirs, cause.cure)
        return bool(known.cure and not known.cure.is_broad and _cures(theirs, known.cure))  # it may be outdated

    def _lab_of(self, known: Known) -> Lab:
        checker = replace(self.lab.checker, screened=False)
        return replace(self.lab, source=known.case, checker=checker, like=known.symptom)

    def _lacks(self, known: Known) -> bool:
        """Whether something holds for that finding's case, on this torch, and not for this one."""
        if known.cause is None or known.signature.target not in DECLARED:
            return False
        theirs = self._lab_of(known)
        for flaw in _read_flaws(known):
            if self.lab.traced.trace and not _runs(self.lab, flaw) and _runs(theirs, flaw):
                return True
        settings = _settings(known)
        return bool(settings) and not _is_helped(self.lab, settings) and _is_helped(theirs, settings)

    def _touches(self, cure: Cure) -> bool:
        """Whether the knock-out would change what this case runs, and in the way that it does for its own."""
        outcome = self.lab.traced
        runs_spared = not {*cure.spares}.isdisjoint(map(cures.label, outcome.trace))
        if cure.knock_out.startswith(BRANCH):
            return (runs_spared or not cure.spares or _is_backends(cure)) and any(self._ruled_out(cure.knock_out))
        return (runs_spared or not cure.spares) and (_is_backends(cure) or cure.knock_out in outcome.switches)

    def _ruled_out(self, knock_out: str) -> Iterator[bool]:
        file, name, value, text = source.parts(knock_out)
        for function, arcs in self.lab.traced.trace.items():
            if (function.file, function.name) == (file, name) and (definition := source.holding(file, function.line)):
                nodes = (node for node in definition.conditions() if ast.unparse(source.test(node)) == text)
                yield from ((not value) in source.ways(node, arcs) for node in nodes)


def _may_be_a_guise(signature: Signature, known: Known) -> bool:
    """A rewrite or pass can have several flaws. Other damage is the same one only if it needs all that this does."""
    is_alike = identity.family(signature.symptom) == identity.family(known.symptom)
    return is_alike or identity.pattern(known.signature) <= {*signature.needs}


def _cure_for(known: Known, signature: Signature) -> Cure | None:
    """A condition in the very function that has the flaw passes no call on, so what it spares does not matter."""
    if known.cure and known.cure.knock_out.startswith(f"{BRANCH}torch/") and known.symptom == signature.symptom:
        place = source.parts(known.cure.knock_out)[:2]
        if any((flaw.file, flaw.function) == place for flaw in _read_flaws(known)):
            return replace(known.cure, spares=())
    return known.cure


def _is_backends(cure: Cure) -> bool:
    is_branch = cure.knock_out.startswith(BRANCH)
    places = (*cure.spares, *[cure.knock_out.removeprefix(BRANCH)] * is_branch)
    return not all(place.startswith("torch/") for place in places)


def _read_flaws(known: Known) -> list[Suspect]:
    return [each for each in known.cause.suspects if each.certainty is Certainty.READ] if known.cause else []


def _settings(known: Known) -> dict[str, bool | str]:
    return known.cause.workaround.settings if known.cause and known.cause.workaround else {}


def _runs(lab: Lab, suspect: Suspect) -> bool:
    return any((function.file, function.name) == (suspect.file, suspect.function) for function in lab.traced.trace)


def _is_helped(lab: Lab, settings: dict[str, bool | str]) -> bool:
    changed = lab.experiment(source=with_settings(lab.source, settings))
    return lab.fails(lab.baseline) and not lab.fails(lab.run(changed))


def _cures(lab: Lab, cure: Cure) -> bool:
    return lab.fails(lab.baseline) and lab.is_cured(lab.run(lab.experiment(cure.knock_out, last=True)))
