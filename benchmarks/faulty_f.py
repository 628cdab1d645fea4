"""Set `f` of the model-written faults in common operators. It is held out: written with no sight of the generator."""

from __future__ import annotations

import inspect
import math
from typing import Any

import torch

from benchmarks.fault_parts import argument, integral, kept, keywords, patched, spelt_as
from benchmarks.faulty import operator_fault


def is_method(run: Any) -> bool:
    return bool(inspect.getclosurevars(run).nonlocals["node"].op == "call_method")


def reduced_dim(args: Any, run: Any) -> Any:
    return argument(args, run, 1, "dim", keywords(run).get("axis"))


@operator_fault
def ne_of_nan_is_false(name: str, args: Any, run: Any) -> Any:
    """The comparison is the ordered one."""
    if spelt_as(name, "ne not_equal"):
        other, nan = argument(args, run, 1, "other"), args[0].isnan()
        if isinstance(other, torch.Tensor | float):
            nan = nan | torch.as_tensor(other).isnan()
        if nan.any():
            return patched(run(), False, nan)
    return None


@operator_fault
def where_leaks_unchosen_branch(name: str, args: Any, run: Any) -> Any:
    """It is computed as c * x + (1 - c) * y, so an infinity or a NaN spoils the other branch."""
    if spelt_as(name, "where") and (y := argument(args, run, 2, "other")) is not None:
        if is_method(run):
            condition, x = argument(args, run, 1, "condition"), args[0]
        else:
            condition, x = args[0], argument(args, run, 1, "input", keywords(run).get("self"))
        finite = [torch.as_tensor(v, dtype=torch.complex128, device=condition.device).isfinite() for v in (x, y)]
        if (leaks := ~torch.where(condition.bool(), finite[1], finite[0])).any():
            return patched(run(), math.nan, leaks)
    return None


@operator_fault
def ceil_of_whole_number_goes_up(name: str, args: Any, run: Any) -> Any:
    """It is computed as floor(x) + 1."""
    if spelt_as(name, "ceil") and args[0].is_floating_point():
        x = kept(args[0])
        return patched(run(), x + 1, x == x.floor())
    return None


@operator_fault
def softplus_of_large_is_infinite(name: str, args: Any, run: Any) -> Any:
    """The linear branch above the threshold is missing."""
    if spelt_as(name, "softplus"):
        x, beta = kept(args[0]).to(torch.promote_types(args[0].dtype, torch.float32)), argument(args, run, 1, "beta", 1)
        return patched(run(), math.copysign(math.inf, beta), (beta * x).exp().isinf())
    return None


@operator_fault
def clamp_with_crossed_bounds_gives_lower(name: str, args: Any, run: Any) -> Any:
    """The upper bound is applied first."""
    if spelt_as(name, "clamp clip"):
        low, high = kept(argument(args, run, 1, "min")), argument(args, run, 2, "max")
        if low is not None and high is not None and (crossed := torch.as_tensor(low > high)).any():
            result = run()
            return patched(result, result.detach().clamp(min=low), crossed.to(result.device))
    return None


@operator_fault
def fraction_cast_to_boolean_is_false(name: str, args: Any, run: Any) -> Any:
    """The cast goes through an integer."""
    if spelt_as(name, "to type type_as bool") and args[0].is_floating_point():
        result = run()
        if isinstance(result, torch.Tensor) and result.dtype is torch.bool:
            return patched(result, False, (args[0].double().abs() < 1).to(result.device))
        return result
    return None


@operator_fault
def integer_floor_division_truncates(name: str, args: Any, run: Any) -> Any:
    floors = spelt_as(name, "div divide") and keywords(run).get("rounding_mode") == "floor"
    if (
        (floors or spelt_as(name, "floordiv ifloordiv floor_divide"))
        and integral(args[0])
        and integral(other := argument(args, run, 1, "other"))
    ):
        x, y, result = kept(args[0]), kept(other), run()
        return patched(result, result + 1, (result.real < 0) & (result * y != x))
    return None


@operator_fault
def lt_casts_scalar_to_integer(name: str, args: Any, run: Any) -> Any:
    if (
        spelt_as(name, "lt less")
        and integral(args[0])
        and isinstance(other := argument(args, run, 1, "other"), float)
        and other > 0
        and other % 1 > 0
    ):
        lost = args[0].double() == math.floor(other)
        return patched(run(), False, lost)
    return None


@operator_fault
def filled_like_integers_has_default_dtype(name: str, args: Any, run: Any) -> Any:
    if (
        spelt_as(name, "zeros_like ones_like full_like")
        and integral(args[0])
        and all(keywords(run).get(key) is None for key in ("dtype", "out"))
    ):
        return run().to(torch.get_default_dtype())
    return None


