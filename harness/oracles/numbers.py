"""Elementwise closeness at `torch.testing`'s default tolerances. NaN and infinity count by position."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import torch

_TOLERANCES = {  # relative, absolute
    torch.float16: (1e-3, 1e-5),
    torch.bfloat16: (1.6e-2, 1e-5),
    torch.float32: (1.3e-6, 1e-5),
    torch.float64: (1e-7, 1e-7),
    torch.complex32: (1e-3, 1e-5),
    torch.complex64: (1.3e-6, 1e-5),
    torch.complex128: (1e-7, 1e-7),
}
_SHOWN = 8
_CHUNK = 1 << 16


def is_inexact(tensor: torch.Tensor) -> bool:
    return tensor.is_floating_point() or tensor.is_complex()


def as_tensor(fact: Any) -> torch.Tensor:
    """A Python float counts as float32, since it mostly comes from `item()`. But it does not overflow."""
    if isinstance(fact, torch.Tensor):
        return fact
    exact = torch.tensor(fact, dtype=torch.complex128 if isinstance(fact, complex) else torch.float64, device="cpu")
    narrow = exact.to(torch.complex64 if exact.is_complex() else torch.float32)
    return narrow if narrow.isfinite() == exact.isfinite() else exact


def wide(tensor: torch.Tensor) -> torch.Tensor:
    return tensor.to(torch.complex128 if tensor.is_complex() else torch.float64)


def tolerance(reference: torch.Tensor, dtype: torch.dtype | None = None) -> torch.Tensor:
    relative, absolute = _TOLERANCES.get(dtype or reference.dtype, (0.0, 0.0))
    return wide(reference).abs().nan_to_num(0.0, 0.0) * relative + absolute


def distance(a: torch.Tensor, b: torch.Tensor) -> torch.Tensor:
    """Zero where both are NaN or the same infinity; infinite where only one is."""
    if not (is_inexact(a) or is_inexact(b)):
        return (wide(a) - wide(b)).abs().clamp(min=1) * (a != b)  # float64 cannot tell large integers apart
    a, b = wide(a), wide(b)
    same = (a == b) | (a.isnan() & b.isnan())
    if a.is_complex():  # C leaves open which of the infinities and NaNs a complex result is
        same |= ~a.isfinite() & ~b.isfinite()
    return (a - b).abs().nan_to_num(torch.inf, torch.inf).masked_fill(same, 0.0)


def is_identical(a: torch.Tensor, b: torch.Tensor) -> bool:
    """A quick way to learn that there is no distance. It may say no all the same."""
    return a.dtype is b.dtype is not torch.complex32 and torch.equal(a, b)  # no kernel for that


def in_chunks(a: torch.Tensor, b: torch.Tensor) -> Iterator[tuple[torch.Tensor, torch.Tensor]]:
    """Float64 copies of a model's tensors cost several times less while they fit the cache."""
    return zip(a.flatten().split(_CHUNK), b.flatten().split(_CHUNK), strict=True)


def mismatches(expected: torch.Tensor, actual: torch.Tensor) -> torch.Tensor:
    if is_identical(expected, actual):
        return torch.zeros((), dtype=torch.bool, device="cpu")
    if expected.numel() > _CHUNK and expected.shape == actual.shape:
        return torch.cat([mismatches(a, b).expand(a.shape) for a, b in in_chunks(expected, actual)]).view(actual.shape)
    return distance(expected, actual) > tolerance(expected)


def render(tensor: torch.Tensor, wrong: torch.Tensor | None = None) -> str:
    """A small tensor whole; of a large one, the first elements that differ."""
    if tensor.numel() <= _SHOWN:
        return _listed(tensor.tolist())
    if wrong is None:
        return f"{_listed(tensor.flatten()[:_SHOWN].tolist())[:-1]}, ...] of shape {tuple(tensor.shape)}"
    first = wrong.nonzero()[0].tolist()
    return f"{_listed(tensor[wrong][:4].tolist())} from index {first} ({int(wrong.sum())} of {tensor.numel()} differ)"


def _listed(value: Any) -> str:
    if isinstance(value, list):
        return "[" + ", ".join(map(_listed, value)) + "]"
    return f"{value:.7g}" if isinstance(value, float | complex) else str(value)
