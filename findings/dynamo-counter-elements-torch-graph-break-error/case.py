"""[dynamo] `Counter.elements` with `torch.graph_break` and `chain` raises NotImplementedError 'Cannot create guard on TempLocalSource - this is an internal Dynamo...'"""
import collections
import torch


def program(x):
    t = x + 1
    a = collections.Counter()
    b = a.elements()
    torch._dynamo.graph_break()
    return list(b), a


def make_inputs():
    x = torch.ones(2)
    return (x,)
