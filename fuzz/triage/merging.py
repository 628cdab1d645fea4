"""When two signatures look like one cause. Where either has a narrow knock-out, that has the last word."""

from __future__ import annotations

import re

from fuzz.store.finding import Signature
from fuzz.triage import python
from fuzz.triage.features import is_operator
from fuzz.triage.identity import (
    COMMONPLACE,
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
    without_culprit,
)
from harness.targets import lookup
from harness.verdict import Kind

_WRITES = frozenset({"with:write", "caller:write"})
_ASIDE = _WRITES | {"with:view", "dtype:integer"}  # how the write is aimed
_BROAD = frozenset({"caller:other", "input:subclass"})  # many bugs need only one of these
_DECISIVE = ("set:inductor.", "set:dynamo.", "set:functorch.", "caller:sets-")  # these bring in other code altogether
_SHARED_CIRCUMSTANCES = ("set:", "dtype:", "input:aliased", "input:non-finite")
_END_OF_SENTENCE = re.compile(r"(?<=[a-z]{2})(\. [A-Z]| \{)|\. \([A-Z]|\\n")
_LACKS_OPERATOR = re.compile(r"TypeError: unsupported operand type\(s\) for .*?'(Sym[A-Z]\w+)'")
_PYTHON_ERROR = re.compile(rf"{Kind.EXCEPTION}: (Assertion|Attribute|Name)Error: .")


def same_cause(a: Signature, b: Signature) -> bool:
    """`a` is the one that was known first."""
    if FRAME in a.symptom and _headline(a.symptom) == _headline(b.symptom):
        return True
    if (lacking := _LACKS_OPERATOR.findall(a.symptom)) and lacking == _LACKS_OPERATOR.findall(b.symptom):
        return True  # the class is the place, on every rung and for every operator
    is_quoted = {a.target, b.target} == {"dynamo", "export"} and (FRAME in a.symptom) != (FRAME in b.symptom)
    if is_quoted and _headline(a.symptom)[0] == _headline(b.symptom)[0] and operators(a.needs) == operators(b.needs):
        return True  # both run the operator on fake tensors, and Dynamo keeps no frame of that
    if a.target != b.target and a.target not in lookup(b.target).twins:
        return False
    if _untyped(a.symptom) == _untyped(b.symptom) and is_self_evident(a.symptom):
        return True
    if is_exports_error(a, b.symptom):
        return True
    if a.target == "export" and operators(a.needs) and pattern(a) == pattern(b) and _is_silent(a) and _is_silent(b):
        return True  # it builds no kernel, so what it records wrongly of an operator is wrong in every silent way
    if python.constructs(a) and python.constructs(b):
        return python.same_cause(a, b)
    if python.constructs(a) or python.constructs(b):
        return python.plain(a) == python.plain(b)
    if UNREDUCED in (*a.needs, *b.needs) and a.symptom != b.symptom:
        return False  # nothing is known of what an unreduced case needs
    if family(a.symptom) != family(b.symptom):
        return _same_in_other_guise(a, b)
    if (FRAME in a.symptom) != (FRAME in b.symptom) and roles(a.needs) and roles(a.needs) == roles(b.needs):
        return True  # one message, met while tracing in one case and while running in the other
    if _having(a, *_DECISIVE) and not _having(b, *_DECISIVE):
        return False
    ours, theirs = operators(a.needs), operators(b.needs)
    if ours and theirs:
        return _same_trigger(a, b) and _nested(_having(a, *_SHARED_CIRCUMSTANCES), _having(b, *_SHARED_CIRCUMSTANCES))
    generic, specific = (b, a) if ours else (a, b)
    if (ours or theirs) and a.symptom == b.symptom and _having(generic, "dtype:") and not roles(generic.needs):
        return pattern(generic) <= pattern(specific)  # even the plainest operators fail on that dtype
    if a.symptom in NUMBERS and (a.symptom != b.symptom or ours or theirs):
        return False  # with no operator and no message in common, nothing ties the two together
    if ours or theirs:  # a bug that strikes any operator of a class, and one operator of that class
        is_of_class = roles(a.needs) == roles(b.needs) or (a.symptom == Kind.STRIDE and roles(generic.needs))
        return bool(generic.needs and is_of_class) and pattern(generic) <= pattern(specific)
    return roles(a.needs) == roles(b.needs) and _nested(pattern(a), pattern(b))


