"""[dynamo] `dict.keys` with `dict_keys.__and__` and `set` gives a stale result (set of 1 instead of set of 0) after the caller replaces the `dict_keys` by another type"""
import torch

a = {"d": None}.keys()


def program(x):
    t = x + 1
    return {"d": 4}.keys() & a


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    global a
    (x,) = inputs
    out1 = run(x)
    a = {"d": 7}.values()
    out2 = run(x)
    return out2
