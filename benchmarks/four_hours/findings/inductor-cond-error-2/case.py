"""[inductor] `cond` raises CppCompileError 'C++ compile error: ‘false_graph_0_buf0’ was not declared in this scope', given `inductor.cpp_wrapper` set and `inductor.memory_planning` set"""
import torch

SETTINGS = {"inductor.memory_planning": True, "inductor.cpp_wrapper": True}


def program(x, y, z):
    a = z > 0
    b = torch.cond(a, lambda s, t: (s - t, t * 2), lambda s, t: (s * t, s + 1), (x, y))
    return b


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    z = torch.tensor(1.0)
    return x, y, z
