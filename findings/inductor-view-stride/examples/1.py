import torch


def program(x):
    t1 = x.transpose(0, 1)
    a = t1 + 1
    b = a[1:]
    return b


def make_inputs():
    base = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return (base,)
