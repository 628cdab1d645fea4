"""[aot_eager] RuntimeError 'Trying to backward through the graph a second time (or directly...' with more than one backward"""
import torch


def program(x):
    a = x + 1
    return a, a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out = run(x)
    out[0].sum().backward()
    out[1].sum().backward()
    return out
