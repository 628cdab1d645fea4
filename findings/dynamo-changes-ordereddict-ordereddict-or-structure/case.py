"""[dynamo] `a | d` and `{**d}` keep the old key order after the caller reorders `d`"""
import torch


def program(x, a):
    t = x + 1
    return {} | a


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x, {"b": 4, "d": 0})
    out2 = run(x, {"d": 0, "b": 4})
    return out2
