"""Expressions that make tensors like the user's, from a few rounded statistics and none of their elements."""

from __future__ import annotations

import math
from pathlib import Path

import torch

_LEVELS = 9


def like(files: list[Path]) -> list[list[str]]:
    """For each stored tensor, the same number of expressions: the plainest first, the most faithful last."""
    return [_like(torch.load(file, mmap=True)) for file in files]


def _like(tensor: torch.Tensor) -> list[str]:
    order = sorted(range(tensor.dim()), key=lambda dim: -tensor.stride()[dim])
    is_permuted = not tensor.is_contiguous()
    back = f".permute({', '.join(str(order.index(dim)) for dim in range(tensor.dim()))})" * is_permuted
    flat = tensor.flatten() if not tensor.is_complex() else tensor.real.flatten()
    shape, stored = (
        tuple(tensor.shape),
        tuple(tensor.shape[dim] for dim in order) if is_permuted else tuple(tensor.shape),
    )
    cast = f".to({tensor.dtype})" * (tensor.dtype is not torch.float32)
    if not flat.numel():
        return [f"torch.zeros({shape}){cast}"] * 4
    if not (tensor.is_floating_point() or tensor.is_complex()):
        bounds = f"{int(flat.min())}, {min(int(flat.max()) + 1, torch.iinfo(torch.int64).max)}"
        plain, laid_out = (f"torch.randint({bounds}, {each}, dtype={tensor.dtype})" for each in (shape, stored))
        return [plain, *[laid_out + back] * 3]
    sample = flat[:: max(1, len(flat) >> 16) | 1].double().sort().values
    levels = [
        flat.min().item(),
        *sample[torch.linspace(0, len(sample) - 1, _LEVELS).long()].tolist()[1:-1],
        flat.max().item(),
    ]
    finite = [abs(level) for level in levels if math.isfinite(level)]
    draw = "rand" if levels[0] >= 0 else "randn"
    picks = (
        f"torch.tensor([{', '.join(map(_rounded, levels))}], dtype=torch.float64)[torch.randint({_LEVELS}, {stored})]"
    )
    scale = _rounded(max(finite, default=1.0) / (1 if draw == "rand" else 3))
    return [
        f"torch.{draw}({shape}){cast}",
        f"torch.{draw}({stored}).mul({scale}){cast}{back}",
        f"{picks}.to({tensor.dtype}){back}",
        f"torch.{draw}({stored}).mul({scale} * 10){cast}{back}",
    ]


def _rounded(value: float) -> str:
    """Towards zero, so that the largest number of a dtype stays finite."""
    if not math.isfinite(value):
        return f'float("{value}")'
    mantissa, _, exponent = f"{value:e}".partition("e")
    return repr(float(f"{mantissa[: mantissa.index('.') + 2]}e{exponent}"))
