"""Set `g` of the model-written faults in common operators. It is held out: written with no sight of the generator."""

from __future__ import annotations

import math
from typing import Any

import torch

from benchmarks.fault_parts import argument, integral, kept, keywords, patched, spelt_as
from benchmarks.faulty import operator_fault


def in_place(name: str) -> bool:
    base = name.partition(".")[0]
    return base.strip("_") in ("itruediv", "idiv") or (base.endswith("_") and not base.startswith("__"))


def allocates(name: str, run: Any) -> bool:
    return not in_place(name) and keywords(run).get("out") is None


def dimension(args: Any, run: Any, position: int, default: Any = None) -> Any:
    return argument(args, run, position, "dim", keywords(run).get("axis", default))


def with_backward_hook(name: str, args: Any, run: Any, hook: Any) -> Any:
    """An in-place form runs on a copy, since the history of a view does not end in the operator's own node."""
    result = run(args[0].clone(), *args[1:]) if in_place(name) else run()
    if result.grad_fn is not None:
        result.grad_fn.register_hook(hook)
    return args[0].copy_(result) if in_place(name) else result


@operator_fault
def amin_skips_nan(name: str, args: Any, run: Any) -> Any:
    if (
        spelt_as(name, "amin min")
        and not isinstance(argument(args, run, 1, "other"), torch.Tensor)
        and (nan := args[0].isnan()).any()
    ):
        return run(args[0].masked_fill(nan, math.inf), *args[1:])
    return None


@operator_fault
def sqrt_of_negative_is_zero(name: str, args: Any, run: Any) -> Any:
    """The operand is clamped to the domain."""
    if spelt_as(name, "sqrt") and not args[0].is_complex() and (negative := args[0].double() < 0).any():
        return patched(run(), 0, negative)
    return None


@operator_fault
def atan2_ignores_quadrant(name: str, args: Any, run: Any) -> Any:
    """It is computed as atan(y / x)."""
    if spelt_as(name, "atan2 arctan2"):
        y, x = kept(args[0]).double(), kept(argument(args, run, 1, "other")).double()
        return patched(run(), (y / x).atan(), x < 0)
    return None


@operator_fault
def zero_to_the_power_of_zero_is_nan(name: str, args: Any, run: Any) -> Any:
    if (
        spelt_as(name, "pow ipow")
        and args[0].is_floating_point()
        and (both := (args[0] == 0) & (argument(args, run, 1, "exponent") == 0)).any()
    ):
        return patched(run(), math.nan, both)
    return None


@operator_fault
def negative_entries_of_index_read_first(name: str, args: Any, run: Any) -> Any:
    """The entries of an index tensor or list are clamped to the bounds, and not wrapped."""

    def clamped(index: Any) -> Any:
        if isinstance(index, torch.Tensor) and integral(index) and (index < 0).any():
            return index.clamp(min=0)
        if isinstance(index, list) and all(type(entry) is int for entry in index):
            return [max(entry, 0) for entry in index]
        return index

    if spelt_as(name, "getitem"):
        return run(args[0], tuple(map(clamped, args[1])) if isinstance(args[1], tuple) else clamped(args[1]))
    return None


@operator_fault
def isfinite_overlooks_nan(name: str, args: Any, run: Any) -> Any:
    """It is computed as not isinf(x)."""
    if spelt_as(name, "isfinite") and args[0].isnan().any():
        return patched(run(), ~args[0].isinf())
    return None


@operator_fault
def neg_of_uint8_is_widened(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "neg negative") and args[0].dtype is torch.uint8 and allocates(name, run):
        return run(args[0].to(torch.int16))
    return None


@operator_fault
def round_of_integers_is_floating(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "round special_round") and integral(args[0]) and allocates(name, run):
        return run().to(torch.get_default_dtype())
    return None


@operator_fault
def log_of_integers_is_double(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "log") and integral(args[0]) and allocates(name, run):
        return run(args[0].double())
    return None


