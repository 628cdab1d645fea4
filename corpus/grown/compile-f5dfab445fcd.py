import torch


def program(x):
    a = x.eq(0)
    a.unsqueeze_(-1)
    return a


def make_inputs():
    x = torch.tensor([2.25, 1.75], dtype=torch.float64)
    return (x,)
