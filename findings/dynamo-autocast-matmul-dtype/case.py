"""[dynamo] wrong dtype for `autocast` and `matmul`"""
import torch

m11 = torch.autocast("cpu", enabled=False)


def build(c1):

    def program(x):
        with m11:
            a = x @ x
        return a
    return program


program = build([])


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    m11._enabled = not m11._enabled
    out7 = run(x)
    return out7
