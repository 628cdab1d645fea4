"""[inductor] `conv2d` with `div` makes two outputs one object instead of separate copies, given `no_grad` around the call and `inductor.freezing` set"""
import torch

SETTINGS = {"inductor.freezing": True}
w = torch.nn.Parameter(torch.arange(48.0).reshape(4, 2, 2, 3), requires_grad=False)
k = torch.nn.Parameter(torch.tensor([[[[0.25]], [[2.25]], [[0.75]], [[1.75]]]]), requires_grad=False)


def program(x):
    a = torch.nn.functional.conv2d(x, w)
    return a / k, a / k


def make_inputs():
    x = (torch.arange(18.0) % 16 + 1).reshape(2, 3, 3)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    with torch.no_grad():
        return run(x)
