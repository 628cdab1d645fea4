import torch

SETTINGS = {"dynamic": True}


def program(x, y, z):
    a = x.cumprod(0)
    y.data = z
    b = a.min()
    return y, b


def make_inputs():
    base = torch.tensor([[4, 6, 3], [2, 7, 8]], dtype=torch.uint8)
    x = base.transpose(-1, -2)
    y = x.detach()
    z = torch.tensor([6, 2], dtype=torch.uint8)
    return (x, y, z)
