"""[aot_eager] `floor_divide` with `grad` raises RuntimeError 'derivative for aten::floor_divide is not implemented'"""
import torch


def program(x, y):
    return torch.autograd.functional.vhp(lambda t: t.sum(), x, 7 // y)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0], requires_grad=True)
    return x, y
