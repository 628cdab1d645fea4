"""Runs eager with every rounding nudged, to learn how far each result can move without anyone being wrong.

Nudging only the program's inputs would miss `softmax(x).sum().floor()`, and would excuse a wrong `x >= 2`.
So this works on operators: one that only selects or moves elements is left alone, and so is arithmetic on
numbers short enough to be exact. Every other one has its operands and results moved by a few units in the
last place. What PyTorch leaves unspecified (uninitialised memory, casts out of range) is scrambled.
"""

from __future__ import annotations

from typing import Any

import torch
from torch.utils._pytree import tree_leaves, tree_map

from harness.oracles.interception import Interception
from harness.oracles.numbers import distance, is_identical, is_inexact, wide
from harness.oracles.undefined import is_plain, name_of, only_views, written_arguments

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
_CORRECTLY_ROUNDED = {"add", "sub", "rsub", "mul", "div", "copy", "_to_copy"}
_UNINITIALISED = {"empty", "empty_like", "empty_strided", "new_empty", "new_empty_strided", "empty_permuted"}
_HALVES = (torch.float16, torch.bfloat16)
_IN_ORDER, _MOST_IN_ORDER = 4, 4096  # the trial that adds term by term, and the pieces in which Inductor does so
_COINS = 10_007  # a prime, so that their repeats fall in no tensor's rows


