"""Runs eager with every rounding nudged, to learn how far each result can move without anyone being wrong.

Nudging only the program's inputs would miss `softmax(x).sum().floor()`, and would excuse a wrong `x >= 2`.
So this works on operators: one that only selects or moves elements is left alone, and so is arithmetic on
numbers short enough to be exact. Every other one has its operands and results moved by a few units in the
last place. What PyTorch leaves unspecified (uninitialised memory, casts out of range) is scrambled, and
writes whose outcome is undefined are noted.
"""

from __future__ import annotations

from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map

from harness.oracles import undefined
from harness.oracles.numbers import is_inexact, wide

_SELECTING = set(
    """abs alias amax amin aminmax argmax argmin as_strided_scatter cat ceil clamp clamp_max clamp_min clone complex
    conj_physical constant_pad_nd copysign cummax cummin detach diag_embed diagonal_backward diagonal_scatter
    embedding eye fill flip floor fmax fmin full full_like gather hardtanh hardtanh_backward index index_copy
    index_fill index_select kthvalue lift_fresh lift_fresh_copy masked_fill masked_scatter masked_select max maximum
    median min minimum mode nan_to_num neg new_full new_ones new_zeros ones ones_like relu repeat resize resize_as
    roll rot90 scalar_tensor select_backward select_scatter set sign slice_backward slice_scatter sort stack take
    threshold threshold_backward topk tril triu trunc _unsafe_view unsafe_split where zero zeros zeros_like
    max_pool2d_with_indices max_pool2d_with_indices_backward _local_scalar_dense""".split()
)
_EXACT_WHEN_SHORT = set(
    """add addcmul addmm arange bmm copy _to_copy cumsum dot frac index_add index_put _index_put_impl mm mul mv prod
    round rsub scatter scatter_add sub sum remainder fmod _foreach_add _foreach_mul _foreach_sub""".split()
)
_CONVERTING = {"copy", "_to_copy", "index_put", "_index_put_impl", "scatter"}
_UNINITIALISED = {"empty", "empty_like", "empty_strided", "new_empty", "new_empty_strided", "empty_permuted"}
_HALVES = (torch.float16, torch.bfloat16)


class Nudged(TorchDispatchMode):
    """Trial 0 nudges nothing, trials 1 and 2 nudge all one way, and later ones at random."""

    def __init__(self, trial: int) -> None:
        super().__init__()
        self._trial = trial
        self._generator = torch.Generator().manual_seed(trial)
        self.facts: set[str] = set()

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        name = func.overloadpacket.__name__.rstrip("_")
        if func.is_view or torch.Tag.inplace_view in func.tags:
            return func(*args, **kwargs)
        written = undefined.written_arguments(func, args, kwargs)
        operands = [leaf for leaf in tree_leaves((args, kwargs)) if _is_plain(leaf)]
        if self._trial == 0:
            self.facts |= undefined.facts(name, args, kwargs, written, operands)
            if any(tensor.dtype in _HALVES for tensor in operands):
                self.facts.add("half-precision")
            return func(*args, **kwargs)
        exact = name in _SELECTING or name in _CONVERTING or name in _UNINITIALISED
        if name in _EXACT_WHEN_SHORT and not exact:
            exact = all(_is_short(leaf) for leaf in tree_leaves((args, kwargs)))
        if not exact and any(map(is_inexact, operands)) and not _gives_truth_values(name):
            args, kwargs = tree_map(lambda x: x if any(x is w for w in written) else self._moved(x), (args, kwargs))
        out = func(*args, **kwargs)
        for result in written or [leaf for leaf in tree_leaves(out) if _is_plain(leaf)]:
            if 0 in result.stride() or any(result is t for t in operands if not written):
                continue
            if name in _UNINITIALISED:
                result.data.copy_(self._signs(result) * 3 + 3 + self._trial)
            elif name in _CONVERTING and (source := undefined.cast_source(name, args)) is not None:
                self._nudge_cast(source, result)
            elif is_inexact(result) and (not exact or (name in _EXACT_WHEN_SHORT and not _is_short(result))):
                result.data.copy_(self._moved(result, flip_zeros=name not in _CONVERTING))
        return out

    def _nudge_cast(self, source: torch.Tensor, result: torch.Tensor) -> None:
        if is_inexact(result):
            if source.dtype != result.dtype and not _is_short(result):
                result.data.copy_(self._moved(result))
        elif source.is_floating_point() and result.dtype is not torch.bool:
            limits = torch.iinfo(result.dtype)
            outside = ~((wide(source) > limits.min - 1.0) & (wide(source) < limits.max + 1.0))
            result.data.copy_(torch.where(outside, (self._signs(result) + 2 + self._trial).to(result.dtype), result))

    def _moved(self, value: Any, flip_zeros: bool = False) -> Any:
        if not (_is_plain(value) and is_inexact(value)):
            return value
        step = torch.finfo(value.dtype).eps * (1 if value.dtype in _HALVES else 4)
        exact = wide(value)
        if value.is_complex():
            moved = exact + exact.abs() * step * torch.complex(self._signs(value), self._signs(value))
            return torch.where(exact.isfinite(), moved, exact).to(value.dtype)
        signs = self._signs(value)
        factor = torch.where(exact == 0, signs, 1 + signs * step) if flip_zeros else 1 + signs * step
        return torch.empty_like(value).copy_(exact * factor)

    def _signs(self, like: torch.Tensor) -> torch.Tensor:
        if self._trial <= 2:
            return torch.full(like.shape, (-1.0) ** self._trial, dtype=torch.float64, device=like.device)
        coins = torch.randint(2, like.shape, generator=self._generator, dtype=torch.float64, device="cpu")
        return (coins * 2 - 1).to(like.device)


def _is_plain(value: Any) -> bool:
    return (
        isinstance(value, torch.Tensor)
        and value.layout is torch.strided
        and not (value.is_meta or value._is_zerotensor())
    )


def _gives_truth_values(name: str) -> bool:
    comparisons = ("eq", "ne", "lt", "le", "gt", "ge", "equal", "any", "all", "nonzero", "signbit", "searchsorted")
    return name in (*comparisons, "bucketize", "count_nonzero") or name.startswith(("logical_", "is"))


def _is_short(value: Any) -> bool:
    """Whether it has so few significant bits that sums and products of its kind are exact."""
    if isinstance(value, float):
        value = torch.tensor(value, dtype=torch.float64, device="cpu")
    if not (_is_plain(value) and is_inexact(value)):
        return True
    if value.is_complex():
        return _is_short(value.resolve_conj().real) and _is_short(value.resolve_conj().imag)
    mantissa = torch.frexp(wide(value).nan_to_num(0.0, 0.0, 0.0)).mantissa
    return not bool((mantissa * 2 ** (4 if value.dtype in _HALVES else 12)).frac().any())
