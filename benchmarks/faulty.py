"""Backends with one planted fault each. `benchmarks.faults` runs a campaign against each, and the tests use them."""

from __future__ import annotations

import importlib
import os
import time
from collections.abc import Callable
from typing import Any

import torch
from torch.fx import GraphModule, Interpreter, Node
from torch.utils._pytree import tree_leaves, tree_map_only

from benchmarks.harmless import name_of

Backend = Callable[[GraphModule, list[Any]], Callable[..., Any]]
# A fault gets the operator's name, its arguments, and a function that runs it. It returns None to stay out.
Fault = Callable[[str, tuple[Any, ...], Callable[..., Any]], Any]
FAULTS: dict[str, Backend] = {}
_BY_MODULE: dict[str, list[Fault]] = {}
AT_ONCE: dict[str, Backend] = {}  # by module, for a set that combines its faults itself
# Importing one adds its faults.
SETS = {"plain": __name__} | {letter: f"{__name__}_{letter}" for letter in "abcdefgh"}


def in_operators(*faults: Fault) -> Backend:
    class Faulty(Interpreter):
        def run_node(self, node: Node) -> Any:
            if node.op not in ("call_function", "call_method"):
                return super().run_node(node)
            args, kwargs = self.fetch_args_kwargs_from_env(node)

            def run(*others: Any) -> Any:
                return getattr(self, node.op)(node.target, others or args, kwargs)

            if args and isinstance(args[0], torch.Tensor) and torch._C._functorch.maybe_current_level() is None:
                for fault in faults:
                    if (result := fault(name_of(node), args, run)) is not None:
                        return result
            return run()

    def backend(graph: GraphModule, example_inputs: list[Any]) -> Callable[..., Any]:
        def run(*args: Any) -> Any:
            interpreter = Faulty(graph)
            interpreter.extra_traceback = False
            return interpreter.run(*args)

        return run

    return backend


def operator_fault(fault: Fault) -> Fault:
    FAULTS[fault.__name__] = in_operators(fault)
    _BY_MODULE.setdefault(fault.__module__, []).append(fault)
    return fault


def graph_fault(backend: Backend) -> Backend:
    FAULTS[backend.__name__] = backend
    return backend


def __getattr__(name: str) -> Backend:
    """`benchmarks.faulty:with_NAME` is the backend that has the fault NAME, and `all_of_SETS` has all of some sets."""
    for module in SETS.values() if name.startswith(("with_", "all_of_")) else ():
        importlib.import_module(module)
    if {*(sets := name.removeprefix("all_of_").split("_"))} <= SETS.keys():
        faults = (fault for each in sets for fault in _BY_MODULE[SETS[each]])
        return AT_ONCE.get(SETS[sets[0]]) or in_operators(*faults)
    if name.removeprefix("with_") not in FAULTS:
        raise AttributeError(name)
    return FAULTS[name.removeprefix("with_")]


def _scaled(result: torch.Tensor, factor: float) -> torch.Tensor:
    result.data.mul_(factor)
    return result


@operator_fault
def imprecise_exp(name: str, args: Any, run: Any) -> Any:
    return _scaled(run(), 1.001) if name == "exp" else None


@operator_fault
def wrong_tanh_gradient(name: str, args: Any, run: Any) -> Any:
    if name == "tanh" and (result := run()).requires_grad:
        result.register_hook(lambda grad: None if grad is None else grad * 1.01)
        return result
    return None


@operator_fault
def wrong_second_derivative(name: str, args: Any, run: Any) -> Any:
    """The value and the first derivative of sin are right."""
    if name == "sin" and args[0].requires_grad and args[0].is_floating_point():
        return run() + (args[0] - args[0].detach()) ** 2
    return None


@operator_fault
def write_lost_through_offset(name: str, args: Any, run: Any) -> Any:
    writes = name.endswith("_") and name.removesuffix("_") in (
        "add",
        "sub",
        "mul",
        "div",
        "copy",
        "fill",
        "zero",
        "neg",
    )
    return args[0] if writes and args[0]._base is not None and args[0].storage_offset() else None


@operator_fault
def clone_elided(name: str, args: Any, run: Any) -> Any:
    return args[0] if name == "clone" and len(args) == 1 and args[0].is_contiguous() else None


@operator_fault
def detach_ignored(name: str, args: Any, run: Any) -> Any:
    return args[0].view_as(args[0]) if name == "detach" and args[0].requires_grad else None


