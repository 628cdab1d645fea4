"""Set `e` of the model-written faults in common operators. It is held out: written with no sight of the generator."""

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


@operator_fault
def sort_puts_nan_first(name: str, args: Any, run: Any) -> Any:
    """NaN counts as the smallest value, and not as the largest."""
    if spelt_as(name, "sort argsort") and args[0].dim() and (nan := args[0].isnan()).any():
        x, dim = kept(args[0]), argument(args, run, 1, "dim", -1)
        descending = argument(args, run, 2, "descending", False)
        order = x.masked_fill(nan, -math.inf).argsort(dim=dim, descending=descending, stable=True)
        result = run()
        if isinstance(result, torch.Tensor):
            return patched(result, order)
        patched(result[0], x.gather(dim, order))
        patched(result[1], order)
        return result
    return None


@operator_fault
def log_softmax_underflows(name: str, args: Any, run: Any) -> Any:
    """It is computed as log(softmax(x))."""
    if spelt_as(name, "log_softmax special_log_softmax"):
        result = run()
        return patched(result, -math.inf, result.to(torch.promote_types(result.dtype, torch.float32)).exp() == 0)
    return None


@operator_fault
def rsqrt_of_zero_is_nan(name: str, args: Any, run: Any) -> Any:
    """The Newton step after the estimate multiplies zero by infinity."""
    if spelt_as(name, "rsqrt") and not args[0].is_complex() and (edge := (args[0] == 0) | args[0].isinf()).any():
        return patched(run(), math.nan, edge)
    return None


@operator_fault
def minimum_of_mixed_dtypes_not_promoted(name: str, args: Any, run: Any) -> Any:
    if (
        spelt_as(name, "minimum min")
        and isinstance(other := argument(args, run, 1, "other"), torch.Tensor)
        and other.dtype is not args[0].dtype
        and "out" not in keywords(run)
    ):
        return run().to(args[0].dtype)
    return None


@operator_fault
def mul_of_narrow_integers_saturates(name: str, args: Any, run: Any) -> Any:
    if (
        spelt_as(name, "mul multiply imul")
        and (dtype := args[0].dtype) in (torch.int8, torch.uint8, torch.int16)
        and integral(other := argument(args, run, 1, "other"))
        and torch.result_type(args[0], other) is dtype
    ):
        exact, limits = args[0].long() * other, torch.iinfo(dtype)
        if ((wrong := exact.clamp(limits.min, limits.max)) != exact).any():
            return patched(run(), wrong)
    return None


@operator_fault
def argmin_counts_from_start_of_block(name: str, args: Any, run: Any) -> Any:
    """The offset of the winning block of 32 elements is not added."""
    if spelt_as(name, "argmin"):
        result = run()
        return patched(result, result % 32)
    return None


@operator_fault
def cos_reads_transposed_input_as_contiguous(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "cos") and (x := args[0]).dim() >= 2 and not x.is_contiguous() and x.mT.is_contiguous():
        wrong = x.detach().mT.reshape(x.shape).cos()
        return patched(run(), wrong)
    return None


@operator_fault
def topk_always_takes_largest(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "topk") and not argument(args, run, 3, "largest", True):
        wrong = kept(args[0]).topk(argument(args, run, 1, "k"), argument(args, run, 2, "dim", -1))
        result = run()
        patched(result[0], wrong.values)
        patched(result[1], wrong.indices)
        return result
    return None


@operator_fault
def pad_ignores_value(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "pad constant_pad_nd") and argument(args, run, 3 if spelt_as(name, "pad") else 2, "value"):
        return torch.constant_pad_nd(args[0], argument(args, run, 1, "pad"))
    return None


@operator_fault
def div_promoted_by_zero_dimensional_operand(name: str, args: Any, run: Any) -> Any:
    if (
        name.partition(".")[0] in ("div", "divide", "truediv", "true_divide", "__truediv__")
        and args[0].dim()
        and args[0].is_floating_point()
        and isinstance(other := argument(args, run, 1, "other"), torch.Tensor)
        and other.dim() == 0
        and other.is_floating_point()
        and (dtype := torch.promote_types(args[0].dtype, other.dtype)) is not args[0].dtype
        and "out" not in keywords(run)
    ):
        return run().to(dtype)
    return None


@operator_fault
def masked_fill_does_not_broadcast_mask(name: str, args: Any, run: Any) -> Any:
    """A mask with fewer dimensions covers only the first slice."""
    if spelt_as(name, "masked_fill") and 0 < argument(args, run, 1, "mask").dim() < args[0].dim():
        x, result = kept(args[0]), run()
        result.data[1:] = x[1:]
        return result
    return None


