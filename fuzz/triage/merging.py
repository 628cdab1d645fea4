"""When two signatures have one cause."""

from __future__ import annotations

import re

from fuzz.store.finding import Signature
from fuzz.triage import python
from fuzz.triage.features import SETS_ATTRIBUTE, VIEWS, differentiates_twice, is_operator, repeats_an_operation
from fuzz.triage.identity import (
    CULPRIT,
    FRAME,
    KERNEL,
    NUMBERS,
    UNREDUCED,
    family,
    is_self_evident,
    operators,
    pattern,
    rewrite,
    roles,
    unnumbered,
)
from harness.targets import lookup
from harness.verdict import Kind

_LOST_TRACKING = f"{Kind.REQUIRES_GRAD}: True becomes False"
_UNUSED = re.compile(r"appears to not have been used in the graph|does not require grad")
_UNREFUSED = f"{CULPRIT}double backward (not refused)"
_MERGED = f"{CULPRIT}common subexpressions (merged outputs)"
_STALE = f"{CULPRIT}assignment to .data (stale metadata)"
_FREED = "Trying to backward through the graph a second time"
_NO_KERNEL = re.compile(rf'^{Kind.MISSING_EXCEPTION}: \w+: "[^"]+" not implemented for')
_WRITES = frozenset({"with:write", "caller:write"})
_ASIDE = _WRITES | {"with:view", "dtype:integer"}  # how the write is aimed
_BROAD = frozenset({"caller:other", "input:subclass"})  # many bugs need only one of these
_OPT_IN = ("set:inductor.pre_grad_fusion_options.", "set:inductor.post_grad_fusion_options.")
_SHARED_CIRCUMSTANCES = ("set:", "dtype:", "input:aliased", "input:non-finite")


def evident_culprits(target: str, text: str, source: str) -> tuple[str, ...]:
    """Causes that a minimal case gives away, and that strike whichever operators it has."""
    if text.startswith(f"{Kind.ALIAS}: separate becomes") and repeats_an_operation(source):
        return (_MERGED,)
    # Whichever operator comes next is handed the tensor's old sizes, and refuses them in its own words.
    if text.startswith(Kind.EXCEPTION) and "AssertionError" not in text and re.search(r"\.data = ", source):
        return (_STALE,)
    # AOTAutograd has no double backward. Where it fails to say so, the derivative is lost.
    is_lost = text in (*NUMBERS, _LOST_TRACKING) or _UNUSED.search(text)
    traced = "trace_autograd_ops" in source  # then the passes are operators in the graph
    return (_UNREFUSED,) if target == "aot_eager" and is_lost and not traced and differentiates_twice(source) else ()


