"""[inductor] `addmm` raises RuntimeError 'expand: attempting to expand a dimension of length 6 -> 2!', given `no_grad` around the call, `inductor.cpp.enable_concat_linear` set and `inductor.freezing` set"""
import torch

SETTINGS = {"inductor.cpp.enable_concat_linear": True, "inductor.freezing": True}
t1 = torch.nn.Parameter(torch.tensor([[1.25, 0.75], [-2.25, -0.75]], dtype=torch.float32), requires_grad=False)
t2 = torch.nn.Parameter(torch.tensor([[-2.25, 0.75], [0.25, 2.25]], dtype=torch.float32), requires_grad=False)
t3 = torch.nn.Parameter(torch.tensor([[-0.75, 1.75], [2.75, 0.25]], dtype=torch.float32), requires_grad=False)
t4 = torch.nn.Parameter(torch.tensor([[-1.75, -0.25], [-1.25, -0.75]], dtype=torch.float32), requires_grad=False)
t5 = torch.nn.Parameter(torch.tensor([[2.75, -1.75], [0.75, -0.25]], dtype=torch.float32), requires_grad=False)
t6 = torch.nn.Parameter(torch.tensor([[-0.25, -2.25], [0.75, -1.25]], dtype=torch.float32), requires_grad=False)


def program(x):
    a = torch.ops.aten.addmm(t4, x, t1)
    b = torch.ops.aten.addmm(t5, x, t2)
    return a, b, torch.ops.aten.addmm(t6, x, t3)


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    with torch.no_grad():
        return run(x)
