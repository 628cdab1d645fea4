"""[dynamo] `mappingproxy.__repr__` with `dict` and `method-wrapper` gives a wrong result ('{}' instead of 'mappingproxy({})')"""
import types
import torch


def program(x):
    t = x + 1
    return types.MappingProxyType({}).__repr__()


def make_inputs():
    x = torch.ones(2)
    return (x,)
