"""[inductor] wrong result for `clamp_max`, `clamp_min`, `conv_transpose2d` and `div` with `no_grad` around the call and `inductor.freezing` set"""
import torch

SETTINGS = {"inductor.freezing": True}
w = torch.nn.Parameter(torch.arange(64.0).reshape(8, 2, 2, 2), requires_grad=False)


def program(x):
    a = torch.add(torch.nn.functional.conv_transpose2d(x, w), 3, alpha=2)
    return torch.clamp_max(torch.clamp_min(a, 0), 6) / 6


def make_inputs():
    x = torch.zeros(2, 8, 2, 2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    with torch.no_grad():
        return run(x)
