"""[dynamo] `mappingproxy.__eq__` with `dict` and `method-wrapper` gives a wrong result (NotImplementedType instead of False)"""
import types
import torch


def program(x):
    return types.MappingProxyType({"d": x + 1}).__eq__(1)


def make_inputs():
    x = torch.ones(2)
    return (x,)
