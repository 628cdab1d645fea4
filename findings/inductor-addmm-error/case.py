"""[inductor] RuntimeError 'Attempting to broadcast a dimension of length 4 at -1! Mismatching...' for `addmm` with `no_grad` around the call, `inductor.cpp.enable_concat_linear` set and `inductor.freezing` set"""
import torch

SETTINGS = {"inductor.cpp.enable_concat_linear": True, "inductor.freezing": True}
t1 = torch.nn.Parameter(torch.arange(16.0).reshape(4, 4), requires_grad=False)
t2 = torch.nn.Parameter(torch.arange(16.0).reshape(4, 4), requires_grad=False)
t3 = torch.nn.Parameter(torch.arange(16.0).reshape(4, 4), requires_grad=False)
t4 = torch.nn.Parameter(torch.arange(16.0).reshape(4, 4), requires_grad=False)
t5 = torch.nn.Parameter(torch.arange(16.0).reshape(4, 4), requires_grad=False)
t6 = torch.nn.Parameter(torch.arange(16.0).reshape(4, 4), requires_grad=False)


def program(x):
    a = torch.ops.aten.addmm(t4, x, t1)
    b = torch.ops.aten.addmm(t5, x, t2)
    return a, b, torch.ops.aten.addmm(t6, x, t3)


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(4, 4)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    with torch.no_grad():
        return run(x)
