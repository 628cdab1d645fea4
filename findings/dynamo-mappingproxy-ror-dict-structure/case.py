"""[dynamo] `__ror__` of two mapping proxies returns `NotImplemented` instead of a dict"""
import types
import torch


def program(x):
    t = x + 1
    return types.MappingProxyType({}).__ror__(types.MappingProxyType({}))


def make_inputs():
    x = torch.ones(2)
    return (x,)
