"""[dynamo] wrong result ([7, 7] instead of 6) for `int.__iadd__`, `nonlocal` and `torch.Size.__getitem__` with `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def build(a):

    def program(x):
        t = x + 1
        b = 4

        def f(k):
            nonlocal b
            b += k
            return b
        return f(x.shape[0]), f(torch.ones(2))
    return program


program = build(1)


def make_inputs():
    x = torch.ones(2)
    return (x,)
