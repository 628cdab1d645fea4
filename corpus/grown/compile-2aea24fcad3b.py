import torch


def program(x, y):
    a = x.floor_divide(2)
    b = a.isinf()
    c = y.addcmul(y, y)
    d = c.rsqrt()
    return b, d


def make_inputs():
    x = (torch.arange(12.0).reshape(4, 3) % 5 - 2) / (torch.arange(12.0).reshape(4, 3) % 3)
    y = torch.tensor([[-1.25, 2.25]])
    return (x, y)
