"""The parts of the compiler that can be switched off one at a time. Their private names stand here."""

from __future__ import annotations

import contextlib
import functools
import inspect
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from typing import Any
from unittest import mock

import torch

from harness.blame import source
from harness.blame.experiment import DECOMPOSITION, LOWERING, PARTITIONER, PASS, REWRITE, Function
from harness.targets import DECLARED, lookup

Patch = contextlib.AbstractContextManager[Any]


@dataclass
class Board:
    off: Collection[str]
    met: dict[str, Function | None] = field(default_factory=dict)  # in order, each with the code that it switches

    def is_off(self, name: str, code: Any) -> bool:
        if name not in self.met:
            self.met[name] = _function(code)
        return name in self.off


@contextlib.contextmanager
def wired(board: Board, target: str) -> Iterator[None]:
    """A torch that lacks a hook has no switches of its kind."""
    has_inductor = lookup(target).builds_kernels or target not in DECLARED
    with contextlib.ExitStack() as stack:
        for kind in (_decompositions, *(_partitioner, _passes, _rewrites, _lowerings) * has_inductor):
            with contextlib.suppress(ImportError, AttributeError):
                stack.enter_context(kind(board))
        yield


def _function(code: Any) -> Function | None:
    root = source.root_of("torch")
    while isinstance(code, functools.partial) or hasattr(code, "__wrapped__"):
        code = code.func if isinstance(code, functools.partial) else code.__wrapped__
    if not (inspect.isfunction(code) and code.__code__.co_filename.startswith(f"{root}torch/")):
        return None
    code = code.__code__
    return Function(code.co_filename.removeprefix(root), code.co_qualname, code.co_firstlineno)


def _decompositions(board: Board) -> Patch:
    from torch.fx.experimental import proxy_tensor

    stock = proxy_tensor.maybe_handle_decomp

    def decompose(mode: Any, operator: Any, *args: Any) -> Any:
        table = getattr(mode, "decomposition_table", None) or getattr(proxy_tensor, "CURRENT_DECOMPOSITION_TABLE", {})
        if operator in table and board.is_off(f"{DECOMPOSITION}{operator.overloadpacket}", table[operator]):
            return NotImplemented
        return stock(mode, operator, *args)

    return mock.patch.object(proxy_tensor, "maybe_handle_decomp", decompose)


def _partitioner(board: Board) -> Patch:
    from torch._functorch.partitioners import default_partition
    from torch._inductor import compile_fx

    stock = compile_fx.min_cut_rematerialization_partition  # type: ignore[attr-defined]

    def partition(graph: Any, inputs: Any, **options: Any) -> Any:
        if board.is_off(f"{PARTITIONER}min cut", stock):
            return default_partition(graph, inputs, num_fwd_outputs=options["num_fwd_outputs"])
        return stock(graph, inputs, **options)

    return mock.patch.object(compile_fx, "min_cut_rematerialization_partition", partition)


def _passes(board: Board) -> Patch:
    """Only a pass that changes the graph counts as met, and none of patterns, whose rewrites have switches."""
    from torch.fx.passes.graph_transform_observer import GraphTransformObserver

    def switched(stock: Callable[..., Any]) -> Callable[..., Any]:
        def apply(observer: Any, run: Any) -> Any:
            if hasattr(getattr(run, "__self__", None), "patterns"):
                return stock(observer, run)
            name, before = PASS + observer.passname, _outline(observer.gm)
            is_first = name not in board.met
            result = None if board.is_off(name, run) else stock(observer, run)
            if is_first and name not in board.off and _outline(observer.gm) == before:
                del board.met[name]
            return result

        return apply

    both: Any = {
        name: switched(getattr(GraphTransformObserver, name)) for name in ("apply_gm_pass", "apply_graph_pass")
    }
    patch: Patch = mock.patch.multiple(GraphTransformObserver, **both)
    return patch


def _outline(module: torch.fx.GraphModule) -> list[object]:
    return [(node, node.target, node.all_input_nodes) for node in module.graph.nodes]


def _rewrites(board: Board) -> Patch:
    from harness.registries import patterns

    return patterns.applying(lambda e: not board.is_off(REWRITE + patterns.rewrite(e), getattr(e, "handler", None)))


def _lowerings(board: Board) -> Patch:
    from torch._inductor import graph, lowering

    stock = graph.GraphLowering.call_function

    def lower(self: Any, target: Any, args: Any, kwargs: Any) -> Any:
        code = lowering.lowerings.get(target) if isinstance(target, torch._ops.OpOverload) else None
        is_own = code and not getattr(code, "_is_fallback_handler", False) and target not in lowering.fallbacks
        if is_own and board.is_off(f"{LOWERING}{target.overloadpacket}", code):
            return lowering.fallback_handler(target, add_to_fallback_set=False)(*args, **kwargs)
        return stock(self, target, args, kwargs)

    return mock.patch.object(graph.GraphLowering, "call_function", lower)