def is_exports_error(known: Signature, text: str) -> bool:
    """Whether the symptom is that finding's. No operator raises these errors, so they come from export's own code."""
    is_own = lookup(known.target).steps and _PYTHON_ERROR.match(known.symptom)
    return bool(is_own) and _opening(known.symptom) == _opening(text)


def is_noticed_form(new: Signature, known: Signature) -> bool:
    """Whether an error, raised or lost, needs just what a known silent bug does. The reverse would bury the graver."""
    errors = (f"{Kind.EXCEPTION}:", f"{Kind.MISSING_EXCEPTION}:")
    alike = new.target == known.target and pattern(new) == pattern(known)
    telling = len(pattern(new)) > 1 and bool(operators(new.needs))
    return new.symptom.startswith(errors) and known.symptom in NUMBERS and alike and telling


def is_general_form(new: Signature, known: Signature) -> bool:
    """Release 235e375 knew some bugs by a culprit's name, and kept operators in their cases that they do not need."""
    alike = (new.target, new.symptom) == (known.target, known.symptom) and not operators(new.needs)
    return without_culprit(known) != known and alike and bool(new.needs) and {*new.needs} <= pattern(known)


def _same_trigger(a: Signature, b: Signature) -> bool:
    ours, theirs = operators(a.needs), operators(b.needs)
    if rewrite(a) and rewrite(a) == rewrite(b):
        return True
    if unnumbered(rewrite(a)) != unnumbered(rewrite(b)):
        return ours == theirs
    if a.symptom in NUMBERS and theirs < ours and len(ours - theirs) > 1:
        return False  # a bug of a whole pattern does not explain one of its operators alone
    if a.symptom in NUMBERS and theirs <= COMMONPLACE and ours.isdisjoint(COMMONPLACE):
        return False  # nor does a bug of a rare operator explain its scaffolding alone
    kernels = _having(a, KERNEL), _having(b, KERNEL)
    named = (frozenset(filter(is_operator, signature.needs)) for signature in (a, b))
    return _nested(ours, theirs) or _nested(*named) or (all(kernels) and _nested(*kernels))


def _same_in_other_guise(a: Signature, b: Signature) -> bool:
    """Wrong aliasing becomes a wrong number once something is written, and any flaw may be noticed or not."""
    if {family(a.symptom), family(b.symptom)} == {Kind.ALIAS, "number"}:
        number = a if a.symptom in NUMBERS else b
        return bool(_WRITES & pattern(number) and pattern(a) - _ASIDE) and pattern(a) - _ASIDE == pattern(b) - _ASIDE
    errors = [s.symptom for s in (a, b) if s.symptom.startswith(f"{Kind.EXCEPTION}:")]
    telling = len(pattern(a)) > 1 or (bool(pattern(a) - _BROAD) and (len(errors) == 2) == bool(operators(a.needs)))
    return bool(errors) and (len(errors) == 2 or FRAME not in errors[0]) and telling and pattern(a) == pattern(b)


def _opening(text: str) -> tuple[str, str]:
    """An error's frame, and its words up to those that quote the case."""
    message, _, frame = text.partition(FRAME)
    return re.split(r"[,:] got\b", message)[0], frame


def _is_silent(signature: Signature) -> bool:
    return signature.symptom.startswith((*NUMBERS, Kind.SHAPE, Kind.DTYPE, Kind.ALIAS, Kind.REQUIRES_GRAD))


def _untyped(text: str) -> str:
    """Releases differ in the class of an error that eager raises."""
    return re.sub(rf"^({Kind.MISSING_EXCEPTION}): \w+(?=: .)", r"\1", text)


def _headline(text: str) -> tuple[str, str]:
    """An error's first sentence and its frame. Later sentences quote the case, and so does a dump of a dict."""
    message, _, frame = re.sub(r"\bz[a-z]{1,2}\d+\b", "NAME", text).partition(FRAME)  # float symbols, as in zuf0
    return message if frame.endswith(".cpp") else _END_OF_SENTENCE.split(message)[0].removesuffix("."), frame


def _having(signature: Signature, *prefixes: str) -> frozenset[str]:
    return frozenset(need for need in signature.needs if need.startswith(prefixes))


def _nested(a: frozenset[str], b: frozenset[str]) -> bool:
    return a <= b or b <= a
