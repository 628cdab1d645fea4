"""Says which side's gradient is wrong, from finite differences of the eager program in float64."""

from __future__ import annotations

import re
from typing import Any

import torch

from harness.case import InvalidCase
from harness.observe import caller, steps
from harness.oracles.witnesses import Witnesses
from harness.verdict import Place

KINK = "The program has a kink here."
_STEP = 1e-6
_PROBED = 4


def judge(witnesses: Witnesses, place: Place, expected: torch.Tensor, actual: torch.Tensor, wrong: torch.Tensor) -> str:
    """A sentence of evidence; `KINK` when both sides are valid subgradients; nothing when it cannot tell."""
    position = re.fullmatch(r"inputs\[(\d+)\]", place.subject)
    if not position or expected.is_complex():
        return ""
    for index in map(tuple, wrong.nonzero()[:_PROBED].tolist()):
        try:
            left, middle, right = (_loss(witnesses, place, int(position[1]), index, k * _STEP) for k in (-1, 0, 1))
        except (RuntimeError, IndexError, ValueError, InvalidCase):  # the step left the program's domain
            return ""
        low, high = sorted([(middle - left) / _STEP, (right - middle) / _STEP])
        if not abs(low) + abs(high) < 1e5:  # a jump, or NaN
            return ""
        ours, theirs = float(expected[index]), float(actual[index])
        slack = 1e-4 * max(1.0, abs(low), abs(high))
        if high - low > 10 * slack and all(low - slack <= side <= high + slack for side in (ours, theirs)):
            continue
        slope = (low + high) / 2
        errors = [abs(side - slope) if side == side else float("inf") for side in (ours, theirs)]
        if min(errors) > 0.25 * max(errors) or min(errors) == float("inf"):
            return f"Finite differences give {slope:.6g} at {list(index)}, which matches neither side."
        wrong_side = "the target" if errors[0] < errors[1] else "eager"
        return f"Finite differences give {slope:.6g} at {list(index)}: {wrong_side} is wrong."
    return KINK


def _loss(witnesses: Witnesses, place: Place, position: int, index: tuple[int, ...], step: float) -> float:
    """The scalar whose gradient the default backward takes, with one input element moved."""
    with witnesses.in_float64() as (module, variation):
        inputs: tuple[Any, ...] = caller.fresh_inputs(module, variation, halve=place.round % 2 == 0)
        inputs[position].data[index] += step
        starts = caller.roots(module.program(*inputs), inputs)
        terms = [(t.detach() * steps.cotangent(t, k).conj()).sum().real for k, (_, t) in enumerate(starts)]
        return float(sum(terms))
