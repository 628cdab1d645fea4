"""Backends with one faulty operator each: in Dynamo's graph, in AOTAutograd's, or on the way to Inductor."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch
import torch.nn.functional as F
from functorch.compile import make_boxed_func
from torch._dynamo.backends.common import aot_autograd
from torch.fx import GraphModule

from benchmarks.faulty import Backend, in_operators

aten = torch.ops.aten


def in_dynamos_graph(name: str, wrong: Callable[..., Any]) -> Backend:
    return in_operators(lambda called, args, run: wrong(run, *args) if called == name else None)


def in_aten(operator: Any, wrong: Callable[..., Any]) -> Backend:
    def faulty(*args: Any, **kwargs: Any) -> Any:
        return wrong(operator(*args, **kwargs), *args)

    def compiler(graph: GraphModule, inputs: list[Any]) -> Any:
        for node in graph.graph.find_nodes(op="call_function", target=operator):
            node.target = faulty
        graph.recompile()
        return make_boxed_func(graph)

    return aot_autograd(fw_compiler=compiler, bw_compiler=compiler)


def _in_inductor(target: Any, wrong: Callable[..., Any]) -> Backend:
    def backend(graph: GraphModule, inputs: list[Any]) -> Any:
        for node in graph.graph.find_nodes(op="call_function", target=target):
            node.target = wrong
        graph.recompile()
        return torch._dynamo.lookup_backend("inductor")(graph, inputs)

    return backend


def _refuse(*_: Any) -> Any:
    raise NotImplementedError("this backend has no such kernel")


gelu_by_tanh = in_dynamos_graph("gelu", lambda run, x, *_: F.gelu(x, approximate="tanh"))
wide_softmax = in_dynamos_graph("softmax", lambda run, x, *_: run() * 1.01 if x.size(-1) >= 32 else None)
layer_norm_eps = in_dynamos_graph("layer_norm", lambda run, x, shape, w, b, *_: run(x, shape, w, b, 1e-2))
refused_tanh = in_dynamos_graph("tanh", _refuse)
cube_as_square = in_dynamos_graph("pow", lambda run, x, power: run(x, 2.0) if power == 3 else None)
leaky_relu = in_dynamos_graph("relu", lambda run, x, *_: F.leaky_relu(x, 0.001))
strided_convolution = in_aten(
    aten.convolution.default, lambda out, x, w, b, step, *_: out * (1.001 if step[0] > 1 else 1)
)
large_addmm = in_aten(aten.addmm.default, lambda out, bias, x, w: out - bias if len(w) > 512 else out)
embedding_backward = in_aten(aten.embedding_dense_backward.default, lambda out, *_: out.roll(1, 0))
layer_norm_backward = in_aten(aten.native_layer_norm_backward.default, lambda out, *_: (out[0], out[1] * 1.01, out[2]))
max_pool_backward = in_aten(aten.max_pool2d_with_indices_backward.default, lambda out, *_: out * 1.1)
tanh_in_inductor = _in_inductor(torch.tanh, F.hardtanh)
relu_in_inductor = _in_inductor(F.relu, F.relu6)
