import torch

SETTINGS = {"dynamic": True}


def program(x):
    a = torch.func.vmap(torch.func.grad(lambda t: t.cos().sum()))(x)
    b = a.sigmoid()
    return b


def make_inputs():
    x = torch.tensor([[2.25, -1.25, 1.75], [2.75, -0.25, 1.25]])
    return (x,)
