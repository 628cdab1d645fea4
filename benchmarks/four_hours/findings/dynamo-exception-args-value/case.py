"""[dynamo] `exception.args` gives a wrong result"""
import torch


def f():
    pass


def program(x):
    t = x + 1
    try:
        f(x)
    except Exception as error:
        a = error.args
    return a


def make_inputs():
    x = torch.ones(2)
    return (x,)
