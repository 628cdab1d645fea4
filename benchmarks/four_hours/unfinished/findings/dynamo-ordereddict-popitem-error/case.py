"""[dynamo] `popitem()` raises `KeyError` on a later call whose dict lacks the key that was popped first"""
import torch

a = {"b": 3, "c": 0}


def program(x):
    t = x + 1
    return a.popitem()


def make_inputs():
    x = torch.ones(2)
    return (x,)
