import torch


def program(x, y):
    t1 = x.transpose(0, 1)
    torch.sgn(t1, out=y)
    b = y + 1
    return b


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return x, y
