"""[dynamo] `+=` of a tensor to a symbolic int turns the earlier int into the tensor too"""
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
