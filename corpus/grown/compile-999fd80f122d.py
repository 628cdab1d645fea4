import torch


def program(w, x):
    a = w.nanmean()
    b = x.amin(0)
    return [a, b]


def make_inputs():
    base = torch.tensor([1.75, -0.25, 2.75], requires_grad=True)
    w = base[1:]
    x = w[...]
    return (w, x)
