import torch


def program(w):
    a = 1 * w
    return a


def make_inputs():
    w = torch.tensor([1.0, 2.0], requires_grad=True)
    return (w,)
