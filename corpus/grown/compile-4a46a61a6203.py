import torch


def program(x):
    a = x.logcumsumexp(0)
    b = a.exp()
    torch._dynamo.graph_break()
    c = a.cos()
    return b, c


def make_inputs():
    x = torch.tensor(1.25)
    return (x,)
