"""[inductor] RuntimeError 'Number of dimensions of tensors must match' for `linear` with `no_grad` around the call, `inductor.cpp.enable_concat_linear` set and `inductor.freezing` set"""
import torch

SETTINGS = {"inductor.cpp.enable_concat_linear": True, "inductor.freezing": True}
w = torch.nn.Parameter(torch.arange(25.0).reshape(5, 5), requires_grad=False)
w2 = torch.nn.Parameter(torch.tensor([1.25, -1.75, 1.75, -2.25, 0.25]), requires_grad=False)
w3 = torch.nn.Parameter(torch.arange(25.0).reshape(5, 5), requires_grad=False)
w4 = torch.nn.Parameter(torch.tensor([1.25, 0.25, 0.75, 2.25, -0.75]), requires_grad=False)
w5 = torch.nn.Parameter(torch.arange(25.0).reshape(5, 5), requires_grad=False)
w6 = torch.nn.Parameter(torch.tensor(-1.75), requires_grad=False)


def program(x):
    a = torch.nn.functional.linear(x, w, w2)
    b = torch.nn.functional.linear(x, w3, w4)
    return a, b, torch.nn.functional.linear(x, w5, w6)


def make_inputs():
    x = (torch.arange(25.0) % 16 + 1).reshape(5, 5)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    with torch.no_grad():
        return run(x)
