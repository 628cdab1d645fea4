"""What a divergence is known by.

An error that names its place in the compiler is known by its scrubbed message and that frame. Everything
else (a wrong number, a crash, an error that autograd or generated code raises) is known by its symptom, its
rung, and what its minimal case needs.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace

from fuzz.store.finding import Finding, Signature
from fuzz.triage.features import REBINDS, SETS_ATTRIBUTE, SUBCLASS, is_operator, operator_name
from harness.blame.experiment import REWRITE
from harness.failures import scrub
from harness.rules import FAKE_CONSTANT, LOST_CONTAINER_CHANGE
from harness.verdict import Difference, Failure, Kind, Stage

KERNEL = "aten:"  # marks the ATen operators behind the operators that a bug needs
CULPRIT = "culprit:"
UNREDUCED = "case:unreduced"
NUMBERS = ("value", "grad", "second-order grad")
FRAME = " @ "
_REUSED_OUTPUT = "alias: an output of the last call is returned again"
ZEROS_FOR_NONE = "grad: None becomes zeros"
NONE_FOR_ZEROS = "grad: zeros become None"
AUTOCAST_IN_BACKWARD = "grad: the backward runs under the forward's autocast"
# These come from how a rung ends a call and hands back its outputs, whichever operator made them.
_OUTPUT_HANDLING = (
    ZEROS_FOR_NONE,
    NONE_FOR_ZEROS,
    AUTOCAST_IN_BACKWARD,
    _REUSED_OUTPUT,
    "alias: same object becomes shares memory",
    "alias: shares memory becomes same object",
)
# Facts that name a cause, whichever way it shows.
_BY_FACT = {
    FAKE_CONSTANT: "the exported program has a fake tensor for a constant",
    LOST_CONTAINER_CHANGE: "a change to a list or dict among the arguments is lost",
}
# Frames through which errors of many causes pass.
_VAGUE_FRAME = re.compile(
    r"^$|^torch/autograd/|^generated code|codegen\(|dispatch|:(__call__|<lambda>|call_func_at_runtime.*|run_node"
    r"|forward|backward|runtime_wrapper|wrapper|inner|g|call|run)$"
)
_ASSERTION = re.compile(r'INTERNAL ASSERT FAILED at "?[^":]*?([\w.]+)"?:\d')  # it names its C++ file itself
# Dynamo quotes the error of a fake tensor, and keeps neither the error itself nor its frame.
_QUOTED = re.compile(r"^Dynamo failed to run FX node with fake tensors: .*: got (\w+)\(['\"]?(.*?)['\"]?\)?$")
_BARE_CHECK = re.compile(r"^Expected .+ to be true, but got false")  # a C++ check that quotes its own condition
# Which signal a stray write ends in depends on what lay beside the buffer.
_DAMAGED_MEMORY = re.compile(rf"^{Kind.CRASH}: SIG(SEGV|ABRT|BUS)\b")
# Small functions are made of these. Beside a rarer operator, they are taken to be its scaffolding.
COMMONPLACE = frozenset({"add", "sub", "mul", "sum", "sin", "exp", "getitem", "save_for_backward", "ones_like"})


def symptom(difference: Difference) -> str:
    kind, failure = difference.kind, difference.failure
    if named_cause := next((text for fact, text in _BY_FACT.items() if fact in difference.facts), ""):
        return named_cause
    if kind in (Kind.VALUE, Kind.MUTATION):
        return "value"
    if kind in (Kind.GRAD_MODE, Kind.MODE):
        named = f": {difference.place.aspect.partition('(')[0]}" * (kind is Kind.MODE)
        return f"{kind}{named}" + ", after an error" * ("after-error" in difference.facts)
    if kind is Kind.GRAD and "none-against-zeros" in difference.facts:
        return ZEROS_FOR_NONE if difference.eager == "None" else NONE_FOR_ZEROS
    if kind is Kind.GRAD and "as-with-autocast-in-backward" in difference.facts:
        return AUTOCAST_IN_BACKWARD
    if kind is Kind.GRAD:
        return "second-order grad" if difference.place.stage is Stage.SECOND_ORDER else "grad"
    if kind is Kind.ALIAS and difference.place.other.startswith("earlier") and difference.eager == "separate":
        return _REUSED_OUTPUT
    if kind in (Kind.ALIAS, Kind.REQUIRES_GRAD):
        return f"{kind}: {difference.eager} becomes {difference.target}"
    if failure is None or kind is Kind.HANG:
        return str(kind)
    failure = unquoted(failure)
    text = f"{kind}: {failure.type}: {scrub(failure.message)}".removesuffix(": ")
    if kind is Kind.EXCEPTION and (assertion := _ASSERTION.search(failure.message)):
        return f"{text}{FRAME}{assertion[1]}"
    if kind is Kind.EXCEPTION and _BARE_CHECK.match(failure.message):
        return f"{text}{FRAME}TORCH_CHECK"
    if kind is Kind.EXCEPTION and not _VAGUE_FRAME.search(failure.frame):
        return f"{text}{FRAME}{failure.frame}"
    return text


def unquoted(failure: Failure) -> Failure:
    quoted = _QUOTED.match(failure.message)
    return replace(failure, type=quoted[1], message=quoted[2], frame="") if quoted else failure


def spellings(signature: Signature) -> list[Signature]:
    """Release 235e375 told these gradients from no other, and did not note the attributes that are set."""
    is_finer = signature.symptom in (ZEROS_FOR_NONE, NONE_FOR_ZEROS, AUTOCAST_IN_BACKWARD)
    older = replace(signature, needs=tuple(n for n in signature.needs if n not in (SETS_ATTRIBUTE, REBINDS)))
    return [signature, older, *(replace(older, symptom=text) for text in NUMBERS[1:] if is_finer)]


def respelled(finding: Finding, case: str) -> Signature:
    """Release 235e375 scrubbed less from a message, saw no subclass, and took an overload for its call."""
    text, needs = finding.signature.symptom, set(finding.signature.needs)
    (head, *frame), (name, _, message) = text.partition(FRAME), finding.compiled.partition(": ")
    stored = head.removeprefix(prefix := f"{finding.kind}: {name}: ")
    if stored != head and scrub(stored) != stored:
        text = prefix + scrub(message) + "".join(frame)
    if needs and SUBCLASS.search(case):
        needs.add("input:subclass")
    for name, overload in re.findall(r"\btorch\.ops\.\w+\.(\w+)\.(\w+)\(", case):
        if overload in finding.signature.needs:
            needs = needs - {overload} | {operator_name(name)}
    added = sorted(needs - set(finding.signature.needs))
    kept = [need for need in finding.signature.needs if need in needs]
    ordered = sorted(kept + added, key=lambda need: (need.startswith(CULPRIT), need.startswith(KERNEL), need))
    return replace(finding.signature, symptom=text, needs=tuple(ordered if added else kept))


def without_culprit(signature: Signature) -> Signature:
    """Release 235e375 added the names of a few causes, and what `CompilerBisector` blamed."""
    kept = (need for need in signature.needs if not need.startswith(CULPRIT) or need.startswith(CULPRIT + REWRITE))
    return replace(signature, needs=tuple(kept))


def is_self_evident(text: str) -> bool:
    """Whether the symptom alone identifies the bug."""
    kinds = (f"{Kind.MISSING_EXCEPTION}:", f"{Kind.MODE}:", Kind.GRAD_MODE)
    return FRAME in text or text in (*_OUTPUT_HANDLING, *_BY_FACT.values()) or text.startswith(kinds)


def may_be_a_consequence(difference: Difference) -> bool:
    """Whether an error can come from code that is right, and only trips over an earlier, silent difference."""
    if difference.failure is None or difference.kind is not Kind.EXCEPTION:
        return difference.kind is Kind.MISSING_EXCEPTION
    # Dynamo is the same on every rung, so what makes it fail only on a higher one was handed to it.
    handed = difference.failure.frame.startswith("torch/_dynamo/") and difference.blame != "dynamo"
    return handed or not is_self_evident(symptom(difference))


def family(text: str) -> str:
    """One cause can show as any symptom of a family."""
    if text in NUMBERS:
        return "number"
    if _DAMAGED_MEMORY.match(text):
        return "damaged memory"
    return str(Kind.ALIAS) if text.startswith(Kind.ALIAS) else text.partition(FRAME)[0]


def in_family(difference: Difference, name: str) -> bool:
    return family(symptom(difference)) == name


def operators(needs: Iterable[str]) -> frozenset[str]:
    found = frozenset(filter(is_operator, needs))
    return found - COMMONPLACE or found


def rewrite(signature: Signature) -> str:
    named = (need.removeprefix(CULPRIT + REWRITE) for need in signature.needs if need.startswith(CULPRIT + REWRITE))
    return next(named, "").rpartition(" (")[0]


def unnumbered(name: str) -> str:
    """Of a rewrite. Those that differ only in a number share their checks."""
    return re.sub(r"\d", "", name)


def roles(needs: Iterable[str]) -> frozenset[str]:
    """The classes of operation among the needs, such as a view or a write."""
    return frozenset(need for need in needs if need.startswith("with:"))


def pattern(signature: Signature) -> frozenset[str]:
    """The needs that can be read from a case's text."""
    circumstances = (need for need in signature.needs if ":" in need and not need.startswith((KERNEL, CULPRIT)))
    return operators(signature.needs).union(circumstances)
