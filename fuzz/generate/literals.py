"""Closed expressions for tensors: short text without variables that gives the same values every time.

Floats are small odd multiples of a power of two. Sums and products of them are exact, none is zero, they miss the
round thresholds that operators use, and within one tensor they differ as far as the dtype allows.
"""

from __future__ import annotations

import enum
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from fuzz.generate.choices import Choices

Shape = tuple[int, ...]

LISTED = 6  # tensors of up to this many values are spelt out
_CASTS = {"float64": "double", "float16": "half", "bfloat16": "bfloat16", "int32": "int", "int16": "short"}


class Values(enum.Enum):
    MIXED = enum.auto()
    POSITIVE = enum.auto()
    UNIT = enum.auto()  # strictly between 0 and 1
    SPECIAL = enum.auto()  # with NaN, infinities and zeros
    DEFINITE = enum.auto()  # a symmetric positive definite matrix with well separated eigenvalues
    INVERTIBLE = enum.auto()  # a well conditioned matrix that is not symmetric


@dataclass(frozen=True)
class Literal:
    """A tensor that `make_inputs` makes from nothing."""

    name: str
    shape: Shape
    dtype: str
    device: str
    values: Values
    tracked: bool

    def text(self, choices: Choices) -> str:
        return tensor(choices, self.shape, self.dtype, self.device, self.values, self.tracked)

    def cycling(self, values: Sequence[Any]) -> str:
        """An expression for such a tensor with these values, over and over."""
        count = math.prod(self.shape)
        items = [repr(value) if math.isfinite(abs(value)) else f'float("{value}")' for value in values]
        options = f", dtype=torch.{self.dtype}" * (self.dtype != "float32") + placed(self.device)
        if count <= LISTED:
            options += ", requires_grad=True" * self.tracked
            return f"torch.tensor({_nested((items * count)[:count], self.shape)}{options})"
        ramp = f"torch.arange({count}){f'.reshape({listed(self.shape)})' * (len(self.shape) > 1)}"
        return f"torch.tensor([{listed(items)}]{options})[{ramp} % {len(items)}]{'.requires_grad_()' * self.tracked}"


def kind(dtype: object) -> str:
    """The letter for a dtype or its name: f (float32, float64), h (half types), i (integers), b (bool), c (complex)."""
    name = str(dtype).removeprefix("torch.")
    if name in ("float16", "bfloat16"):
        return "h"
    return "i" if name[0] == "u" else name[0]


def listed(items: Sequence[object]) -> str:
    return ", ".join(map(str, items))


def tupled(items: Sequence[object]) -> str:
    return f"({items[0]},)" if len(items) == 1 else f"({listed(items)})"


def placed(device: str) -> str:
    """The keyword argument that puts a new tensor on the device, with its leading comma."""
    return "" if device == "cpu" else f', device="{device}"'


def tensor(
    choices: Choices, shape: Shape, dtype: str, device: str, values: Values = Values.MIXED, tracked: bool = False
) -> str:
    """An expression for a fresh contiguous tensor that is no view. With `tracked` it is a leaf that requires grad."""
    count = math.prod(shape)
    natural = {"i": "int64", "b": "bool", "c": "complex64"}.get(kind(dtype), "float32")
    options = ("" if dtype == natural else f", dtype=torch.{dtype}") + placed(device)
    if count == 0:
        explicit = "" if dtype == "float32" else f", dtype=torch.{dtype}"
        return f"torch.zeros({listed(shape)}{explicit}{placed(device)}{', requires_grad=True' * tracked})"
    if values in (Values.DEFINITE, Values.INVERTIBLE):
        text = _matrix(shape[0], values, device)
        natural = "float32"
    elif count <= LISTED:
        items = _nested(_few(choices, count, dtype, values), shape)
        return f"torch.tensor({items}{options}{', requires_grad=True' * tracked})"
    else:
        text = _formula(choices, shape, dtype, values, device)
    if dtype != natural:
        text = f"({text}).{_CASTS[dtype]}()" if dtype in _CASTS else f"({text}).to(torch.{dtype})"
        return text + ".requires_grad_()" * tracked
    return f"({text}).requires_grad_()" if tracked else text


def _matrix(side: int, values: Values, device: str) -> str:
    rest = "0.5" if values is Values.DEFINITE else f"torch.arange({side}.0{placed(device)}) / 4 - 0.375"
    return f"torch.diag(torch.arange(2.0, {side + 2}.0{placed(device)})) + {rest}"


def _few(choices: Choices, count: int, dtype: str, values: Values) -> list[Any]:
    if dtype == "bool":
        return [choices.chance(0.5) for _ in range(count)]
    if kind(dtype) == "i":
        signed = dtype != "uint8" and values is not Values.POSITIVE
        return choices.sample(range(-4, 8) if signed else range(1, 10), count)
    if values is Values.UNIT:
        return [n / 16 for n in choices.sample(range(1, 16, 2), count)]
    reals: list[Any] = [n / 4 for n in choices.sample(range(1 if values is Values.POSITIVE else -9, 12, 2), count)]
    if kind(dtype) == "c":
        return [f"{real} {choices.pick('+-')} {choices.pick((0.5, 1, 1.5))}j" for real in reals]
    if values is Values.SPECIAL:
        for position in choices.sample(range(count), (count + 1) // 2):
            reals[position] = choices.pick(('float("nan")', 'float("inf")', 'float("-inf")', 0.0))
    return reals


def _nested(items: Sequence[object], shape: Shape) -> str:
    if not shape:
        return str(items[0])
    step = len(items) // shape[0]
    return f"[{listed([_nested(items[at : at + step], shape[1:]) for at in range(0, len(items), step)])}]"


def _formula(choices: Choices, shape: Shape, dtype: str, values: Values, device: str) -> str:
    count = math.prod(shape)
    ramp = f"torch.arange({count}{'' if kind(dtype) in 'ib' else '.0'}{placed(device)})"
    if len(shape) > 1:
        ramp += f".reshape({listed(shape)})"
    if dtype == "bool":
        return f"{ramp} * {choices.between(2, 5)} % 7 < {choices.between(2, 5)}"
    if kind(dtype) == "i":
        modulus = choices.pick((11, 13) if dtype == "int8" else (11, 13, 23))
        # Without a floor above zero, nearly every minimum of an unsigned tensor would be the same.
        unsigned = dtype == "uint8" or values is Values.POSITIVE
        shift = f"+ {choices.between(1, 5)}" if unsigned else f"- {modulus // 2}"
        return f"{ramp} * {choices.between(2, 9)} % {modulus} {shift}"
    if values is Values.SPECIAL:
        return f"({ramp} % 5 - 2) / ({ramp} % 3)"
    modulus = count | 1
    step = choices.pick([n for n in range(2, 14) if math.gcd(n, modulus) == 1 and n % modulus > 1])
    mixed = f"{ramp} * {step} % {modulus}"
    scale = 1 << modulus.bit_length()
    if values is Values.UNIT:
        return f"({mixed} + 0.5) / {scale}"
    if values is Values.POSITIVE:
        return f"({mixed} + {scale // 8}.5) / {scale // 4}"
    text = f"({mixed} - {modulus / 2 - choices.below(2)}) / {scale // 4}"
    return f"{text} * (1 - 0.5j) + 0.25j" if kind(dtype) == "c" else text
