"""[dynamo] `torch.Tensor` with `torch.sin` and `torch.tree_map_only` gives a wrong result (dict of [] instead of defaultdict of [])"""
import collections
import torch


def program(x, a, b=collections.defaultdict()):
    t = x + 1
    return torch.utils._pytree.tree_map_only(torch.Tensor, torch.sin, b)


def make_inputs():
    x = torch.ones(2)
    a = 2
    return x, a
