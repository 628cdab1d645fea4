"""[dynamo] `Tensor.__setattr__` with `int.__iadd__` gives a stale state after the call (2 instead of 6) after the caller changes the `Tensor` and changes the `int`"""
import torch

a = torch.ones(2)


def program(x):
    t = x + 1
    try:
        a.c += 4
    except AttributeError:
        pass
    return "raised"


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    a.c = 2
    out2 = run(x)
    return out2
