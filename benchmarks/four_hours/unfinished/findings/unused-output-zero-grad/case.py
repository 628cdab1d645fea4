"""[aot_eager] an input that feeds only an unused output gets a `.grad` of zeros instead of None"""
import torch


def program(x, y):
    return x + 1, y + 1


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0], requires_grad=True)
    return x, y


def drive(run, inputs):
    x, y = inputs
    out = run(x, y)
    out[0].sum().backward()