def same_cause(a: Signature, b: Signature) -> bool:
    """`a` is the one that was known first."""
    if FRAME in a.symptom and _headline(a.symptom) == _headline(b.symptom):
        return True
    if a.target != b.target and a.target not in lookup(b.target).twins:
        return False
    if _untyped(a.symptom) == _untyped(b.symptom) and is_self_evident(a.symptom):
        return True
    if python.constructs(a) and python.constructs(b):
        return python.same_cause(a, b)
    if python.constructs(a) or python.constructs(b):
        return python.plain(a) == python.plain(b)
    if UNREDUCED in (*a.needs, *b.needs) and a.symptom != b.symptom:
        return False  # nothing is known of what an unreduced case needs
    if {_UNREFUSED, _MERGED, _STALE}.intersection(a.needs, b.needs) or _one_view_replay(a, b) or _one_freed_graph(a, b):
        return True
    ours, theirs = operators(a.needs), operators(b.needs)
    if _NO_KERNEL.match(a.symptom) and _NO_KERNEL.match(b.symptom):  # eager picks among an operator's kernels
        return bool(ours) and ours == theirs
    if {a.symptom, b.symptom} == {_LOST_TRACKING, "grad"}:  # a backward is skipped, wholly or in part
        return bool(ours and theirs) and _nested(ours, theirs) and pattern(a) - ours == pattern(b) - theirs
    if {family(a.symptom), family(b.symptom)} == {Kind.ALIAS, "number"}:
        return _write_shows_aliasing(*((a, b) if b.symptom in NUMBERS else (b, a)))
    if family(a.symptom) != family(b.symptom):
        # The very same needs, met by an error in one case, are most likely one flaw that is noticed or not.
        errors = [s.symptom for s in (a, b) if s.symptom.startswith(f"{Kind.EXCEPTION}:")]
        telling = len(pattern(a)) > 1 or (bool(pattern(a) - _BROAD) and (len(errors) == 2) == bool(ours))
        return bool(errors) and (len(errors) == 2 or FRAME not in errors[0]) and telling and pattern(a) == pattern(b)
    if (FRAME in a.symptom) != (FRAME in b.symptom) and roles(a.needs) and roles(a.needs) == roles(b.needs):
        return True  # one message, met while tracing in one case and while running in the other
    if bool(_having(a, *_OPT_IN)) != bool(_having(b, *_OPT_IN)):
        return False  # a pass that is off by default is no cause of what goes wrong without it
    if SETS_ATTRIBUTE in a.needs and SETS_ATTRIBUTE not in b.needs:
        return False  # nor is a change that the compiler misses, of what goes wrong with no change
    if a.symptom == Kind.STRIDE and _one_layout_policy(a, b):
        return True
    if ours and theirs:
        if (culprits := _having(a, CULPRIT)) and culprits == _having(b, CULPRIT):
            return True
        if a.symptom in NUMBERS and theirs < ours and len(ours - theirs) > 1:
            return False  # a bug of a whole pattern does not explain one of its operators alone
        kernels = _having(a, KERNEL), _having(b, KERNEL)
        named = (frozenset(filter(is_operator, signature.needs)) for signature in (a, b))
        one_trigger = _nested(ours, theirs) or _nested(*named) or (all(kernels) and _nested(*kernels))
        if unnumbered(rewrite(a)) != unnumbered(rewrite(b)) or _passes(a) != _passes(b):
            one_trigger = ours == theirs
        return one_trigger and _nested(_having(a, *_SHARED_CIRCUMSTANCES), _having(b, *_SHARED_CIRCUMSTANCES))
    generic, specific = (b, a) if ours else (a, b)
    if (ours or theirs) and a.symptom == b.symptom and _having(generic, "dtype:") and not roles(generic.needs):
        return pattern(generic) <= pattern(specific)  # even the plainest operators fail on that dtype
    if a.symptom in NUMBERS and (a.symptom != b.symptom or ours or theirs):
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
    return new.symptom.startswith(errors) and known.symptom in NUMBERS and alike and telling


def _untyped(text: str) -> str:
    """Releases differ in the class of an error that eager raises."""
    return re.sub(rf"^({Kind.MISSING_EXCEPTION}): \w+(?=: .)", r"\1", text)


def _headline(text: str) -> tuple[str, str]:
    """An error's first sentence and its frame. Later sentences quote the case, such as the guard that failed."""
    message, _, frame = re.sub(r"\bz[a-z]{1,2}\d+\b", "S", text).partition(FRAME)  # symbols for floats, as in zuf0
    return message if frame.endswith(".cpp") else re.split(r"(?<=[a-z]{2})\. [A-Z]", message)[0], frame


def _one_view_replay(a: Signature, b: Signature) -> bool:
    """One frame, in one set of circumstances, trips over whichever view it is given, and each view words it anew."""
    frames = [signature.symptom.partition(FRAME)[2] for signature in (a, b)]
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
    passes = _culprits(alias), _culprits(number)
    one_pass = bool(passes[0]) and passes[0] == passes[1]
    return bool(_WRITES & pattern(number)) and (one_pass or (bool(ours) and ours == theirs))


def _passes(signature: Signature) -> set[str]:
    """The graph passes that the bisector has blamed."""
    return {name for name in _culprits(signature) if "_passes: " in name}


def _culprits(signature: Signature) -> set[str]:
    """Without the kind of their damage."""
    return {need.rpartition(" (")[0] for need in _having(signature, CULPRIT)}


def _having(signature: Signature, *prefixes: str) -> frozenset[str]:
    return frozenset(need for need in signature.needs if need.startswith(prefixes))


def _nested(a: frozenset[str], b: frozenset[str]) -> bool:
    return a <= b or b <= a
