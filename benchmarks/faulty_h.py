"""Set `h` of the model-written faults in common operators. It is held out: written with no sight of the generator."""

from __future__ import annotations

import math
from typing import Any

import torch

from benchmarks.fault_parts import argument, integral, kept, keywords, patched, spelt_as
from benchmarks.faulty import operator_fault


def in_place(name: str) -> bool:
    base = name.partition(".")[0]
    return base.strip("_") in ("imul", "ipow") or (base.endswith("_") and not base.startswith("__"))


def allocates(name: str, run: Any) -> bool:
    return not in_place(name) and keywords(run).get("out") is None


def dimension(args: Any, run: Any) -> Any:
    return argument(args, run, 1, "dim", keywords(run).get("axis"))


def memory_order(x: torch.Tensor) -> list[int] | None:
    """The dimensions longer than one, outermost first. None if the elements leave gaps or overlap."""
    if x.layout is not torch.strided:
        return None
    order = sorted(range(x.dim()), key=lambda d: -x.stride(d))
    return [d for d in order if x.size(d) > 1] if x.permute(order).is_contiguous() else None


@operator_fault
def fmod_takes_sign_of_divisor(name: str, args: Any, run: Any) -> Any:
    """It shares the kernel of `remainder`."""
    if spelt_as(name, "fmod"):
        x, y, result = kept(args[0]), kept(argument(args, run, 1, "other")), run()
        return patched(result, torch.remainder(x, y), ((x < 0) != (y < 0)) & (result != 0))
    return None


@operator_fault
def division_by_zero_gives_zero(name: str, args: Any, run: Any) -> Any:
    """The guard that keeps integer division from trapping is on true division too."""
    if (
        spelt_as(name, "truediv itruediv div idiv divide true_divide")
        and keywords(run).get("rounding_mode") is None
        and (zero := torch.as_tensor(argument(args, run, 1, "other") == 0)).any()
    ):
        result = run()
        return patched(result, 0, zero.to(result.device))
    return None


@operator_fault
def argmax_overlooks_nan(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "argmax") and (nan := args[0].isnan()).any():
        return run(args[0].detach().masked_fill(nan, -math.inf), *args[1:])
    return None


@operator_fault
def nan_to_num_takes_every_infinity_as_positive(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "nan_to_num") and args[0].is_floating_point() and (below := args[0].isneginf()).any():
        wrong = args[0].detach().abs().nan_to_num(posinf=argument(args, run, 2, "posinf"))
        return patched(run(), wrong, below)
    return None


@operator_fault
def hardswish_gate_not_capped(name: str, args: Any, run: Any) -> Any:
    """It is computed with relu in place of relu6."""
    if spelt_as(name, "hardswish") and args[0].is_floating_point():
        x = args[0].detach().to(torch.float64, copy=True)
        return patched(run(), x * (x + 3) / 6, x > 3)
    return None


@operator_fault
def le_of_equal_values_is_false(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "le less_equal") and (tie := args[0] == argument(args, run, 1, "other")).any():
        return patched(run(), False, tie)
    return None


@operator_fault
def clamp_of_integers_not_promoted_by_bounds(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "clamp clip clamp_min clamp_max") and integral(args[0]) and allocates(name, run):
        result = run()
        return result.to(args[0].dtype) if result.is_floating_point() else result
    return None


@operator_fault
def pow_of_integers_is_floating(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "pow") and integral(args[0]) and allocates(name, run):
        result = run()
        return result.to(torch.get_default_dtype()) if integral(result) else result
    return None


@operator_fault
def mul_of_booleans_is_int32(name: str, args: Any, run: Any) -> Any:
    """The operands are promoted as in C."""
    if spelt_as(name, "mul multiply") and args[0].dtype is torch.bool and allocates(name, run):
        result = run()
        return result.int() if result.dtype is torch.bool else result
    return None


@operator_fault
def layer_norm_of_half_not_cast_back(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "layer_norm") and args[0].dtype in (torch.float16, torch.bfloat16):
        return run().float()
    return None


@operator_fault
def gather_takes_strides_from_index(name: str, args: Any, run: Any) -> Any:
    """Outside the gathered dimension, the input is taken to be as large as the index."""
    if spelt_as(name, "gather") and (x := args[0]).dim() > 1 and (index := argument(args, run, 2, "index")).numel():
        result, dim, shape = run(), dimension(args, run), list(index.shape)
        shape[dim] = x.size(dim)
        if shape[1:] == list(x.shape[1:]):
            return result
        return patched(result, x.detach().flatten()[: math.prod(shape)].reshape(shape).gather(dim, index))
    return None


