import torch


def program(w, v):
    a = torch.ones_like(w)
    t1 = a.mul(v)
    return t1


def make_inputs():
    w = torch.tensor([1.0, 2.0])
    v = torch.tensor([1.0, 2.0])
    return w, v


def drive(run, inputs):
    w, v = inputs
    out = run(w, v)
    v.add_(1)
    return out
