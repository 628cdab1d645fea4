"""Writes further inputs for a program: the same shapes and layouts, with the values at which operators go wrong."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import torch

from fuzz.generate import grid
from fuzz.generate.choices import Choices
from fuzz.generate.literals import Literal, Values, kind
from harness.further import Further

_UNDIFFERENTIATED = (grid.NON_FINITE, grid.EXTREMES)
_MILD = (0.75, -1.25, 2.25, -0.375, 1.625, -2.75, 0.125, 3.5)
_MILD_INTEGERS = (1, -2, 3, 7, -5, 4, -1, 6)
_CORNERS = (0.0, 0.5, -0.5, 1.0, -1.0, 1.5, -1.5, 2.0, -2.0, 2.5, -2.5, 3.0, -3.0, 6.0, 20.0)
_FAR = (12.0, -12.0, 24.0, -24.0, 100.0, -100.0, 300.0, -300.0, 1000.0, 2.0**-10, -(2.0**-10), 2.0**-14)
_FAR_FOR_FLOATS = (2.0**-30, -(2.0**-20), 1e6, -1e6, 2.0**32)
_FAR_INTEGERS = (11, -11, 100, -100, 200, -300, 40000, -(2**24) - 1, 2**32 + 1)
_BEYOND_FLOATS = (2**24, 2**24 + 1, 2**53, 2**53 + 1)  # neighbours that a float takes for one number
_SIZES = (2, 3, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 47, 63, 64, 65, 67, 128, 129)  # around the vector widths
_LENGTHS = (5, 7, 11, 13)  # of a cycle of values. They are prime, so that two operands meet in every pair
_MAX_ELEMENTS = 1 << 14
_NUMBER = re.compile(r"(?<![\w.])-?\d+(?:\.\d+)?(?![\w.])")


def further_inputs(
    choices: Choices, given: Sequence[Literal], program: str, kinds: Sequence[str], each: int, resizable: bool
) -> tuple[Further, ...]:
    """`each` for every kind. `program` is the text whose constants are corners too."""
    free = [one for one in given if one.values not in (Values.DEFINITE, Values.INVERTIBLE) and 0 not in one.shape]
    constants = sorted({float(text) for text in _NUMBER.findall(program)})
    found = [
        Further(name, {one.name: _drawn(choices, one, name, constants) for one in free}, name not in _UNDIFFERENTIATED)
        for _ in range(each if free else 0)
        for name in kinds
        if name != grid.NON_FINITE or any(kind(one.dtype) in "fh" for one in free)
    ]
    sizes = sorted({size for one in free for size in one.shape if size > 1})
    for size in choices.sample(_SIZES, min(3 * each, len(_SIZES))) if resizable and sizes else ():
        old = choices.pick(sizes)
        resized = [replace(one, shape=tuple(size if n == old else n for n in one.shape)) for one in free]
        if all(math.prod(one.shape) <= _MAX_ELEMENTS for one in resized):
            found.append(Further(grid.ORDINARY, {one.name: one.text(choices) for one in resized}, resized=True))
    return tuple(found)


def _drawn(choices: Choices, one: Literal, name: str, constants: Sequence[float]) -> str:
    length = choices.pick(_LENGTHS)
    if one.dtype == "bool":
        values: list[Any] = [choices.chance(0.5) for _ in range(length)] if name != grid.ONE_SIGN else []
        return one.cycling(values or [choices.chance(0.5)])
    mild = _MILD_INTEGERS if kind(one.dtype) == "i" else _MILD
    special = _special(one.dtype, name, constants) or mild
    # A reduction over many special values is itself special, whatever went wrong, so some inputs have only one.
    count = min(len(special), 1 if choices.chance(0.3) else length - 2)
    values = [*choices.sample(special, count), *(choices.pick(mild) for _ in range(length - count))]
    values = choices.sample(values, length)
    if name == grid.ONE_SIGN:
        sign = choices.pick((-1, -1, 1))
        values = [sign * abs(value) for value in values]
    if kind(one.dtype) == "c":
        values = [complex(value, values[at - 1]) for at, value in enumerate(values)]
    return one.cycling([_within_domain(one, value) for value in values])


def _special(dtype: str, name: str, constants: Sequence[float]) -> Sequence[float]:
    if kind(dtype) == "i":
        limits = torch.iinfo(getattr(torch, dtype))
        numbers: dict[str, Sequence[float]] = {
            grid.ZEROS: (0, 0, 0),
            grid.CORNERS: (0, 1, -1, 2, -2, 6, -6, *map(int, constants)),
            grid.FAR: (*_FAR_INTEGERS, *_BEYOND_FLOATS * 2),
            grid.EXTREMES: (limits.min, limits.max, limits.max - 1),
        }
        return [number for number in numbers.get(name, ()) if limits.min <= number <= limits.max]
    if kind(dtype) == "c" and name not in (grid.ZEROS, grid.CORNERS):
        return ()
    floats = torch.finfo(getattr(torch, dtype))
    numbers = {
        grid.ZEROS: (0.0, -0.0, 0.0),
        grid.CORNERS: (*_CORNERS, *constants, *constants),
        grid.FAR: (*_FAR, *_FAR_FOR_FLOATS * (dtype != "float16")),
        grid.NON_FINITE: (math.nan, math.inf, -math.inf, math.nan, 0.0),
        grid.EXTREMES: (floats.max, floats.min, floats.tiny, -floats.tiny),
    }
    return numbers.get(name, ())


def _within_domain(one: Literal, value: Any) -> Any:
    """Eager would raise for these, and so spoil the call for every other statement too."""
    if one.values is Values.UNIT and not isinstance(value, complex):
        return abs(value) if abs(value) <= 1 else 0.5 if not math.isfinite(value) else 1 / abs(value)
    if one.dtype == "uint8":
        value = abs(value)
    # An integer divisor of -1 kills eager itself, at the smallest dividend.
    return 2 if one.values is Values.POSITIVE and kind(one.dtype) == "i" and value in (0, -1) else value
