"""[dynamo] wrong result (NotImplementedType instead of dict of []) for `mappingproxy.__ror__`, `dict` and `method-wrapper`"""
import types
import torch


def program(x):
    t = x + 1
    return types.MappingProxyType({}).__ror__(types.MappingProxyType({}))


def make_inputs():
    x = torch.ones(2)
    return (x,)
