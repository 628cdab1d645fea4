"""Model-written faults in common operators, which depend on values, dtypes and sizes.

This set is held out: measure with it, and do not read it when working on the generator.

`WITNESSES` gives for each fault an expression in x on which it shows, and an expression that makes x.
"""

from __future__ import annotations

import inspect
import math
from typing import Any

import torch

from benchmarks.faulty import operator_fault


def _is(name: str, spellings: str) -> bool:
    """Underscores around a name do not count, so `abs` also stands for `abs_` and `__abs__`."""
    return name.partition(".")[0].strip("_") in spellings.split()


def _keywords(run: Any) -> dict[str, Any]:
    """A fault is not handed the operator's keywords, but `run` holds them."""
    return dict(inspect.getclosurevars(run).nonlocals["kwargs"])


def _argument(args: Any, run: Any, position: int, keyword: str, default: Any = None) -> Any:
    return args[position] if len(args) > position else _keywords(run).get(keyword, default)


def _kept(value: Any) -> Any:
    """An operand as it is now, before an in-place form overwrites it."""
    return value.detach().clone() if isinstance(value, torch.Tensor) else value


def _integral(value: Any) -> bool:
    if isinstance(value, torch.Tensor):
        return not (value.is_floating_point() or value.is_complex() or value.dtype is torch.bool)
    return type(value) is int


def _patched(result: torch.Tensor, wrong: Any, where: torch.Tensor | None = None) -> torch.Tensor:
    """Changes the numbers of a result, and leaves its dtype, layout and history."""
    wrong = torch.as_tensor(wrong, device=result.device).detach().to(result.dtype)
    result.data.copy_(wrong if where is None else torch.where(where, wrong, result.data))
    return result


@operator_fault
def maximum_drops_nan(name: str, args: Any, run: Any) -> Any:
    if _is(name, "maximum max") and isinstance(other := _argument(args, run, 1, "other"), torch.Tensor):
        x, y, result = _kept(args[0]), _kept(other), run()
        return _patched(result, torch.fmax(x, y), result.isnan())
    return None


@operator_fault
def argmax_takes_last_tie(name: str, args: Any, run: Any) -> Any:
    if _is(name, "argmax") and args[0].dim() and args[0].numel():
        result, dim = run(), _argument(args, run, 1, "dim")
        x, dim = (args[0].flatten(), 0) if dim is None else (args[0], dim)
        return _patched(result, (x.size(dim) - 1 - x.flip(dim).argmax(dim)).reshape(result.shape))
    return None


@operator_fault
def softmax_overflows(name: str, args: Any, run: Any) -> Any:
    """The maximum is not subtracted first."""
    if _is(name, "softmax special_softmax") and args[0].is_floating_point():
        x = _kept(args[0]).to(torch.promote_types(args[0].dtype, torch.float32))
        return _patched(run(), math.nan, x.exp().isinf())
    return None


@operator_fault
def pow_of_negative_base_is_nan(name: str, args: Any, run: Any) -> Any:
    """Apart from a few constant exponents, it is computed as exp(y * log(x))."""
    if _is(name, "pow ipow") and args[0].is_floating_point():
        exponent, negative = _argument(args, run, 1, "exponent"), args[0] < 0
        if isinstance(exponent, torch.Tensor) or exponent not in (-1, 0, 1, 2):
            return _patched(run(), math.nan, negative)
    return None


@operator_fault
def log_of_zero_is_finite(name: str, args: Any, run: Any) -> Any:
    if _is(name, "log") and not args[0].is_complex() and (zero := args[0] == 0).any():
        result = run()
        return _patched(result, math.log(torch.finfo(result.dtype).tiny), zero)
    return None


@operator_fault
def amax_starts_from_zero(name: str, args: Any, run: Any) -> Any:
    if _is(name, "amax") or (_is(name, "max") and len(args) == 1 and not _keywords(run)):
        result = run()
        return _patched(result, 0, result < 0)
    return None


@operator_fault
def integer_abs_goes_through_double(name: str, args: Any, run: Any) -> Any:
    if _is(name, "abs absolute") and args[0].dtype is torch.int64:
        wrong = args[0].double().abs()
        return _patched(run(), wrong)
    return None


@operator_fault
def sum_of_narrow_integers_not_widened(name: str, args: Any, run: Any) -> Any:
    if (
        _is(name, "sum")
        and _integral(args[0])
        and not any(_keywords(run).get(key) is not None for key in ("dtype", "out"))
    ):
        return run().to(args[0].dtype)
    return None


@operator_fault
def add_of_booleans_wraps(name: str, args: Any, run: Any) -> Any:
    if _is(name, "add iadd") and args[0].dtype is torch.bool and "alpha" not in _keywords(run):
        x, y, result = _kept(args[0]), _kept(_argument(args, run, 1, "other")), run()
        return _patched(result, x ^ y) if result.dtype is torch.bool else result
    return None


@operator_fault
def sqrt_of_double_in_single(name: str, args: Any, run: Any) -> Any:
    if _is(name, "sqrt") and args[0].dtype is torch.float64:
        wrong = args[0].detach().float().sqrt()
        return _patched(run(), wrong)
    return None


@operator_fault
def mul_casts_scalar_to_integer(name: str, args: Any, run: Any) -> Any:
    if (
        _is(name, "mul multiply")
        and _integral(args[0])
        and isinstance(other := _argument(args, run, 1, "other"), float)
    ):
        return _patched(run(), args[0].double() * math.modf(other)[1]) if other % 1 > 0 else None
    return None


@operator_fault
def invert_of_boolean_is_always_true(name: str, args: Any, run: Any) -> Any:
    """All eight bits are flipped, and neither 0xFF nor 0xFE is false."""
    if _is(name, "invert inv bitwise_not") and args[0].dtype is torch.bool:
        return _patched(run(), True)
    return None


