"""[dynamo] `str.maketrans` with `dict` raises AttributeError ''builtin_function_or_method' object has no attribute '__func__''"""
import torch

c = " b a "


def program(x):
    d = c.maketrans(" b a ", " b a ")
    return x + 1


def make_inputs():
    x = torch.ones(2)
    return (x,)
