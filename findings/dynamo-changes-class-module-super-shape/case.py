"""[dynamo] replacing a class's `forward` goes unnoticed for a module built in compiled code"""
import torch


class Scale(torch.nn.Module):
    def __init__(self, factor):
        super().__init__()

    def forward(self, t):
        return torch.ones(2)


def program(x):
    t = x + 1
    return Scale(0.0)(x)


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    Scale.forward = max
    out2 = run(x)
    return out2
