"""[dynamo] ObservedAttributeError 'ConstantVariable(str: ''_ReversedSequenceIterator' object has no...' for `Tensor.numpy`, `itertools.pairwise` and `ndarray.dtype`"""
import itertools
import torch


def program(x):
    t = x + 1
    x + 1
    a = itertools.pairwise(reversed(()))
    b = x.numpy().dtype
    return list(a)


def make_inputs():
    x = torch.ones(2)
    return (x,)