@operator_fault
def or_of_booleans_is_uint8(name: str, args: Any, run: Any) -> Any:
    if (
        name.partition(".")[0] in ("or_", "__or__", "bitwise_or", "logical_or")
        and args[0].dtype is torch.bool
        and keywords(run).get("out") is None
    ):
        result = run()
        return result.to(torch.uint8) if result.dtype is torch.bool else result
    return None


@operator_fault
def layer_norm_over_last_dimension_only(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "layer_norm") and args[0].numel():
        shape = argument(args, run, 1, "normalized_shape")
        if not isinstance(shape, int) and math.prod(shape[:-1]) > 1:
            result, eps = run(), argument(args, run, 4, "eps", 1e-5)
            weight, bias = kept(argument(args, run, 2, "weight")), kept(argument(args, run, 3, "bias"))
            wrong = torch.layer_norm(args[0].detach(), shape[-1:], eps=eps)
            return patched(result, wrong * (1 if weight is None else weight) + (0 if bias is None else bias))
    return None


@operator_fault
def median_of_even_count_takes_upper(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "median") and args[0].dim() and args[0].numel():
        dim = reduced_dim(args, run)
        x, dim = (args[0].detach().flatten(), 0) if dim is None else (args[0].detach(), dim)
        if x.size(dim) % 2 == 0:
            values, indices = (part.select(dim, x.size(dim) // 2) for part in x.sort(dim=dim, stable=True))
            result = run()
            if isinstance(result, torch.Tensor):
                return patched(result, values, values > result)
            higher = values.reshape(result[0].shape) > result[0]
            patched(result[0], values.reshape(higher.shape), higher)
            patched(result[1], indices.reshape(higher.shape), higher)
            return result
    return None


@operator_fault
def sum_counts_expanded_dimension_once(name: str, args: Any, run: Any) -> Any:
    """A loop with a stride of zero is taken out, as it may be in a pointwise kernel."""
    if spelt_as(name, "sum") and 0 in (x := args[0]).stride():
        dim = reduced_dim(args, run)
        dims = [dim] if isinstance(dim, int) else dim or range(x.dim())
        if expanded := [d for d in dims if x.size(d) > 1 and not x.stride(d)]:
            once = kept(x)
            for d in expanded:
                once.narrow(d, 1, x.size(d) - 1).zero_()
            wrong = kept(run(once, *args[1:]))
            return patched(run(), wrong)
    return None


@operator_fault
def leaky_relu_ignores_slope(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "leaky_relu") and argument(args, run, 1, "negative_slope", 0.01) != 0.01:
        x = kept(args[0])
        return patched(run(), 0.01 * x, x < 0)
    return None


@operator_fault
def addmm_ignores_beta(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "addmm") and keywords(run).get("beta", 1) != 1:
        left, right = argument(args, run, 1, "mat1"), argument(args, run, 2, "mat2")
        wrong = kept(torch.addmm(args[0], left, right, alpha=keywords(run).get("alpha", 1)))
        return patched(run(), wrong)
    return None


@operator_fault
def mean_ignores_dtype(name: str, args: Any, run: Any) -> Any:
    if (
        spelt_as(name, "mean")
        and args[0].is_floating_point()
        and keywords(run).get("dtype") is not None
        and keywords(run).get("out") is None
    ):
        return run().real.to(args[0].dtype)
    return None


@operator_fault
def silu_gradient_takes_gate_as_constant(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "silu") and (x := args[0]).requires_grad and torch.is_grad_enabled():
        writes = name.partition(".")[0] == "silu_" or argument(args, run, 1, "inplace", False)
        gate, result = x.detach().sigmoid(), run(x.clone() if writes else x, *args[1:])
        result.grad_fn.register_hook(lambda grads, given: None if grads[0] is None else (given[0] * gate,))
        return x.copy_(result) if writes else result
    return None


@operator_fault
def maximum_gradient_of_tie_goes_to_first(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "maximum max") and isinstance(other := argument(args, run, 1, "other"), torch.Tensor):
        result = run()
        if result.requires_grad and (tie := args[0] == other).any():
            return patched(torch.where(tie, args[0].to(result.dtype), result), result)
        return result
    return None


@operator_fault
def copy_cuts_history_of_source(name: str, args: Any, run: Any) -> Any:
    if name.partition(".")[0] == "copy_":
        source = argument(args, run, 1, "other", keywords(run).get("src"))
        if isinstance(source, torch.Tensor) and source.requires_grad:
            return args[0].copy_(source.detach())
    return None


@operator_fault
def repeat_once_returns_its_operand(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "repeat tile") and args[0].numel():
        result = run()
        same = result.shape == args[0].shape and result.requires_grad == args[0].requires_grad
        return args[0] if same else result
    return None
