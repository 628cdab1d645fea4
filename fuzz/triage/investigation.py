"""Takes one unexplained divergence to its end: a known bug, a new confirmed finding, or nothing that holds up."""

from __future__ import annotations

import functools
import time
from dataclasses import dataclass, field, replace

from fuzz.cases import languages
from fuzz.cases.checker import Checker, Overdue
from fuzz.reduction import driver
from fuzz.reduction.driver import Reduction
from fuzz.store.cause import Cause
from fuzz.store.finding import Signature
from fuzz.triage import identity, python
from fuzz.triage.causes import Comparison
from fuzz.triage.confirmation import Confirmer
from fuzz.triage.explain.explainer import Explainer
from fuzz.triage.explain.lab import Lab
from fuzz.triage.features import features
from fuzz.triage.known import Divergence, Known, match, recognise
from fuzz.triage.narrowing import descend, isolate_cause
from fuzz.triage.records import Confirmed, confirm
from fuzz.triage.reproduction import reproduce
from fuzz.triage.signatures import signature_of
from harness.blame.experiment import REWRITE
from harness.targets import DECLARED, lookup
from harness.verdict import Difference, Kind

_QUEUED = 2  # other bugs taken from one reduction
_CEILING = 4  # budgets. Each step has its own, and none of them can cut a slow check short
EXPLAINING_SECONDS = 12.0  # of CPU time, for the experiments on one finding


@dataclass
class Conclusion:
    known: str = ""  # the id of the finding that it turned out to be
    signature: Signature | None = None
    example: str = ""  # its minimal case
    new: Confirmed | None = None  # with `known`, a better case for that finding
    dropped: str = ""  # why it came to nothing
    further: list[Divergence] = field(default_factory=list)
    apart: frozenset[str] = frozenset()  # findings that it resembles, and has been shown not to be
    explaining_seconds: float = 0.0
    unexplained: Divergence | None = None  # the case of `new`, if its experiments have been put off
    regression: bool | None = None  # what the baseline says of the script of `new`