@operator_fault
def add_of_mixed_floats_takes_narrower(name: str, args: Any, run: Any) -> Any:
    if (
        spelt_as(name, "add")
        and args[0].is_floating_point()
        and isinstance(other := argument(args, run, 1, "other"), torch.Tensor)
        and other.is_floating_point()
        and other.dtype is not args[0].dtype
        and allocates(name, run)
    ):
        return run().to(other.dtype if other.itemsize < args[0].itemsize else args[0].dtype)
    return None


@operator_fault
def chunk_spreads_the_remainder(name: str, args: Any, run: Any) -> Any:
    """The pieces are those of `tensor_split`."""
    if spelt_as(name, "chunk"):
        result = run()
        wrong = args[0].tensor_split(len(result), dimension(args, run, 2, 0))
        return result if [piece.shape for piece in wrong] == [piece.shape for piece in result] else wrong
    return None


@operator_fault
def softmax_over_one_element_is_identity(name: str, args: Any, run: Any) -> Any:
    """It is dropped, as a reduction over one element may be."""
    if (
        spelt_as(name, "softmax special_softmax")
        and isinstance(dim := dimension(args, run, 1), int)
        and (args[0].dim() == 0 or args[0].size(dim) == 1)
    ):
        x = kept(args[0])
        return patched(run(), x)
    return None


@operator_fault
def linear_of_batched_input_drops_bias(name: str, args: Any, run: Any) -> Any:
    """Only the path for matrices, through `addmm`, adds it."""
    if spelt_as(name, "linear") and args[0].dim() > 2 and argument(args, run, 2, "bias") is not None:
        wrong = kept(torch.nn.functional.linear(args[0], argument(args, run, 1, "weight")))
        return patched(run(), wrong)
    return None


@operator_fault
def norm_ignores_order(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "norm linalg_norm linalg_vector_norm"):
        order = argument(args, run, 1, "p" if spelt_as(name, "norm") else "ord")
        if isinstance(order, int | float) and order != 2:
            x, result = kept(args[0]), run()
            wrong = torch.linalg.vector_norm(x.abs().double(), dim=dimension(args, run, 2))
            return patched(result, wrong.reshape(result.shape))
    return None


@operator_fault
def flatten_ignores_end_dim(name: str, args: Any, run: Any) -> Any:
    if (
        spelt_as(name, "flatten")
        and args[0].dim()
        and argument(args, run, 2, "end_dim", -1) not in (-1, args[0].dim() - 1)
    ):
        return args[0].flatten(argument(args, run, 1, "start_dim", 0))
    return None


@operator_fault
def diagonal_offset_goes_the_other_way(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "diagonal linalg_diagonal") and (offset := argument(args, run, 1, "offset", 0)):
        first, second = (0, 1) if spelt_as(name, "diagonal") else (-2, -1)
        return args[0].diagonal(-offset, argument(args, run, 2, "dim1", first), argument(args, run, 3, "dim2", second))
    return None


@operator_fault
def cumsum_gradient_not_reversed(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "cumsum") and args[0].requires_grad and torch.is_grad_enabled():
        dim = dimension(args, run, 1)
        return with_backward_hook(
            name, args, run, lambda grads, given: None if grads[0] is None else (given[0].cumsum(dim).to(grads[0]),)
        )
    return None


@operator_fault
def div_gradient_of_divisor_loses_sign(name: str, args: Any, run: Any) -> Any:
    if (
        spelt_as(name, "truediv itruediv div idiv divide true_divide")
        and isinstance(other := argument(args, run, 1, "other"), torch.Tensor)
        and other.requires_grad
        and torch.is_grad_enabled()
        and keywords(run).get("rounding_mode") is None
    ):
        return with_backward_hook(name, args, run, lambda grads, _: None if grads[1] is None else (grads[0], -grads[1]))
    return None


@operator_fault
def cast_to_same_dtype_copies(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "to type type_as float double half bfloat16 long int short char byte bool"):
        result = run()
        if result is args[0]:
            with torch.enable_grad():
                return result.clone()
        return result
    return None


@operator_fault
def relu_in_place_leaves_its_operand(name: str, args: Any, run: Any) -> Any:
    """The result is right, but it is never copied back."""
    if spelt_as(name, "relu") and (in_place(name) or argument(args, run, 1, "inplace", False)):
        return run(args[0].clone(), *args[1:])
    return None
