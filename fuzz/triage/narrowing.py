"""Aims a reduction: at which difference, on which rung, and at which part of the case."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from fuzz.cases import languages
from fuzz.cases.checker import Checker
from fuzz.reduction import driver, outline
from fuzz.reduction.driver import Reduction
from fuzz.reduction.proposal import Pass
from fuzz.reduction.python import consequences
from fuzz.triage import identity
from harness import case
from harness.targets import lookup
from harness.verdict import Difference, Kind, Result, Severity

# Silent differences over which later code can trip, as by using a None or differentiating what is untracked.
_BEHIND_ERRORS = {Kind.REQUIRES_GRAD, Kind.GRAD, Kind.GRAD_MODE, Kind.MODE, Kind.STRUCTURE, Kind.STRIDE, Kind.ALIAS}
# The compiler itself trips over these, wherever the next operator finds its operand other than it was traced.
_BEHIND_ANY_ERROR = {Kind.SHAPE, Kind.DTYPE}
_WRONG_STEPS = {Kind.VALUE, Kind.STRUCTURE}
_LATE_STAGES = ("export.unflatten", "export.reload", "export.decompose", "export.functional")


def gravest(result: Result) -> Difference:
    """A gradient that is missing because `requires_grad` was lost is only a consequence."""
    lost = any(d.kind is Kind.REQUIRES_GRAD and d.eager == "True" for d in result.unaccepted)
    causes = [d for d in result.unaccepted if not (lost and d.kind is Kind.GRAD)]
    return min(causes, key=lambda difference: difference.severity.rank)


def start_reduction(checker: Checker, source: str, difference: Difference, budget: float, tries: int = 1) -> Reduction:
    """On the rung that has the blame, with the symptom fixed."""
    eager_rejects = difference.kind is Kind.MISSING_EXCEPTION or {"both-raise", "after-error"} & set(difference.facts)
    return Reduction(
        checker, difference.blame, source, difference, _same_symptom(difference), budget, not eager_rejects, tries
    )


def _same_symptom(original: Difference) -> Callable[[Difference], bool]:
    text = identity.symptom(original)
    if original.kind is Kind.CRASH:
        return lambda difference: identity.in_family(difference, identity.family(text))
    return lambda difference: difference.kind is original.kind and identity.symptom(difference) == text


def descend(reduction: Reduction) -> None:
    """A smaller case may fail on a lower rung, or at an earlier stage of export, than the one that it was cut from."""
    result = reduction.checker.check(reduction.source, reduction.target)
    wanted = tuple(filter(reduction.wanted, result.unaccepted))[:1]
    for difference in reduction.checker.blame(reduction.source, replace(result, differences=wanted)).differences:
        if difference.blame != reduction.target:
            reduction.retarget(difference.blame)
            reduction.shrink()
    for target, source, counts in _earlier_stages(reduction):
        result = reduction.checker.check(source, target)
        if shown := tuple(filter(counts, result.unaccepted)):
            found = gravest(replace(result, differences=shown))
            reduction.source, reduction.difference, reduction.wanted = source, found, _same_symptom(found)
            reduction.retarget(target)
            reduction.shrink()
            descend(reduction)
            break


def _earlier_stages(reduction: Reduction) -> Iterator[tuple[str, str, Callable[[Difference], bool]]]:
    """An exported program that is wrong before a stage can fail in any way after it."""
    target, settings = lookup(reduction.target), case.settings(case.parse(reduction.source))
    for stage in (stage for stage in _LATE_STAGES if target.steps and settings.get(stage)):
        yield target.name, outline.without_settings(reduction.source, {stage}), _is_grave
    for rung in target.below if target.implies else ():
        implied = {key: value for key, value in target.implies.items() if key.startswith(f"{rung}.")}
        wanted = _is_grave if lookup(rung).steps else reduction.wanted
        yield rung, outline.with_settings(reduction.source, settings | implied), wanted


def _is_grave(difference: Difference) -> bool:
    return difference.severity not in (Severity.METADATA, Severity.GRAPH_OR_ALIAS)


def isolate_cause(reduction: Reduction) -> Reduction | None:
    """If a part of the minimal case already differs, the rest only carries that along.

    A part that is as grave becomes the case. A milder one is returned.
    """
    shown = reduction.difference
    passes: tuple[Pass, ...] = (*driver.CUTTING, outline.return_operands)
    if languages.is_python(reduction.constructs):
        if shown.kind in _WRONG_STEPS:  # what goes stale may be a copy that should have been the object itself
            behind, passes = {Kind.ALIAS}, (outline.drop_caller,)
        elif shown.kind is Kind.EXCEPTION and identity.FRAME not in identity.symptom(shown):
            behind, passes = _WRONG_STEPS, (consequences.bind_beforehand, consequences.return_parts)
        else:
            return None
    elif identity.may_be_a_consequence(replace(shown, blame=reduction.target)):
        behind = _BEHIND_ERRORS | _BEHIND_ANY_ERROR
    elif shown.kind is Kind.EXCEPTION:
        behind = _BEHIND_ANY_ERROR
    elif shown.failure or reduction.rewrite:  # a rewrite needs the whole of its pattern
        return None
    else:
        behind = set(Kind)
    part = reduction.branch(lambda d: d.kind in behind and d.failure is None, reduction.budget / 2)
    part = part.on_screen() if reduction.shows_on_screen else part
    if not part.apply(*passes):
        return None
    part = reduction.branch(_same_symptom(part.difference), reduction.budget / 2, part.source)
    if not (found := part.shown([part.source])[0]):
        return None
    part.difference = found
    part.screened(Reduction.shrink)
    if part.difference.severity.rank > reduction.difference.severity.rank:
        return part
    reduction.source, reduction.difference, reduction.wanted = part.source, part.difference, part.wanted
    return None
