"""[dynamo] `SimpleNamespace.__delattr__` with `SimpleNamespace.__setattr__` and `del` gives a wrong state after the call (dict of ['a', 'b'] instead of dict of ['b', 'a'])"""
import types
import torch


def program(x, c):
    t = x + 1
    del c.a
    c.a = 1
    return


def make_inputs():
    x = torch.ones(2)
    c = types.SimpleNamespace(a=1, b=2)
    return x, c
