"""[dynamo] stale result ('0x0.0p+0' instead of '-0x0.0p+0') for `float.hex` after the caller changes the `float`"""
import torch

a = 0.0


def program(x):
    t = x + 1
    return a.hex()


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
