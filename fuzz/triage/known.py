"""The bugs that are already known, and the cheap ways to recognise one before any reduction."""

from __future__ import annotations

import ast
import functools
import itertools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from fuzz.cases import syntax
from fuzz.cases.checker import Checker
from fuzz.cases.editor import Editor, remove_users
from fuzz.reduction import outline
from fuzz.reduction.proposal import Subject
from fuzz.store.cause import Cause, Cure
from fuzz.store.finding import Finding, Signature
from fuzz.triage import identity, merging, python, slices
from fuzz.triage.features import REBINDS, features, rebindings, statement_features
from harness.targets import all_below, lookup
from harness.verdict import Difference, Kind, Result, Severity, Verdict

_SUSPECTS = 3  # known bugs tried against one difference
_LAYERS = 4  # known bugs peeled off one program
_LATER_REWRITES = 2  # tried before an earlier one is blamed
_KEYWORD_ONLY = re.compile(r"\b(alpha|beta|rounding_mode)=")
_DIFFERENTIATES = re.compile(r"backward|\bgrad|torch\.func|autograd")
_CONDITIONS = ({"with:write", "caller:write"}, {"set:dynamic", "caller:calls-again"})  # each in either form
_features = functools.lru_cache(16)(features)  # one case is held against every known bug


@dataclass(frozen=True)
class Known:
    id: str
    signature: Signature
    distinct: tuple[Signature, ...] = ()
    is_alias: bool = False  # matches only itself, or findings would grow together link by link
    improvable: Severity | None = None  # for a finding of this run, which a simpler case as grave may replace
    severity: Severity = Severity.WRONG_RESULT  # these four are of the finding's own case
    symptom: str = ""
    case: str = ""
    cause: Cause | None = None

    @property
    def cure(self) -> Cure | None:
        return self.cause.cure if self.cause else None

    def is_ruled_out(self, source: str) -> bool:
        """Switching one of Inductor's passes off cures each of its flaws, so a shared cure says little. A wrong number
        that needs a write, symbolic sizes or a keyword such as `alpha` is not in a case that has none."""
        if self.signature.target != "inductor" or self.signature.symptom not in identity.NUMBERS:
            return False
        if _KEYWORD_ONLY.search(self.case) and not _KEYWORD_ONLY.search(source):
            return True
        needed = [forms for forms in _CONDITIONS if forms.intersection(self.signature.needs)]
        return any(forms.isdisjoint(_features(source)) for forms in needed)


def known_by(finding: Finding, id: str, case: str, is_improvable: bool = False) -> list[Known]:
    """One for each of its signatures."""
    cause = finding.cause and replace(finding.cause, listing="")  # it travels with each task
    own = finding.severity, finding.signature.symptom, case, cause
    improvable = finding.severity if is_improvable else None
    main = finding.signature, identity.respelled(finding, case)
    signatures = dict.fromkeys((*main, *finding.signatures))
    return [Known(id, each, finding.distinct, each not in main, improvable, *own) for each in signatures]


def match(known: Iterable[Known], signature: Signature) -> Known | None:
    known = sorted((k for k in known if signature not in k.distinct), key=lambda k: -len(k.signature.needs))
    forms = identity.spellings(signature)
    exact = next(
        (k for form in forms for k in known if form in (k.signature, identity.without_culprit(k.signature))), None
    )
    main = [k for k in known if not k.is_alias]
    same = (k for k in main if merging.same_cause(k.signature, signature))
    noticed = (k for k in main if merging.is_noticed_form(signature, k.signature))
    general = (k for k in main if merging.is_general_form(signature, k.signature))
    return exact or next(itertools.chain(same, noticed, general), None)


