import torch


def program(w):
    a = w.t()
    c = a.t()
    return c


def make_inputs():
    w = torch.tensor([1.0, 2.0], requires_grad=True)
    return (w,)
