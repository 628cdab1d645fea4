"""Every difference between two observations, at default tolerances. A pure function of the two."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

import torch

from harness.observe.observation import UNREADABLE, Observation
from harness.oracles import numbers
from harness.verdict import Difference, Failure, Kind, Place, Severity, Stage

_SEVERITIES = {
    Kind.REQUIRES_GRAD: Severity.GRAPH_OR_ALIAS,
    Kind.ALIAS: Severity.GRAPH_OR_ALIAS,
    Kind.GRAD_MODE: Severity.GRAPH_OR_ALIAS,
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
    "is_grad_enabled()": Kind.GRAD_MODE,
}
# The explicit ways in which a target says that it offers no second order.
_NO_SECOND_ORDER = re.compile(r"does not currently support double backward|non-empty donated buffers")


def compare(eager: Observation, target: Observation) -> list[Difference]:
    found = list(_compare_failures(eager, target))
    unlike = _rounds_with_unlike_cotangents(eager, target)
    for place, expected in eager.facts.items():
        before_any = place.stage is Stage.CALL and place.round == min(unlike, default=0)
        if place.aspect == "grad" and place.round in unlike and not before_any:
            continue
        if place.aspect != "raised" and place in target.facts:
            found += _compare_fact(place, expected, target.facts[place], eager, target)
    order = {place: position for position, place in enumerate(eager.facts)}
    found.sort(key=lambda d: (d.severity is Severity.METADATA, d.place.round, order.get(d.place, -1)))
    return _without_echoes(found)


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
    if place.aspect in _ASPECT_KINDS:
        if expected in (actual, UNREADABLE):  # what eager itself cannot tell is not specified
            return []
        kind = _ASPECT_KINDS[place.aspect]
        same_items = kind is Kind.STRUCTURE and expected.split()[1:] == actual.split()[1:]
        harmless = same_items or (kind is Kind.REQUIRES_GRAD and not (expected and _has_gradient(eager, place)))
        severity = Severity.METADATA if harmless else None
        return [_difference(kind, place, expected, actual, severity, facts=("list-or-tuple",) * same_items)]
    if place.aspect == "grad" or place in eager.gradients or place in target.gradients:
        kind = Kind.GRAD
    else:
        kind = Kind.VALUE if place.subject.startswith("out") else Kind.MUTATION
    pair = (expected, actual)
    if all(isinstance(side, torch.Tensor) for side in pair):
        if expected.shape != actual.shape:
            return [_difference(Kind.SHAPE, place, tuple(expected.shape), tuple(actual.shape))]
        if expected.dtype != actual.dtype:
            return [_difference(Kind.DTYPE, place, expected.dtype, actual.dtype)]
    elif present := [side for side in pair if isinstance(side, torch.Tensor)]:
        if expected is not None and actual is not None:
            return [_difference(Kind.STRUCTURE, place, expected, actual)]
        facts = ("none-against-tensor",) + ("none-against-zeros",) * (not present[0].any())
        return [_difference(kind, place, expected, actual, facts=facts)]
    elif type(expected) is not type(actual):
        return [_difference(Kind.STRUCTURE, place, repr(expected), repr(actual))]
    elif not isinstance(expected, float | complex):
        return [] if expected == actual else [_difference(kind, place, repr(expected), repr(actual))]
    wrong = numbers.mismatches(numbers.as_tensor(expected), numbers.as_tensor(actual))
    if not wrong.any():
        return []
    texts = [numbers.render(numbers.as_tensor(side), wrong) for side in pair]
    return [_difference(kind, place, texts[0], texts[1], facts=("numeric",))]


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
        if d.place.aspect == "value":  # values are read again after the backward
            echo = first_stage.setdefault((number, subject, d.kind), d.place.stage) is not d.place.stage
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
    return Difference(kind, place, _text(eager), _text(target), severity, failure, facts)


def _text(fact: Any) -> str:
    if isinstance(fact, Failure):
        return f"{fact.type}: {fact.message}"
    return numbers.render(fact) if isinstance(fact, torch.Tensor) else str(fact)
