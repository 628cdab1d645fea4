"""[dynamo] `int` with `mappingproxy.__eq__` and `dict` gives a wrong result (NotImplementedType instead of False)"""
import types
import torch


def program(x):
    t = x + 1
    return types.MappingProxyType({}).__eq__(int)


def make_inputs():
    x = torch.ones(2)
    return (x,)