@dataclass(frozen=True)
class Divergence:
    """A case that differs in a way that no known bug explains."""

    source: str
    target: str
    difference: Difference
    suspect: str = ""  # the known bug that does explain it, when it is reduced anyway, to test the recognition
    earlier: tuple[str, ...] = ()  # what the same process ran before it
    ladder: tuple[str, ...] = ()
    depth: int = 0  # how many investigations lie between it and a generated program
    dialect: str = ""  # of that program
    block: str = ""  # that it was written from, or its cell's operator
    varied: bool = False  # by a near miss that the block does not name itself
    rewrites: tuple[str, ...] = ()  # that Inductor applied to it
    screened: bool = False  # so far only the target's screen has shown it
    regressed: bool | None = False  # whether the baseline lacks it; None while that is yet to be asked
    others: tuple[Difference, ...] = ()  # the program's further differences, for that question
    aside: bool = False  # it is not what the run is aimed at

    @classmethod
    def of(cls, source: str, result: Result) -> Divergence:
        first, *others = sorted(result.unaccepted, key=lambda each: each.severity is Severity.METADATA)
        return cls(source, result.target, first, ladder=result.ladder, rewrites=result.rewrites, others=tuple(others))

    @functools.cached_property
    def symptom(self) -> str:
        return identity.symptom(self.difference)

    @property
    def result(self) -> Result:
        return Result(self.target, Verdict.DIVERGE, (self.difference,), ladder=self.ladder, rewrites=self.rewrites)


def recognise(
    checker: Checker, known: list[Known], source: str, result: Result
) -> tuple[list[Divergence], Divergence | None]:
    """The known bugs that the case shows, and what is left of it once their triggers are taken away."""
    hits: list[Divergence] = []
    if lookup(result.target).interprets:
        blamed, source, result = slices.explain(checker, [(k.id, k.signature) for k in known], source, result)
        hits += [Divergence(part, result.target, difference, id) for id, part, difference in blamed]
    for _ in range(_LAYERS):
        rungs = {result.target, *all_below(result.ladder), *lookup(result.target).twins}
        relevant = [k for k in known if k.signature.target in rungs]
        first = None
        for difference in sorted(result.unaccepted, key=lambda each: each.severity is Severity.METADATA):
            text = identity.symptom(difference)
            same = [k for k in relevant if k.signature.symptom == text and identity.is_self_evident(text)]
            same = same or [k for k in relevant if merging.is_exports_error(k.signature, text)]
            if same:
                hits.append(Divergence(source, result.target, difference, same[0].id, ladder=result.ladder))
            first = first or (None if same else difference)
        if first is None:
            return hits, None
        left = Divergence(source, result.target, first, ladder=result.ladder, rewrites=result.rewrites)
        cured = next(_cures(checker, relevant, left), None)
        if cured is None:
            return hits, left
        suspect, source, result = cured
        if suspect:
            hits.append(replace(left, suspect=suspect))
    remaining = result.unaccepted
    return hits, Divergence(source, result.target, remaining[0], ladder=result.ladder) if remaining else None


def _cures(checker: Checker, known: list[Known], divergence: Divergence) -> Iterator[tuple[str, str, Result]]:
    """Takes a suspect's trigger away. It is to blame if the difference goes; if not, the rest is another bug's."""
    family = identity.family(divergence.symptom)
    present = _features(divergence.source)
    rewrite, named = _suspected_rewrite(known, divergence)
    result = checker.check_without(divergence.source, rewrite) if named else None
    is_vital = result is not None and result.raises_unlike(divergence.difference)
    if named and result and _is_cured(result, divergence):
        later = divergence.rewrites[: divergence.rewrites.index(rewrite)][:_LATER_REWRITES]
        if not any(_is_cured(checker.check_without(divergence.source, name), divergence) for name in later):
            yield named.id, divergence.source, replace(result, rewrites=())
    by_operators = ("", rewrite * is_vital)  # nothing compiles without such a rewrite, so its name says nothing
    known = [k for k in known if not python.constructs(k.signature) and identity.rewrite(k.signature) in by_operators]
    suspects = [
        k for k in known if identity.family(k.signature.symptom) == family and identity.pattern(k.signature) <= present
    ]
    suspects = [k for k in suspects if not k.is_ruled_out(divergence.source)]
    if divergence.symptom == Kind.VALUE and not _DIFFERENTIATES.search(divergence.source):
        suspects = [k for k in suspects if k.signature.symptom == Kind.VALUE]
    suspects.sort(key=lambda k: (-len(identity.operators(k.signature.needs)), -len(k.signature.needs)))

    @functools.cache
    def can_be_from(rung: str) -> bool:
        """A lower rung's bug explains nothing in a case that this rung gets right."""
        if rung == divergence.target or rung not in all_below(divergence.ladder):
            return True
        return _has_family(checker.check(divergence.source, rung), family)

    for suspect in itertools.islice((k for k in suspects if can_be_from(k.signature.target)), _SUSPECTS):
        needs = identity.pattern(suspect.signature)
        if not needs:  # any program can show it, so nothing can be taken away; only an audit can tell
            if suspect.signature.symptom == divergence.symptom:
                yield suspect.id, divergence.source, Result(divergence.target, Verdict.AGREE)
            continue
        without = _without_trigger(checker, divergence.source, needs)
        if without is None:
            continue
        (result,) = checker.check_all([without], divergence.target, valid_only=True)
        if result.verdict is Verdict.INVALID or result.eager_raised:
            continue
        yield "" if _has_family(result, family) else suspect.id, without, result


