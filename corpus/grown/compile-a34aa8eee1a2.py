import torch

SETTINGS = {"fullgraph": True}


def program(x):
    a = x.t()
    b = torch.linalg.vector_norm(a, 3)
    c = x.sum(1)
    return b, c


def make_inputs():
    x = (torch.arange(12.0).reshape(4, 3) * 10 % 13 - 5.5) / 4
    return (x,)
