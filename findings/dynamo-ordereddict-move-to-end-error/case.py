"""[dynamo] AsPythonConstantNotImplementedError 'TensorVariable() is not a constant' for `OrderedDict.move_to_end`"""
import collections
import torch


def program(x):
    a = collections.OrderedDict([[2, 1], torch.ones(2)])
    t = x + 1
    b = a.move_to_end(2, a)
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