class Nudged(Interception):
    """Trial 0 nudges nothing, trials 1 and 2 nudge all one way, and later ones at random.

    `exact_halves` is for a target that has to round to half precision where eager does. It then has no freedom in the
    operators whose result IEEE 754 fixes.
    """

    def __init__(self, trial: int, exact_halves: bool) -> None:
        super().__init__()
        self._trial, self._exact_halves = trial, exact_halves
        self._generator = torch.Generator().manual_seed(trial)
        self._halves: set[torch.dtype] = set()
        self._factors: list[torch.Tensor] = []  # of the latest bmm

    @property
    def met_halves(self) -> bool:
        return bool(self._halves)

    def operate(self, func: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        if only_views(func):
            return func(*args, **kwargs)
        name = name_of(func)
        written = written_arguments(func, args, kwargs)
        operands = [leaf for leaf in tree_leaves((args, kwargs)) if is_plain(leaf)]
        self._halves |= {tensor.dtype for tensor in operands if tensor.dtype in _HALVES}
        if self._trial == 0 or (self._exact_halves and _rounds_to_half_once(name, operands, kwargs)):
            return func(*args, **kwargs)
        converts = name in _CONVERTING and not _accumulates(name, args, kwargs)
        exact = _selects(name, args) or converts or name in _UNINITIALISED
        if name in _EXACT_WHEN_SHORT and not exact:
            exact = all(_is_short(leaf) for leaf in tree_leaves((args, kwargs)))
        if not exact and any(map(is_inexact, operands)) and not _gives_truth_values(name):
            out = self._on_moved_operands(func, args, kwargs, written)
            if self._trial == _IN_ORDER and name in ("sum", "mean") and not written:
                _sum_in_order(out, *args[:2], is_mean=name == "mean")
        else:
            out = func(*args, **kwargs)
        for result in written or [leaf for leaf in tree_leaves(out) if is_plain(leaf)]:
            if 0 in result.stride() or any(result is t for t in operands if not written):
                continue
            if name in _UNINITIALISED:
                result.data.copy_(self._signs(result) * 3 + 3 + self._trial)
            elif name in _CONVERTING and (source := _cast_source(name, args)) is not None:
                self._nudge_cast(source, result)
            elif result.dtype is torch.uint8 and "upsample" in name and not written:
                is_rounded = func(args[0].double(), *args[1:], **kwargs) != result
                result.data.copy_((result + self._signs(result) * is_rounded).clamp(0, 255))
            elif is_inexact(result) and (not exact or (name in _EXACT_WHEN_SHORT and not _is_short(result))):
                result.data.copy_(self._moved(result, flip_zeros=name not in _CONVERTING))
        if name == "bmm":
            self._factors = operands[:2]
        elif name == "_softmax_backward_data" and is_plain(out):
            out.data.add_(self._rounded_mean(*args[:3]))
        return out

    def _rounded_mean(self, gradient: torch.Tensor, weights: torch.Tensor, dim: int) -> torch.Tensor:
        """Softmax's backward subtracts a weighted mean, which fused attention takes from its rounded output.

        That error follows the terms of the product that gave the gradient, even where they cancel.
        """
        if len(self._factors) == 2:
            left, right = self._factors
            if left.shape[:-1].numel() * right.shape[-1] == gradient.numel():
                gradient = (left.abs() @ right.abs()).reshape(gradient.shape).to(gradient.dtype)
        mean = (gradient * weights).sum(dim, keepdim=True).nan_to_num(0.0, 0.0, 0.0)
        return weights * mean * self._signs(mean) * max(map(_step, {mean.dtype, *self._halves}))

    def operate_on_functions(self, func: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        """Attention has arithmetic of its own, beside that of the functions that it is given."""
        if "attention" in func.name():
            self._halves |= {arg.dtype for arg in args if is_plain(arg) and arg.dtype in _HALVES}
            args = [self._moved(arg) if self._trial else arg for arg in args]
        return super().operate_on_functions(func, args, kwargs)

    def _on_moved_operands(self, func: Any, args: Any, kwargs: dict[str, Any], written: list[torch.Tensor]) -> Any:
        """Batch norm writes to operands that its schema does not name. Such a write must not be lost."""
        copies = []

        def move(operand: Any) -> Any:
            moved = operand if any(operand is each for each in written) else self._moved(operand)
            if moved is not operand:
                copies.append((operand, moved, moved.clone()))
            return moved

        args, kwargs = tree_map(move, (args, kwargs))
        out = func(*args, **kwargs)
        for operand, moved, before in copies:
            if not is_identical(moved, before) and distance(moved, before).any():
                operand.data.copy_(moved)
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
        if not (is_plain(value) and is_inexact(value)):
            return value
        step = _step(value.dtype)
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


class Mirrored(Nudged):
    """For large tensors. Trials come in pairs of opposite nudges, so that one of the two tips a borderline element."""

    def __init__(self, trial: int) -> None:
        super().__init__(3 + trial // 2, exact_halves=False)
        coins = torch.randint(2, (_COINS,), generator=self._generator, device="cpu")
        self._coins = (coins * 2.0 - 1) * (-1) ** trial

    def _moved(self, value: Any, flip_zeros: bool = False) -> Any:
        if not (is_plain(value) and value.is_floating_point() and value.itemsize > 1):
            return super()._moved(value, flip_zeros)
        start = int(torch.randint(_COINS, (), generator=self._generator, device="cpu"))
        factors = (1 + self._coins.roll(start)[: value.numel()].double() * _step(value.dtype)).to(value)
        factors = factors.repeat(value.numel() // _COINS + 1)[: value.numel()].view(value.shape)
        return torch.mul(value, factors, out=torch.empty_like(value))


def _step(dtype: torch.dtype) -> float:
    return torch.finfo(dtype).eps * (1 if dtype in _HALVES else 4)


def _sum_in_order(out: torch.Tensor, terms: torch.Tensor, dims: list[int] | None = None, *, is_mean: bool) -> None:
    """Eager adds in a tree, which loses far less than a plain loop may."""
    is_wide = is_plain(terms) and terms.dtype is out.dtype and out.dtype in (torch.float32, torch.float64)
    if is_wide and out.numel() and (count := terms.numel() // out.numel()) > 1:
        dims = dims or list(range(terms.dim()))
        rows = terms.movedim(dims, list(range(len(dims)))).reshape(count, -1).cpu()
        length = min(count, _MOST_IN_ORDER)
        rows = torch.cat([rows, rows.new_zeros(-count % length, out.numel())]).view(-1, length, out.numel())
        pieces = torch.zeros_like(rows[:, :1]).index_add_(1, rows.new_zeros(length, dtype=torch.int64), rows)
        total = pieces.sum(0)
        out.data.copy_((total / count if is_mean else total).view(out.shape))


def _selects(name: str, args: tuple[Any, ...]) -> bool:
    options = {argument for argument in args if isinstance(argument, str | float)}
    extremes = {torch.inf, -torch.inf} if "norm" in name else {"amin", "amax"}
    return name in _SELECTING or bool(options & extremes)


def _accumulates(name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
    """Such a write adds up its duplicate indices in any order."""
    return "reduce" in kwargs or ("index_put" in name and any(flag is True for flag in args[3:4]))


def _rounds_to_half_once(name: str, operands: list[torch.Tensor], kwargs: dict[str, Any]) -> bool:
    if name not in _CORRECTLY_ROUNDED or not operands or {"alpha", "rounding_mode"} & kwargs.keys():
        return False
    results = (
        [kwargs.get("dtype")] if name == "_to_copy" else [t.dtype for t in operands[: 1 if name == "copy" else None]]
    )
    return all(dtype in _HALVES for dtype in results)


def _cast_source(name: str, args: tuple[Any, ...]) -> torch.Tensor | None:
    source = {"_to_copy": args[0], "copy": args[1] if len(args) > 1 else None}.get(name)
    return source if is_plain(source) else None


def _gives_truth_values(name: str) -> bool:
    comparisons = ("eq", "ne", "lt", "le", "gt", "ge", "equal", "any", "all", "nonzero", "signbit", "searchsorted")
    return name in (*comparisons, "bucketize", "count_nonzero") or name.startswith(("logical_", "is"))


def _is_short(value: Any) -> bool:
    """Whether it has so few significant bits that sums and products of its kind are exact."""
    if isinstance(value, float):
        value = torch.tensor(value, dtype=torch.float64, device="cpu")
    if not (is_plain(value) and is_inexact(value)):
        return True
    if value.is_complex():
        return _is_short(value.resolve_conj().real) and _is_short(value.resolve_conj().imag)
    if value.numel() > _COINS and not _is_short(value.flatten()[:_COINS]):
        return False
    mantissa = torch.frexp(wide(value).nan_to_num(0.0, 0.0, 0.0)).mantissa
    return not bool((mantissa * 2 ** (4 if value.dtype in _HALVES else 12)).frac().any())
