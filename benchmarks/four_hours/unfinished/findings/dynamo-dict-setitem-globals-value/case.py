"""[dynamo] a global read after `globals()[name] = value` still has its old value"""
import torch

a = 1


def program(x):
    globals()["a"] = 2
    b = x + 1
    return a


def make_inputs():
    x = torch.ones(2)
    return (x,)
