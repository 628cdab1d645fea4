"""Decides whether a difference means anything: eager against itself, float64, and conditioning."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

import torch

from harness.observe.observation import Observation
from harness.oracles import finite_differences, numbers, undefined
from harness.oracles.compare import compare
from harness.oracles.witnesses import Witnesses
from harness.verdict import Difference, Failure, Kind, Stage

_TRIALS = 12  # a borderline element escapes all the random trials once in a thousand times
_SPREAD_FACTOR = 4.0
_FLOAT64_FACTOR = 2.0
_ROUNDING_LIMIT = 100.0  # in default tolerances: a wider spread means that the element was not really checked
_DEPENDS_ON_DATA = (Kind.SHAPE, Kind.STRUCTURE, Kind.EXCEPTION, Kind.MISSING_EXCEPTION)
_NUMBERS = (Kind.VALUE, Kind.GRAD, Kind.MUTATION)


@dataclass(frozen=True)
class Unjudged:
    reason: str


def arbitrate(
    difference: Difference, eager: Observation, target: Observation, witnesses: Witnesses
) -> Difference | Unjudged | None:
    """The difference with its evidence if it stands, None if it is only rounding."""
    place = difference.place
    if any(d.place == place for d in compare(eager, witnesses.again)):
        return Unjudged(f"eager disagrees with itself: {place}")
    if difference.kind in (*_NUMBERS, *_DEPENDS_ON_DATA) and any(
        not _same(eager.facts.get(place), other.facts.get(place)) for other in witnesses.reseeded
    ):
        return _with_facts(difference, "random")
    may_follow_from_a_write = difference.kind in (*_NUMBERS, Kind.EXCEPTION, Kind.MISSING_EXCEPTION)
    if may_follow_from_a_write and undefined.OVERLAPPING_WRITE in witnesses.operator_facts:
        difference = _with_facts(difference, undefined.OVERLAPPING_WRITE)
    if difference.kind in _NUMBERS:
        for fact in (undefined.OVERLAPPING_OPERAND, undefined.DUPLICATE_INDICES):
            if fact in witnesses.operator_facts:
                return Unjudged(f"undefined behaviour: {fact}")
    if "numeric" in difference.facts:
        return _arbitrate_numbers(difference, eager, target, witnesses)
    if difference.kind in (*_NUMBERS, *_DEPENDS_ON_DATA):
        baseline = witnesses.nudged(0).facts.get(place)
        moved = (witnesses.nudged(trial).facts.get(place) for trial in range(1, 4))
        if not all(_same(baseline, fact, values=False) for fact in moved):
            return Unjudged(f"ill-conditioned: rounding decides {place}")
    return difference


def _arbitrate_numbers(
    difference: Difference, eager: Observation, target: Observation, witnesses: Witnesses
) -> Difference | Unjudged | None:
    place = difference.place
    expected, actual = numbers.as_tensor(eager.facts[place]), numbers.as_tensor(target.facts[place])
    gap, tolerance = numbers.distance(expected, actual), numbers.tolerance(expected)
    wrong = gap > tolerance
    note = "The program has no float64 form."
    if (exact := _like(witnesses.float64.facts.get(place), expected)) is not None:
        ours, theirs = numbers.distance(expected, exact), numbers.distance(actual, exact)
        wrong &= ~((theirs <= _FLOAT64_FACTOR * ours + tolerance) & theirs.isfinite())
        if not wrong.any():
            is_half = "half-precision" in witnesses.operator_facts
            return _with_facts(difference, "half-precision", "as-close-to-float64") if is_half else None
        note = f"Distance from float64: eager {ours[wrong].max():.3g}, target {theirs[wrong].max():.3g}."

    spread = torch.zeros_like(gap)
    baseline = _like(witnesses.nudged(0).facts.get(place), expected)
    for trial in range(1, _TRIALS + 1) if baseline is not None else ():
        moved = _like(witnesses.nudged(trial).facts.get(place), expected)
        shift = gap + torch.inf if moved is None else numbers.distance(expected, moved)
        spread = torch.maximum(
            spread, shift if numbers.is_inexact(expected) else shift.masked_fill(shift > 0, torch.inf)
        )
        if not (wrong & (gap > _SPREAD_FACTOR * spread + tolerance)).any():
            if (gap[wrong] <= _ROUNDING_LIMIT * tolerance[wrong]).all():
                return None
            return Unjudged(f"ill-conditioned: rounding alone moves {place} as far")
    wrong &= gap > _SPREAD_FACTOR * spread + tolerance

    if (poisoned := _like(witnesses.poisoned.facts.get(place), expected)) is not None:
        wrong &= ~poisoned.isnan() | expected.isnan() if numbers.is_inexact(expected) else poisoned == expected
        if not wrong.any():
            return Unjudged(f"undefined behaviour: eager leaves {place} uninitialised")
    if undefined.TIED_INDICES in witnesses.operator_facts and (
        difference.kind is Kind.GRAD or expected.dtype is torch.int64
    ):
        return Unjudged(f"undefined behaviour: {undefined.TIED_INDICES}")
    if place.stage is Stage.BACKWARD and place.aspect == "grad":
        judgement = finite_differences.judge(witnesses, place, expected, actual, wrong)
        if judgement is finite_differences.KINK:
            return Unjudged(f"not differentiable here: both sides give a one-sided derivative for {place}")
        note = f"{note} {judgement}".strip()
    texts = numbers.render(expected, wrong), numbers.render(actual, wrong)
    return replace(difference, eager=texts[0], target=texts[1], note=note)


def _like(fact: Any, expected: torch.Tensor) -> torch.Tensor | None:
    if not isinstance(fact, torch.Tensor | float | complex):
        return None
    tensor = numbers.as_tensor(fact)
    return tensor if tensor.shape == expected.shape and tensor.is_complex() == expected.is_complex() else None


def _same(a: Any, b: Any, values: bool = True) -> bool:
    if isinstance(a, torch.Tensor) and isinstance(b, torch.Tensor):
        return a.shape == b.shape and not (values and (a.dtype != b.dtype or bool(numbers.mismatches(a, b).any())))
    if isinstance(a, Failure) and isinstance(b, Failure):
        return a.type == b.type
    return type(a) is type(b) and (a == b or a != a or (not values and isinstance(a, float)))


def _with_facts(difference: Difference, *facts: str) -> Difference:
    return replace(difference, facts=(*difference.facts, *facts))
