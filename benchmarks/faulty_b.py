"""Set `b` of the model-written faults in common operators, which depend on values, dtypes and sizes."""

from __future__ import annotations

import math
from typing import Any

import torch

from benchmarks.fault_parts import argument, integral, kept, keywords, patched, spelt_as
from benchmarks.faulty import operator_fault


@operator_fault
def maximum_drops_nan(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "maximum max") and isinstance(other := argument(args, run, 1, "other"), torch.Tensor):
        x, y, result = kept(args[0]), kept(other), run()
        return patched(result, torch.fmax(x, y), result.isnan())
    return None


@operator_fault
def argmax_takes_last_tie(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "argmax") and args[0].dim() and args[0].numel():
        result, dim = run(), argument(args, run, 1, "dim")
        x, dim = (args[0].flatten(), 0) if dim is None else (args[0], dim)
        return patched(result, (x.size(dim) - 1 - x.flip(dim).argmax(dim)).reshape(result.shape))
    return None


@operator_fault
def softmax_overflows(name: str, args: Any, run: Any) -> Any:
    """The maximum is not subtracted first."""
    if spelt_as(name, "softmax special_softmax") and args[0].is_floating_point():
        x = kept(args[0]).to(torch.promote_types(args[0].dtype, torch.float32))
        return patched(run(), math.nan, x.exp().isinf())
    return None


@operator_fault
def pow_of_negative_base_is_nan(name: str, args: Any, run: Any) -> Any:
    """Apart from a few constant exponents, it is computed as exp(y * log(x))."""
    if spelt_as(name, "pow ipow") and args[0].is_floating_point():
        exponent, negative = argument(args, run, 1, "exponent"), args[0] < 0
        if isinstance(exponent, torch.Tensor) or exponent not in (-1, 0, 1, 2):
            return patched(run(), math.nan, negative)
    return None


@operator_fault
def log_of_zero_is_finite(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "log") and not args[0].is_complex() and (zero := args[0] == 0).any():
        result = run()
        return patched(result, math.log(torch.finfo(result.dtype).tiny), zero)
    return None


@operator_fault
def amax_starts_from_zero(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "amax") or (spelt_as(name, "max") and len(args) == 1 and not keywords(run)):
        result = run()
        return patched(result, 0, result < 0)
    return None


@operator_fault
def integer_abs_goes_through_double(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "abs absolute") and args[0].dtype is torch.int64:
        wrong = args[0].double().abs()
        return patched(run(), wrong)
    return None


@operator_fault
def sum_of_narrow_integers_not_widened(name: str, args: Any, run: Any) -> Any:
    if (
        spelt_as(name, "sum")
        and integral(args[0])
        and not any(keywords(run).get(key) is not None for key in ("dtype", "out"))
    ):
        return run().to(args[0].dtype)
    return None


@operator_fault
def add_of_booleans_wraps(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "add iadd") and args[0].dtype is torch.bool and "alpha" not in keywords(run):
        x, y, result = kept(args[0]), kept(argument(args, run, 1, "other")), run()
        return patched(result, x ^ y) if result.dtype is torch.bool else result
    return None


@operator_fault
def sqrt_of_double_in_single(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "sqrt") and args[0].dtype is torch.float64:
        wrong = args[0].detach().float().sqrt()
        return patched(run(), wrong)
    return None


@operator_fault
def mul_casts_scalar_to_integer(name: str, args: Any, run: Any) -> Any:
    if (
        spelt_as(name, "mul multiply")
        and integral(args[0])
        and isinstance(other := argument(args, run, 1, "other"), float)
    ):
        return patched(run(), args[0].double() * math.modf(other)[1]) if other % 1 > 0 else None
    return None


@operator_fault
def invert_of_boolean_is_always_true(name: str, args: Any, run: Any) -> Any:
    """All eight bits are flipped, and neither 0xFF nor 0xFE is false."""
    if spelt_as(name, "invert inv bitwise_not") and args[0].dtype is torch.bool:
        return patched(run(), True)
    return None


@operator_fault
def matmul_drops_last_partial_tile(name: str, args: Any, run: Any) -> Any:
    if (
        spelt_as(name, "matmul mm bmm linalg_matmul")
        and args[0].dim()
        and (inner := args[0].size(-1)) > 16
        and inner % 16
    ):
        x = kept(args[0])
        x[..., inner - inner % 16 :] = 0
        wrong = kept(run(x, *args[1:]))
        return patched(run(), wrong)
    return None


@operator_fault
def variance_of_one_element_is_zero(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "var std") and args[0].numel() and args[0].isfinite().all():
        result = run()
        return patched(result, 0, result.isnan()) if result.numel() == args[0].numel() else result
    return None


@operator_fault
def clone_of_expanded_fills_first_copy_only(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "clone contiguous") and (
        dims := [d for d, n in enumerate(args[0].shape) if n > 1 and not args[0].stride(d)]
    ):
        result = run()
        result.data.narrow(dims[0], 1, result.size(dims[0]) - 1).zero_()
        return result
    return None


@operator_fault
def tril_of_tall_matrix_loses_rows(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "tril") and args[0].dim() >= 2 and args[0].size(-2) > args[0].size(-1):
        result = run()
        result.data[..., args[0].size(-1) :, :] = 0
        return result
    return None


@operator_fault
def squeeze_of_one_dimension_drops_all(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "squeeze") and isinstance(argument(args, run, 1, "dim"), int) and 1 in args[0].shape:
        result = run()
        if 1 not in result.shape:
            return result
        return result.squeeze_() if name == "squeeze_" else result.squeeze()
    return None


@operator_fault
def div_ignores_floor_mode(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "div divide") and keywords(run).get("rounding_mode") == "floor" and args[0].is_floating_point():
        x, y = kept(args[0]), kept(argument(args, run, 1, "other"))
        return patched(run(), x / y)
    return None


@operator_fault
def index_select_gradient_not_accumulated(name: str, args: Any, run: Any) -> Any:
    """Of the positions that repeat an index, only the last passes its gradient on."""
    if spelt_as(name, "index_select") and args[0].requires_grad and args[0].dim() and torch.is_grad_enabled():
        result, dim, index = run(), argument(args, run, 1, "dim"), argument(args, run, 2, "index").flatten()
        lost = (index[:, None] == index).triu(1).any(1).nonzero().flatten()
        if len(lost):
            result.grad_fn.register_prehook(
                lambda grads: tuple(g if g is None else g.index_fill(dim, lost, 0) for g in grads)
            )
        return result
    return None


@operator_fault
def matmul_adds_to_out(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "matmul mm bmm linalg_matmul") and (out := keywords(run).get("out")) is not None:
        old, result = kept(out), run()
        return patched(result, result + old) if old.shape == result.shape else result
    return None