@operator_fault
def matmul_drops_last_partial_tile(name: str, args: Any, run: Any) -> Any:
    if _is(name, "matmul mm bmm linalg_matmul") and args[0].dim() and (inner := args[0].size(-1)) > 16 and inner % 16:
        x = _kept(args[0])
        x[..., inner - inner % 16 :] = 0
        wrong = _kept(run(x, *args[1:]))
        return _patched(run(), wrong)
    return None


@operator_fault
def variance_of_one_element_is_zero(name: str, args: Any, run: Any) -> Any:
    if _is(name, "var std") and args[0].numel() and args[0].isfinite().all():
        result = run()
        return _patched(result, 0, result.isnan()) if result.numel() == args[0].numel() else result
    return None


@operator_fault
def clone_of_expanded_fills_first_copy_only(name: str, args: Any, run: Any) -> Any:
    if _is(name, "clone contiguous") and (
        dims := [d for d, n in enumerate(args[0].shape) if n > 1 and not args[0].stride(d)]
    ):
        result = run()
        result.data.narrow(dims[0], 1, result.size(dims[0]) - 1).zero_()
        return result
    return None


@operator_fault
def tril_of_tall_matrix_loses_rows(name: str, args: Any, run: Any) -> Any:
    if _is(name, "tril") and args[0].dim() >= 2 and args[0].size(-2) > args[0].size(-1):
        result = run()
        result.data[..., args[0].size(-1) :, :] = 0
        return result
    return None


@operator_fault
def squeeze_of_one_dimension_drops_all(name: str, args: Any, run: Any) -> Any:
    if _is(name, "squeeze") and isinstance(_argument(args, run, 1, "dim"), int) and 1 in args[0].shape:
        result = run()
        if 1 not in result.shape:
            return result
        return result.squeeze_() if name == "squeeze_" else result.squeeze()
    return None


@operator_fault
def div_ignores_floor_mode(name: str, args: Any, run: Any) -> Any:
    if _is(name, "div divide") and _keywords(run).get("rounding_mode") == "floor" and args[0].is_floating_point():
        x, y = _kept(args[0]), _kept(_argument(args, run, 1, "other"))
        return _patched(run(), x / y)
    return None


@operator_fault
def index_select_gradient_not_accumulated(name: str, args: Any, run: Any) -> Any:
    """Of the positions that repeat an index, only the last passes its gradient on."""
    if _is(name, "index_select") and args[0].requires_grad and args[0].dim() and torch.is_grad_enabled():
        result, dim, index = run(), _argument(args, run, 1, "dim"), _argument(args, run, 2, "index").flatten()
        lost = (index[:, None] == index).triu(1).any(1).nonzero().flatten()
        if len(lost):
            result.grad_fn.register_prehook(
                lambda grads: tuple(g if g is None else g.index_fill(dim, lost, 0) for g in grads)
            )
        return result
    return None


@operator_fault
def matmul_adds_to_out(name: str, args: Any, run: Any) -> Any:
    if _is(name, "matmul mm bmm linalg_matmul") and (out := _keywords(run).get("out")) is not None:
        old, result = _kept(out), run()
        return _patched(result, result + old) if old.shape == result.shape else result
    return None


WITNESSES: dict[str, tuple[str, str]] = {
    "maximum_drops_nan": ("torch.maximum(x, x.flip(0))", "torch.tensor([float('nan'), 1.0])"),
    "argmax_takes_last_tie": ("x.argmax()", "torch.tensor([2.0, 1.0, 2.0])"),
    "softmax_overflows": ("x.softmax(0)", "torch.tensor([1000.0, 999.0])"),
    "pow_of_negative_base_is_nan": ("x ** 5", "torch.tensor([-2.0, 2.0])"),
    "log_of_zero_is_finite": ("x.log()", "torch.tensor([0.0, 2.0])"),
    "amax_starts_from_zero": ("x.amax()", "torch.tensor([-3.0, -2.0])"),
    "integer_abs_goes_through_double": ("x.abs()", "torch.tensor([-(2**60) - 1, 3])"),
    "sum_of_narrow_integers_not_widened": ("x.sum()", "torch.tensor([100, 100], dtype=torch.int8)"),
    "add_of_booleans_wraps": ("x + x", "torch.tensor([True, False])"),
    "sqrt_of_double_in_single": ("x.sqrt()", "torch.tensor([2.0, 3.0], dtype=torch.float64)"),
    "mul_casts_scalar_to_integer": ("x * 2.5", "torch.tensor([1, 2])"),
    "invert_of_boolean_is_always_true": ("~x", "torch.tensor([True, False])"),
    "matmul_drops_last_partial_tile": ("x @ x.T", "torch.ones(2, 20)"),
    "variance_of_one_element_is_zero": ("x.var(1)", "torch.ones(2, 1)"),
    "clone_of_expanded_fills_first_copy_only": ("x.clone()", "torch.arange(1.0, 4.0).expand(2, 3)"),
    "tril_of_tall_matrix_loses_rows": ("x.tril()", "torch.ones(3, 2)"),
    "squeeze_of_one_dimension_drops_all": ("x.squeeze(0)", "torch.ones(1, 3, 1)"),
    "div_ignores_floor_mode": ("torch.div(x, 2, rounding_mode='floor')", "torch.tensor([3.0, -3.0])"),
    "index_select_gradient_not_accumulated": (
        "x.index_select(0, torch.tensor([0, 0, 1]))",
        "torch.tensor([1.0, 2.0], requires_grad=True)",
    ),
    "matmul_adds_to_out": ("torch.mm(x, x, out=torch.ones_like(x))", "torch.ones(2, 2)"),
}
