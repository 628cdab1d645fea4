"""A tensor described without torch, and the plainest expression that makes it."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import Any

MAX_VALUES = 256
PATTERNS = ("ramp", "signed", "fractions", "zeros")  # plainest first
_LITERAL_LIMIT = 9


@dataclass(frozen=True)
class Spec:
    shape: tuple[int, ...]
    dtype: str
    requires_grad: bool
    values: tuple[Any, ...] | None = None
    pattern: str = ""  # stands in for `values`
    head: tuple[Any, ...] = ()  # the first values, where there are too many to keep

    @property
    def numel(self) -> int:
        return math.prod(self.shape)

    @property
    def is_inexact(self) -> bool:
        return "float" in self.dtype or "complex" in self.dtype

    def with_pattern(self, pattern: str) -> Spec:
        return replace(self, pattern=pattern, values=None, head=())

    def resized(self, shape: tuple[int, ...]) -> Spec:
        """Keeps the pattern that the values follow, or else the first values."""
        pattern = self.pattern or self.pattern_followed()
        if pattern or not self.values:
            return replace(self.with_pattern(pattern or PATTERNS[0]), shape=shape)
        count = math.prod(shape)
        return replace(self, shape=shape, values=(self.values * (count // len(self.values) + 1))[:count])

    def last_values(self, shape: tuple[int, ...]) -> Spec:
        """Like `resized`, but keeps the last values, for when the one that matters is among those."""
        if 0 < math.prod(shape) <= len(self.head):  # `resized` would keep none at all
            return replace(self, shape=shape, values=self.head[: math.prod(shape)], head=())
        resized = self.resized(shape)
        is_cut = resized.values and resized.numel < self.numel
        return replace(resized, values=self.values[-resized.numel :]) if is_cut and self.values else resized

    def pattern_followed(self) -> str:
        return next((name for name in PATTERNS if self.values is not None and self.values == self._values_of(name)), "")

    def text(self) -> str:
        dtype = "" if self.dtype == "float32" else f", dtype=torch.{self.dtype}"
        tracked = self.requires_grad and self.is_inexact
        options = dtype + ", requires_grad=True" * tracked
        pattern = self.pattern or ("" if self.values is not None else PATTERNS[0])
        if not self.numel or (pattern == "zeros" and self.shape):
            return f"torch.zeros({', '.join(map(str, self.shape))}{options})"
        if pattern and self.numel > _LITERAL_LIMIT:
            return self._formula(pattern) + ".requires_grad_()" * tracked
        values = self._values_of(pattern) if pattern else self.values or ()
        return f"torch.tensor({_nested([self._literal(v) for v in values], self.shape)}{options})"

    def _values_of(self, pattern: str) -> tuple[Any, ...]:
        if "int" in self.dtype and pattern == "fractions":
            return tuple(k % 2 for k in range(self.numel))
        steps = {"ramp": lambda k: k % 16 + 1, "signed": lambda k: k % 7 - 1.5, "fractions": lambda k: (k % 7 + 1) / 8}
        numbers = [steps[pattern](k) if pattern in steps else 0 for k in range(self.numel)]
        if self.dtype == "bool":
            return tuple(pattern != "zeros" and (k % 2 == 0 or pattern == "signed") for k in range(self.numel))
        if "complex" in self.dtype:
            return tuple(complex(n, n / 2) for n in numbers)
        return tuple(float(n) if self.is_inexact else math.floor(n) % (256 if self.dtype == "uint8" else 1 << 62)
                     if n >= 0 or self.dtype == "uint8" else math.floor(n) for n in numbers)  # fmt: skip

    def _formula(self, pattern: str) -> str:
        count = f"torch.arange({self.numel}{'.0' * self.is_inexact})"
        if self.dtype == "bool":
            flat = f"({count} % 2 == 0)" if pattern != "signed" else f"({count} >= 0)"
        elif pattern == "ramp":
            flat = f"({count} % 16 + 1)" if self.numel > 16 else f"({count} + 1)"
        elif pattern == "signed":
            flat = f"({count} % 7 - {1.5 if self.is_inexact else 2})"
        else:
            flat = f"(({count} % 7 + 1) / 8)" if self.is_inexact else f"({count} % 2)"
        if "complex" in self.dtype:
            flat = f"({flat} * (1 + 0.5j))"
        if len(self.shape) > 1:
            flat += f".reshape({', '.join(map(str, self.shape))})"
        return flat if self.dtype == "float32" else f"{flat}.to(torch.{self.dtype})"

    def _literal(self, value: Any) -> str:
        if isinstance(value, complex):
            finite = math.isfinite(abs(value))
            return repr(value) if finite else f"complex({_number(value.real)}, {_number(value.imag)})"
        return _number(float(value)) if self.is_inexact else repr(value)


Values = dict[tuple[str, str], Spec | float]


def _number(value: float) -> str:
    return repr(float(f"{value:.9g}")) if math.isfinite(value) else f'float("{value}")'


def _nested(items: list[str], shape: tuple[int, ...]) -> str:
    if not shape:
        return items[0]
    step = len(items) // shape[0]
    return "[" + ", ".join(_nested(items[k * step : (k + 1) * step], shape[1:]) for k in range(shape[0])) + "]"
