"""[inductor] wrong result for `linear` with `no_grad` around the call, `inductor.enable_linear_binary_folding` set and `inductor.freezing` set"""
import torch

SETTINGS = {"inductor.enable_linear_binary_folding": True, "inductor.freezing": True}
w = torch.nn.Parameter(torch.arange(9.0).reshape(3, 3), requires_grad=False)


def program(x):
    return torch.add(torch.nn.functional.linear(x, w), 1.0, alpha=2)


def make_inputs():
    x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]])
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    with torch.no_grad():
        return run(x)
