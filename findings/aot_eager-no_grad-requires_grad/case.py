"""[aot_eager] a result computed from a `no_grad` view of a non-leaf input loses requires_grad"""
import torch


def program(x):
    with torch.no_grad():
        a = x.view_as(x)
    return a + 1


def make_inputs():
    a = torch.tensor([1.0, 2.0], requires_grad=True)
    x = a + 1
    return (x,)
