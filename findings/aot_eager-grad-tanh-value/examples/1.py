"""[aot_eager] wrong result for `grad` and `tanh`"""
import torch


def program(x):
    return torch.autograd.functional.hvp(lambda t: t.tanh(), x)


def make_inputs():
    x = torch.tensor([1.0])
    return (x,)
