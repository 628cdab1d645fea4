"""Inductor's tables of lowerings and decompositions, and the higher-order operators. Their private names stand here."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from typing import Any

import torch
from torch._dynamo.output_graph import OutputGraph
from torch._inductor import lowering
from torch._inductor.decomposition import select_decomp_table
from torch._inductor.graph import GraphLowering
from torch.fx.experimental import proxy_tensor

from harness.registries import patterns

_FOR_GOOD = contextlib.ExitStack()


def operators() -> list[torch._ops.OpOverload]:
    """Those that have a lowering or a decomposition."""
    found = {key for key in (*lowering.lowerings, *select_decomp_table()) if isinstance(key, torch._ops.OpOverload)}
    return sorted(found, key=str)


def names() -> dict[str, list[str]]:
    """Each registry's entries, as `watch` names them."""
    tables = {"lowerings": lowering.lowerings, "decompositions": select_decomp_table()}
    return {
        registry: sorted({str(key.overloadpacket) for key in table if isinstance(key, torch._ops.OpOverload)})
        for registry, table in tables.items()
    } | {"higher-order operators": sorted(torch._ops._higher_order_ops)}


def watch(used: Callable[[str, str], None]) -> None:
    """From now on, tell the registry and the name of each entry that a compile uses."""
    lower, decompose, compile_graph = (
        GraphLowering.call_function,
        proxy_tensor.maybe_handle_decomp,
        OutputGraph.call_user_compiler,
    )

    def lowering_(graph: Any, target: Any, *args: Any) -> Any:
        if isinstance(target, torch._ops.OpOverload):
            used("lowerings", str(target.overloadpacket))
        elif isinstance(target, torch._ops.HigherOrderOperator):
            used("higher-order operators", target.name())
        return lower(graph, target, *args)

    def decomposing(mode: Any, operator: Any, *args: Any) -> Any:
        result = decompose(mode, operator, *args)
        if result is not NotImplemented:
            used("decompositions", str(operator.overloadpacket))
        return result

    def compiling(output: Any, module: torch.fx.GraphModule, *args: Any, **kwargs: Any) -> Any:
        for inner in module.modules():
            for node in inner.graph.nodes if isinstance(inner, torch.fx.GraphModule) else ():
                if isinstance(node.target, torch._ops.HigherOrderOperator):
                    used("higher-order operators", node.target.name())
        return compile_graph(output, module, *args, **kwargs)

    _FOR_GOOD.enter_context(patterns.watched(lambda entry: used("patterns", patterns.name(entry))))
    setattr(GraphLowering, "call_function", lowering_)  # noqa: B010
    setattr(proxy_tensor, "maybe_handle_decomp", decomposing)  # noqa: B010
    setattr(OutputGraph, "call_user_compiler", compiling)  # noqa: B010
