"""[inductor] RuntimeError 'reorder_linear_weight: weight's dtype should be float' for `linear` with `no_grad` around the call, integer tensors and `inductor.freezing` set"""
import torch

SETTINGS = {"inductor.freezing": True}
w = torch.nn.Parameter(torch.tensor([[1, 0, 4], [-2, 3, 7]]), requires_grad=False)


def program(x):
    return torch.nn.functional.linear(x, w)


def make_inputs():
    x = torch.tensor([1, 2, 3], dtype=torch.int64)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    with torch.no_grad():
        return run(x)
