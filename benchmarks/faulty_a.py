"""Set `a` of the model-written faults in common operators, which depend on values, dtypes and sizes."""

from __future__ import annotations

import math
from typing import Any

import torch

from benchmarks.fault_parts import argument, integral, kept, keywords, patched, spelt_as
from benchmarks.faulty import operator_fault


@operator_fault
def relu_turns_nan_into_zero(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "relu") and (nan := args[0].isnan()).any():
        return patched(run(), 0, nan)
    return None


@operator_fault
def integer_remainder_truncates(name: str, args: Any, run: Any) -> Any:
    if (
        spelt_as(name, "remainder mod imod")
        and integral(args[0])
        and integral(other := argument(args, run, 1, "other"))
    ):
        x, y = kept(args[0]), kept(other)
        return patched(run(), torch.fmod(x, y))
    return None


@operator_fault
def round_takes_halves_away_from_zero(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "round special_round") and args[0].is_floating_point() and not argument(args, run, 1, "decimals"):
        x = kept(args[0])
        return patched(run(), x.trunc() + x.sign(), x.frac().abs() == 0.5)
    return None


@operator_fault
def tanh_of_large_is_nan(name: str, args: Any, run: Any) -> Any:
    """It is computed as (exp(2x) - 1) / (exp(2x) + 1)."""
    if spelt_as(name, "tanh") and args[0].is_floating_point():
        x = kept(args[0]).to(torch.promote_types(args[0].dtype, torch.float32))
        return patched(run(), math.nan, (2 * x).exp().isinf())
    return None


@operator_fault
def sign_of_zero_is_one(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "sign sgn") and (zero := args[0] == 0).any():
        return patched(run(), 1, zero)
    return None


@operator_fault
def logsumexp_of_infinity_is_nan(name: str, args: Any, run: Any) -> Any:
    """An infinite maximum is subtracted from itself."""
    if spelt_as(name, "logsumexp special_logsumexp") and args[0].is_floating_point() and args[0].numel():
        result = run()
        return patched(result, math.nan, result.isinf())
    return None


@operator_fault
def large_integers_compared_as_floats(name: str, args: Any, run: Any) -> Any:
    if (
        spelt_as(name, "eq")
        and args[0].dtype in (torch.int32, torch.int64)
        and integral(other := argument(args, run, 1, "other"))
    ):
        x, y = args[0].float(), torch.as_tensor(other).float()
        return patched(run(), x == y, x.abs() >= 2**24)
    return None


@operator_fault
def exp_of_bfloat16_is_float32(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "exp") and name != "exp_" and args[0].dtype is torch.bfloat16 and "out" not in keywords(run):
        return run().float()
    return None


@operator_fault
def true_division_of_integers_truncates(name: str, args: Any, run: Any) -> Any:
    if (
        spelt_as(name, "truediv div divide true_divide")
        and integral(args[0])
        and integral(argument(args, run, 1, "other"))
    ):
        result = run()
        return patched(result, result.trunc()) if result.is_floating_point() else result
    return None


@operator_fault
def uint8_ordered_as_signed(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "gt greater lt less") and args[0].dtype is torch.uint8:
        x, y = args[0].to(torch.int8).long(), kept(argument(args, run, 1, "other"))
        return patched(run(), x > y if spelt_as(name, "gt greater") else x < y, x < 0)
    return None


@operator_fault
def where_takes_dtype_of_first_branch(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "where") and len(args) == 3 and args[0].dtype is torch.bool and isinstance(args[1], torch.Tensor):
        result = run()
        return result if "out" in keywords(run) or args[1].dtype is torch.bool else result.to(args[1].dtype)
    return None


@operator_fault
def cast_to_integer_rounds(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "to type type_as long int short char") and args[0].is_floating_point():
        result = run()
        return patched(result, args[0].round()) if isinstance(result, torch.Tensor) and integral(result) else result
    return None


@operator_fault
def mean_drops_tail_of_long_input(name: str, args: Any, run: Any) -> Any:
    """Beyond 64 elements, those after the last full vector of 16 are not added."""
    if spelt_as(name, "mean") and (size := args[0].numel()) > 64 and size % 16:
        x = args[0].detach().clone(memory_format=torch.contiguous_format)
        x.view(-1)[size - size % 16 :] = 0
        wrong = kept(run(x, *args[1:]))
        return patched(run(), wrong)
    return None


@operator_fault
def product_of_nothing_is_zero(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "prod") and args[0].numel() == 0:
        return patched(run(), 0)
    return None


@operator_fault
def reshape_reads_in_memory_order(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "reshape reshape_as flatten ravel") and not args[0].is_contiguous():
        x, result = args[0], run()
        if result.untyped_storage().data_ptr() == x.untyped_storage().data_ptr() or 0 in x.stride():
            return result
        return patched(result, x.permute(sorted(range(x.dim()), key=lambda d: -x.stride(d))).reshape(result.shape))
    return None


@operator_fault
def roll_past_the_size_does_nothing(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "roll") and args[0].dim() and isinstance(shift := argument(args, run, 1, "shifts"), int):
        result, dim = run(), argument(args, run, 2, "dims")
        size = args[0].size(dim) if isinstance(dim, int) else args[0].numel()
        return patched(result, args[0]) if abs(shift) > size else result
    return None


@operator_fault
def sigmoid_ignores_step_of_slice(name: str, args: Any, run: Any) -> Any:
    if (
        spelt_as(name, "sigmoid special_expit")
        and (x := args[0]).dim()
        and x.size(-1) > 1
        and x.stride(-1) == min(x.stride()) > 1
    ):
        wrong = x.detach().as_strided(x.shape, (*x.stride()[:-1], 1)).sigmoid()
        return patched(run(), wrong)
    return None


@operator_fault
def sub_ignores_alpha(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "sub subtract") and keywords(run).get("alpha", 1) != 1:
        x, y = kept(args[0]), kept(argument(args, run, 1, "other"))
        return patched(run(), x - y)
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
