"""Takes one unexplained divergence to its end: a known bug, a new confirmed finding, or nothing that holds up."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from fuzz.cases.checker import Checker
from fuzz.reduction import driver, operators, outline
from fuzz.reduction.driver import Reduction
from fuzz.replay.repro import Script, docstring
from fuzz.store.finding import Finding, Reliability, Replayed, Signature
from fuzz.triage import identity, merging, titles
from fuzz.triage.confirmation import Confirmer
from fuzz.triage.features import features, statement_features
from fuzz.triage.known import Divergence, Known, match, recognise
from harness import case
from harness.targets import DECLARED, LADDER, lookup
from harness.verdict import Difference, Kind, Result

_RECHECKS = 3
_FLAKY_RUNS = 5
_QUEUED = 2  # other bugs taken from one reduction
# Silent differences over which later code can trip, as by using a None or differentiating what is untracked.
_BEHIND_ERRORS = {Kind.REQUIRES_GRAD, Kind.GRAD, Kind.GRAD_MODE, Kind.STRUCTURE, Kind.STRIDE, Kind.ALIAS}
# The compiler itself trips over these, wherever the next operator finds its operand other than it was traced.
_BEHIND_ANY_ERROR = {Kind.SHAPE, Kind.DTYPE}
_HANG_PATIENCE = 0.15  # of the usual limit, while reducing a hang
# ATen operators that nearly every operator uses on the side.
_INCIDENTAL = {"view", "t", "detach", "expand", "clone", "alias", "unsafe_view", "to_copy", "unsqueeze", "squeeze"}
_INCIDENTAL |= {"transpose", "permute", "empty", "lift_fresh", "copy", "scalar_tensor", "select", "slice"}


@dataclass(frozen=True)
class Confirmed:
    finding: Finding
    case: str
    repro: str


@dataclass
class Conclusion:
    known: str = ""  # the id of the finding that it turned out to be
    signature: Signature | None = None
    example: str = ""  # its minimal case
    new: Confirmed | None = None  # with `known`, a better case for that finding
    dropped: str = ""  # why it came to nothing
    further: list[Divergence] = field(default_factory=list)


@dataclass
class Investigation:
    checker: Checker
    confirmer: Confirmer
    known: list[Known]
    release: str
    with_inductor: bool = True  # whether a finding's ladder is worth starting Inductor for
    reduce: bool = True
    budget: float = driver.BUDGET

    def conclude(self, divergence: Divergence) -> Conclusion:
        if not divergence.suspect and (cheap := self._recognise(divergence)):
            return cheap
        return self.examine(divergence)

    def examine(self, divergence: Divergence) -> Conclusion:
        """Reduces it, however much it looks like a known bug."""
        text = divergence.symptom
        checker = self.checker
        if divergence.difference.kind is Kind.HANG:
            checker = replace(checker, timeout=checker.timeout * _HANG_PATIENCE)
        checker.worker.refresh()
        tries, result = _reproduce(checker, divergence, text)
        if result is None:
            checker = self._with_earlier(checker, divergence, text) or checker
            tries, result = _reproduce(checker, divergence, text) if checker.earlier else (0, None)
        if result is None:
            return Conclusion(dropped="did not happen again", example=divergence.source)
        difference = next(d for d in result.unaccepted if identity.symptom(d) == text)
        (difference,) = checker.blame(divergence.source, replace(result, differences=(difference,))).differences
        reduction = start_reduction(checker, divergence.source, difference, self.budget, tries)
        if not self.reduce:
            signature = Signature(reduction.target, text, (identity.UNREDUCED,))
            return self._conclude(reduction, signature)
        reduction.cut()
        if obvious := self._obvious(reduction):
            return Conclusion(known=obvious.id)
        reduction.shrink()
        self._descend(reduction)
        milder = self._cause(reduction)
        conclusion = self._conclude(reduction, _signature(reduction), milder)
        conclusion.further = self._further(divergence, reduction, conclusion)
        return conclusion

    def _recognise(self, divergence: Divergence) -> Conclusion | None:
        """A bug may have become known while this waited."""
        text = divergence.symptom
        if not self.reduce:
            alike = (k for k in self.known if k.signature.symptom == text and k.signature.target == divergence.target)
            return next((Conclusion(known=k.id) for k in alike), None)
        hits, left = recognise(self.checker, self.known, divergence.source, divergence.result)
        if not hits and left is not None and left.source == divergence.source:
            return None
        return Conclusion(known=hits[0].suspect if hits else "", further=[left] if left else [])

    def _obvious(self, reduction: Reduction) -> Known | None:
        """The known bug whose operators are all that is left after cutting. Simplifying would only confirm it."""
        present = features(reduction.source)
        left = identity.operators(present)
        text = identity.symptom(reduction.difference)
        for known in self.known:
            needs = identity.pattern(known.signature)
            alike = (known.signature.target, known.signature.symptom) == (reduction.target, text) and needs <= present
            if alike and left and identity.operators(needs) == left:
                return known
        return None

    def _with_earlier(self, checker: Checker, divergence: Divergence, text: str) -> Checker | None:
        for earlier in reversed(divergence.earlier):
            primed = replace(checker, earlier=earlier)
            if _shows(primed.check(divergence.source, divergence.target), text):
                return primed
        return None

    def _descend(self, reduction: Reduction) -> None:
        """A smaller case may fail on a lower rung than the one that it was cut from."""
        result = reduction.checker.check(reduction.source, reduction.target)
        wanted = tuple(filter(reduction.wanted, result.unaccepted))[:1]
        for difference in reduction.checker.blame(reduction.source, replace(result, differences=wanted)).differences:
            if difference.blame != reduction.target:
                reduction.retarget(difference.blame)
                reduction.shrink()

    def _cause(self, reduction: Reduction) -> Signature | None:
        """If a part of the minimal case already differs, the rest only carries that along.

        A part that is as grave becomes the case. A milder one only lends its signature, which is returned.
        """
        shown = reduction.difference
        if identity.may_be_a_consequence(replace(shown, blame=reduction.target)):
            behind = _BEHIND_ERRORS | _BEHIND_ANY_ERROR
        elif shown.kind is Kind.EXCEPTION:
            behind = _BEHIND_ANY_ERROR
        elif shown.failure:
            return None
        else:
            behind = set(Kind)
        part = reduction.branch(lambda d: d.kind in behind and d.failure is None, self.budget / 2)
        if not part.apply(*driver.CUTTING, outline.return_operands):
            return None
        part.wanted = _same_symptom(part.difference)
        part.shrink()
        if part.difference.severity.rank > reduction.difference.severity.rank:
            return _signature(part)
        reduction.source, reduction.difference, reduction.wanted = part.source, part.difference, part.wanted
        return None

    def _conclude(self, reduction: Reduction, signature: Signature, milder: Signature | None = None) -> Conclusion:
        known = match(self.known, signature)
        if known is None and milder and (earlier := match(self.known, milder)):
            # A silent wrong result is not buried under a milder finding that it can no longer replace.
            known = earlier if earlier.improvable or reduction.difference.failure else None
        if known is None and self.reduce:
            known = self._shown_beside(reduction, signature)
        culprit = ""
        if known is None and signature.target == "inductor" and self.reduce and not reduction.difference.failure:
            arguments = reduction.source, reduction.difference.kind, self.checker.rules, self.checker.device
            timeout = self.checker.patience("inductor")
            culprit = self.checker.call("harness.blame.bisector:culprit", *arguments, timeout=timeout) or ""
            if ": " in culprit:
                # One pass can have several flaws, so the kind of its damage is part of the name.
                named = f"{identity.CULPRIT}{culprit} ({reduction.difference.kind})"
                signature = replace(signature, needs=(*signature.needs, named))
                known = match(self.known, signature)
        if known is not None and not _improves(known, signature, reduction):
            return Conclusion(known.id, signature, reduction.source)
        if self.reduce:
            reduction.polish()
        confirmed = self.confirm(reduction, signature, culprit)
        if confirmed and milder and match(self.known, milder) is None:
            confirmed = replace(confirmed, finding=replace(confirmed.finding, aliases=(milder,)))
        dropped = "" if confirmed or known else "its script did not fail in a fresh process"
        return Conclusion(known.id if known else "", signature, reduction.source, confirmed, dropped)

    def _shown_beside(self, reduction: Reduction, signature: Signature) -> Known | None:
        """The known bug with the same operators whose symptom this very minimal case has too."""
        ours = identity.operators(signature.needs)
        for difference in reduction.result.unaccepted:
            known = match(self.known, replace(signature, symptom=identity.symptom(difference)))
            if known is None or difference.kind is Kind.STRIDE:  # strides differ too often to say anything
                continue
            # A milder finding would bury this, unless it can still be replaced.
            keeps_gravity = known.improvable or difference.severity.rank <= reduction.difference.severity.rank
            needs = identity.pattern(known.signature)
            if keeps_gravity and needs and identity.operators(needs) == ours:
                return known
        return None

    def confirm(self, reduction: Reduction, signature: Signature, culprit: str = "") -> Confirmed | None:
        source, difference, checker = reduction.source, reduction.difference, reduction.checker
        title = titles.title(signature, difference)
        scripts = list(Script(source, reduction.target, difference, title, checker.device, checker.earlier).variants())
        is_slow = difference.kind in (Kind.CRASH, Kind.HANG)  # these scripts start a second interpreter
        script = next(filter(self.confirmer.fails, scripts), None)
        runs = [script is not None]
        if script and not is_slow:
            runs.append(self.confirmer.fails(script))
        if not all(runs) or reduction.tries > 1:
            script = script or scripts[-1]
            runs += [self.confirmer.fails(script) for _ in range(_FLAKY_RUNS - len(runs))]
        if script is None or not any(runs):
            return None
        reliability = Reliability.ALWAYS if all(runs) else Reliability.FLAKY
        finding = Finding(
            id=titles.slug(signature, difference),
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
            ladder=_ladder(reduction, self.with_inductor),
            reliability=Reliability.NEEDS_EARLIER_PROGRAM if checker.earlier else reliability,
            rate="" if all(runs) else f"{sum(runs)}/{len(runs)}",
            device=checker.device,
            results={self.release: Replayed.REPRODUCES if all(runs) else Replayed.FLAKY},
        )
        return Confirmed(finding, f"{docstring(title)}\n{source}", script)

    def _further(self, origin: Divergence, reduction: Reduction, conclusion: Conclusion) -> list[Divergence]:
        """What the original case shows besides this bug, and other bugs that the reduction met."""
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
        return further + sorted(others, key=lambda d: d.difference.severity.rank)[:_QUEUED]


def gravest(result: Result) -> Difference:
    """A gradient that is missing because `requires_grad` was lost is only a consequence."""
    lost = any(d.kind is Kind.REQUIRES_GRAD and d.eager == "True" for d in result.unaccepted)
    causes = [d for d in result.unaccepted if not (lost and d.kind is Kind.GRAD)]
    return min(causes, key=lambda difference: difference.severity.rank)


def start_reduction(checker: Checker, source: str, difference: Difference, budget: float, tries: int = 1) -> Reduction:
    """On the rung that has the blame, with the symptom fixed."""
    eager_rejects = difference.kind is Kind.MISSING_EXCEPTION or "both-raise" in difference.facts
    return Reduction(
        checker, difference.blame, source, difference, _same_symptom(difference), budget, not eager_rejects, tries
    )


def _same_symptom(original: Difference) -> Callable[[Difference], bool]:
    text = identity.symptom(original)
    if original.kind is Kind.CRASH:
        return lambda difference: identity.in_family(difference, identity.family(text))
    return lambda difference: difference.kind is original.kind and identity.symptom(difference) == text


def _improves(known: Known, signature: Signature, reduction: Reduction) -> bool:
    if known.improvable is None or known.is_alias:
        return False
    if not identity.operators(signature.needs) <= identity.operators(known.signature.needs):
        return False  # the finding's id names its operators
    ours = reduction.difference.severity.rank, len(identity.pattern(signature))
    return ours < (known.improvable.rank, len(identity.pattern(known.signature)))


def _shows(result: Result, text: str) -> bool:
    return any(identity.symptom(difference) == text for difference in result.unaccepted)


def _reproduce(checker: Checker, divergence: Divergence, text: str) -> tuple[int, Result | None]:
    """How many tries a candidate deserves, and a result that shows the symptom."""
    for attempt in range(_FLAKY_RUNS):
        if _shows(result := checker.check(divergence.source, divergence.target), text):
            return (_RECHECKS if attempt else 1), result
        checker.worker.refresh()
    return 0, None


def _signature(reduction: Reduction) -> Signature:
    """An operator is needed unless it is a stand-in whose twin fails as well."""
    subject = reduction.subject()
    generic, essential = set(), set()
    for number, function, node in subject.statements():
        plain = operators.stand_in(node)
        if plain and reduction.shown([subject.replacing(number, plain[1])])[0]:
            generic.add(node.lineno)
        elif function.name not in ("make_inputs", "drive") and identity.operators(statement_features(node)):
            essential.add(node.lineno)
    by_line = reduction.checker.call("fuzz.cases.probe:kernels", reduction.source) or {}
    kernels = {name for line in essential for name in by_line.get(line, ())} - _INCIDENTAL
    needs = sorted(features(reduction.source, generic)) + sorted(identity.KERNEL + name for name in kernels)
    if not needs and subject.editor().drive:
        needs = ["caller:other"]  # no needs at all would claim that any program shows the bug
    text = identity.symptom(reduction.difference)
    needs += merging.evident_culprits(reduction.target, text, reduction.source)
    return Signature(reduction.target, text, tuple(needs))


def _ladder(reduction: Reduction, with_inductor: bool) -> dict[str, str]:
    """The result on each rung, with and without dynamic shapes, as PyTorch's form asks."""
    if reduction.target not in LADDER or reduction.difference.kind is Kind.HANG:
        return {reduction.target: "differs"}
    settings = case.settings(case.parse(reduction.source))
    static = {key: value for key, value in settings.items() if key != "dynamic"}
    forms = {"": static, ", dynamic": {**static, "dynamic": True}}
    sources = [outline.with_settings(reduction.source, form) for form in forms.values()]
    words = {"diverge": "differs", "agree": "agrees", "accepted": "agrees"}
    return {
        rung + suffix: words.get(result.verdict, "not run")
        for rung in LADDER[: None if with_inductor else -1]
        for suffix, result in zip(forms, reduction.checker.check_all(sources, rung), strict=True)
    }
