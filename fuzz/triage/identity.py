"""When two divergences have one cause.

An error that names its place in the compiler is known by its scrubbed message and that frame. Everything
else (a wrong number, a crash, an error that autograd or generated code raises) is known by its symptom, its
rung, and what its minimal case needs.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

from fuzz.finding import Signature
from fuzz.triage.features import VIEWS, differentiates_twice, is_operator, repeats_an_operation
from harness.failures import scrub
from harness.verdict import Difference, Kind, Stage

KERNEL = "aten:"  # marks the ATen operators behind the operators that a bug needs
CULPRIT = "culprit:"
UNREDUCED = "case:unreduced"
_NUMBERS = ("value", "grad", "second-order grad")
_LOST_TRACKING = f"{Kind.REQUIRES_GRAD}: True becomes False"
_UNUSED = re.compile(r"appears to not have been used in the graph|does not require grad")
_UNREFUSED = f"{CULPRIT}double backward (not refused)"
_MERGED = f"{CULPRIT}common subexpressions (merged outputs)"
_STALE = f"{CULPRIT}assignment to .data (stale metadata)"
_FREED = "Trying to backward through the graph a second time"
_NO_KERNEL = re.compile(rf'^{Kind.MISSING_EXCEPTION}: \w+: "[^"]+" not implemented for')
_FRAME = " @ "
_REUSED_OUTPUT = "alias: an output of the last call is returned again"
# These come from how a rung ends a call and hands back its outputs, whichever operator made them.
_OUTPUT_HANDLING = (
    str(Kind.GRAD_MODE),
    _REUSED_OUTPUT,
    "alias: same object becomes shares memory",
    "alias: shares memory becomes same object",
)
# Frames through which errors of many causes pass.
_VAGUE_FRAME = re.compile(
    r"^$|^torch/autograd/|^generated code|codegen\(|dispatch|:(__call__|<lambda>|call_func_at_runtime.*|run_node"
    r"|forward|backward|runtime_wrapper|wrapper|inner|g|call|run)$"
)
_ASSERTION = re.compile(r'INTERNAL ASSERT FAILED at "?[^":]*?([\w.]+)"?:\d')  # it names its C++ file itself
# Dynamo quotes the error of a fake tensor, and keeps neither the error itself nor its frame.
_QUOTED = re.compile(r"^Dynamo failed to run FX node with fake tensors: .*: got (\w+)\(['\"]?(.*?)['\"]?\)?$")
_BARE_CHECK = re.compile(r"^Expected .+ to be true, but got false")  # a C++ check that quotes its own condition
# Small functions are made of these. Beside a rarer operator, they are taken to be its scaffolding.
_COMMONPLACE = frozenset({"add", "sub", "mul", "sum", "sin", "exp", "getitem", "save_for_backward", "ones_like"})
_WRITES = frozenset({"with:write", "caller:write"})
_ASIDE = _WRITES | {"with:view", "dtype:integer"}  # how the write is aimed
_SHARED_CIRCUMSTANCES = ("set:", "dtype:", "input:aliased", "input:non-finite")


def symptom(difference: Difference) -> str:
    kind, failure = difference.kind, difference.failure
    if kind in (Kind.VALUE, Kind.MUTATION):
        return "value"
    if kind is Kind.GRAD:
        return "second-order grad" if difference.place.stage is Stage.SECOND_ORDER else "grad"
    if kind is Kind.ALIAS and difference.place.other.startswith("earlier") and difference.eager == "separate":
        return _REUSED_OUTPUT
    if kind in (Kind.ALIAS, Kind.REQUIRES_GRAD):
        return f"{kind}: {difference.eager} becomes {difference.target}"
    if failure is None or kind is Kind.HANG:
        return str(kind)
    if quoted := _QUOTED.match(failure.message):
        return f"{kind}: {quoted[1]}: {scrub(quoted[2])}".removesuffix(": ")
    text = f"{kind}: {failure.type}: {scrub(failure.message)}".removesuffix(": ")
    if kind is Kind.EXCEPTION and (assertion := _ASSERTION.search(failure.message)):
        return f"{text}{_FRAME}{assertion[1]}"
    if kind is Kind.EXCEPTION and _BARE_CHECK.match(failure.message):
        return f"{text}{_FRAME}TORCH_CHECK"
    if kind is Kind.EXCEPTION and not _VAGUE_FRAME.search(failure.frame):
        return f"{text}{_FRAME}{failure.frame}"
    return text


def is_self_evident(text: str) -> bool:
    """Whether the symptom alone identifies the bug."""
    return _FRAME in text or text in _OUTPUT_HANDLING or text.startswith(f"{Kind.MISSING_EXCEPTION}:")


def may_be_a_consequence(difference: Difference) -> bool:
    """Whether an error can come from code that is right, and only trips over an earlier, silent difference."""
    if difference.failure is None or difference.kind is not Kind.EXCEPTION:
        return difference.kind is Kind.MISSING_EXCEPTION
    # Dynamo is the same on every rung, so what makes it fail only on a higher one was handed to it.
    handed = difference.failure.frame.startswith("torch/_dynamo/") and difference.blame != "dynamo"
    return handed or not is_self_evident(symptom(difference))


def family(text: str) -> str:
    """One cause can show as any symptom of a family."""
    if text in _NUMBERS:
        return "number"
    return str(Kind.ALIAS) if text.startswith(Kind.ALIAS) else text.partition(_FRAME)[0]


def in_family(difference: Difference, name: str) -> bool:
    return family(symptom(difference)) == name


def operators(needs: Iterable[str]) -> frozenset[str]:
    found = frozenset(filter(is_operator, needs))
    return found - _COMMONPLACE or found


def roles(needs: Iterable[str]) -> frozenset[str]:
    """The classes of operation among the needs, such as a view or a write."""
    return frozenset(need for need in needs if need.startswith("with:"))


def pattern(signature: Signature) -> frozenset[str]:
    """The needs that can be read from a case's text."""
    circumstances = (need for need in signature.needs if ":" in need and not need.startswith((KERNEL, CULPRIT)))
    return operators(signature.needs).union(circumstances)