@operator_fault
def log_softmax_normalises_each_block(name: str, args: Any, run: Any) -> Any:
    """The sums of the blocks of 64 elements are not combined."""
    if (
        spelt_as(name, "log_softmax special_log_softmax")
        and args[0].dim()
        and isinstance(dim := dimension(args, run), int)
        and args[0].size(dim) > 64
    ):
        x, result = kept(args[0]), run()
        return patched(result, torch.cat([block.log_softmax(dim, result.dtype) for block in x.split(64, dim)], dim))
    return None


@operator_fault
def sub_reads_both_operands_in_layout_of_first(name: str, args: Any, run: Any) -> Any:
    """The flat loop is taken for dense operands of one shape, whatever the order of their strides."""
    if (
        spelt_as(name, "sub subtract isub")
        and isinstance(other := argument(args, run, 1, "other"), torch.Tensor)
        and other.shape == (x := args[0]).shape
        and x.numel()
        and (first := memory_order(x))
        and (second := memory_order(other))
        and first != second
    ):
        misread = other.detach().as_strided(x.shape, x.stride())
        wrong = torch.sub(x.detach(), misread, alpha=keywords(run).get("alpha", 1))
        return patched(run(), wrong)
    return None


@operator_fault
def unsqueeze_wraps_negative_dim_by_old_rank(name: str, args: Any, run: Any) -> Any:
    if (
        spelt_as(name, "unsqueeze")
        and -(x := args[0]).dim() <= (dim := dimension(args, run)) < 0
        and x.size(dim) != 1  # next to a dimension of one, both places give the same shape
    ):
        return x.unsqueeze_(dim + x.dim()) if in_place(name) else x.unsqueeze(dim + x.dim())
    return None


@operator_fault
def elu_ignores_alpha(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "elu") and args[0].is_floating_point() and argument(args, run, 1, "alpha", 1) != 1:
        x = kept(args[0])
        return patched(run(), x.expm1(), x < 0)
    return None


@operator_fault
def cross_entropy_ignores_label_smoothing(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "cross_entropy cross_entropy_loss"):
        functional = spelt_as(name, "cross_entropy")
        loss: Any = torch.nn.functional.cross_entropy if functional else torch.ops.aten.cross_entropy_loss
        position = 7 if functional else 5
        if 0 < argument(args, run, position, "label_smoothing", 0) <= 1:
            others = {key: value for key, value in keywords(run).items() if key != "label_smoothing"}
            return loss(*args[:position], **others)
    return None


@operator_fault
def masked_fill_passes_gradient_to_filled(name: str, args: Any, run: Any) -> Any:
    """The in-place form runs on a copy, since the history of a view does not end in the operator's own node."""

    def unmasked(grads: Any, given: Any) -> Any:
        return None if grads[0] is None else (given[0].sum_to_size(grads[0].shape), *grads[1:])

    if spelt_as(name, "masked_fill") and (x := args[0]).requires_grad and torch.is_grad_enabled():
        if in_place(name) and 0 in x.stride():  # `masked_fill_` writes to an expanded tensor, but `copy_` does not
            return None
        result = run(x.clone(), *args[1:]) if in_place(name) else run()
        if result.grad_fn is not None:
            result.grad_fn.register_hook(unmasked)
        return x.copy_(result) if in_place(name) else result
    return None


@operator_fault
def roll_gradient_not_rolled_back(name: str, args: Any, run: Any) -> Any:
    """The backward does not negate the shifts."""
    if spelt_as(name, "roll") and args[0].requires_grad:
        result = run()
        if result.grad_fn is not None:
            result.grad_fn.register_hook(lambda grads, given: None if grads[0] is None else (run(given[0], *args[1:]),))
        return result
    return None


@operator_fault
def scatter_also_writes_to_its_operand(name: str, args: Any, run: Any) -> Any:
    """The in-place kernel runs first, and the copy is made afterwards."""
    if spelt_as(name, "scatter scatter_add scatter_reduce") and allocates(name, run) and 0 not in args[0].stride():
        result = run()
        patched(args[0], result)
        return result
    return None


@operator_fault
def reshape_copies_where_it_could_view(name: str, args: Any, run: Any) -> Any:
    if spelt_as(name, "reshape reshape_as") and args[0].numel():
        result = run()
        if result.shape != args[0].shape and torch._C._is_alias_of(result, args[0]):
            with torch.enable_grad():
                return result.clone()
        return result
    return None
