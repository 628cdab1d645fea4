import torch


def program(x):
    a = x.to(x.dtype)
    a.unsqueeze_(-1)
    b = x.reshape(1, 2)
    c = b.amin(0)
    return a, c, c


def make_inputs():
    x = torch.tensor([-0.75, 2.25])
    return (x,)
