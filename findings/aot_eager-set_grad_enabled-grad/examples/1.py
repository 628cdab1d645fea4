import torch


def program(w):
    with torch.set_grad_enabled(False):
        b, c, d = w.split(2)
    return b


def make_inputs():
    w = torch.tensor([1.0, 2.0, 3.0, 4.0, 5.0], requires_grad=True)
    return (w,)
