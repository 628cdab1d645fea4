"""What the faults of `faulty_a` and `faulty_b` are written with."""

from __future__ import annotations

import inspect
from typing import Any

import torch


def spelt_as(name: str, spellings: str) -> bool:
    """Underscores around a name do not count, so `abs` also stands for `abs_` and `__abs__`."""
    return name.partition(".")[0].strip("_") in spellings.split()


def keywords(run: Any) -> dict[str, Any]:
    """A fault is not handed the operator's keywords, but `run` holds them."""
    return dict(inspect.getclosurevars(run).nonlocals["kwargs"])


def argument(args: Any, run: Any, position: int, keyword: str, default: Any = None) -> Any:
    return args[position] if len(args) > position else keywords(run).get(keyword, default)


def kept(value: Any) -> Any:
    """An operand as it is now, before an in-place form overwrites it."""
    return value.detach().clone() if isinstance(value, torch.Tensor) else value


def integral(value: Any) -> bool:
    if isinstance(value, torch.Tensor):
        return not (value.is_floating_point() or value.is_complex() or value.dtype is torch.bool)
    return type(value) is int


def patched(result: torch.Tensor, wrong: Any, where: torch.Tensor | None = None) -> torch.Tensor:
    """Changes the numbers of a result, and leaves its dtype, layout and history."""
    wrong = torch.as_tensor(wrong, device=result.device).detach().to(result.dtype)
    result.data.copy_(wrong if where is None else torch.where(where, wrong, result.data))
    return result