@dataclass
class Investigation:
    checker: Checker
    confirmer: Confirmer
    known: list[Known]
    release: str
    with_inductor: bool = True  # whether a finding's ladder is worth starting Inductor for
    reduce: bool = True
    budget: float = driver.BUDGET
    explainer: Explainer | None = None
    explains_later: bool = False
    explaining_seconds: float = 0.0

    def conclude_in_time(self, divergence: Divergence) -> Conclusion:
        """One case must not hold a worker for the rest of a run, and for all of the next."""
        deadline = time.monotonic() + _CEILING * max(self.budget, driver.BUDGET)
        try:
            return replace(self, checker=replace(self.checker, deadline=deadline)).conclude(divergence)
        except Overdue:
            return Conclusion(dropped="too slow to reduce", example=divergence.source)

    def conclude(self, divergence: Divergence) -> Conclusion:
        if divergence.screened:  # what the target itself shows is what counts
            result = self.checker.check(divergence.source, divergence.target)
            if not result.unaccepted:  # its kernels may mask a bug of the rung that the screen stands on
                result = self.checker.check(divergence.source, lookup(divergence.target).below[-1])
            hits, left = recognise(self.checker, self.known, divergence.source, result)
            if left is None:
                return Conclusion(known=hits[0].suspect) if hits else Conclusion(dropped="only the screen showed it")
            divergence = left
        elif not divergence.suspect and (cheap := self._recognise(divergence)):
            return cheap
        return self.examine(divergence)

    def examine(self, divergence: Divergence) -> Conclusion:
        """Reduces it, however much it looks like a known bug."""
        reduction = reproduce(self.checker, divergence, self.budget)
        if reduction is None:
            return Conclusion(dropped="did not happen again", example=divergence.source)
        if not self.reduce:
            signature = Signature(reduction.target, divergence.symptom, (identity.UNREDUCED,))
            return self._conclude(reduction, signature)
        reduction.screened(Reduction.cut)
        if obvious := self._obvious(reduction):
            return Conclusion(known=obvious.id)
        reduction.find_rewrite()
        if reduction.rewrite and not reduction.difference.failure:  # its operators stay, so they can be told already
            signature = _naming(REWRITE + reduction.rewrite, signature_of(reduction), reduction)
            if (known := match(self._possible(reduction), signature)) and not known.improvable:
                return Conclusion(known.id, signature, reduction.source)
        reduction.screened(Reduction.shrink)
        descend(reduction)
        is_named = languages.is_python(reduction.constructs) and match(self.known, signature_of(reduction))
        milder = None if is_named else isolate_cause(reduction)
        conclusion = self._conclude(reduction, signature_of(reduction), milder)
        conclusion.explaining_seconds = self.explaining_seconds
        conclusion.further = self._further(divergence, reduction, conclusion)
        return conclusion

    def _recognise(self, divergence: Divergence) -> Conclusion | None:
        """A bug may have become known while this waited."""
        text = divergence.symptom
        if not self.reduce:
            alike = (k for k in self.known if k.signature.symptom == text and k.signature.target == divergence.target)
            return next((Conclusion(known=k.id) for k in alike), None)
        hits, left = recognise(self.checker, self.known, divergence.source, divergence.result)
        # On a rung that interprets, what is left is cut down even if nothing was recognised.
        if not hits and left is not None and (left.source == divergence.source or lookup(left.target).interprets):
            return None
        return Conclusion(known=hits[0].suspect if hits else "", further=[left] if left else [])

    def _possible(self, reduction: Reduction) -> list[Known]:
        return [known for known in self.known if not known.is_ruled_out(reduction.source)]

    def _obvious(self, reduction: Reduction) -> Known | None:
        """The known bug whose operators are all that is left after cutting. Simplifying would only confirm it."""
        if languages.is_python(reduction.constructs):
            return None  # it is minimal already
        present = features(reduction.source)
        left = identity.operators(present)
        text = identity.symptom(reduction.difference)
        for known in self._possible(reduction):
            needs = identity.pattern(known.signature)
            alike = (known.signature.target, known.signature.symptom) == (reduction.target, text) and needs <= present
            if alike and left and identity.operators(needs) == left and not known.cure:
                return known
        return None

    def _conclude(self, reduction: Reduction, signature: Signature, part: Reduction | None = None) -> Conclusion:
        """`part` of the case shows a milder difference."""
        milder = part and signature_of(part)
        is_silent = signature.target == "inductor" and self.reduce and not reduction.difference.failure
        if is_silent:
            reduction.find_rewrite()
        culprit = REWRITE + reduction.rewrite if is_silent and reduction.rewrite else ""
        signature = _naming(culprit, signature, reduction)
        comparison = self._comparison(reduction)
        known = comparison.find(signature) if comparison else match(self._possible(reduction), signature)
        apart = frozenset(comparison.apart if comparison else ())
        apart |= {each.id for each in self.known if known is None and each.is_ruled_out(reduction.source)}
        others = [each for each in self.known if each.id not in apart]
        if known is None and milder and (earlier := match(others, milder)):
            # A silent wrong result is not buried under a milder finding that it can no longer replace.
            known = earlier if earlier.improvable or reduction.difference.failure else None
        if known is None and part and milder and _only_exposes(signature, part):
            aliasing = self._comparison(part)
            known = aliasing.find(milder) if aliasing else None
        if known is None and self.reduce and not python.constructs(signature):
            known = _shown_beside(others, reduction, signature)
        if known is not None and not _improves(known, signature, reduction):
            return Conclusion(known.id, signature, reduction.source, apart=apart)
        if self.reduce:
            reduction.screened(Reduction.polish)
        is_put_off = bool(comparison and self.explainer and self.explains_later) and signature.target not in DECLARED
        cause = comparison.own_cause() if comparison and not is_put_off else None
        if namesakes := [each.id for each in self.known if each.signature == signature and each.id in apart]:
            told = cause.cure.knock_out if cause and cause.cure else f"not that of {min(namesakes)}"
            signature = _naming(told, signature, reduction)
        apart |= {k.id for k in self.known if cause and cause.cure and k.cure == cause.cure}  # these were compared
        with_inductor = self.with_inductor or reduction.target == "inductor"
        confirmed = confirm(self.confirmer, reduction, signature, culprit, self.release, with_inductor)
        if confirmed:
            aliases = (milder,) if milder and match(self.known, milder) is None else ()
            confirmed = replace(confirmed, finding=replace(confirmed.finding, aliases=aliases, cause=cause))
        dropped = "" if confirmed or known else "its script did not fail in a fresh process"
        conclusion = Conclusion(known.id if known else "", signature, reduction.source, confirmed, dropped, apart=apart)
        if confirmed and is_put_off:
            conclusion.unexplained = Divergence(reduction.source, reduction.target, reduction.difference)
        return conclusion

    def _comparison(self, reduction: Reduction) -> Comparison | None:
        """Experiments need a minimal case that fails each time, on a target that has something to knock out."""
        is_steady = (
            reduction.tries == 1 and not reduction.checker.earlier and reduction.difference.kind is not Kind.HANG
        )
        if not (self.reduce and is_steady and lookup(reduction.target).is_traceable):
            return None

        def lab() -> Lab:
            return lab_for(reduction.checker, reduction.source, reduction.target, reduction.difference)

        @functools.cache
        def of(source: str) -> Cause | None:
            if self.explainer is None:
                return None
            before = self.checker.worker.cpu_seconds
            cause = self.explainer.explain(lab().screened())
            self.explaining_seconds += self.checker.worker.cpu_seconds - before
            return cause

        return Comparison(lab(), self._possible(reduction), lambda: of(reduction.source))

    def _further(self, origin: Divergence, reduction: Reduction, conclusion: Conclusion) -> list[Divergence]:
        """What the original case shows besides this bug, and other bugs that the reduction met."""
        if conclusion.signature and python.constructs(conclusion.signature):
            return []  # its case was one result's share of the program, and what edits of that meet is far-fetched
        if conclusion.signature is None or conclusion.dropped or origin.difference.kind in (Kind.CRASH, Kind.HANG):
            return []
        known = [*self.known, Known("this", conclusion.signature)]
        done = identity.family(identity.symptom(origin.difference))
        _, left = recognise(self.checker, known, origin.source, self.checker.check(origin.source, origin.target))
        is_same = left and left.source == origin.source and identity.in_family(left.difference, done)
        further = [left] if left and not is_same else []
        ladder = lookup(reduction.target).below if reduction.target in DECLARED else origin.ladder
        met = {
            identity.symptom(d): Divergence(source, reduction.target, d, ladder=ladder) for source, d in reduction.met
        }
        evident = {k.signature.symptom for k in known if identity.is_self_evident(k.signature.symptom)}
        others = [d for text, d in met.items() if text not in evident and not identity.in_family(d.difference, done)]
        others = [d for d in others if reduction.keeps_to_domain(d.source)]
        return further + sorted(others, key=lambda d: d.difference.severity.rank)[:_QUEUED]


