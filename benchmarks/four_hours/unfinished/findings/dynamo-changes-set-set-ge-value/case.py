"""[dynamo] rebinding a global goes unnoticed if it first held the same set as a closure variable"""
import torch


def build(a):

    def program(x):
        t = x + 1
        return a >= b
    return program


program = build({*()})


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    global b
    (x,) = inputs
    b = program.__closure__[0].cell_contents
    out1 = run(x)
    b = {0}
    out2 = run(x)
    return out2
