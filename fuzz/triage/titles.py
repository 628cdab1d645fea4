"""A finding's title and id, in words that a maintainer could use as they are."""

from __future__ import annotations

import re
from collections.abc import Sequence

from fuzz.store.finding import Signature
from fuzz.triage import identity, python, wording
from harness.case import EXPORT_SETTINGS
from harness.verdict import Difference, Kind, Stage

_CIRCUMSTANCES = {
    "with:write": "an in-place write",
    "with:view": "a view",
    "with:several-views": "a multi-output view",
    "with:in-place-view": "an in-place view operator",
    "with:no-op": "a no-op that returns its input",
    "with:loop": "a loop",
    "input:aliased": "aliased inputs",
    "input:view": "an input that is a view",
    "input:computed": "a non-leaf input",
    "input:subclass": "a tensor subclass",
    "input:non-finite": "NaN or infinity",
    "caller:calls-again": "a second call",
    "caller:backward-again": "more than one backward",
    "caller:create_graph": "create_graph=True in the caller",
    "caller:write": "a write by the caller",
    "caller:sets-attribute": "an attribute that the caller sets",
    "state:rebound": "an assignment to an attribute",
    "caller:other": "a particular caller",
}
_SUPPORTING = {"arange", "ones", "zeros", "full"}
_CONTROL, _COMPARISONS = {"cond", "while_loop", "scan"}, {"lt", "le", "gt", "ge"}  # the latter are their predicates
_CHANGES = {"changes": "changes the `{}`", "retypes": "replaces the `{}` by another type", "passes": "passes {}"}


def title(signature: Signature, difference: Difference, source: str = "") -> str:
    if python.constructs(signature):
        return _python_title(signature, difference, source)
    operators = _named(signature)[:4]
    needs = identity.pattern(signature) - {identity.UNREDUCED}
    of_a_view = bool(operators) and "with:view" in needs
    if operators:  # they say it more exactly
        needs -= {"with:view", "with:several-views", "with:no-op", "with:in-place-view"}
    needs -= {need.rpartition(".")[0] for need in needs if need.startswith("set:")}  # its opt-in pass says more
    if "input:aliased" in needs:
        needs -= {"input:view"}
    circumstances = [_circumstance(need) for need in sorted(needs) if ":" in need]
    stale = {"caller:calls-again", "caller:sets-attribute"} <= needs
    subject = _subject(operators) + " with a view" * (of_a_view and len(operators) == 1)
    if circumstances and not operators:
        subject += f" with {_listed(circumstances[:4])}"
    text = f"[{signature.target}] {subject} {wording.predicate(difference, source, stale)}"
    if circumstances and operators:
        text += f", given {_listed(circumstances[:4])}"
    place = difference.place
    return text + (" on a later call" if place.round > 1 and place.stage is Stage.CALL and not place.other else "")


def slug(signature: Signature, difference: Difference) -> str:
    target = signature.target.rpartition(":")[2].replace("aot_eager_decomp_partition", "decomp")
    words = _named(signature)[:2]
    words = words or [re.split("[:.]", need)[-1] for need in sorted(identity.pattern(signature))][:3]
    if python.constructs(signature):
        done, changed = python.subject(signature)
        words = re.findall("[a-z]+", " ".join(changed[:1] + done[:2]).lower())[:5]
    kind = {Kind.EXCEPTION: "error", Kind.MISSING_EXCEPTION: "no-error"}.get(difference.kind, difference.kind)
    return "-".join(word.strip("_") for word in [target, *words, kind])


def _named(signature: Signature) -> list[str]:
    """Its operators, without those that only make operands, if it has others. Control flow comes first."""
    operators = identity.operators(signature.needs)
    if operators & _CONTROL:
        return sorted(operators & _CONTROL) + sorted(operators - _CONTROL - _SUPPORTING - _COMPARISONS)
    return sorted(operators - _SUPPORTING or operators)


def _python_title(signature: Signature, difference: Difference, source: str) -> str:
    done, changed = python.subject(signature)
    stale = bool(changed) and "caller:calls-again" in signature.needs
    text = f"[{signature.target}] {_subject(done)} {wording.predicate(difference, source, stale)}"
    if settings := [_circumstance(need) for need in signature.needs if need.startswith("set:")]:
        text += f", given {_listed(settings)}"
    told = [
        _CHANGES.get(verb, "uses `{}`").format(name or verb) for verb, _, name in (c.partition(" ") for c in changed)
    ]
    return text + (f" after the caller {_listed(told)}" if told else "")


def _subject(names: Sequence[str]) -> str:
    first, *others = [f"`{name}`" for name in names] or ["a program"]
    return f"{first} with {_listed(others)}" if others else first


def _circumstance(need: str) -> str:
    prefix, _, name = need.partition(":")
    if prefix == "set" and name.startswith("export."):
        return EXPORT_SETTINGS[name]
    return _CIRCUMSTANCES.get(need) or {
        "set": f"`{name.partition('_fusion_options.')[2] or name}` set",
        "dtype": f"{name} tensors",
        "caller": f"`{name}` around the call",
    }.get(prefix, name)


def _listed(words: list[str]) -> str:
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else words[0]
