import torch


def program(x):
    t1 = x.transpose(0, 1)
    h377_1_6 = torch.pow(2, t1)
    return h377_1_6


def make_inputs():
    base = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return (base,)
