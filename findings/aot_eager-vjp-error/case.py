"""[aot_eager] NotImplementedError 'Cannot access storage of TensorWrapper' for `vjp`"""
import torch


def program(x):
    a, b = torch.func.vjp(lambda t: t, x)
    return b


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
