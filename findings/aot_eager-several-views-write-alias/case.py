"""[aot_eager] an `unbind` result of a mutated input that requires grad no longer shares its memory"""
import torch


def program(x):
    x.add_(1)
    a, b = x.unbind()
    return a


def make_inputs():
    a = torch.tensor([1.0, 2.0], requires_grad=True)
    x = a + 1
    return (x,)