@operator_fault
def sigmoid_detached(name: str, args: Any, run: Any) -> Any:
    return run().detach() if name == "sigmoid" else None


@operator_fault
def mean_in_double(name: str, args: Any, run: Any) -> Any:
    return run().double() if name == "mean" and args[0].dtype is torch.float32 else None


@operator_fault
def sum_drops_dimensions(name: str, args: Any, run: Any) -> Any:
    return run().squeeze() if name == "sum" and 1 in run().shape else None


@operator_fault
def cumsum_skips_vector_tail(name: str, args: Any, run: Any) -> Any:
    if name == "cumsum" and (result := run()).numel() > 8 and result.is_contiguous():
        result.data.view(-1)[-1] += 1
        return result
    return None


@operator_fault
def transpose_copies(name: str, args: Any, run: Any) -> Any:
    return run().clone() if name == "transpose" else None


@operator_fault
def softmax_wrong_on_strided(name: str, args: Any, run: Any) -> Any:
    return _scaled(run(), 0.5) if name == "softmax" and not args[0].is_contiguous() else None


@operator_fault
def integer_add_off_by_one(name: str, args: Any, run: Any) -> Any:
    return run() + 1 if name == "add" and run().dtype in (torch.int64, torch.int32) else None


@operator_fault
def matmul_transposed_layout(name: str, args: Any, run: Any) -> Any:
    return run().mT.contiguous().mT if name == "matmul" and run().dim() >= 2 else None


@operator_fault
def relu_overwrites_input(name: str, args: Any, run: Any) -> Any:
    if name == "relu" and 0 not in args[0].stride():
        result = run()
        args[0].data.copy_(result.data)
        return result
    return None


@operator_fault
def cos_raises(name: str, args: Any, run: Any) -> Any:
    if name == "cos":
        raise NotImplementedError(f"no kernel for shape {tuple(args[0].shape)}")


@operator_fault
def abs_crashes(name: str, args: Any, run: Any) -> Any:
    if name == "abs":
        os.abort()


@operator_fault
def unbind_hangs(name: str, args: Any, run: Any) -> Any:
    while name == "unbind":
        time.sleep(1)


@graph_fault
def stale_second_call(graph: GraphModule, example_inputs: list[Any]) -> Callable[..., Any]:
    """A graph with a `neg` in it gives its first numbers again."""
    first: list[Any] = []

    def run(*args: Any) -> Any:
        outputs = graph(*args)
        tensors = [t for t in tree_leaves(outputs) if isinstance(t, torch.Tensor) and t._base is None]
        for tensor, old in zip(tensors, first, strict=False):
            if tensor.shape == old.shape and not any(tensor is arg for arg in args):
                tensor.data.copy_(old)
        first[:] = first or [t.detach().clone() for t in tensors]
        return outputs

    return run if any(name_of(node) == "neg" for node in graph.graph.nodes) else graph.forward


@graph_fault
def wrong_with_symbolic_sizes(graph: GraphModule, example_inputs: list[Any]) -> Callable[..., Any]:
    def spoil(tensor: torch.Tensor) -> torch.Tensor:
        return tensor + 1 if tensor.is_floating_point() and tensor._base is None else tensor

    if not any(isinstance(example, torch.SymInt) for example in example_inputs):
        return graph.forward
    return lambda *args: tree_map_only(
        torch.Tensor, lambda t: t if any(t is a for a in args) else spoil(t), graph(*args)
    )


@graph_fault
def grad_mode_left_off(graph: GraphModule, example_inputs: list[Any]) -> Callable[..., Any]:
    def run(*args: Any) -> Any:
        outputs = graph(*args)
        torch.set_grad_enabled(False)
        return outputs

    return run if any(name_of(node) == "_set_grad_enabled" for node in graph.graph.nodes) else graph.forward


@graph_fault
def aliased_inputs_copied(graph: GraphModule, example_inputs: list[Any]) -> Callable[..., Any]:
    """An input that shares its storage with an earlier one is copied."""

    def run(*args: Any) -> Any:
        seen, apart = set(), []
        for arg in args:
            storage = arg.untyped_storage().data_ptr() if isinstance(arg, torch.Tensor) and arg.numel() else None
            apart.append(arg.clone() if storage and storage in seen else arg)
            seen.add(storage)
        return graph(*apart)

    return run


five_at_once = in_operators(imprecise_exp, wrong_tanh_gradient, write_lost_through_offset, mean_in_double, cos_raises)
