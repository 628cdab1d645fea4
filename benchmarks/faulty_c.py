"""Faults in the passes, decompositions and kernels of an AOTAutograd backend. Most show in several guises."""

from __future__ import annotations

import operator
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor
from torch._dynamo.backends.common import aot_autograd
from torch._functorch.aot_autograd import make_boxed_func
from torch.fx import Graph, GraphModule, Node
from torch.fx.experimental.symbolic_shapes import statically_known_true, sym_eq

from benchmarks.faulty import AT_ONCE, FAULTS, Backend

aten: Any = torch.ops.aten
Table = dict[Any, Callable[..., Any]]


@dataclass
class Part:
    """What a backend is given, in the order in which it is applied."""

    dynamo_pass: Callable[[Graph], None] | None = None
    decompositions: Table = field(default_factory=dict)
    aten_pass: Callable[[Graph], None] | None = None
    kernels: Table = field(default_factory=dict)


def backend_of(*parts: Part) -> Backend:
    decompositions = {op: entry for part in parts for op, entry in part.decompositions.items()}
    kernels = {op: kernel for part in parts for op, kernel in part.kernels.items()}

    def lower(module: GraphModule, example_inputs: list[Any]) -> Any:
        for part in parts:
            if part.aten_pass:
                part.aten_pass(module.graph)
        for node in _calls(module.graph, kernels):
            node.target = kernels[node.target]
        module.recompile()
        return make_boxed_func(module.forward)

    def backend(module: GraphModule, example_inputs: list[Any]) -> Any:
        for part in parts:
            if part.dynamo_pass:
                part.dynamo_pass(module.graph)
        module.recompile()
        return aot_autograd(fw_compiler=lower, bw_compiler=lower, decompositions=decompositions)(module, example_inputs)

    return backend


def _calls(graph: Graph, targets: Iterable[Any]) -> Iterator[Any]:
    return (node for node in graph.nodes if node.op == "call_function" and node.target in targets)


def drop_dead_writes(graph: Graph) -> None:
    """Slip: a temporary that nothing else reads may be an alias of a tensor that is read."""
    statements = (operator.setitem, operator.iadd, operator.isub, operator.imul, operator.itruediv)
    for node in reversed(graph.nodes):
        writes = node.target in statements or (node.op == "call_method" and node.target.endswith("_"))
        if writes and not node.users and isinstance(written := node.args[0], Node):
            temporary = written.op in ("call_function", "call_method")
            if temporary and len(written.users) == 1:
                graph.erase_node(node)


def unify_spellings(graph: Graph) -> None:
    """Each call is rebuilt as one of `torch.NAME`. Slip: its keywords are left behind."""
    names = "add sub div cat stack flatten argmax argmin sort tril triu roll diagonal".split()
    functions = {spelling: getattr(torch, name) for name in names for spelling in (name, getattr(torch, name))}
    for node in list(graph.nodes):
        if node.op in ("call_function", "call_method") and node.target in functions:
            with graph.inserting_before(node):
                call = graph.call_function(functions[node.target], node.args)
            node.replace_all_uses_with(call, propagate_meta=True)
            graph.erase_node(node)


def skip_lossless_casts(graph: Graph) -> None:
    """Slip: what follows a widening cast does not always promote by itself."""
    for node in _calls(graph, [aten._to_copy.default]):
        old, new = node.args[0].meta["val"], node.meta["val"]
        if old.device == new.device and torch.promote_types(old.dtype, new.dtype) == new.dtype:
            node.target, node.kwargs = aten.clone.default, {"memory_format": node.kwargs.get("memory_format")}


def _whole(size: Any, start: Any = None, end: Any = None, step: Any = 1) -> bool:
    """Slip: the step is not looked at."""
    to_end = end is None or (isinstance(end, int) and (end == sys.maxsize or statically_known_true(end >= size)))
    return start in (None, 0) and to_end


def remove_whole_slices(graph: Graph) -> None:
    cheaper = {aten.slice.Tensor: (aten.alias.default, 1), aten.slice_scatter.default: (aten.copy.default, 2)}
    for node in _calls(graph, cheaper):
        target, tensors = cheaper[node.target]
        dim, *bounds = node.args[tensors:] or (0,)
        if _whole(node.args[0].meta["val"].shape[dim], *bounds):
            node.target, node.args = target, node.args[:tensors]


def wrap_reduced_dims(graph: Graph) -> None:
    """Slip: the rank is the result's, not the operand's."""
    for node in _calls(graph, [aten.sum.dim_IntList, aten.mean.dim, aten.amax.default, aten.amin.default]):
        if len(node.args) > 1 and node.args[1]:
            node.update_arg(1, [dim + node.meta["val"].dim() if dim < 0 else dim for dim in node.args[1]])


def subtract_by_adding(graph: Graph) -> None:
    """Slip: `rsub` has its operands the other way round."""
    for node in _calls(graph, [aten.sub.Tensor, aten.sub.Scalar, aten.rsub.Tensor, aten.rsub.Scalar]):
        alpha = node.args[2] if len(node.args) > 2 else node.kwargs.get("alpha", 1)
        if not isinstance(alpha, Node):
            node.target, node.args, node.kwargs = aten.add.Tensor, node.args[:2], {"alpha": -alpha}


