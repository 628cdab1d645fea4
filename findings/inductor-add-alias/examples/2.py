import torch


def program(w):
    b = w - 0
    return b


def make_inputs():
    w = torch.tensor([1.0, 2.0], requires_grad=True)
    return (w,)
