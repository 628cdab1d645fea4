"""[inductor] DataDependentOutputException 'aten._local_scalar_dense.default' for `scan` with half tensors"""
import torch


def program(x, y):

    def step(carry, row):
        return carry + row, carry * 2
    a, b = torch._higher_order_ops.scan(step, y, x, dim=0)
    return a, b


def make_inputs():
    x = ((torch.arange(27.0).reshape(3, 3, 3) * 7 % 27 - 13.5) / 8).bfloat16()
    y = ((torch.arange(9.0).reshape(3, 3) * 4 % 9 - 3.5) / 4).bfloat16()
    return x, y
