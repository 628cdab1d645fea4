"""[inductor] `cond` with `adaptive_avg_pool2d` raises CppCompileError 'C++ compile error: ‘pool1’ was not declared in this scope; did you...', given `inductor.cpp_wrapper` set and `inductor.memory_planning` set"""
import torch

SETTINGS = {"inductor.memory_planning": True, "inductor.cpp_wrapper": True}


def program(x, y, z, w):
    a = torch.nn.functional.adaptive_avg_pool2d(x[None], (2, 3))
    b = w > 0
    c = torch.cond(b, lambda s, t: (s - t, t * 2), lambda s, t: (s * t, s + 1), (x, y))
    return a, c, z


def make_inputs():
    x = (torch.arange(30.0).reshape(6, 5) * 12 % 31 - 15.5) / 8
    y = (torch.arange(30.0).reshape(6, 5) * 6 % 31 - 14.5) / 8
    z = torch.tensor([[0.0625, 1.5625, 3.0625, 0.6875, 2.1875], [3.6875, 1.3125, 2.8125, 0.4375, 1.9375], [3.4375, 1.0625, 2.5625, 0.1875, 1.6875], [3.1875, 0.8125, 2.3125, 3.8125, 1.4375], [2.9375, 0.5625, 2.0625, 3.5625, 1.1875], [2.6875, 0.3125, 1.8125, 3.3125, 0.9375]])
    w = torch.tensor(-2.375)
    return x, y, z, w