def lab_for(checker: Checker, source: str, target: str, difference: Difference) -> Lab:
    """A user's backend gets less time, since it has few functions to choose among."""
    factor = 2 if checker.builds_kernels(target) else 1 if target in DECLARED else 0.5
    return Lab(checker, source, target, difference, EXPLAINING_SECONDS * factor)


def _only_exposes(signature: Signature, part: Reduction) -> bool:
    """Any wrong aliasing becomes a wrong number if the caller writes, so that makes it no graver a bug."""
    return part.difference.kind is Kind.ALIAS and "caller:write" in signature.needs


def _shown_beside(others: list[Known], reduction: Reduction, signature: Signature) -> Known | None:
    """The known bug with the same operators whose symptom this very minimal case has too."""
    ours = identity.operators(signature.needs)
    for difference in reduction.result.unaccepted:
        known = match(others, replace(signature, symptom=identity.symptom(difference)))
        if known is None or difference.kind is Kind.STRIDE:  # strides differ too often to say anything
            continue
        # A milder finding would bury this, unless it can still be replaced.
        keeps_gravity = known.improvable or difference.severity.rank <= reduction.difference.severity.rank
        needs = identity.pattern(known.signature)
        if keeps_gravity and needs and identity.operators(needs) == ours:
            return known
    return None


def _naming(culprit: str, signature: Signature, reduction: Reduction) -> Signature:
    """One pass can have several flaws, so the kind of its damage is part of the name."""
    if not culprit:
        return signature
    return replace(signature, needs=(*signature.needs, f"{identity.CULPRIT}{culprit} ({reduction.difference.kind})"))


def _improves(known: Known, signature: Signature, reduction: Reduction) -> bool:
    if known.improvable is None or known.is_alias or identity.UNREDUCED in signature.needs:
        return False
    if not identity.operators(signature.needs) <= identity.operators(known.signature.needs):
        return False  # the finding's id names its operators
    ours = reduction.difference.severity.rank, len(identity.pattern(signature))
    return ours < (known.improvable.rank, len(identity.pattern(known.signature)))
