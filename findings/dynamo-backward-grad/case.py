"""[dynamo] `backward` makes the gradient None instead of a tensor, given `dynamo.trace_autograd_ops` set"""
import torch

SETTINGS = {"dynamo.trace_autograd_ops": True}
w = torch.nn.Parameter(torch.ones(2))


def program(x, y):
    x.backward()
    return y + 1


def make_inputs():
    x = w.sum()
    y = torch.tensor([1.0, 2.0])
    return x, y
