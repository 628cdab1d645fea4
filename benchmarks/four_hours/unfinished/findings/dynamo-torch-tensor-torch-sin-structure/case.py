"""[dynamo] `tree_map` over a `defaultdict` argument returns a plain `dict`"""
import collections
import torch

b = collections.defaultdict()


def program(x):
    t = x + 1
    return torch.utils._pytree.tree_map_only(torch.Tensor, torch.sin, b)


def make_inputs():
    x = torch.ones(2)
    return (x,)