def reuse_buffers(graph: Graph) -> None:
    """Slip: an intermediate with one reader may be a view, and then its memory is not its own."""
    unary = "neg abs exp sin cos tanh sigmoid relu sqrt".split()
    in_place = {getattr(aten, name).default: getattr(aten, f"{name}_").default for name in unary}
    in_place |= {aten.add.Tensor: aten.add_.Tensor, aten.mul.Tensor: aten.mul_.Tensor}
    for node in _calls(graph, in_place):
        source = node.args[0]
        if isinstance(source, Node) and source.op == "call_function" and len(source.users) == 1:
            old, new = source.meta.get("val"), node.meta["val"]
            same_type = isinstance(old, Tensor) and old.dtype == new.dtype
            if same_type and statically_known_true(sym_eq(_layout(old), _layout(new))):
                node.target = in_place[node.target]


def _layout(x: Any) -> tuple[Any, ...]:
    return (*x.shape, *x.stride())


def _widened(x: Tensor) -> Tensor:
    return x.to(torch.promote_types(x.dtype, torch.float32))


def _log_softmax(x: Tensor, dim: int, half_to_float: bool, finish: Callable[[Tensor], Tensor] = torch.clone) -> Any:
    """Slip: the sum does not keep its dimension."""
    if half_to_float or x.numel() == 0:
        return NotImplemented
    shifted = _widened(x) - x.amax(dim, keepdim=True)
    return finish(shifted - shifted.exp().sum(dim).log()).to(x.dtype).contiguous()


def _variance(x: Tensor, dim: Any = None, *, correction: Any = None, keepdim: bool = False) -> Tensor:
    """Slip: the correction is not applied."""
    wide = _widened(x)
    return (wide - wide.mean(dim, keepdim=True)).abs().square().mean(dim, keepdim).to(x.dtype.to_real())


def _bounded(x: Tensor, low: Any = None, high: Any = None) -> Tensor:
    """Slip: a NaN in `x` fails the comparison and gives way to the bound."""
    x = x if low is None else torch.where(x > low, x, low)
    return x if high is None else torch.where(x < high, x, high)


SOFTMAXES: Table = {aten._log_softmax.default: _log_softmax}
SOFTMAXES[aten._softmax.default] = lambda x, dim, half_to_float: _log_softmax(x, dim, half_to_float, torch.exp)
MOMENTS: Table = {aten.var.correction: _variance, aten.std.correction: lambda *a, **k: _variance(*a, **k).sqrt()}
BOUNDS: Table = {
    **dict.fromkeys([aten.maximum.default, aten.clamp_min.default, aten.clamp.default], _bounded),
    aten.minimum.default: lambda x, other: _bounded(x, high=other),
    aten.clamp_max.default: lambda x, high: _bounded(x, high=high),
    aten.relu.default: lambda x: _bounded(x, 0),
}


def _gemm(op: Any) -> Callable[..., Any]:
    """Slip: the right operand is read as if it were row-major."""

    def gemm(*operands: Tensor, **scales: Any) -> Any:
        *others, right = operands
        return op(*others, right.as_strided(right.shape, torch.empty(right.shape, device="meta").stride()), **scales)

    return gemm


def _accumulation(op: Any) -> Callable[..., Any]:
    """Slip: booleans and narrow integers are not widened to int64."""

    def accumulation(x: Tensor, *args: Any, dtype: torch.dtype | None = None) -> Any:
        return op(x, *args, dtype=dtype or x.dtype)

    return accumulation


ACCUMULATIONS = (aten.sum.default, aten.sum.dim_IntList, aten.prod.default, aten.prod.dim_int, aten.cumsum.default)
PARTS = {
    "dead_writes": Part(dynamo_pass=drop_dead_writes),
    "unified_spellings": Part(dynamo_pass=unify_spellings),
    "softmax_entries": Part(decompositions=SOFTMAXES),
    "moment_entries": Part(decompositions=MOMENTS),
    "bound_entries": Part(decompositions=BOUNDS),
    "lossless_casts": Part(aten_pass=skip_lossless_casts),
    "whole_slices": Part(aten_pass=remove_whole_slices),
    "wrapped_dims": Part(aten_pass=wrap_reduced_dims),  # looks like accumulation_kernels: both spoil `sum`
    "subtraction_as_addition": Part(aten_pass=subtract_by_adding),
    "reused_buffers": Part(aten_pass=reuse_buffers),  # looks like dead_writes: both leave a view's base wrong
    "gemm_kernels": Part(kernels={op: _gemm(op) for op in (aten.mm.default, aten.bmm.default, aten.addmm.default)}),
    "accumulation_kernels": Part(kernels={op: _accumulation(op) for op in ACCUMULATIONS}),
}
for name, part in PARTS.items():
    FAULTS[name] = backend_of(part)
AT_ONCE[__name__] = backend_of(*PARTS.values())
