"""[inductor] different strides for `linear` with `no_grad` around the call, `inductor.cpp.enable_concat_linear` set and `inductor.freezing` set"""
import torch

SETTINGS = {"inductor.cpp.enable_concat_linear": True, "inductor.freezing": True}
w = torch.nn.Parameter(torch.arange(9.0).reshape(3, 3), requires_grad=False)
w2 = torch.nn.Parameter(torch.arange(9.0).reshape(3, 3), requires_grad=False)


def program(x):
    a = torch.nn.functional.linear(x, w)
    return a, torch.nn.functional.linear(x, w2)


def make_inputs():
    x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]])
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    with torch.no_grad():
        return run(x)
