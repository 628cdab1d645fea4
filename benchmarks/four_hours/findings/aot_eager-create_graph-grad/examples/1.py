import torch


def program(v):
    h887_1_8 = v.exp()
    return h887_1_8


def make_inputs():
    v = torch.tensor([1.0, 2.0], requires_grad=True)
    return (v,)


def drive(run, inputs):
    (v,) = inputs
    out = run(v)
    (slope,) = torch.autograd.grad(out.sum(), v, create_graph=True)
    curvature = torch.autograd.grad(slope.sum(), v)
    return curvature
