"""Set `d` of the model-written faults in common operators. It is held out: written with no sight of the generator."""

from __future__ import annotations

import inspect
import math
from typing import Any

import torch
from torch.fx import Node

from benchmarks.fault_parts import argument, integral, kept, keywords, patched, spelt_as
from benchmarks.faulty import operator_fault
from benchmarks.harmless import name_of


def fused_with(run: Any, spellings: str) -> Node | None:
    """The operator that made the first operand, if it is one of these and nothing else reads its result."""
    source = inspect.getclosurevars(run).nonlocals["node"].args[0]
    if not isinstance(source, Node) or source.op not in ("call_function", "call_method") or len(source.users) > 1:
        return None
    return source if spelt_as(name_of(source), spellings) else None


def in_place(name: str) -> bool:
    return name.partition(".")[0].endswith("_") and not name.startswith("__")


@operator_fault
def ge_of_nan_is_true(name: str, args: Any, run: Any) -> Any:
    """It is computed as not (x < y)."""
    if spelt_as(name, "ge greater_equal"):
        other = argument(args, run, 1, "other")
        if (nan := args[0].isnan() | (other.isnan() if isinstance(other, torch.Tensor) else math.isnan(other))).any():
            return patched(run(), True, nan)
    return None


@operator_fault
def floor_goes_through_int32(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "floor") and args[0].is_floating_point():
        x = args[0].detach().double()
        if (large := x.isfinite() & (x.abs() >= 2**31)).any():
            return patched(run(), -(2.0**31), large)
    return None


@operator_fault
def any_overlooks_negative_values(name: str, args: Any, run: Any) -> Any:
    """It asks whether the maximum is above zero."""
    if spelt_as(name, "any") and not args[0].is_complex() and (negative := args[0] < 0).any():
        return run(args[0].masked_fill(negative, 0), *args[1:])
    return None


@operator_fault
def sin_of_integers_stays_integer(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "sin") and integral(args[0]) and "out" not in keywords(run):
        return run().to(args[0].dtype)
    return None


@operator_fault
def logical_and_of_integers_is_bitwise(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "logical_and") and integral(args[0]) and integral(other := argument(args, run, 1, "other")):
        wrong = (args[0].long() & other.long()) != 0
        return patched(run(), wrong)
    return None


@operator_fault
def cumsum_loses_carry_between_blocks(name: str, args: Any, run: Any) -> Any:
    """Each block of 32 elements starts from zero."""
    if (
        spelt_as(name, "cumsum")
        and args[0].dim()
        and isinstance(dim := argument(args, run, 1, "dim"), int)
        and args[0].size(dim) > 32
    ):
        x, result = kept(args[0]), run()
        return patched(result, torch.cat([block.cumsum(dim, dtype=result.dtype) for block in x.split(32, dim)], dim))
    return None


@operator_fault
def flip_ignores_storage_offset(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "flip fliplr flipud") and (x := args[0]).storage_offset():
        return patched(run(), run(x.detach().as_strided(x.shape, x.stride(), 0), *args[1:]))
    return None


@operator_fault
def variance_always_unbiased(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "var std") and args[0].numel():
        biased = keywords(run).get("correction") == 0 or argument(args, run, 2, "unbiased") is False
        if biased or (len(args) == 2 and args[1] is False):
            result = run()
            count = args[0].numel() // result.numel()
            factor = count / max(count - 1, 1)
            return patched(result, result * (factor if spelt_as(name, "var") else factor**0.5))
    return None


@operator_fault
def triu_takes_negative_diagonal_as_zero(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "triu") and argument(args, run, 1, "diagonal", 0) < 0:
        result = run()
        return patched(result, result.triu())
    return None


@operator_fault
def mul_by_zero_folded_to_zero(name: str, args: Any, run: Any) -> Any:
    if (
        spelt_as(name, "mul multiply imul")
        and type(other := argument(args, run, 1, "other")) in (int, float)
        and other == 0
        and (special := ~args[0].isfinite()).any()
    ):
        return patched(run(), 0, special)
    return None


@operator_fault
def add_repeats_column_along_rows(name: str, args: Any, run: Any) -> Any:
    """An operand that is broadcast along the last dimension is read at the flat index modulo its length."""
    if (
        spelt_as(name, "add iadd")
        and isinstance(other := argument(args, run, 1, "other"), torch.Tensor)
        and other.numel() > 1
        and args[0].dim()
        and other.size(-1) == 1 < args[0].size(-1)
    ):
        shape = torch.broadcast_shapes(args[0].shape, other.shape)
        cycled = other.flatten()[torch.arange(shape.numel(), device=other.device) % other.numel()].view(shape)
        wrong = kept(torch.add(args[0], cycled, alpha=keywords(run).get("alpha", 1)))
        return patched(run(), wrong)
    return None


