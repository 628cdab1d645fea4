"""[trace] RuntimeError 'Trying to backward through the graph a second time (or directly...' with more than one backward, a second call and a non-leaf input"""
import torch


def program(x, y):
    a = x + 1
    return a + y, a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    a = torch.tensor([1.0, 2.0], requires_grad=True)
    y = a.sin()
    return x, y


def drive(run, inputs):
    x, y = inputs
    for _ in range(2):
        out = run(x, y)
        out[1].sum().backward()
    return out
