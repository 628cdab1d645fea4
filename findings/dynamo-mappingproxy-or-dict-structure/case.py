"""[dynamo] `mappingproxy.__or__` with `dict` and `method-wrapper` gives a wrong result (NotImplementedType instead of dict of [])"""
import types
import torch


def program(x):
    t = x + 1
    return types.MappingProxyType({}).__or__(types.MappingProxyType({}))


def make_inputs():
    x = torch.ones(2)
    return (x,)
