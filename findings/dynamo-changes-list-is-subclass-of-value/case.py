"""[dynamo] `is` with `subclass of list` gives a stale result (True instead of False) after the caller changes the `list`"""
import torch


class Stack(list):
    pass


a = Stack([0, 2, 2, 2, 1])
b = Stack([0, 2, 2, 2, 1])


def program(x):
    t = x + 1
    return a is not b


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    global b
    (x,) = inputs
    out1 = run(x)
    b = a
    out2 = run(x)
    return out2
