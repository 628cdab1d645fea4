"""[dynamo] `len(obj.__dict__)` is stale after the caller adds an attribute"""
import types
import torch

a = types.SimpleNamespace()


def program(x):
    t = x + 1
    return len(a.__dict__)


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    a.c = None
    out2 = run(x)
    return out2
