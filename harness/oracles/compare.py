"""Every difference between two observations, at default tolerances. A pure function of the two."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import torch

from harness.observe import modes
from harness.observe.contents import Unread
from harness.observe.observation import SEPARATE, UNREADABLE, Observation
from harness.oracles import numbers
from harness.verdict import Difference, Failure, Kind, Place, Severity, Stage, root

_SEVERITIES = {
    Kind.REQUIRES_GRAD: Severity.GRAPH_OR_ALIAS,
    Kind.ALIAS: Severity.GRAPH_OR_ALIAS,
    Kind.GRAD_MODE: Severity.GRAPH_OR_ALIAS,
    Kind.MODE: Severity.GRAPH_OR_ALIAS,
    Kind.EXCEPTION: Severity.ERROR,
    Kind.MISSING_EXCEPTION: Severity.LOST_ERROR,
    Kind.STRIDE: Severity.METADATA,
    Kind.AUTOGRAD_METADATA: Severity.METADATA,
}
_ASPECT_KINDS = {
    "structure": Kind.STRUCTURE,
    "requires_grad": Kind.REQUIRES_GRAD,
    "stride": Kind.STRIDE,
    "is_leaf": Kind.AUTOGRAD_METADATA,
    "against": Kind.ALIAS,
    **dict.fromkeys(("__class__.__name__", "layout", "device", "is_nested", "is_quantized"), Kind.STRUCTURE),
    "unbind()": Kind.SHAPE,
    "shape": Kind.SHAPE,
    "dtype": Kind.DTYPE,
}
_COUNTERPARTS = {"structure": "value", "value": "structure"}  # where one side has a container and the other none
# The explicit ways in which a target says that it offers no second order.
_NO_SECOND_ORDER = re.compile(
    r"does not currently support (double backward|higher order gradients)|non-empty donated buffers"
)


def compare(eager: Observation, target: Observation) -> list[Difference]:
    found = list(_compare_failures(eager, target))
    unlike = _rounds_with_unlike_cotangents(eager, target)
    order = {place: position for position, place in enumerate(eager.facts)}
    for place in [*order, *(place for place in target.facts if place.other and place not in order)]:
        before_any = place.stage is Stage.CALL and place.round == min(unlike, default=0)
        if place.aspect == "raised" or (place.aspect == "grad" and place.round in unlike and not before_any):
            continue
        if place in eager.untouched and place in target.untouched:
            continue
        expected, actual = eager.at(place), target.at(place)
        if (expected and actual) if place.other else place in target.facts:
            found += _compare_fact(place, expected, actual, eager, target)
        elif (other := replace(place, aspect=_COUNTERPARTS.get(place.aspect, "?"))) in target.facts:
            found.append(_difference(Kind.STRUCTURE, replace(place, aspect="structure"), expected, target.facts[other]))
    ends = {(place.round, place.stage): position for place, position in order.items()}

    def position(place: Place) -> int:
        """What only the target has comes first if it is an error, and otherwise at the end of its stage."""
        return order.get(place, -1 if place.aspect == "raised" else ends.get((place.round, place.stage), -1))

    found.sort(key=lambda d: (d.severity is Severity.METADATA, d.place.round, position(d.place)))
    changed = eager.python_state | target.python_state
    return [
        replace(d, facts=(*d.facts, "python-state")) if {d.place.subject, d.place.other} & changed else d
        for d in _without_echoes(found)
    ]


def unread(eager: Observation, target: Observation) -> list[str]:
    """Why some of what either side left behind was not compared."""
    untouched = eager.untouched & target.untouched
    facts = (*eager.facts.items(), *target.facts.items())
    return [f"{fact.reason} ({at.subject})" for at, fact in facts if isinstance(fact, Unread) and at not in untouched]


def _rounds_with_unlike_cotangents(eager: Observation, target: Observation) -> set[int]:
    """A root's cotangent follows from its position, so a root that only one side has changes those after it.

    The two gradients then answer different questions. The `requires_grad` behind that is reported as itself.
    Parameters carry their `.grad` into the next call, so only the first such round's call is untouched.
    """
    return {
        number
        for number, ours in eager.roots.items()
        if any(a != b for a, b in zip(ours, target.roots.get(number, ()), strict=False))
    }


def _compare_failures(eager: Observation, target: Observation) -> Iterator[Difference]:
    ours, theirs = eager.failures(), target.failures()
    for place in dict.fromkeys([*ours, *theirs]):
        expected, actual = ours.get(place), theirs.get(place)
        other = next((failure for at, failure in ours.items() if at.round == place.round), None)
        if place.stage is Stage.SECOND_ORDER and (expected or (actual and _NO_SECOND_ORDER.search(actual.message))):
            continue
        if expected and actual:
            if expected.raised_as != actual.raised_as:  # a caller sees the type and the stage; wording is free
                yield _difference(Kind.EXCEPTION, place, expected, actual, failure=actual, facts=("both-raise",))
        elif expected and place in target.facts:
            yield _difference(Kind.MISSING_EXCEPTION, place, expected, "no error", failure=expected)
        elif actual and place in eager.facts:
            yield _difference(Kind.EXCEPTION, place, "no error", actual, failure=actual)
        elif actual and other and place.stage in (Stage.CALL, Stage.CALLER):
            # Inside `drive` both raised, one in a call and one outside it.
            yield _difference(Kind.EXCEPTION, place, other, actual, failure=actual, facts=("both-raise",))


def _compare_fact(
    place: Place, expected: Any, actual: Any, eager: Observation, target: Observation
) -> list[Difference]:
    if isinstance(expected, Unread) or isinstance(actual, Unread):
        return _compare_unread(place, expected, actual)
    if place.subject == "torch":
        return _compare_mode(place, expected, actual, eager, target)
    if place.aspect in _ASPECT_KINDS:
        if expected in (actual, UNREADABLE):  # what eager itself cannot tell is not specified
            return []
        kind = _ASPECT_KINDS[place.aspect]
        same_items = kind is Kind.STRUCTURE and _as_list(expected) == _as_list(actual)
        harmless = same_items or (kind is Kind.REQUIRES_GRAD and not (expected and _has_gradient(eager, place)))
        severity = Severity.METADATA if harmless else None
        are_pieces = place in target.disjoint and root(place.subject) == root(place.other) == "out"
        known = ("list-or-tuple",) * same_items + ("disjoint-outputs",) * (are_pieces and expected == SEPARATE)
        return [_difference(kind, place, expected, actual, severity, facts=known)]
    if place.aspect == "grad" or place in eager.gradients or place in target.gradients:
        kind = Kind.GRAD
    else:
        kind = Kind.VALUE if root(place.subject) == "out" else Kind.MUTATION
    pair = (expected, actual)
    if all(isinstance(side, torch.Tensor) for side in pair):
        if expected.shape != actual.shape:
            return [_difference(Kind.SHAPE, place, tuple(expected.shape), tuple(actual.shape))]
        if expected.dtype != actual.dtype:
            return [_difference(Kind.DTYPE, place, expected.dtype, actual.dtype)]
    elif present := [side for side in pair if isinstance(side, torch.Tensor)]:
        if expected is not None and actual is not None:
            return [_difference(Kind.STRUCTURE, place, *map(_unlike_a_number, pair))]
        facts = ("none-against-tensor",) + ("none-against-zeros",) * (not numbers.wide(present[0]).any())
        severity = Severity.METADATA if "none-against-zeros" in facts else None
        is_returned = place.aspect == "value" or place.stage is Stage.SECOND_ORDER
        return [
            _difference(kind, place, expected, actual, severity, facts=facts + ("returned-gradient",) * is_returned)
        ]
    elif type(expected) is not type(actual):
        return [_difference(Kind.STRUCTURE, place, repr(expected), repr(actual))]
    elif not isinstance(expected, float | complex):
        return [] if expected == actual else [_difference(kind, place, repr(expected), repr(actual))]
    wrong = numbers.mismatches(numbers.as_tensor(expected), numbers.as_tensor(actual))
    if not wrong.any():
        return []
    texts = [numbers.render(numbers.as_tensor(side), wrong) for side in pair]
    return [_difference(kind, place, texts[0], texts[1], facts=("numeric",))]


def _unlike_a_number(fact: Any) -> Any:
    return f"tensor({numbers.render(fact)})" if isinstance(fact, torch.Tensor) and not fact.dim() else fact


def _as_list(outline: str) -> str:
    """TorchScript gives a list or a plain tuple for any kind of tuple."""
    return re.sub(r"^(?!deque|set|frozenset)\w+ of (\d+)$", r"list of \1", outline)


def _compare_unread(place: Place, expected: Any, actual: Any) -> list[Difference]:
    """By their outlines. What can be read in eager must be readable in the target, memory allowing."""
    ours, theirs = map(_outline, (expected, actual))
    is_lost = not isinstance(expected, Unread) and not actual.too_large
    if is_lost or (ours and theirs and ours != theirs):
        return [_difference(Kind.STRUCTURE, place, ours or expected.reason, theirs or actual.reason)]
    return []


def _outline(fact: Any) -> str:
    if isinstance(fact, torch.Tensor):
        return f"{fact.dtype} {tuple(fact.shape)}"
    return fact.outline if isinstance(fact, Unread) else str(fact)


def _compare_mode(
    place: Place, expected: Any, actual: Any, eager: Observation, target: Observation
) -> list[Difference]:
    """A target may raise before it has run any of the program. So after an error, only a mode that leaks counts."""
    raised = [bool(side.facts.get(replace(place, subject="", aspect="raised"))) for side in (eager, target)]
    if expected == actual or (any(raised) and not (all(raised) and place in eager.untouched)):
        return []
    kind = Kind.GRAD_MODE if place.aspect == modes.GRAD_MODE else Kind.MODE
    return [_difference(kind, place, expected, actual, facts=("after-error",) * any(raised))]


def _has_gradient(eager: Observation, place: Place) -> bool:
    gradients = [
        fact for at, fact in eager.facts.items() if at.round == place.round and at.stage is Stage.BACKWARD
        if at.aspect == "grad"
    ]  # fmt: skip
    return not gradients or any(isinstance(fact, torch.Tensor) and bool(fact.any()) for fact in gradients)


def _without_echoes(found: list[Difference]) -> list[Difference]:
    """Drops what only says another difference of the same tensor again."""
    seen = {(d.place.round, d.place.subject, d.kind) for d in found}
    first_stage: dict[tuple[int, str, Kind], Stage] = {}
    kept = []
    for d in found:
        number, subject = d.place.round, d.place.subject
        echo = (d.kind is Kind.STRIDE and (number, subject, Kind.SHAPE) in seen) or (
            d.kind is Kind.AUTOGRAD_METADATA and (number, subject, Kind.REQUIRES_GRAD) in seen
        )
        if d.place.aspect not in ("grad", "raised"):  # the rest is read again after the backward
            echo |= first_stage.setdefault((number, subject, d.kind), d.place.stage) is not d.place.stage
        if not echo:
            kept.append(d)
    return kept


def _difference(
    kind: Kind,
    place: Place,
    eager: Any,
    target: Any,
    severity: Severity | None = None,
    failure: Failure | None = None,
    facts: tuple[str, ...] = (),
) -> Difference:
    severity = severity or _SEVERITIES.get(kind, Severity.WRONG_RESULT)
    facts += ("after-error",) * (place.stage is Stage.AFTER_ERROR)
    return Difference(kind, place, _text(eager), _text(target), severity, failure, facts)


def _text(fact: Any) -> str:
    if isinstance(fact, Failure):
        return f"{fact.type}: {fact.message}"
    return numbers.render(fact) if isinstance(fact, torch.Tensor) else str(fact)
