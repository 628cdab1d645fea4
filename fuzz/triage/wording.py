"""What a difference amounts to, as the predicate of a title: "gives zeros", "does not raise eager's IndexError"."""

from __future__ import annotations

import ast
import cmath
import re
from collections.abc import Callable

from fuzz.cases import sides
from fuzz.cases.printable import one_line
from fuzz.triage import identity
from harness.rules import LOST_CONTAINER_CHANGE
from harness.verdict import Difference, Failure, Kind, Stage, root

_MESSAGE_LENGTH, _VALUE_LENGTH = 70, 24
_ALIASING = {"separate": "separate copies", "shares memory": "distinct views", "same object": "one object"}
_FIXED = {Kind.GRAD_MODE: "leaves grad mode changed", Kind.HANG: "hangs"}
# Each holds for every element that differs, given eager's and the target's.
_ELEMENTWISE: dict[str, Callable[[complex, complex], bool]] = {
    "loses a NaN in {}": lambda a, b: cmath.isnan(a),
    "puts NaN in {}": lambda a, b: cmath.isnan(b),
    "loses an infinity in {}": lambda a, b: cmath.isinf(a) and not cmath.isinf(b),
    "puts infinity in {}": lambda a, b: cmath.isinf(b) and not cmath.isinf(a),
    "flips the sign of {}": lambda a, b: cmath.isclose(-a, b, rel_tol=1e-5),
    "conjugates {}": lambda a, b: cmath.isclose(a.conjugate(), b, rel_tol=1e-5),
    "puts zeros in {}": lambda a, b: b == 0,
    "gives values where {} should be zero": lambda a, b: a == 0,
}


def predicate(difference: Difference, source: str = "", stale: bool = False) -> str:
    """`source` tells what the inputs held at first. `stale` is for a bug that needs a change between two calls."""
    kind, place, eager, target = difference.kind, difference.place, difference.eager, difference.target
    if kind in _FIXED:
        return _FIXED[kind]
    if difference.failure:
        return _failing(kind, difference.failure, place.stage)
    thing = _thing(difference)
    if LOST_CONTAINER_CHANGE in difference.facts:
        return "leaves the caller's list or dict unchanged"
    if kind is Kind.STRUCTURE and "FakeTensor" in target:
        return f"makes {thing} a FakeTensor"
    if kind is Kind.MODE:
        return f"leaves `torch.{place.aspect}` at {target} instead of {eager}"
    if kind is Kind.REQUIRES_GRAD:
        return f"cuts {thing} off from autograd" if eager == "True" else f"makes {thing} require grad"
    if kind is Kind.AUTOGRAD_METADATA:
        return f"makes {thing} a {'non-' * (eager == 'True')}leaf"
    if kind is Kind.ALIAS:
        return _aliasing(difference)
    if kind in (Kind.SHAPE, Kind.DTYPE, Kind.STRIDE):
        told = _instead(*(side.removeprefix("torch.") for side in (eager, target)))
        name = "strides" if kind is Kind.STRIDE else kind.value
        return f"gives {thing} {name} {told}" if told else f"gives {thing} the wrong {name}"
    if "none-against-tensor" in difference.facts:
        full = "zeros" if "none-against-zeros" in difference.facts else "a tensor"
        return f"makes {thing} {full} instead of None" if eager == "None" else f"makes {thing} None instead of {full}"
    if not stale and kind is not Kind.STRUCTURE and (pattern := _numbers(difference, source)):
        return pattern.format(thing)
    told = _instead(eager, target)
    noun = thing.partition(" ")[2] + " after the call" * (thing in ("an input", "the state"))
    return f"gives a {'stale' if stale else 'wrong'} {noun}" + f" ({told})" * bool(told)


def _thing(difference: Difference) -> str:
    place = difference.place
    if difference.kind is Kind.GRAD or place.aspect == "grad":
        return f"the {'second-order ' * (place.stage is Stage.SECOND_ORDER)}gradient"
    if root(place.subject) == "inputs" and "python-state" not in difference.facts:
        return "an input"
    return "the result" if root(place.subject) == "out" else "the state"


