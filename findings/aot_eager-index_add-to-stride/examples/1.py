import torch


def program(x, y):
    t1 = x.transpose(0, 1)
    t1[y] = 2.0
    a = t1 + 1
    return a


def make_inputs():
    base = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([True, False], dtype=torch.bool)
    return base, y
