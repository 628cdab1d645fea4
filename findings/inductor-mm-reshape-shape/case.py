"""[inductor] linear binary folding moves a `mul` across a `reshape` that changes the last dimension"""
import torch

SETTINGS = {"inductor.enable_linear_binary_folding": True, "inductor.freezing": True}
t1 = torch.nn.Parameter(torch.tensor([[2.25, 0.75], [-1.75, -0.75]]), requires_grad=False)
t4 = torch.nn.Parameter(torch.tensor([2.75, 0.25]), requires_grad=False)


def program(x):
    return torch.reshape(torch.mm(x, t1), [-1, 1]) * t4


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    with torch.no_grad():
        return run(x)