def evident_culprits(target: str, text: str, source: str) -> tuple[str, ...]:
    """Causes that a minimal case gives away, and that strike whichever operators it has."""
    if text.startswith(f"{Kind.ALIAS}: separate becomes") and repeats_an_operation(source):
        return (_MERGED,)
    # Whichever operator comes next is handed the tensor's old sizes, and refuses them in its own words.
    if text.startswith(Kind.EXCEPTION) and "AssertionError" not in text and re.search(r"\.data = ", source):
        return (_STALE,)
    # AOTAutograd has no double backward. Where it fails to say so, the derivative is lost.
    is_lost = text in (*_NUMBERS, _LOST_TRACKING) or _UNUSED.search(text)
    traced = "trace_autograd_ops" in source  # then the passes are operators in the graph
    return (_UNREFUSED,) if target == "aot_eager" and is_lost and not traced and differentiates_twice(source) else ()


def same_cause(a: Signature, b: Signature) -> bool:
    if _FRAME in a.symptom and _headline(a.symptom) == _headline(b.symptom):
        return True
    if a.target != b.target and {a.target, b.target} != {"script", "trace"}:
        return False
    if a.symptom == b.symptom and is_self_evident(a.symptom):
        return True
    if {_UNREFUSED, _MERGED, _STALE}.intersection(a.needs, b.needs) or _one_view_replay(a, b) or _one_freed_graph(a, b):
        return True
    ours, theirs = operators(a.needs), operators(b.needs)
    if _NO_KERNEL.match(a.symptom) and _NO_KERNEL.match(b.symptom):  # eager picks among an operator's kernels
        return bool(ours) and ours == theirs
    if {a.symptom, b.symptom} == {_LOST_TRACKING, "grad"}:  # a backward is skipped, wholly or in part
        return bool(ours and theirs) and _nested(ours, theirs) and pattern(a) - ours == pattern(b) - theirs
    if {family(a.symptom), family(b.symptom)} == {Kind.ALIAS, "number"}:
        return _write_shows_aliasing(*((a, b) if b.symptom in _NUMBERS else (b, a)))
    if family(a.symptom) != family(b.symptom):
        # The very same needs, met by an error in one case, are most likely one flaw that is noticed or not.
        errors = [s.symptom for s in (a, b) if s.symptom.startswith(f"{Kind.EXCEPTION}:")]
        telling = len(pattern(a)) > 1 or (bool(pattern(a)) and (len(errors) == 2) == bool(ours))
        return bool(errors) and (len(errors) == 2 or _FRAME not in errors[0]) and telling and pattern(a) == pattern(b)
    if (_FRAME in a.symptom) != (_FRAME in b.symptom) and roles(a.needs) and roles(a.needs) == roles(b.needs):
        return True  # one message, met while tracing in one case and while running in the other
    if a.symptom == Kind.STRIDE and _one_layout_policy(a, b):
        return True
    if ours and theirs:
        if (culprits := _having(a, CULPRIT)) and culprits == _having(b, CULPRIT):
            return True
        kernels = _having(a, KERNEL), _having(b, KERNEL)
        named = (frozenset(filter(is_operator, signature.needs)) for signature in (a, b))
        one_trigger = _nested(ours, theirs) or _nested(*named) or (all(kernels) and _nested(*kernels))
        return one_trigger and _nested(_having(a, *_SHARED_CIRCUMSTANCES), _having(b, *_SHARED_CIRCUMSTANCES))
    generic, specific = (b, a) if ours else (a, b)
    if (ours or theirs) and a.symptom == b.symptom and _having(generic, "dtype:") and not roles(generic.needs):
        return pattern(generic) <= pattern(specific)  # even the plainest operators fail on that dtype
    if a.symptom in _NUMBERS and (a.symptom != b.symptom or ours or theirs):
        return False  # with no operator and no message in common, nothing ties the two together
    if roles(a.needs) != roles(b.needs):
        return False  # reduction would have cut a class of operation that was not needed
    if ours or theirs:
        # A tracked input may be written to if it is no leaf, or under `no_grad`.
        spared = {"input:computed"} if "no_grad" in specific.needs and "with:write" in specific.needs else set()
        return ": " in a.symptom and bool(generic.needs) and pattern(generic) - spared <= pattern(specific)
    return _nested(pattern(a), pattern(b))


