import torch


def program(z, index, x2):
    g = z.index_put([index], x2)
    z.copy_(g)
    return g


def make_inputs():
    z = torch.tensor([1.0, 2.0])
    index = torch.tensor([-2, -1], dtype=torch.int64)
    x2 = torch.tensor([1.0, 2.0])
    return z, index, x2
