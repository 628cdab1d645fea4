"""[dynamo] `generator expression` with `random.seed` and `generator` raises AsPythonConstantNotImplementedError 'LocalGeneratorObjectVariable(<genexpr>) is not a constant'"""
import random
import torch


def program(x):
    t = x + 1
    a = random.seed("12", version=(1 for k in ()))
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