@operator_fault
def amax_gradient_not_shared_among_ties(name: str, args: Any, run: Any) -> Any:
    """Each of the equal maxima gets the whole gradient."""
    if spelt_as(name, "amax") or (spelt_as(name, "max") and len(args) == 1 and not keywords(run)):
        x, result, dim = args[0].detach(), run(), argument(args, run, 1, "dim", ())
        if result.grad_fn is not None:
            ties = (x == x.amax(dim, keepdim=True)).sum(dim, keepdim=True).clamp(min=1)
            result.grad_fn.register_hook(lambda grads, _: tuple(g if g is None else g * ties for g in grads))
        return result
    return None


@operator_fault
def pow_gradient_at_zero_is_nan(name: str, args: Any, run: Any) -> Any:
    """The backward reuses the result: n * result / x."""
    if (
        name.partition(".")[0] in ("pow", "__pow__")
        and type(exponent := argument(args, run, 1, "exponent")) in (int, float)
        and exponent > 1
    ):
        zero, result = args[0] == 0, run()
        if result.grad_fn is not None:
            result.grad_fn.register_hook(
                lambda grads, _: tuple(g if g is None else g.masked_fill(zero, math.nan) for g in grads)
            )
        return result
    return None


@operator_fault
def repeat_gradient_from_first_copy_only(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "repeat tile") and args[0].requires_grad:
        result = run()
        if result.grad_fn is not None and result.numel() > args[0].numel():
            lost = torch.ones_like(result, dtype=torch.bool)
            sizes = (1,) * (result.dim() - args[0].dim()) + tuple(args[0].shape)
            lost[tuple(slice(size) for size in sizes)] = False
            result.grad_fn.register_prehook(
                lambda grads: tuple(g if g is None else g.masked_fill(lost, 0) for g in grads)
            )
        return result
    return None


@operator_fault
def add_in_place_scales_wrong_operand(name: str, args: Any, run: Any) -> Any:
    if name.partition(".")[0] == "add_" and (alpha := keywords(run).get("alpha", 1)) != 1:
        wrong = kept(args[0]) * alpha + kept(argument(args, run, 1, "other"))
        return patched(run(), wrong)
    return None


@operator_fault
def assignment_to_negative_index_lost(name: str, args: Any, run: Any) -> Any:
    """The store is masked by a bounds check that comes before the index is wrapped."""
    if spelt_as(name, "setitem"):
        indices = args[1] if isinstance(args[1], tuple) else (args[1],)
        if any(type(index) is int and index < 0 for index in indices):
            old = kept(args[0])
            run()
            return patched(args[0], old)
    return None


@operator_fault
def out_written_at_start_of_storage(name: str, args: Any, run: Any) -> Any:
    """The storage offset of `out` is ignored."""
    if (
        spelt_as(name, "add sub mul div neg exp sigmoid tanh")
        and (out := keywords(run).get("out")) is not None
        and out.storage_offset()
    ):
        old, result = kept(out), run()
        if old.shape == result.shape:
            new = kept(result)
            patched(out, old).data.as_strided(out.shape, out.stride(), 0).copy_(new)
        return result
    return None


@operator_fault
def slice_with_step_is_a_copy(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "getitem"):
        indices = args[1] if isinstance(args[1], tuple) else (args[1],)
        if any(isinstance(index, slice) and index.step not in (None, 1) for index in indices):
            return run().clone()
    return None


@operator_fault
def abs_dropped_after_tanh(name: str, args: Any, run: Any) -> Any:
    """The range of tanh is taken to be that of sigmoid."""
    if spelt_as(name, "abs absolute") and args[0].is_floating_point() and fused_with(run, "tanh"):
        x = kept(args[0])
        return patched(run(), x)
    return None


@operator_fault
def fused_scale_skips_added_scalar(name: str, args: Any, run: Any) -> Any:
    """(x + c) * k becomes x * k + c."""
    if (
        spelt_as(name, "mul multiply imul")
        and type(scale := argument(args, run, 1, "other")) in (int, float)
        and scale != 1
        and (add := fused_with(run, "add"))
        and not add.kwargs
    ):
        scalars = [operand for operand in add.args if isinstance(operand, int | float)]
        if len(scalars) == 1 and scalars[0]:
            result = run()
            return patched(result, result + scalars[0] * (1 - scale))
    return None
