"""[dynamo] `is` with `cell` raises NotImplementedError in _name_template after the caller replaces the `int` by another type"""
import torch

a = 2


def build(b):

    def program(x):
        t = x + 1
        c = b is a
        return False
    return program


program = build(2)


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    global a
    (x,) = inputs
    a = program.__closure__[0]
    out1 = run(x)
    return
