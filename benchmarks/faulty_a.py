"""Model-written faults in common operators, which depend on values, dtypes and sizes.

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
def relu_turns_nan_into_zero(name: str, args: Any, run: Any) -> Any:
    if _is(name, "relu") and (nan := args[0].isnan()).any():
        return _patched(run(), 0, nan)
    return None


@operator_fault
def integer_remainder_truncates(name: str, args: Any, run: Any) -> Any:
    if _is(name, "remainder mod imod") and _integral(args[0]) and _integral(other := _argument(args, run, 1, "other")):
        x, y = _kept(args[0]), _kept(other)
        return _patched(run(), torch.fmod(x, y))
    return None


@operator_fault
def round_takes_halves_away_from_zero(name: str, args: Any, run: Any) -> Any:
    if _is(name, "round special_round") and args[0].is_floating_point() and not _argument(args, run, 1, "decimals"):
        x = _kept(args[0])
        return _patched(run(), x.trunc() + x.sign(), x.frac().abs() == 0.5)
    return None


@operator_fault
def tanh_of_large_is_nan(name: str, args: Any, run: Any) -> Any:
    """It is computed as (exp(2x) - 1) / (exp(2x) + 1)."""
    if _is(name, "tanh") and args[0].is_floating_point():
        x = _kept(args[0]).to(torch.promote_types(args[0].dtype, torch.float32))
        return _patched(run(), math.nan, (2 * x).exp().isinf())
    return None


@operator_fault
def sign_of_zero_is_one(name: str, args: Any, run: Any) -> Any:
    if _is(name, "sign sgn") and (zero := args[0] == 0).any():
        return _patched(run(), 1, zero)
    return None


@operator_fault
def logsumexp_of_infinity_is_nan(name: str, args: Any, run: Any) -> Any:
    """An infinite maximum is subtracted from itself."""
    if _is(name, "logsumexp special_logsumexp") and args[0].is_floating_point() and args[0].numel():
        result = run()
        return _patched(result, math.nan, result.isinf())
    return None


@operator_fault
def large_integers_compared_as_floats(name: str, args: Any, run: Any) -> Any:
    if (
        _is(name, "eq")
        and args[0].dtype in (torch.int32, torch.int64)
        and _integral(other := _argument(args, run, 1, "other"))
    ):
        x, y = args[0].float(), torch.as_tensor(other).float()
        return _patched(run(), x == y, x.abs() >= 2**24)
    return None


@operator_fault
def exp_of_bfloat16_is_float32(name: str, args: Any, run: Any) -> Any:
    if _is(name, "exp") and name != "exp_" and args[0].dtype is torch.bfloat16 and "out" not in _keywords(run):
        return run().float()
    return None


@operator_fault
def true_division_of_integers_truncates(name: str, args: Any, run: Any) -> Any:
    if (
        _is(name, "truediv div divide true_divide")
        and _integral(args[0])
        and _integral(_argument(args, run, 1, "other"))
    ):
        result = run()
        return _patched(result, result.trunc()) if result.is_floating_point() else result
    return None


@operator_fault
def uint8_ordered_as_signed(name: str, args: Any, run: Any) -> Any:
    if _is(name, "gt greater lt less") and args[0].dtype is torch.uint8:
        x, y = args[0].to(torch.int8).long(), _kept(_argument(args, run, 1, "other"))
        return _patched(run(), x > y if _is(name, "gt greater") else x < y, x < 0)
    return None


@operator_fault
def where_takes_dtype_of_first_branch(name: str, args: Any, run: Any) -> Any:
    if _is(name, "where") and len(args) == 3 and args[0].dtype is torch.bool and isinstance(args[1], torch.Tensor):
        result = run()
        return result if "out" in _keywords(run) or args[1].dtype is torch.bool else result.to(args[1].dtype)
    return None


@operator_fault
def cast_to_integer_rounds(name: str, args: Any, run: Any) -> Any:
    if _is(name, "to type type_as long int short char") and args[0].is_floating_point():
        result = run()
        return _patched(result, args[0].round()) if isinstance(result, torch.Tensor) and _integral(result) else result
    return None


@operator_fault
def mean_drops_tail_of_long_input(name: str, args: Any, run: Any) -> Any:
    """Beyond 64 elements, those after the last full vector of 16 are not added."""
    if _is(name, "mean") and (size := args[0].numel()) > 64 and size % 16:
        x = args[0].detach().clone(memory_format=torch.contiguous_format)
        x.view(-1)[size - size % 16 :] = 0
        wrong = _kept(run(x, *args[1:]))
        return _patched(run(), wrong)
    return None


@operator_fault
def product_of_nothing_is_zero(name: str, args: Any, run: Any) -> Any:
    if _is(name, "prod") and args[0].numel() == 0:
        return _patched(run(), 0)
    return None


@operator_fault
def reshape_reads_in_memory_order(name: str, args: Any, run: Any) -> Any:
    if _is(name, "reshape reshape_as flatten ravel") and not args[0].is_contiguous():
        x, result = args[0], run()
        if result.untyped_storage().data_ptr() == x.untyped_storage().data_ptr() or 0 in x.stride():
            return result
        return _patched(result, x.permute(sorted(range(x.dim()), key=lambda d: -x.stride(d))).reshape(result.shape))
    return None


@operator_fault
def roll_past_the_size_does_nothing(name: str, args: Any, run: Any) -> Any:
    if _is(name, "roll") and args[0].dim() and isinstance(shift := _argument(args, run, 1, "shifts"), int):
        result, dim = run(), _argument(args, run, 2, "dims")
        size = args[0].size(dim) if isinstance(dim, int) else args[0].numel()
        return _patched(result, args[0]) if abs(shift) > size else result
    return None


@operator_fault
def sigmoid_ignores_step_of_slice(name: str, args: Any, run: Any) -> Any:
    if (
        _is(name, "sigmoid special_expit")
        and (x := args[0]).dim()
        and x.size(-1) > 1
        and x.stride(-1) == min(x.stride()) > 1
    ):
        wrong = x.detach().as_strided(x.shape, (*x.stride()[:-1], 1)).sigmoid()
        return _patched(run(), wrong)
    return None


@operator_fault
def sub_ignores_alpha(name: str, args: Any, run: Any) -> Any:
    if _is(name, "sub subtract") and _keywords(run).get("alpha", 1) != 1:
        x, y = _kept(args[0]), _kept(_argument(args, run, 1, "other"))
        return _patched(run(), x - y)
    return None


@operator_fault
def clamp_passes_gradient_outside_bounds(name: str, args: Any, run: Any) -> Any:
    if name in ("clamp", "clip", "clamp_min", "clamp_max") and args[0].requires_grad and torch.is_grad_enabled():
        x, result = args[0], run()
        clamped = (result != x) & x.isfinite()
        return result + torch.where(clamped, x - x.detach(), -0.0) if clamped.any() else result
    return None


@operator_fault
def masked_fill_in_place_writes_to_a_copy(name: str, args: Any, run: Any) -> Any:
    if name.partition(".")[0] == "masked_fill_":
        return run(args[0].clone(), *args[1:])
    return None


WITNESSES: dict[str, tuple[str, str]] = {
    "relu_turns_nan_into_zero": ("x.relu()", "torch.tensor([float('nan'), 1.0])"),
    "integer_remainder_truncates": ("x % 3", "torch.tensor([-4, 4])"),
    "round_takes_halves_away_from_zero": ("x.round()", "torch.tensor([0.5, 2.5, -0.5])"),
    "tanh_of_large_is_nan": ("x.tanh()", "torch.tensor([100.0, 1.0])"),
    "sign_of_zero_is_one": ("x.sign()", "torch.tensor([0.0, -2.0])"),
    "logsumexp_of_infinity_is_nan": ("x.logsumexp(0)", "torch.full((2,), float('-inf'))"),
    "large_integers_compared_as_floats": ("x == x.flip(0)", "torch.tensor([2**31 - 1, 2**31 - 2])"),
    "exp_of_bfloat16_is_float32": ("x.exp()", "torch.ones(2, dtype=torch.bfloat16)"),
    "true_division_of_integers_truncates": ("x / 2", "torch.tensor([3, 4])"),
    "uint8_ordered_as_signed": ("x > 5", "torch.tensor([200, 3], dtype=torch.uint8)"),
    "where_takes_dtype_of_first_branch": ("torch.where(x > 1, x, x / 2)", "torch.tensor([1, 2])"),
    "cast_to_integer_rounds": ("x.long()", "torch.tensor([1.75, -1.75])"),
    "mean_drops_tail_of_long_input": ("x.mean()", "torch.arange(70.0)"),
    "product_of_nothing_is_zero": ("x.prod()", "torch.ones(0)"),
    "reshape_reads_in_memory_order": ("x.reshape(-1)", "torch.arange(6.0).view(2, 3).t()"),
    "roll_past_the_size_does_nothing": ("x.roll(4)", "torch.arange(3.0)"),
    "sigmoid_ignores_step_of_slice": ("x.sigmoid()", "torch.arange(6.0)[::2]"),
    "sub_ignores_alpha": ("torch.sub(x, x, alpha=2)", "torch.ones(2)"),
    "clamp_passes_gradient_outside_bounds": ("x.clamp(-1, 1)", "torch.tensor([-2.0, 0.5, 2.0], requires_grad=True)"),
    "masked_fill_in_place_writes_to_a_copy": ("(x.masked_fill_(x > 1, 0.0), x)[1]", "torch.tensor([1.0, 2.0])"),
}
