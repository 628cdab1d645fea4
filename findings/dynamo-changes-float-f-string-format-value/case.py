"""[dynamo] stale result ('0.0 a ' instead of '-0.0 a ') for `f-string`, `format spec` and `float` after the caller changes the `float`"""
import torch

a = 0.0


def program(x):
    t = x + 1
    return f"{a} {'a':^5}"


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    global a
    (x,) = inputs
    out1 = run(x)
    a = -0.0
    out2 = run(x)
    return out2
