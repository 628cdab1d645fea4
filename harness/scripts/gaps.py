"""Measures how far a whole tensor is from the reference.

Among millions of elements, rounding moves some further than any few trials show. So an element is held against what
rounding does to its tensor, and not to itself alone.
"""

from __future__ import annotations

import math
from typing import Any

import torch

from harness.oracles import numbers
from harness.oracles.arbitration import ROUNDING_LIMIT, alike
from harness.scripts.plan import Gap

_UNBOUNDED = Gap(math.inf, math.inf, math.inf)
_SAMPLE = 4096
_ORDINARY = 100  # times the lowest decile: an element beyond that counts relatively, or a mask would hide all the rest


def between(expected: Any, actual: Any, beyond_tolerance: bool) -> Gap:
    if not alike(expected, actual):
        return _UNBOUNDED
    if not isinstance(expected, torch.Tensor | float | complex):
        return Gap()
    expected, actual = (numbers.as_tensor(side).flatten() for side in (expected, actual))
    sample = numbers.wide(expected[:: max(1, len(expected) // _SAMPLE) | 1]).abs()
    sample = sample[sample.isfinite() & (sample > 0)]
    ordinary = max(1.0, _ORDINARY * sample.quantile(0.1).item()) if len(sample) else 1.0
    largest, squares, own, is_slight = 0.0, 0.0, 0.0, True
    for ours, theirs in numbers.in_chunks(expected, actual) if len(expected) else ():
        if not numbers.is_inexact(ours):
            gap, size, is_slight = (ours != theirs).double(), torch.zeros(()), False
        else:
            gap, size = numbers.distance(ours, theirs), numbers.wide(ours).abs().nan_to_num(0.0, 0.0)
            if beyond_tolerance:
                tolerance = numbers.tolerance(ours)
                is_slight = is_slight and bool((gap <= ROUNDING_LIMIT * tolerance).all())
                gap = (gap - tolerance).clamp(min=0)
            gap = gap / (size / ordinary).clamp(min=1)
        largest = max(largest, gap.max().item())
        squares += gap.square().sum().item()
        own += size.clamp(max=ordinary).square().sum().item()
    return Gap(
        largest, math.sqrt(squares / max(1, len(expected))), math.sqrt(squares / own) if own else math.inf, is_slight
    )
