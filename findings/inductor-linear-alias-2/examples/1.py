import torch

SETTINGS = {"inductor.cpp.enable_concat_linear": True, "inductor.freezing": True}
t2 = torch.nn.Parameter(torch.tensor([[-1.75, 1.75], [2.25, 2.75]]), requires_grad=False)
t3 = torch.nn.Parameter(torch.tensor([[1.25, -0.75], [0.25, 2.75]]), requires_grad=False)


def program(t0):
    t5 = t0 @ t2
    t6 = t0 @ t3
    return t5, t6


def make_inputs():
    t0 = torch.tensor([1.0, 2.0])
    return (t0,)


def drive(run, inputs):
    (t0,) = inputs
    with torch.no_grad():
        return run(t0)
