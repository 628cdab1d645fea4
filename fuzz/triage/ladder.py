"""What each rung does with a finding's case, with and without dynamic shapes, as PyTorch's form asks."""

from __future__ import annotations

from collections.abc import Sequence

from fuzz.cases.checker import Checker
from fuzz.reduction import outline
from fuzz.replay.repro import Script
from fuzz.store.finding import Replayed
from fuzz.triage import identity
from fuzz.triage.confirmation import Confirmer
from harness import case
from harness.verdict import Difference, Kind, Result, Stage, Verdict


def climb(checker: Checker, confirmer: Confirmer, source: str, own: Difference, rungs: Sequence[str]) -> dict[str, str]:
    settings = case.settings(case.parse(source))
    static = {key: value for key, value in settings.items() if not (key == "dynamic" and value)}
    forms = {"": static, ", dynamic": {**static, "dynamic": True}}
    sources = [outline.with_settings(source, form) for form in forms.values()]
    ladder = {}
    for rung in rungs:
        for suffix, text, result in zip(forms, sources, checker.check_all(sources, rung), strict=True):
            words = in_words(result, own)
            # A check passes over the refusal of its own second backward in silence. A script does not.
            if words == "agrees" and own.place.stage is Stage.SECOND_ORDER:
                answer = confirmer.run(Script(text, rung, own, "", checker.device, checker.earlier).text())
                words = {Replayed.CHANGED: "refuses: no-double-backward", Replayed.CANNOT_RUN: "not run"}.get(
                    answer, words
                )
            ladder[rung + suffix] = words
    return ladder


def in_words(result: Result, own: Difference) -> str:
    """`differs` is kept for the finding's own difference, and `agrees` for a rung that did all that eager did."""
    if any(_is_same(difference, own) for difference in result.unaccepted):
        return "differs"
    if result.unaccepted:
        other = min(result.unaccepted, key=lambda d: (d.kind is not Kind.EXCEPTION, d.severity.rank))
        if other.kind is Kind.EXCEPTION and other.failure:
            return f"raises{' otherwise' * (own.kind is Kind.EXCEPTION)}: {identity.unquoted(other.failure).type}"
        return f"differs otherwise: {other.kind}" + f" in {other.place}" * (
            other.kind is own.kind and other.place != own.place
        )
    if refused := next((d for d in result.differences if d.kind is Kind.EXCEPTION), None):
        return "raises another error than eager" if "both-raise" in refused.facts else f"refuses: {refused.rule}"
    if result.verdict is Verdict.INCONCLUSIVE:
        return f"inconclusive: {result.reason.partition(':')[0]}"
    return "not run" if result.verdict is Verdict.INVALID else "agrees"


def _is_same(a: Difference, b: Difference) -> bool:
    symptoms = {identity.symptom(d).partition(identity.FRAME)[0] for d in (a, b)}
    return (a.kind, a.place) == (b.kind, b.place) and (len(symptoms) == 1 or a.kind is Kind.CRASH)
