"""Identity by the constructs of Python, for bugs of Dynamo's that may need no operator at all."""

from __future__ import annotations

import keyword
import re
from collections.abc import Collection, Iterable

from fuzz.cases.languages import JOINS
from fuzz.store.finding import Signature
from fuzz.triage.identity import FRAME
from harness.verdict import Kind

PREFIX = "py:"
_CALLER, _CALLS_AGAIN = "caller ", "caller:calls-again"
# What a minimal case needs in order to make, hold and show a value, whatever its bug is.
_SCAFFOLDING = re.compile(
    r"(type .*|list|tuple|dict|set|len|type|object|super|unpacking|defaults|\*args|except|list\.append"
    r"|(list|tuple)\.__getitem__|(object|Module)\.__setattr__|\w+\.__(init|new)__|(int|float)\.__(add|sub|mul)__"
    r"|(collections|types|enum)\.\w+|dataclass|dataclasses\.dataclass|typing\.NamedTuple|torch\.Module"
    rf"|{JOINS})$"
)
_READS = frozenset({"len", "list", "type"})  # but each of these has a guard of its own
_EVERYWHERE = frozenset({"torch.graph_break", "*", "**"})  # they tell bugs apart, but most programs have them
_HANDLERS = frozenset({"except", "contextlib.suppress"})
_FROM_AN_OPERATOR = "outside Dynamo"
_SHOWN_AS_ANYTHING = (Kind.VALUE, Kind.STRUCTURE, Kind.SHAPE, Kind.DTYPE, Kind.ALIAS, Kind.MISSING_EXCEPTION)


def needs(constructs: Iterable[str]) -> list[str]:
    return sorted(PREFIX + name for name in constructs)


def constructs(signature: Signature) -> frozenset[str]:
    return frozenset(need.removeprefix(PREFIX) for need in signature.needs if need.startswith(PREFIX))


def plain(signature: Signature) -> Signature:
    """As release 235e375 would have spelled it."""
    return Signature(signature.target, signature.symptom, tuple(n for n in signature.needs if not n.startswith(PREFIX)))


def core(names: Collection[str]) -> frozenset[str]:
    """The constructs that say most. With only scaffolding, those are its types."""
    telling = frozenset(name for name in names if not _SCAFFOLDING.match(name))
    telling |= _READS.intersection(names if changes(names) else ())
    return telling or types(names) or frozenset(names)


def evidence(names: Collection[str]) -> frozenset[str]:
    """What a case must have, for a bug with these constructs to be a suspect."""
    return frozenset(names) if all(map(_SCAFFOLDING.match, names)) else core(names) | types(names)


def types(names: Iterable[str]) -> frozenset[str]:
    return frozenset(name for name in names if name.startswith("type "))


def changes(names: Iterable[str]) -> frozenset[str]:
    return frozenset(name for name in names if name.startswith(_CALLER))


def family(symptom: str) -> str:
    """A wrong step of the interpreter shows as any silent difference, or as an error in the case's own code."""
    if symptom.startswith(Kind.EXCEPTION):  # its message quotes the case's own values and classes
        frame = symptom.partition(FRAME)[2]
        return frame if frame.startswith("torch/_dynamo/") else _FROM_AN_OPERATOR if frame else "step"
    return "step" if symptom.startswith(_SHOWN_AS_ANYTHING) else symptom


def same_cause(a: Signature, b: Signature) -> bool:
    if family(a.symptom) != family(b.symptom):
        return False
    ours, theirs = constructs(a) | _passed(a), constructs(b) | _passed(b)
    if family(a.symptom) == _FROM_AN_OPERATOR and "except" in ours & theirs:
        return True  # no handler is tried for an error that tracing an operator raises
    is_one_error = a.symptom == b.symptom and a.symptom.startswith(Kind.EXCEPTION)
    if is_one_error and "except" in ours & theirs:
        return True
    if is_one_error and _methods(ours & theirs) and (_CALLS_AGAIN in a.needs) == (_CALLS_AGAIN in b.needs):
        return True
    if FRAME in a.symptom and (core(ours) & core(theirs) or _message(a.symptom) == _message(b.symptom)):
        return True
    if bool(changes(ours)) != bool(changes(theirs)):
        return False  # a guard's fault, and one that shows on the first call
    if changes(ours) and changes(ours) == changes(theirs) and all(map(_HANDLERS.intersection, (ours, theirs))):
        return True  # what made a lookup fail is not guarded, however the lookup is spelled
    if JOINS in ours & theirs and ("is" in ours) == ("is" in theirs):
        return True  # no guard says that two objects differ, wherever they come from
    if changes(ours) and core(ours) - changes(ours) == core(theirs) - changes(theirs) == {"is"}:
        return True  # `is` sees no type, so it does not matter what the caller replaces
    alike = types(ours) <= types(theirs) or types(theirs) <= types(ours)
    return alike and core(ours) == core(theirs)


def _passed(signature: Signature) -> frozenset[str]:
    """A caller that changes nothing passes another dict instead, which the guards cannot tell from a changed one."""
    names = constructs(signature)
    is_passed = _CALLS_AGAIN in signature.needs and not changes(names) and "type dict" in names
    return frozenset([f"{_CALLER}changes dict"] * is_passed)


def _methods(names: Iterable[str]) -> frozenset[str]:
    return frozenset(n for n in names if "." in n and n != "torch.graph_break" and not _SCAFFOLDING.match(n))


def _message(symptom: str) -> str:
    """Without what it quotes."""
    return re.sub(r"'[^']*'|\w+Variable\(.*\)", "", symptom)


def is_suspect(signature: Signature, symptom: str, present: frozenset[str], is_sliced: bool) -> bool:
    """In a case that is cut down to one result, all that the caller still changes has to be accounted for."""
    names, symptoms = constructs(signature), (symptom, signature.symptom)
    if (
        not names
        or not evidence(names) <= present
        or (is_sliced and changes(names) and changes(names) != changes(present))
    ):
        return False
    if _is_plain(names) and not _is_plain(present):
        return False  # nearly any program has these
    if FRAME not in symptom and any(text.startswith(Kind.EXCEPTION) for text in symptoms):
        return len({tuple(text.split(": ")[:2]) for text in symptoms}) == 1  # errors of one type
    return family(symptom) == family(signature.symptom)


def _is_plain(names: frozenset[str]) -> bool:
    return all(map(_SCAFFOLDING.match, names - _EVERYWHERE))


def subject(signature: Signature) -> tuple[list[str], list[str]]:
    """For a title: what the program does, and what its caller changes."""
    names = constructs(signature)
    read = names - changes(names)
    shown = sorted(core(read), key=lambda name: (keyword.iskeyword(name) or name == "*", name)) + sorted(
        types(read) - core(read)
    )
    named = dict.fromkeys(name.removeprefix("type ") for name in shown)
    distinct = [
        name for name in named if not any(other.startswith(f"{name}.") or other.endswith(f".{name}") for other in named)
    ]
    return distinct[:3], sorted(name.removeprefix(_CALLER) for name in changes(names))[:2]