@operator_fault
def abs_gradient_at_zero_is_one(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "abs absolute") and not in_place(name) and args[0].is_floating_point():
        zero, result = args[0] == 0, run()
        if result.grad_fn is not None:
            result.grad_fn.register_hook(
                lambda grads, given: None if grads[0] is None else (torch.where(zero, given[0], grads[0]),)
            )
        return result
    return None


@operator_fault
def sub_averages_gradient_of_broadcast_operand(name: str, args: Any, run: Any) -> Any:
    if (
        spelt_as(name, "sub subtract")
        and not in_place(name)
        and isinstance(other := argument(args, run, 1, "other"), torch.Tensor)
        and other.requires_grad
        and other.numel()
    ):
        result = run()
        if result.grad_fn is not None and (copies := result.numel() // other.numel()) > 1:
            result.grad_fn.register_hook(lambda grads, _: None if grads[1] is None else (grads[0], grads[1] / copies))
        return result
    return None


@operator_fault
def mean_gradient_divided_by_whole_size(name: str, args: Any, run: Any) -> Any:
    """The backward divides by the number of all elements, and not of those that were reduced."""
    if spelt_as(name, "mean") and args[0].requires_grad:
        result = run()
        if result.grad_fn is not None and (rest := result.numel()) > 1:
            result.grad_fn.register_prehook(lambda grads: tuple(g if g is None else g / rest for g in grads))
        return result
    return None


@operator_fault
def fill_of_strided_view_fills_the_gaps(name: str, args: Any, run: Any) -> Any:
    """Everything from the view's first element to its last is written."""
    if spelt_as(name, "fill zero") and in_place(name) and (x := args[0]).numel() and not x.is_contiguous():
        span = 1 + sum((size - 1) * stride for size, stride in zip(x.shape, x.stride(), strict=True))
        result = run()
        x.data.as_strided((span,), (1,)).fill_(kept(x[(0,) * x.dim()]))
        return result
    return None


@operator_fault
def clamp_in_place_applies_lower_bound_only(name: str, args: Any, run: Any) -> Any:
    if (
        spelt_as(name, "clamp clip")
        and in_place(name)
        and (low := argument(args, run, 1, "min")) is not None
        and argument(args, run, 2, "max") is not None
    ):
        return args[0].clamp_(min=low)
    return None


@operator_fault
def out_of_other_dtype_not_written(name: str, args: Any, run: Any) -> Any:
    """The result stays in the temporary that it was to be cast from."""
    if (
        spelt_as(name, "add sub mul")
        and (out := keywords(run).get("out")) is not None
        and out.dtype is not torch.result_type(args[0], argument(args, run, 1, "other"))
    ):
        old, result = kept(out), run()
        return patched(result, old) if old.shape == result.shape else result
    return None


@operator_fault
def add_of_zero_returns_its_operand(name: str, args: Any, run: Any) -> Any:
    if (
        spelt_as(name, "add sub")
        and not in_place(name)
        and "out" not in keywords(run)
        and type(other := argument(args, run, 1, "other")) in (int, float)
        and other == 0
    ):
        result = run()
        same = result.dtype is args[0].dtype and result.requires_grad == args[0].requires_grad
        return args[0] if same else result
    return None


@operator_fault
def relu_fused_ahead_of_neg(name: str, args: Any, run: Any) -> Any:
    """relu(-x) becomes -relu(x)."""
    if spelt_as(name, "relu") and fused_with(run, "neg negative"):
        wrong = args[0].detach().clamp(max=0)
        return patched(run(), wrong)
    return None


@operator_fault
def added_scalar_hoisted_out_of_sum(name: str, args: Any, run: Any) -> Any:
    """sum(x + c) becomes sum(x) + c."""
    if spelt_as(name, "sum") and args[0].numel() and (add := fused_with(run, "add")) and not add.kwargs:
        scalars = [operand for operand in add.args if isinstance(operand, int | float)]
        if len(scalars) == 1 and scalars[0]:
            result = run()
            return patched(result, result + (1 - args[0].numel() // result.numel()) * scalars[0])
    return None
