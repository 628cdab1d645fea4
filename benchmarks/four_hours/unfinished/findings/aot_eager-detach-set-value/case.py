"""[aot_eager] `set_` on a detached result is lost when the original is also returned"""
import torch


def program(x, y):
    a = x + 1
    b = a.detach()
    b.set_(y)
    return b, a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0])
    return x, y
