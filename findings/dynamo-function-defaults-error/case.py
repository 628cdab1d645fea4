"""[dynamo] AssertionError 'push expects VariableTracker, got tuple' for `function.__defaults__`"""
import torch


def program(x):
    t = x + 1

    def f(p: int=1) -> int:
        pass
    a = f.__defaults__
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
