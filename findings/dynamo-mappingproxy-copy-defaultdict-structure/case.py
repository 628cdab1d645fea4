"""[dynamo] wrong result (dict of [] instead of defaultdict of []) for `mappingproxy.copy` and `defaultdict`"""
import collections
import types
import torch


def program(x):
    t = x + 1
    return types.MappingProxyType(collections.defaultdict()).copy()


def make_inputs():
    x = torch.ones(2)
    return (x,)
