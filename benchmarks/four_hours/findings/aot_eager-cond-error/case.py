"""[aot_eager] `cond` with a view raises RuntimeError 'shape '[1]' is invalid for input of size s77', given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x, y):
    return torch.cond(y, lambda s: s[:1] + 1, lambda s: s.sin(), (x,))


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor(1.0)
    return x, y


def drive(run, inputs):
    x, y = inputs
    a = run(x, y)
    return a
