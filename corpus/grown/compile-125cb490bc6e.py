import torch


def program(x):
    a = x.narrow(1, 4, 1)
    b = a.clone()
    c = b.view(-1, 5)
    d = torch.nn.functional.dropout(c, 0.0)
    e = d @ d.mT
    return e


def make_inputs():
    x = (torch.arange(25.0).reshape(5, 5) * 9 % 25 - 11.5) / 8
    return (x,)
