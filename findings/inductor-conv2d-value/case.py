"""[inductor] `conv2d` scales the result by 2, given `no_grad` around the call and `inductor.freezing` set"""
import torch

SETTINGS = {"inductor.freezing": True}
w = torch.nn.Parameter(torch.arange(144.0).reshape(4, 4, 3, 3), requires_grad=False)
k = torch.nn.Parameter(torch.tensor([[[[0.25]], [[1.25]], [[1.75]], [[2.75]]]]), requires_grad=False)
w3 = torch.nn.Parameter(torch.arange(144.0).reshape(4, 4, 3, 3), requires_grad=False)
k2 = torch.nn.Parameter(torch.tensor([[[[2.25]], [[0.75]], [[1.25]], [[1.75]]]]), requires_grad=False)


def program(x):
    a = torch.nn.functional.conv2d(x, w)
    return a * k * 2.0, torch.nn.functional.conv2d(x, w3) * k2 * 1.0


def make_inputs():
    x = (torch.arange(128.0) % 16 + 1).reshape(2, 4, 4, 4)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    with torch.no_grad():
        return run(x)
