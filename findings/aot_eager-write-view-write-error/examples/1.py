import torch


def program(w):
    a = w + 1
    b = a.view_as(a)
    b.add_(1)
    return a, b


def make_inputs():
    base3 = torch.tensor([1.0, 2.0], requires_grad=True)
    return (base3,)


def drive(run, inputs):
    (w,) = inputs
    out = run(w)
    out[1].add_(1)
    return out
