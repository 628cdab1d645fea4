import torch


def program(x):
    a = torch.linalg.cholesky(x)
    b = x.sqrt()
    return {"a": a, "b": b}


def make_inputs():
    x = torch.diag(torch.arange(2.0, 6.0)) + 0.5
    return (x,)
