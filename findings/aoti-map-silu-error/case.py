"""[aoti] `map` with `silu` raises CppCompileError 'C++ compile error: redeclaration of ‘AtenTensorOpaque* buf5_handle’', given an in-place write"""
import torch


def program(x, y):
    a = torch._higher_order_ops.map(lambda row, t: torch.nn.functional.silu(row), x, y)
    a.add_(1)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    return x, y
