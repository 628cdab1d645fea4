"""[inductor] `conv2d` gives a wrong input after the call, given `no_grad` around the call, `inductor.freezing` set and an in-place write"""
import torch

SETTINGS = {"inductor.freezing": True}
w = torch.nn.Parameter(torch.arange(9.0).reshape(3, 3, 1, 1), requires_grad=False)


def program(x):
    a = torch.nn.functional.conv2d(x, w)
    x.add_(1)
    return a


def make_inputs():
    x = (torch.arange(36.0) % 16 + 1).reshape(3, 3, 2, 2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    with torch.no_grad():
        return run(x)
