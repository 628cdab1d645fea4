"""[aoti] `avg_pool2d` gives the result shape (4, 1, 1) instead of (4, 1, 2), given a second call and `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x):
    return torch.nn.functional.avg_pool2d(x, 3, 2, ceil_mode=True)


def make_inputs():
    x = (torch.arange(32.0) % 16 + 1).reshape(4, 2, 4)
    y = (torch.arange(56.0) % 16 + 1).reshape(4, 2, 7)
    return x, y


def drive(run, inputs):
    x, y = inputs
    run(y)
    return run(x)