def _suspected_rewrite(known: list[Known], divergence: Divergence) -> tuple[str, Known | None]:
    """The latest that was applied of those that a known bug of this kind is in, and that bug."""
    # Rewrites that differ only in a number have one layout in common, but each has numbers of its own.
    spell = identity.unnumbered if divergence.difference.severity is Severity.METADATA else str
    family = identity.family(divergence.symptom)
    alike = [k for k in known if identity.rewrite(k.signature) and identity.family(k.signature.symptom) == family]
    pairs = ((name, k) for name in divergence.rewrites for k in alike)
    applied = ((name, k) for name, k in pairs if spell(name) == spell(identity.rewrite(k.signature)))
    return next(((name, k) for name, k in applied if not k.is_ruled_out(divergence.source)), ("", None))


def _is_cured(result: Result | None, divergence: Divergence) -> bool:
    if result is None or result.raises_unlike(divergence.difference):
        return False
    return not _has_family(result, identity.family(divergence.symptom))


def _has_family(result: Result, family: str) -> bool:
    return any(identity.in_family(difference, family) for difference in result.unaccepted)


def _without_trigger(checker: Checker, source: str, needs: frozenset[str]) -> str | None:
    triggers = identity.operators(needs)
    if REBINDS in needs:
        editor = Editor(source)
        rebinding = rebindings(editor)
        syntax.rewrite(editor.tree, lambda node: ast.Pass() if node in rebinding else None)
        return editor.text()
    if not triggers:
        if settings := {need.removeprefix("set:") for need in needs if need.startswith("set:")}:
            return outline.without_settings(source, settings)
        if any(need.startswith(("caller:", "input:subclass")) for need in needs):  # a caller makes the subclass
            editor = Editor(source)
            editor.drop_drive()
            return editor.text()
        triggers = needs & {"with:write"}
    subject = Subject(source, checker.call)
    editor = subject.editor()
    program = editor.program
    if program is None or not editor.is_regular or (returned := syntax.final_return(program)) is None:
        return None
    guilty = [
        (block, node)
        for block in syntax.blocks(program)
        for node in block
        if triggers & statement_features(node) and node is not returned
    ]
    if not guilty:
        return None
    operands = []
    for block, node in guilty:
        if node not in block:  # it went with an earlier one, whose result it read
            continue
        position = block.index(node)
        block[position : position + 1] = node.body if isinstance(node, ast.With) else []
        operands += syntax.reads(node) if block is program.body else []
        for name in syntax.binds(node) if isinstance(node, ast.Assign) else ():
            if name not in syntax.local_names(program) and (spec := subject.spec(program, name)):
                editor.add_input(name, spec.text() + ".clone()" * spec.requires_grad)
        remove_users(program, set(syntax.binds(node)))
    # What fed the trigger is returned too, so that a bug before it still shows.
    made = set(syntax.local_names(program)) - set(syntax.parameters(program))
    exposed = [name for name in dict.fromkeys(operands) if name in made and subject.spec(program, name)]
    if exposed and editor.drive is None:
        last = syntax.final_return(program)
        items = [ast.unparse(last.value)] if last and last.value else []
        program.body[len(program.body) - len(items) :] = [syntax.statement(f"return {', '.join(items + exposed)}")]
        program.returns = None
    return editor.text()
