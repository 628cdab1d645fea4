import torch


def program(w, v):
    t1 = w + 1
    b = v + 1
    return b, t1


def make_inputs():
    base = torch.tensor([1.0, 2.0], requires_grad=True)
    base2 = torch.tensor([1.0, 2.0], requires_grad=True)
    base3 = base2.sin()
    return base, base3


def drive(run, inputs):
    w, v = inputs
    for _ in range(2):
        out = run(w, v)
        (out[1] * out[1]).sum().backward()
    return out