def _instead(eager: str, target: str) -> str:
    texts = [one_line(side) for side in (target, eager)]
    is_brief = texts[0] != texts[1] and all(len(side) <= _VALUE_LENGTH and "tensor" not in side for side in texts)
    return " instead of ".join(texts) * is_brief


def _numbers(difference: Difference, source: str) -> str:
    """The pattern in the numbers, if they have one. Of a large tensor only a few are on record, which show none."""
    eager, target = difference.eager, difference.target
    both = sides.pairs(eager, target)
    wrong, whole = sides.differing(both), sides.size(eager) == len(both)
    if not wrong or not eager.startswith("["):
        return ""
    ours, theirs = [a for a, _ in both], [b for _, b in both]
    if difference.kind is Kind.MUTATION and whole:
        first = [sides.numbers(text) for text in re.findall(r"torch\.tensor\((\[[^()=]*\])", source)]
        if (theirs in first) != (ours in first):
            return "loses a write to {}" if theirs in first else "changes {}, which eager leaves alone"
    if whole and not any(theirs):
        return "makes {} all zeros"
    if whole and sorted(map(str, ours)) == sorted(map(str, theirs)):
        return "transposes {}" if _are_transposes(eager, target) else "reorders the elements of {}"
    if "True" in eager + target:
        return ""
    for words, holds in _ELEMENTWISE.items():
        if all(holds(a, b) for a, b in wrong):
            return words
    ratios = [b / a for a, b in both if a and cmath.isfinite(a)]
    if len(set(ours)) > 1 and len(ratios) == len(both) and not sides.differing([(ratios[0], r) for r in ratios]):
        return f"scales {{}} by {ratios[0].real:.6g}" * (not ratios[0].imag)
    gap = max(abs(a - b) for a, b in wrong) / (max(map(abs, ours)) or 1)
    return f"is imprecise in {{}} (relative error {gap:.0e})" * (gap < 0.01)


def _are_transposes(eager: str, target: str) -> bool:
    try:
        return bool([list(column) for column in zip(*ast.literal_eval(eager), strict=True)] == ast.literal_eval(target))
    except (ValueError, TypeError):  # not a matrix, or one with NaN
        return False


def _aliasing(difference: Difference) -> str:
    place = difference.place
    if place.other.startswith("earlier") and difference.eager == "separate":
        return "reuses the previous call's output"
    names = [
        {"out": "output", "inputs": "input", "earlier": "earlier output"}.get(root(s), "global")
        for s in (place.subject, place.other)
    ]
    pair = f"two {names[0]}s" if names[0] == names[1] else " and ".join(f"a{'n' * (n[0] != 'g')} {n}" for n in names)
    change = difference.eager, difference.target
    if change == ("separate", "shares memory"):
        return f"makes {pair} share memory"
    if change == ("shares memory", "separate"):
        return f"stops {pair} from sharing memory"
    eager, target = (_ALIASING.get(side, side) for side in change)
    return f"makes {pair} {target} instead of {eager}"


def _failing(kind: Kind, failure: Failure, stage: Stage) -> str:
    if kind is Kind.CRASH:
        return f"crashes ({failure.type})"
    failure = identity.unquoted(failure)
    message = re.split(r"(?<=[a-z])\. |\\n", failure.message)[0]
    if len(message) > _MESSAGE_LENGTH:
        message = message[:_MESSAGE_LENGTH].rpartition(" ")[0] + "..."
    error = f'{failure.type} "{message}"' if message else f"{failure.type} in {failure.frame.rpartition(':')[2]}"
    where = " in the backward" * (stage in (Stage.BACKWARD, Stage.SECOND_ORDER))
    return (f"raises {error}" if kind is Kind.EXCEPTION else f"does not raise eager's {error}") + where
