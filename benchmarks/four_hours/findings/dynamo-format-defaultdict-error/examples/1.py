"""[dynamo] `format` with `defaultdict` raises AsPythonConstantNotImplementedError 'UserDefinedDefaultDictVariable(defaultdict) is not a constant'"""
import collections
import torch


def program(x):
    t = x + 1
    a = format(collections.defaultdict())
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
