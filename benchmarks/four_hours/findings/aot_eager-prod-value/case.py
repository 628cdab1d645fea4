"""[aot_eager] `prod` is imprecise in the result (relative error 1e-03), given half tensors and an in-place write"""
import torch


def program(x, y):
    torch.prod(x, -2, out=y)
    return y


def make_inputs():
    x = torch.tensor([[0.75, 2.25, -0.75, -0.25], [0.75, 2.25, -0.75, -0.25], [0.75, 2.25, -0.75, -0.25]], dtype=torch.bfloat16)
    y = torch.tensor([1.0, 2.0, 3.0, 4.0])
    return x, y
