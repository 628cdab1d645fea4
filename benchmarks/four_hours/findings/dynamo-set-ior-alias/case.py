"""[dynamo] `set.__ior__` with `*` and `global` makes two globals separate copies instead of one object"""
import torch


def program(x, a={*()}):
    a |= {4}
    global b
    b = a
    return x + 1


def make_inputs():
    x = torch.ones(2)
    return (x,)
