import torch

SETTINGS = {"dynamic": True}


def program(w):
    a = w.add(2)
    b = (a + 1).acosh()
    return b, a


def make_inputs():
    w = ((torch.arange(1024.0).reshape(16, 64) * 3 % 1025 - 511.5) / 512).requires_grad_()
    return (w,)
