"""[dynamo] `Random.randint` with `random.Random` and `torch.Size.__getitem__` raises AsPythonConstantNotImplementedError 'SymNodeVariable() is not a constant', given `dynamic` set"""
import random
import torch

SETTINGS = {"dynamic": True}


def program(x):
    t = x + 1
    a = random.Random(3).randint(2, x.shape[0])
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
