"""Inductor's graph passes with no lowering and no kernel: eager runs what they leave. Its private names stand here.

It is only a screen, which spares most near misses and reduction candidates the C++ compiler. No finding rests on it.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch
from torch._functorch import config
from torch._inductor import compile_fx
from torch._inductor.virtualized import V

from harness.registries import patterns


def backend(graph: torch.fx.GraphModule, inputs: list[Any]) -> Any:
    with config.patch(enable_autograd_cache=False):
        return compile_fx.compile_fx(graph, inputs, inner_compile=_after_passes)  # type: ignore[arg-type]


def _after_passes(graph: torch.fx.GraphModule, inputs: Any, is_inference: bool = False, **_: Any) -> Callable[..., Any]:
    inductor: Any = compile_fx
    inductor.view_to_reshape(graph)
    with torch.no_grad():
        fake_mode = inductor.fake_tensor_prop(graph, inputs)
    with V.set_fake_mode(fake_mode), patterns.without_lowerings():
        inductor._recursive_post_grad_passes(graph, is_inference=is_inference)
    graph.recompile()

    def run(arguments: list[Any]) -> Any:
        return graph(*arguments)

    vars(run)["_boxed_call"] = True
    return run
