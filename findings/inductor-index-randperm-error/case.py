"""[inductor] RuntimeError 'Not all inputs to pattern found in match.kwargs' for `index` and `randperm`"""
import torch


def program(x):
    return torch.ops.aten.index(x, (torch.randperm(2),))


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
