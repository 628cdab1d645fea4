import torch

SETTINGS = {"dynamic": True}


def program(x, a3):
    t = x + 1
    v14 = pow(-3.0, a3)
    return


def make_inputs():
    x = torch.ones(2)
    a3 = 3
    return x, a3
