"""[aot_eager] RuntimeError 'Trying to backward through the graph a second time (or directly...' with more than one backward, a second call and an in-place write"""
import torch


def program(x, y):
    y.add_(x)
    return y


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0])
    return x, y


def drive(run, inputs):
    x, y = inputs
    for _ in range(2):
        out = run(x, y)
        (out * out).sum().backward()
    return out