def is_noticed_form(new: Signature, known: Signature) -> bool:
    """Whether an error, raised or lost, needs just what a known silent bug does. The reverse would bury the graver."""
    errors = (f"{Kind.EXCEPTION}:", f"{Kind.MISSING_EXCEPTION}:")
    alike = new.target == known.target and pattern(new) == pattern(known)
    telling = len(pattern(new)) > 1 and bool(operators(new.needs))
    return new.symptom.startswith(errors) and known.symptom in _NUMBERS and alike and telling


def _headline(text: str) -> tuple[str, str]:
    """An error's first sentence and its frame. Later sentences quote the case, such as the guard that failed."""
    message, _, frame = text.partition(_FRAME)
    return message if frame.endswith(".cpp") else re.split(r"(?<=[a-z]{2})\. [A-Z]", message)[0], frame


def _one_view_replay(a: Signature, b: Signature) -> bool:
    """One frame, in one set of circumstances, trips over whichever view it is given, and each view words it anew."""
    frames = [signature.symptom.partition(_FRAME)[2] for signature in (a, b)]
    ours, theirs = (pattern(signature) - VIEWS for signature in (a, b))
    return bool(frames[0]) and frames[0] == frames[1] and ours == theirs and ours > {"with:view"}


def _one_freed_graph(a: Signature, b: Signature) -> bool:
    """A compiled graph is one autograd node, so any backward frees all of it, whoever calls it and whatever it holds.

    The views of one operator are apart: they need no such node, and are wrongly sent through it.
    """
    twice = all({"backward", "caller:backward-again"}.intersection(s.needs) for s in (a, b))
    alike = ("with:several-views" in a.needs) == ("with:several-views" in b.needs)
    return _FREED in a.symptom and a.symptom == b.symptom and twice and alike


def _one_layout_policy(a: Signature, b: Signature) -> bool:
    """A written tensor takes the strides of the out-of-place result, and Inductor lays a returned view out anew.

    Both happen to any operator. An operator's own wrong strides need no write, and show below Inductor.
    """
    shared = roles(a.needs) & roles(b.needs)
    return "with:write" in shared or (a.target == "inductor" and "with:view" in shared)


def _write_shows_aliasing(alias: Signature, number: Signature) -> bool:
    """Wrong aliasing becomes a wrong number once something is written. The two then share their needs or pass."""
    ours, theirs = (pattern(signature) - _ASIDE for signature in (alias, number))
    passes = [{need.rpartition(" (")[0] for need in _having(signature, CULPRIT)} for signature in (alias, number)]
    one_pass = bool(passes[0]) and passes[0] == passes[1]
    return bool(_WRITES & pattern(number)) and (one_pass or (bool(ours) and ours == theirs))


def _having(signature: Signature, *prefixes: str) -> frozenset[str]:
    return frozenset(need for need in signature.needs if need.startswith(prefixes))


def _nested(a: frozenset[str], b: frozenset[str]) -> bool:
    return a <= b or b <= a
